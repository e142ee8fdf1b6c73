"""A club in one zip file, and a club made again from one."""

import os
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pbm.errors import Refusal
from pbm.referee.club import DATABASE, KEY, SECRET, SETTINGS, Club, make_folders

# The settings come last, since they make a folder a club.
_FILES = (KEY, f"{KEY}.pub", SECRET, DATABASE, SETTINGS)


def back_up(club: Club, path: Path) -> None:
    """Safe while ticks run. An older backup is replaced only once the new one is whole."""
    if path.exists() and not (path.is_file() and _is_backup(path)):
        raise Refusal(f"{path} is there already, and is not a backup. Choose another name.")
    if not path.parent.is_dir():
        raise Refusal(f"{path.parent} is not a folder.")
    with TemporaryDirectory(dir=path.parent, prefix=".backup-") as scratch:
        copy, packed = Path(scratch, DATABASE), Path(scratch, "backup.zip")
        with closing(sqlite3.connect(copy)) as snapshot:
            club.db.backup(snapshot)
        packed.touch(0o600)
        with packed.open("wb") as file:
            with zipfile.ZipFile(
                file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
            ) as archive:
                for name in _FILES:
                    archive.write(copy if name == DATABASE else club.folder / name, name)
            file.flush()
            os.fsync(file.fileno())
        packed.replace(path)


def restore(path: Path, folder: Path) -> list[str]:
    """Returns the running games. The club appears whole and paused, or not at all."""
    from pbm.referee.restoring import pause_all

    if not _is_backup(path):
        raise Refusal(f"{path} is not a backup that pbm made, or is cut short.")
    if taken := [name for name in (*_FILES, f"{DATABASE}-wal") if (folder / name).exists()]:
        raise Refusal(
            f"{folder} already holds a club's {taken[0]}, and nothing is restored over a club. "
            "Move that folder away, or name another with --club."
        )
    make_folders(folder)
    with TemporaryDirectory(dir=folder, prefix=".restore-") as scratch:
        _unpack(path, Path(scratch))
        with Club(Path(scratch)) as club:
            running = pause_all(club)
        for name in _FILES:
            Path(scratch, name).replace(folder / name)
    return running


def _unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            for name in _FILES:
                (folder / name).touch(0o600)
                with archive.open(name) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except (zipfile.BadZipFile, zlib.error, EOFError) as damage:
        raise Refusal(f"{path} is damaged: {damage}. Nothing was restored.") from None


def _is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return set(_FILES) <= set(archive.namelist())
    except zipfile.BadZipFile:
        return False
