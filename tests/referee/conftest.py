import pytest

from tests.clocks import Timed


@pytest.fixture
def club(tmp_path):
    with Timed(tmp_path) as people:
        yield people
