"""The audit: its sums, its verdicts on fair and loaded dice, its pages and its CSV files."""

import csv
import gzip
import random
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import product

import click
import pandas
import pytest
from click.testing import CliRunner
from lxml import html
from msgspec.structs import replace

from pbm.cli.audit import audit
from pbm.errors import Refusal
from pbm.record.chain import read_record, sealed
from pbm.record.entries import Act, Die, Envelope, Opening, Ruling, Seat
from pbm.report.audit import pages
from pbm.report.audit.copies import Copy, fullest_copies
from pbm.report.audit.findings import findings_of
from pbm.report.audit.fortune import fortune_of
from pbm.report.audit.ledger import ledger_of
from pbm.report.audit.spread import faces, spread_of
from pbm.report.audit.spreadsheet import as_text
from tests.commands import run
from tests.conftest import program
from tests.report.campaigns import EXAMPLES

GRAND = EXAMPLES / "grand-battle.jsonl.gz"
MORNING = EXAMPLES / "morning-postal.jsonl.gz"


@cache
def entries_of(path):
    return tuple(link.entry for link in read_record(path))


def linked(entries):
    links = []
    for entry in entries:
        links.append(sealed(entry, links[-1] if links else None, lambda _: ""))
    return links


def table(*steps, game="table", seats=("american", "german")):
    """A game with no battles. Each of `steps` holds the fields that matter to it."""
    start, opening = entries_of(MORNING)[:2]
    start = replace(
        start, game=game, rules="open-table", seats=dict.fromkeys(seats, Seat()), pack={}
    )
    opening = replace(opening, events=(), saved=replace(opening.saved, position={}))
    later = (replace(opening, step=number, **each) for number, each in enumerate(steps, 1))
    return linked([start, opening, *later])


def throw(seat, sides, values, stem="table/1"):
    labels = (f"{stem}/{seat}/roll-1-1/die-{n + 1}" for n in range(len(values)))
    return {"rolls": tuple(Die(label, sides, n) for label, n in zip(labels, values, strict=True))}


def ledger(*games):
    return ledger_of([Copy(f"{n}.jsonl", links) for n, links in enumerate(games)])


def text_of(*games):
    return " ".join(pages.written(ledger(*games), "txt").split())


def saved(path, links):
    path.write_bytes(b"".join(link.line for link in links))
    return path


def called(*arguments):
    return CliRunner().invoke(
        audit, list(map(str, arguments)), catch_exceptions=False, standalone_mode=False
    )


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_fit_is_pearsons():
    counts = {1: 5, 2: 8, 3: 9, 4: 8, 5: 10, 6: 20}
    spread = spread_of(pandas.Series(Counter(counts).elements()), 6)
    assert [(band.seen, band.expected) for band in spread.bands] == [
        (n, 10) for n in counts.values()
    ]
    assert spread.fit == pytest.approx((13.4, 5, 0.0199), abs=1e-4)


def test_the_chance_of_an_average_is_counted_exactly():
    totals = Counter(map(sum, product((1, 2, 3), repeat=10)))
    spread = spread_of(pandas.Series([3] * 7 + [2, 1, 1]), 3)
    as_far = sum(ways for total, ways in totals.items() if abs(total - 20) >= 5)
    assert spread.average_chance == pytest.approx(as_far / 3**10)


@pytest.mark.parametrize("sides", [2, 6, 10, 12, 19, 20, 37, 100, 1000])
@pytest.mark.parametrize("rolls", [29, 50, 110, 400])
def test_bands_cover_the_faces_and_are_tested_only_when_full_enough(sides, rolls):
    spread = spread_of(pandas.Series(random.Random(1).choices(faces(sides), k=rolls)), sides)
    covered = [face for band in spread.bands for face in range(band.first, band.last + 1)]
    assert covered == list(range(10) if sides == 10 else range(1, sides + 1))
    assert sum(band.seen for band in spread.bands) == rolls
    full = rolls >= 30 and min(band.expected for band in spread.bands) > 4.999
    assert (spread.fit is not None) == full


