import os
import shutil
from pathlib import Path

import pytest

from tests.clubs import Hobbyists

SHARED = Path(__file__).resolve().parents[2] / "shared"


def absent(what):
    """Skip a test for want of something outside the project, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def program(name):
    return shutil.which(name) or absent(f"{name} is not installed")


@pytest.fixture
def shared():
    return SHARED if SHARED.is_dir() else absent("the folder ../shared, of outside data, is absent")


@pytest.fixture
def hobby(tmp_path):
    """A club with one Morning Battle, `sadowa`, waiting for Austria's set-up."""
    with Hobbyists(tmp_path) as people:
        people.start()
        yield people
