"""What a battle is likely to bring, from the results table alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from pbm.rules.classic import odds
from pbm.rules.classic.mechanisms import air_support
from pbm.rules.classic.pack import Pack
from pbm.rules.classic.tables import ATTACKER, DEFENDER

# As shares of a unit's worth.
_DISRUPTION, _RETREAT = 0.2, 0.04


class Party(NamedTuple):
    """One side of a battle: its strength as it fights, and the worth of each of its units."""

    strength: int
    worths: Sequence[float]
    cornered: bool = False


class Prospects:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._columns: dict[tuple[int, int, bool, Fraction | None], str] = {}
        self._chances: dict[str, Mapping[tuple[str, str], float]] = {}

    def column(
        self, attack: int, defence: int, air: bool = False, ceiling: Fraction | None = None
    ) -> str:
        if (key := (attack, defence, air, ceiling)) not in self._columns:
            ratio = Fraction(attack, defence)
            if air:
                ratio = air_support.raised(self._pack, odds.rounded(attack, defence))
            self._columns[key] = odds.column(self._pack, min(ratio, ceiling or ratio))
        return self._columns[key]

    def _chance(self, column: str) -> Mapping[tuple[str, str], float]:
        """Of each effect, by whom it falls on and what it is."""
        if column not in self._chances:
            throws = odds.chances(self._pack, column)
            found = self._chances[column] = defaultdict[tuple[str, str], float](float)
            for code, ways in throws.items():
                for effect in odds.effects(self._pack, code):
                    what = "eliminated" if effect.what == "surrenders" else effect.what
                    found[effect.who, what] += ways / throws.total()
        return self._chances[column]

    def gain(self, column: str, attackers: Party, defenders: Party, prize: float) -> float:
        """To the attacker. The `prize` is his if the defenders are cleared from their hex."""
        chance = self._chance(column)
        cleared = chance[DEFENDER, "eliminated"] + chance[DEFENDER, "retreats"]
        if len(defenders.worths) == 1:
            cleared = max(cleared, chance[DEFENDER, "eliminated"] + chance[DEFENDER, "loses one"])
        if defenders.strength < attackers.strength:
            cleared += chance["", "exchange"]
        return (
            prize * cleared
            + _loss(chance, DEFENDER, defenders, attackers)
            - _loss(chance, ATTACKER, attackers, defenders)
        )


def _loss(chance: Mapping[tuple[str, str], float], who: str, own: Party, other: Party) -> float:
    whole, least = sum(own.worths), min(own.worths)
    exchanged = max(least, whole * min(1, other.strength / own.strength))
    expected = (
        whole * chance[who, "eliminated"]
        + least * chance[who, "loses one"]
        + whole * chance[who, "retreats"] * (1 if own.cornered else _RETREAT)
        + whole * chance[who, "disrupted"] * _DISRUPTION
        + exchanged * chance["", "exchange"]
    )
    return min(expected, whole)
