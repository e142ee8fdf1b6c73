"""`pbm quote`: a day's volume from a price history, and the dice that it gives."""

import re
from datetime import date
from pathlib import Path

import click

from pbm.cli.options import PATH, emit, emit_json, json_option, output_option


@click.command()
@click.argument("file", type=PATH)
@click.option("--symbol", required=True, help="The stock, such as IBM.")
@click.option("--date", "typed", required=True, metavar="DATE", help="The day, as 2024-08-16.")
@click.option(
    "--dates",
    type=click.Choice(["dmy", "mdy", "ymd"], case_sensitive=False),
    help="The order of day, month and year in the file, if it could be read two ways.",
)
@click.option("--uneven-too", is_flag=True, help="Accept a series whose digits are uneven.")
@json_option
@output_option
def quote(
    file: Path,
    symbol: str,
    typed: str,
    dates: str | None,
    uneven_too: bool,
    as_json: bool,
    output: Path | None,
) -> None:
    """Read a stock's volume from a price file, and the dice it gives.

    FILE is a daily history in CSV, as a provider or a spreadsheet saves it. The
    digit is the last of the sales in hundreds. The d6 is those sales modulo 6,
    with 0 read as 6.

    Example: pbm quote ibm.csv --symbol IBM --date 2024-08-16
    """
    from pbm.dice import stocks
    from pbm.errors import Refusal
    from pbm.market.prices import MAX_BYTES, volume_in
    from pbm.text.decoding import read_bytes

    day = _day(typed)
    if not re.search(r"\w", symbol):
        raise click.BadParameter("name a stock, such as IBM", param_hint="--symbol")
    data = read_bytes(file, MAX_BYTES)
    volume = volume_in(data, str(file), symbol, day, dates=dates or "", uneven_too=uneven_too)
    if not volume:
        raise Refusal(
            f"{file}: the volume of {symbol} on {day} is 0. A stock that did not trade gives "
            "no roll. Take another stock or day."
        )
    figures = {
        "volume": volume,
        "hundreds": stocks.hundreds(volume),
        "digit": stocks.digit(volume),
        "d6": stocks.d6(volume),
    }
    if as_json:
        emit_json({"symbol": symbol.strip().upper(), "date": day.isoformat(), **figures}, output)
    else:
        emit("".join(f"{name:<9}{value}\n" for name, value in figures.items()), output)


def _day(typed: str) -> date:
    from pbm.market.days import readings

    days = set(readings(typed).values())
    if len(days) != 1:
        trouble = f"could be {' or '.join(map(str, sorted(days)))}" if days else "is not a date"
        raise click.BadParameter(
            f"{typed!r} {trouble}. Write it as 2024-08-16.", param_hint="--date"
        )
    return days.pop()
