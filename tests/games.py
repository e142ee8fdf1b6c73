"""Games for tests to start from."""

import tempfile
from itertools import islice
from pathlib import Path

from pbm.record.chain import read_links
from pbm.referee import records
from pbm.referee.club import Club
from pbm.referee.demo import GAME, play_demo


def played(scenario="morning", options=("all",), pace="express", steps=None):
    """The links of a record that two staff players have played, to its end or for some steps."""
    with tempfile.TemporaryDirectory() as folder:
        demo = play_demo(Path(folder), f"blood-and-iron/{scenario}", options, pace)
        list(islice(demo, None if steps is None else steps + 1))
        demo.close()
        with Club(Path(folder) / "club") as club:
            return list(read_links(records.record_of(club, GAME)))
