from functools import partial

import pytest

from tests.browsers import browser  # noqa: F401
from tests.pad.at_table import PadClub
from tests.pad.clicking import at_the_pad


@pytest.fixture
def pad(browser, tmp_path):  # noqa: F811
    """Opens a game's pad from disk, in a fresh profile."""
    return partial(at_the_pad, browser, tmp_path)


@pytest.fixture
def table(tmp_path):
    with PadClub(tmp_path) as club:
        yield club
