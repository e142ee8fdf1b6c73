import csv
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.market.prices import MAX_BYTES, NotListed, volume_in

DAY, VOLUME = date(2024, 8, 16), 2_494_472
PLAIN = "Date,Volume\n2024-08-14,11\n2024-08-16,2494472\n"


def read(text, symbol="IBM", day=DAY, place="prices.csv", **options):
    data = text.encode() if isinstance(text, str) else text
    return volume_in(data, place, symbol, day, **options)


def refusal(text, kind=Refusal, **options):
    with pytest.raises(Refusal) as refused:
        read(text, **options)
    assert type(refused.value) is kind
    return str(refused.value)


def test_every_real_history_gives_its_printed_volumes(shared):
    expected = list(
        csv.DictReader((shared / "data" / "stocks" / "expected.csv").read_text().splitlines())
    )
    assert len(expected) == 24
    for each in expected:
        data = (shared / "data" / "stocks" / each["file"]).read_bytes()
        asked = {"day": date.fromisoformat(each["date"]), "place": each["file"]}
        if each["volume"] == "rounded":
            assert "M is rounded" in refusal(data, symbol=each["symbol"], **asked)
        else:
            assert read(data, each["symbol"], **asked) == int(each["volume"])
        assert each["symbol"] in refusal(data, NotListed, symbol="KO", **asked)


@pytest.mark.parametrize(
    "text",
    [
        "Daily volume, by day\n\nPrices (USD)\n" + PLAIN + "\nTotal,2494483\nSource: a paper",
        "Symbol: IBM\n" + PLAIN,
        "Symbol: KO\nDate,Volume\n2024-08-16,5\n\nSymbol: IBM\nDate,Volume\n2024-08-16,2494472",
        "sep=;\nDatum;Schluss;Volumen\n16.08.2024;193,78;2.494.472\n",
        "Date\tVolume\r2024-08-16\t2\u202f494\u202f472\r",
        "| Date | Volume |\n|---|---|\n| 2024-08-16 | 2,494,472 |",
        "Date         Volume\n2024-08-16  2494472",
        ",Date,Adj Volume,Volume,\n0,2024-08-16,7,2494472,\n,,,,",
        "<TICKER>,<DATE>,<TIME>,<VOL>\nKO.US,20240816,000000,5\nIBM.US,20240816,000000,2494472",
        "date,volume,Name\n2024-08-16,5,KO\n2024-08-16,2494472,IBM",
        "Name,Date,Volume\nBig Blue,2024-08-16,2494472",
        "Price,Close,Close,Volume,Volume\nTicker,KO,IBM,KO,IBM\nDate,,,,\n2024-08-16,1,2,5,2494472",
        "Ticker,KO,KO,IBM,IBM\nPrice,Close,Volume,Close,Volume\nDate,,,,\n2024-08-16,1,5,2,2494472",
        "Volume,Volume,Price\nIBM,KO,Ticker\n,,Date\n2494472,5,2024-08-16",
        ",KO,,IBM,\n,Close,Volume,Close,Volume\n2024-08-16,1,5,2,2494472",
        "Index,KO.Volume,IBM.Volume\n2024-08-16,5,2494472",
        "Date,Volume_KO,Volume_IBM\n2024-08-16,5,2494472",
        PLAIN + "2024-08-16,2494472",
        PLAIN + "2024-08-16 11:34,5",
        PLAIN + "2024-08-19,51.86M\nsoon,5",
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-8-sig"),
        ("Börse\n" + PLAIN).encode("cp1252"),
    ],
)
def test_layouts(text):
    assert read(text) == VOLUME


@pytest.mark.parametrize(
    "spelt",
    [
        *("2024/8/16", "20240816", "08/16/2024", "8/16/24", "16.08.24", "16-Aug-24", "16AUG2024"),
        *("Friday, August 16th, 2024", "16 août 2024", "2024年8月16日", "45520", "1723815000"),
        *("2024-08-16 00:00:00-04:00", "2024-08-16T04:00:00.000Z", "8/16/2024 4:00 PM"),
    ],
)
def test_spellings_of_a_date(spelt):
    assert read(f'Date,Volume\n"{spelt}",2494472') == VOLUME


@pytest.mark.parametrize(
    "spelt",
    [
        *("2,494,472", "2.494.472", "2 494 472", "2’494’472", "24,94,472", "2494472.0000"),
        *("2.494.472,00", "2,494,472.00", "2494472,0", "2.494472E+06", "'2494472"),
    ],
)
def test_spellings_of_a_volume(spelt):
    assert read(f"Date;Volume\n2024-08-16;{spelt}") == VOLUME


def test_a_single_separator_is_read_as_the_rest_of_the_file_shows():
    assert read("Date;Close;Volume\n2024-08-16;1,25;494.000") == 494_000
    assert read("Date;Close;Volume\n2024-08-16;1.25;494,000") == 494_000
    assert "ambiguous" in refusal("Date;Close;Volume\n2024-08-16;1.25;494.000")
    assert "ambiguous" in refusal("Date;Close;Volume\n2024-08-16;1,25;494,000")


