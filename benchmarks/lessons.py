"""How often pupils of three kinds win each lesson of Blood & Iron against the staff.

Run `python -m benchmarks.lessons`. Every game has a seed of its own, so the results repeat.
"""

import argparse

from pbm import staff
from pbm.game.play import open_game
from pbm.game.sitting import Sitting
from pbm.game.table_top import Player, play_through
from pbm.packs.loader import load_pack
from pbm.rules.blood_and_iron.rule_set import RULE_SET
from pbm.rules.lessons import Lesson, course_in


def idle(_sitting: Sitting, _seat: str) -> list[str]:
    return ["pass"]


def headlong(lesson: Lesson) -> Player:
    """He marches straight at his hex, fires no gun, and fights whatever battles the rules force."""
    scenario = load_pack(RULE_SET.name)["scenarios"]["scenarios"][lesson.scenario]
    goal = next(h for h, p in scenario["victory"]["hexes"].items() if p["side"] == lesson.seat)

    def orders(sitting: Sitting, _seat: str) -> list[str]:
        moving = sitting.decision and sitting.decision.kind == "turn"
        return [f"move army toward {goal} into contact" if moving else "pass"]

    return orders


def winners(lesson: Lesson, pupil: Player, games: int, seed: str) -> list[str | None]:
    """Only the teacher has standing orders, as under `pbm play`."""
    tree = load_pack(RULE_SET.name)
    rules = RULE_SET.rules(tree, RULE_SET.terms(tree, lesson.scenario, None, None))
    (teacher,) = set(rules.seats) - {lesson.seat}
    players = {lesson.seat: pupil, teacher: staff.orders}
    standing = {teacher: staff.standing_orders(Sitting(rules, open_game(rules).saved), teacher)}
    played = (list(play_through(rules, players, f"{seed}-{n}", standing)) for n in range(games))
    return [mailings[-1].outcome.status.winner for mailings in played]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    parser.add_argument("--seed", default="bench")
    asked = parser.parse_args()
    print(f"The pupil's wins in {asked.games} games")
    for lesson in course_in(load_pack(RULE_SET.name)):
        pupils = {"staff": staff.orders, "headlong": headlong(lesson), "idle": idle}
        wins = (
            f"{name} {winners(lesson, pupil, asked.games, asked.seed).count(lesson.seat)}"
            for name, pupil in pupils.items()
        )
        print(f"{lesson.scenario}: {', '.join(wins)}", flush=True)


if __name__ == "__main__":
    main()
