"""Running the real command, as a person would."""

import subprocess
import sys


def lighten(club):
    """Leave pictures, PDF and the pad out of a club's mail: they are slow, and tested elsewhere."""
    with (club / "club.toml").open("a") as settings:
        settings.write("enclose = []\n")


def run(folder, *arguments, status=0, stdin=b""):
    done = subprocess.run(
        [sys.executable, "-m", "pbm", *map(str, arguments)],
        cwd=folder,
        input=stdin,
        capture_output=True,
    )
    out, err = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, out + err
    assert "Traceback" not in err
    assert "fault of its own" not in err
    return out if status == 0 else err