def test_fair_dice_are_seldom_flagged():
    """The bounds are those of rates of 1 in 100 and 1 in 10,000, over 200 audits."""
    chance, verdicts = random.Random(1866), Counter()
    for _ in range(200):
        steps = [
            throw(seat, sides, chance.choices(faces(sides), k=chance.choice([12, 35, 60, 220])))
            for seat in ("american", "german")
            for sides in (6, chance.choice([2, 10, 20, 100, 1000]))
        ]
        verdicts[findings_of(ledger(table(*steps))).verdict] += 1
    assert verdicts["suspect"] <= 1
    assert verdicts["suspect"] + verdicts["unusual"] <= 6
    assert verdicts["fair"] >= 185


@pytest.mark.parametrize(
    ("sides", "weights", "rolls"),
    [
        (6, [1, 1, 1, 1, 1, 2], 900),
        (6, [2, 1, 1, 1, 1, 2], 600),
        (6, [0, 0, 0, 0, 0, 1], 12),
        (2, [1, 2], 500),
        (10, [0] + [1] * 9, 600),
        (20, [1, 3] * 10, 400),
        (1000, range(1, 1001), 150),
    ],
)
def test_loaded_dice_are_caught_and_the_other_seat_is_cleared(sides, weights, rolls):
    chance = random.Random(3)
    loaded = throw("german", sides, chance.choices(faces(sides), weights, k=rolls))
    text = text_of(table(loaded, throw("american", sides, chance.choices(faces(sides), k=200))))
    assert "The dice do not look fair." in text
    assert f"German, {rolls} rolls of {sides}-sided dice: SUSPECT" in text
    assert f"American, 200 rolls of {sides}-sided dice: they look fair." in text


def test_a_result_that_is_odd_alone_is_ordinary_among_many_tests():
    odd = throw("a", 6, list(Counter({1: 8, 2: 8, 3: 22, 4: 6, 5: 8, 6: 8}).elements()))
    others = [throw(seat, 6, [*range(1, 7)] * 10) for seat in "bcdefgh"]
    assert findings_of(ledger(table(odd, seats="ab"))).verdict == "unusual"
    assert findings_of(ledger(table(odd, *others, seats="abcdefgh"))).verdict == "fair"


def test_few_rolls_or_none_get_no_verdict():
    few = text_of(table(throw("german", 6, [6, 6, 6])))
    assert "VERDICT ------- Too few rolls to judge." in few
    assert "American has rolled no dice." in few
    assert "Too few rolls to judge." in text_of(table())


def test_a_roll_belongs_to_the_seat_in_its_label():
    labels = [
        "german/3/weather",
        "german/3/american/roll-7-2",
        "german/take-2/3/german/x",
        "german/4/3/x",
    ]
    step = {"rolls": tuple(Die(f"{label}/die-1", 10, 0) for label in labels)}
    rolls = ledger(table(step, game="german", seats=("american", "german", "3"))).rolls
    assert list(rolls["seat"]) == ["", "american", "german", "3"]


def test_a_secret_roll_counts_once_it_is_opened():
    entries = [link.entry for link in table({})]
    envelope = Envelope("german", "exhaustion", "", step=0, dice="1d6")
    opening = Opening(envelope, "", "", "order", **throw("german", 6, [4]))
    opened = Act(entries[-1].time, "envelopes", 1, "german", openings=(opening,))
    rolls = ledger(linked([*entries, opened])).rolls
    assert rolls[["seat", "value", "rolled_back"]].to_numpy().tolist() == [["german", 4, False]]


def test_luck_is_counted_over_every_way_that_the_battles_could_go():
    won = {
        "attacker": "a",
        "defender": "b",
        "ways": {(0, 2): 9, (1, 0): 27},
        "attacker_losses": 0,
        "defender_losses": 2,
        "attacker_expected": 0.75,
        "defender_expected": 0.5,
    }
    lucky, unlucky = (fortune_of(pandas.DataFrame([won] * 3), seat) for seat in "ab")
    assert (lucky.taken, lucky.dealt) == ((0, 2.25), (6, 1.5)) == (unlucky.dealt, unlucky.taken)
    assert (lucky.luck, unlucky.luck) == (6.75, -6.75)
    assert lucky.as_far == unlucky.as_far == pytest.approx(1 / 64)
    assert lucky.chances == []


