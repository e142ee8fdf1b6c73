import os
import sqlite3

import pytest

from pbm.errors import Refusal
from pbm.referee import schema
from pbm.referee.club import Club, found_club
from pbm.referee.new_game import Player, choose_game, start_game
from pbm.referee.tick import tick


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_only_the_owner_can_read_secrets_whatever_the_folder_allows(tmp_path):
    tmp_path.chmod(0o755)
    found_club(tmp_path, "referee@example.test")
    with Club(tmp_path) as club:
        club.db.execute("INSERT INTO games (name) VALUES ('a')")
        open_to_others = [path.name for path in tmp_path.iterdir() if path.stat().st_mode & 0o077]
    assert open_to_others == ["referee.key.pub"]


def test_a_club_is_never_made_twice(hobby):
    key = (hobby.folder / "referee.key").read_bytes()
    with pytest.raises(Refusal, match="already holds"):
        found_club(hobby.folder, "other@example.test")
    assert (hobby.folder / "referee.key").read_bytes() == key


def test_a_second_tick_leaves_the_work_to_the_first(hobby):
    hobby.send("austria", "pass")
    with Club(hobby.folder) as other, other.lock():
        assert tick(hobby.club) == []
        assert hobby.game().step.step == 0
    hobby.tick()
    assert hobby.game().step.step == 1


def test_a_later_migration_runs_once_and_keeps_the_games(hobby):
    later = (*schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'kept';\n")
    schema.migrate(hobby.club.db, later)
    schema.migrate(hobby.club.db, later)
    assert tuple(hobby.club.db.execute("SELECT name, note FROM games").fetchone()) == (
        "sadowa",
        "kept",
    )
    with pytest.raises(Refusal, match="Install a newer pbm"):
        Club(hobby.folder)


def test_a_migration_that_fails_is_undone_whole(hobby):
    before = hobby.dump()
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(hobby.club.db, (*schema.MIGRATIONS, "CREATE TABLE fine (a);\nNONSENSE;\n"))
    assert hobby.dump() == before
    assert hobby.club.db.execute("PRAGMA user_version").fetchone()[0] == len(schema.MIGRATIONS)


@pytest.mark.parametrize(
    ("name", "scenario", "options", "says"),
    [
        ("Sadowa", "blood-and-iron/morning", None, "already has a game"),
        ("../up", "blood-and-iron/morning", None, "cannot name a game"),
        ("new", "blood-and-iron/mourning", None, "Did you mean morning?"),
        ("new", "blood-and-iron/morning", ["artilery"], "Did you mean artillery?"),
        ("new", "blood-and-iron/morning", ["south-army"], "has no option"),
        ("new", "blood-and-iron/grand", ["archduke"], "needs the command option"),
    ],
)
def test_a_game_that_cannot_start_changes_nothing(hobby, name, scenario, options, says):
    before = hobby.dump()
    with pytest.raises(Refusal) as refusal:
        chosen = choose_game(scenario, options=options)
        start_game(hobby.club, name, chosen, dict.fromkeys(hobby.keys, Player()))
    assert says in str(refusal.value)
    assert hobby.dump() == before
