import json

import pytest

from tests.commands import run

ASK = ("quote", "prices.csv", "--symbol", "ibm", "--date")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "prices.csv").write_text("Date,Volume\n03/04/2024,2494472\n04/04/2024,0\n")
    return tmp_path


def test_the_figures_are_printed_as_text_or_json(folder):
    text = run(folder, *ASK, "3 April 2024", "--dates", "dmy")
    assert text == "volume   2494472\nhundreds 24944\ndigit    4\nd6       2\n"
    printed = json.loads(run(folder, *ASK, "2024-03-04", "--dates", "mdy", "--json"))
    figures = {"volume": 2494472, "hundreds": 24944, "digit": 4, "d6": 2}
    assert printed == {"symbol": "IBM", "date": "2024-03-04", **figures}


def test_a_day_without_trade_gives_no_roll(folder):
    assert "did not trade" in run(folder, *ASK, "2024-04-04", status=1)


def test_a_doubtful_day_is_a_wrong_call(folder):
    assert "2024-03-04 or 2024-04-03" in run(folder, *ASK, "3/4/2024", status=2)
    assert "is not a date" in run(folder, *ASK, "2024-02-30", status=2)


def test_an_uneven_series_is_read_only_on_request(tmp_path):
    rows = [f"2024-01-{day:02},{day}000" for day in range(1, 31)]
    (tmp_path / "prices.csv").write_text("\n".join(["Date,Volume", *rows]))
    assert "--uneven-too" in run(tmp_path, *ASK, "2024-01-05", status=1)
    assert "volume   5000" in run(tmp_path, *ASK, "2024-01-05", "--uneven-too")