def test_fair_battles_pass_and_steered_ones_do_not():
    real, chance = ledger(read_record(GRAND)), random.Random(7)

    def verdict(outcome):
        real.battles[["attacker_losses", "defender_losses"]] = [
            outcome(each.ways, each.attacker) for each in real.battles.itertuples()
        ]
        findings = findings_of(real)
        return findings.verdict_on(findings.accounts[0].fortune)

    def fair(ways, _):
        return chance.choices(list(ways), list(ways.values()))[0]

    def steered(ways, attacker):
        pick = max if attacker == "prussia" else min
        return pick((fair(ways, attacker) for _ in range(3)), key=lambda pair: pair[1] - pair[0])

    assert Counter(verdict(fair) for _ in range(40)) == {"fair": 40}
    assert verdict(steered) == "suspect"


def test_a_battle_is_exported_with_the_losses_that_its_column_promises(tmp_path):
    called(GRAND, "--battles", tmp_path / "battles.csv")
    rows = rows_of(tmp_path / "battles.csv")
    assert len(rows) == gzip.decompress(GRAND.read_bytes()).count(b'"event":"fought"')
    first = rows[0]
    assert (first["attacker"], first["place"], first["odds"]) == ("prussia", "'2509", "'6:1")
    # At 6:1 the attacker loses only on a 2. The defender's 3 on average is one less in a town.
    assert (first["attacker_expected"], first["defender_expected"]) == ("0.0278", "2.0000")
    assert (first["roll"], first["attacker_losses"], first["defender_losses"]) == ("6", "0", "2")


def test_rolled_back_dice_count_but_not_their_battles():
    entries, whole = entries_of(GRAND), ledger(read_record(GRAND))
    last = entries[-1]

    def back(number, to):
        ruling = Ruling("rollback", to=to)
        return replace(last, step=last.step + number, rolls=(), events=(), ruling=ruling)

    links = linked([*entries, back(1, 7)])
    undone = ledger(links)
    assert list(undone.rolls["rolled_back"]) == list(whole.rolls["step"] > 7)
    before, after = (findings_of(each).accounts[0] for each in (whole, undone))
    assert after.spreads == before.spreads
    assert after.fortune.battles == (whole.battles["step"] <= 7).sum() < before.fortune.battles
    assert "Steps that were rolled back hold" in text_of(links)
    assert not ledger(linked([*entries, back(1, 7), back(2, last.step)])).rolls["rolled_back"].any()


def test_copies_of_a_game_count_once_and_namesakes_twice(tmp_path):
    early = saved(tmp_path / "early.jsonl", read_record(MORNING)[:6])
    for paths in ([early, MORNING, early], [MORNING, early]):
        (copy,) = fullest_copies(paths)
        assert (copy.file, copy.spares) == (str(MORNING), (str(early),))
    namesake = saved(tmp_path / "namesake.jsonl", table(game="sadowa"))
    text = " ".join(called(MORNING, early, namesake).output.split())
    assert "2 games" in text
    assert "It is counted once" in text
    assert "Seats of the same name are counted together" in text


FORMULAS = ["=1+1", "+2", "-2", "@SUM(A1)", " =A1", "＝1"]
VALUES = ["2:1", "0101", "1/2", "1E5", "5%", "R100", "TRUE", "#N/A", "'tis"]
DATES = ["Mar-1", "JAN 2110", "Mai 5", "May 5 3:00 PM"]


@pytest.mark.parametrize("text", FORMULAS + VALUES + DATES)
def test_what_a_spreadsheet_would_change_is_marked_as_text(text):
    assert as_text(text) == f"'{text}"


def test_other_text_is_left_readable():
    for text in ("", "prussia", "Königgrätz", "sadowa/5/prussia/combat-2/die-1", "attack on 0101"):
        assert as_text(text) == text
    assert as_text("heavy flak\r\n=1;=2; @3") == "heavy flak  =1;'=2;' @3"