def test_no_trade_is_zero():
    assert read("Date,Volume\n2024-08-16,0") == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("<!DOCTYPE html>\n<p>Log in", "is a web page"),
        ('{"Note": "too many calls"}', "is JSON"),
        (b"PK\x03\x04", "a spreadsheet"),
        ("Date,Close\n2024-08-16,5", "no column headed Volume"),
        ("Close,Volume\n5,5", "line 1: no column is headed Date"),
        ("Date,Volume (000s)\n2024-08-16,2494", "rounded or scaled"),
        ("Date,Volume (M)\n2024-08-16,2", "rounded or scaled"),
        ("Title\n\nDate,Volume\n\n2024-08-16,51.86M", "line 5: the volume 51.86M is rounded"),
        ('Date,Volume,Note\n2024-08-15,1,"a\nb"\n2024-08-16,-5', "line 4: the volume -5 is not"),
        ("Date,Volume\n2024-08-16,2.49E+06", "line 2: the volume 2.49E+06 is in scientific"),
        ("Date,Volume\n2024-08-16,2494472.25", "restated"),
        ("Date,Volume\n2024-08-16,2,494,472", "line 2 has more cells"),
        ('Date,Volume\n2024-08-16,"2,494', "line 2: a quotation mark is never closed"),
        (PLAIN + "2024-08-16,5", "2,494,472 on line 3 and 5 on line 4"),
        ("Date,Volume\n2024-08-16 11:34,5", "intraday"),
        ("Date,Time,Volume\n2024-08-16,09:30,5\n2024-08-16,10:30,5", "intraday"),
        ("Date,Volume\n2024-08-15 9:30,5\n2024-08-15 10:30,5\n2024-08-16 9:30,5", "intraday"),
        ("Date,Volume\n2024-08-15,1\n2024-18-16,5", "line 3, where '2024-18-16' is not a date"),
        ("Date,Volume\n08/15/2024,1\n16/08/2024,5", "no one order"),
        ("Date,Volume\n" + "," * 6000, "too large"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_refusal_names_its_cause(text, cause):
    message = refusal(text)
    assert message.startswith("prices.csv")
    assert cause in message


def test_the_size_is_limited():
    assert "20,000,000 bytes" in refusal(b" " * (MAX_BYTES + 1))
    assert "500,000 lines" in refusal(PLAIN + "\n" * 500_000)
    assert "50,000 rows" in refusal(PLAIN + "2024-08-16,5\n" * 50_000)


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2024-08-17", "a Saturday, at the weekend"),
        ("2024-08-17", "next trading day is 2024-08-19"),
        ("2024-09-02", "Labor Day, a holiday"),
        ("2024-08-15", "that was a trading day"),
        ("2024-08-13", "runs from 2024-08-14 to 2024-08-16. Download a longer"),
        ("2024-08-19", "after that day's close"),
    ],
)
def test_a_missing_day_is_explained(day, cause):
    assert cause in refusal(PLAIN, NotListed, day=date.fromisoformat(day))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Date,Volume\n2024-08-16,null", "line 2: the volume of IBM on 2024-08-16 is missing"),
        ("Date,Volume", "nor for any other day"),
        ("Date,Volume\n11:34,5\n2024-08-15,5", "Line 2 is an intraday row"),
        ("Apple Inc. (AAPL)\n" + PLAIN, "It holds AAPL"),
        ("Ticker,Date,Volume\nIMB,2024-08-16,5", "Did you mean IMB?"),
        ("Ticker,Date,Volume\nKO,2024-08-16,5\nIBM,2024-08-15,5", "no row for IBM"),
    ],
)
def test_a_sound_file_may_not_list_the_figure(text, cause):
    assert cause in refusal(text, NotListed)


def test_a_files_name_counts_only_if_it_is_plainly_another_stocks():
    for place in ("KO.csv", "KO (1).csv", "old/HistoricalData_msft.csv"):
        assert "its name says" in refusal(PLAIN, NotListed, place=place)
    for place in ("DATA.CSV", "wsj.csv", "MSFT/table.csv", "ibm-and-msft.csv", "the command"):
        assert read(PLAIN, place=place) == VOLUME
    assert read(PLAIN, symbol="brk.b", place="BRK-B.csv") == VOLUME
    assert read("Symbol: IBM\n" + PLAIN, place="MSFT.csv") == VOLUME


def test_dates_that_could_be_read_two_ways_need_their_order():
    text, day = "Date,Volume\n03/04/2024,1\n04/03/2024,2\n", date(2024, 4, 3)
    assert "line 2: the date 03/04/2024 is ambiguous" in refusal(text, day=day)
    assert [read(text, day=day, dates=order) for order in ("dmy", "mdy")] == [1, 2]
    assert read(text + "04/15/2024,3", day=day) == 2
    assert read(text + "04/04/2024,3", day=date(2024, 4, 4)) == 3
    assert "line 4: 04/15/2024 cannot be" in refusal(text + "04/15/2024,3", day=day, dates="dmy")
    assert "no order of dates" in refusal(text, dates="american")


def test_a_short_year_that_may_come_first_needs_its_order_too():
    text = "Date,Volume\n24-08-15,1\n24-08-16,2\n"
    assert "ymd (year first)" in refusal(text)
    assert read(text, dates="ymd") == 2


PIECES = [*',,,;\t\n\n" ²', "Date", "Volume", "Ticker", "Time", "IBM", "2024-08-16", "9:30", "77"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(["", "Date,Volume\n", "Ticker,Date,Time,Volume\n", "Price,Volume,Volume\n"]),
    st.lists(st.sampled_from(PIECES), max_size=25),
)
def test_any_text_gives_a_refusal_or_a_figure_that_is_in_it(start, pieces):
    with suppress(Refusal):
        assert str(read(start + "".join(pieces))) in "".join(pieces).replace('"', "")