def test_rolls_are_exported_with_their_purposes(tmp_path):
    def step(stem, purpose, **more):
        event = {"event": "rolled", "label": "1/german/roll-1-1", "purpose": purpose}
        return throw("german", 10, [0], stem) | {"events": (event,), **more}

    links = table(
        step("0101/1", '=HYPERLINK("x"), twice'),
        {"ruling": Ruling("rollback", to=0), "take": 1},
        step("0101/take-2/1", "Flak über Łódź", take=1),
        game="0101",
    )
    out = tmp_path / "rolls.csv"
    out.write_text("an earlier export")
    called(saved(tmp_path / "g.jsonl", links), "--rolls", out, "--battles", tmp_path / "b.csv")
    assert out.read_bytes().startswith(b"\xef\xbb\xbfrecord,game,step,seat,label,purpose,")
    assert [(r["game"], r["purpose"], r["value"], r["rolled_back"]) for r in rows_of(out)] == [
        ("'0101", '\'=HYPERLINK("x"), twice', "0", "True"),
        ("'0101", "Flak über Łódź", "0", "False"),
    ]
    assert rows_of(tmp_path / "b.csv") == []


def test_the_command_prints_a_letters_width_of_text():
    text = run(EXAMPLES, "audit", GRAND.name, MORNING.name)
    assert max(map(len, text.splitlines())) <= 72
    assert "The dice look fair." in text
    assert "An audit does not verify." in text
    assert sum("#" in line and "|" in line for line in text.splitlines()) > 24


def test_the_pages_have_their_charts_and_show_names_as_text(tmp_path):
    name = "<b>#Žižka"
    odd = saved(tmp_path / "g.jsonl", table(throw(name, 1000, [1, 1000]), seats=(name, "b")))
    for file in ("audit.html", "audit.pdf"):
        called(GRAND, odd, "-o", tmp_path / file)
    page = html.fromstring((tmp_path / "audit.html").read_bytes())
    assert name in [each.text for each in page.iter("h2")]
    charts = Counter(each.get("aria-label") for each in page.iter("svg"))
    printed = subprocess.check_output([program("pdftotext"), tmp_path / "audit.pdf", "-"]).decode()
    assert name in printed
    assert charts == {title: printed.count(f"{title}\n") for title in charts}
    assert charts == {
        "Rolls of 6-sided dice": 4,
        "Rolls of 1000-sided dice": 1,
        "Luck so far, in loss points": 2,
    }


def test_bad_records_are_refused_by_name(tmp_path):
    def refused(cause, *games):
        paths = [saved(tmp_path / f"{n}.jsonl", links) for n, links in enumerate(games)]
        with pytest.raises(Refusal, match=rf"0\.jsonl.*{cause}"):
            called(*paths)

    refused("not a game's record", [])
    refused("cut off before its first report", table()[:1])
    refused("shows 10 on 10 sides", table(throw("german", 10, [10])))
    refused("on 5000 sides", table(throw("german", 5000, [1])))
    refused("differ from entry 3", *(table(throw("german", 6, [face])) for face in (1, 2)))
    start, opening = entries_of(MORNING)[:2]
    refused("step 0 has a battle", linked([start, replace(opening, events=({"event": "fought"},))]))


def test_no_output_takes_the_place_of_a_record_or_of_another(tmp_path):
    record = saved(tmp_path / "game.txt", table())
    with pytest.raises(Refusal, match=r"game\.txt is one of the records"):
        called(record, "-o", record)
    with pytest.raises(click.UsageError, match="a file each"):
        called(record, "--rolls", tmp_path / "a.csv", "--battles", tmp_path / "a.csv")
    with pytest.raises(click.BadParameter, match=r"must end in \.csv"):
        called(record, "--rolls", record)
    assert len(read_record(record)) == 2


def test_pandas_waits_until_the_command_runs():
    program_ = "import sys, pbm.cli.audit; print('pandas' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program_]).strip() == b"False"
