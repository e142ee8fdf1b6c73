"""What a record's entries hold. `docs/record.md` describes the same for other programs."""

import base64
from typing import Any, Literal

import msgspec

from pbm.rules.protocol import Source, Status, Terms
from pbm.sheets.faults import Line

FORMAT = 1
# Who answers for a sheet. Only a player's has a signature, or any effect on the dice.
# `referee` is the empty sheet that stands in for one that did not come.
Author = Literal["player", "vouched", "staff", "referee"]


class Part(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Seat(Part, frozen=True):
    """A record is public, so a seat has its player's key and not their address."""

    key: str = ""
    # The referee's own staff writes this seat's sheets.
    staff: bool = False
    # The referee vouches for this seat's sheets, which bear no signature.
    vouched: bool = False

    @property
    def taken(self) -> bool:
        return bool(self.key or self.staff or self.vouched)


class Chain(Part, frozen=True):
    """A commitment to seeds. The referee remakes them from the club's secret and the `nonce`."""

    head: str
    length: int
    nonce: str


class SignedSheet(Part, frozen=True):
    """The bytes that verified: as `text` if they are UTF-8, and otherwise in `base64`."""

    seat: str
    by: Author
    signature: str = ""
    text: str = ""
    base64: str = ""

    @property
    def message(self) -> bytes:
        return base64.b64decode(self.base64) if self.base64 else self.text.encode()


def signed_sheet(seat: str, message: bytes, signature: str, by: Author = "player") -> SignedSheet:
    try:
        return SignedSheet(seat, by, signature, text=message.decode())
    except UnicodeDecodeError:
        return SignedSheet(seat, by, signature, base64=base64.b64encode(message).decode())


class Secret(Part, frozen=True):
    """A sheet of standing orders, until it is opened. The signature is over the `prehash`."""

    seat: str
    digest: str
    prehash: str = ""
    signature: str = ""


class Consulted(Part, frozen=True):
    """What a seat's standing orders answered to the step's decision with this number."""

    decision: int
    seat: str
    lines: list[str]


class Die(Part, frozen=True):
    label: str
    sides: int
    value: int


class Given(Part, frozen=True):
    """Dice, or else an answer, given to the phase that is under way."""

    dice: tuple[int, ...] = ()
    source: Source | None = None
    lines: tuple[Line, ...] = ()


class Saved(Part, frozen=True):
    """The position when the present phase began, and all that is needed to come back to now."""

    position: Any
    given: tuple[Given, ...] = ()
    # Lines that seats have sent in this player turn and that have not been used.
    hands: dict[str, tuple[Line, ...]] = {}


class Ruling(Part, frozen=True):
    """Why a step was made without playing. `seat` has forfeited. A rollback goes `to` a step."""

    kind: Literal["draw", "forfeit", "rollback", "restore"]
    seat: str = ""
    to: int = 0
    reason: str = ""


class Entry(Part, frozen=True, tag_field="entry", tag=str.lower):
    time: str


class Start(Entry, frozen=True):
    format: int
    game: str
    referee: str
    seats: dict[str, Seat]
    rules: str
    terms: Terms
    dice: Literal["seeds"]
    pack: dict[str, Any]


class Step(Entry, frozen=True):
    """One run of the rules, and so one report. Step 0 opens the game, and takes no seed.

    The next step's seed is number `drawn` + 1 of `chain`.
    """

    step: int
    status: Status
    waiting_for: tuple[str, ...]
    chain: Chain
    drawn: int
    orders: str
    saved: Saved
    seed: str = ""
    sheets: tuple[SignedSheet, ...] = ()
    secrets: tuple[Secret, ...] = ()
    consulted: tuple[Consulted, ...] = ()
    rolls: tuple[Die, ...] = ()
    events: tuple[Any, ...] = ()
    # Every secret of the game, in the order in which they came, once it is over.
    opened: tuple[SignedSheet, ...] = ()
    ruling: Ruling | None = None
    # How many rollbacks there have been. It keeps the labels of dice unique.
    take: int = 0
    # The reports whose standing orders have been struck out, by a rollback or with a lost club.
    undone: tuple[int, ...] = ()


Deed = Literal[
    "bind", "rekey", "replace", "leave", "draw", "pause", "resume", "extend", "missed", "resolve"
]


class Act(Entry, frozen=True):
    """Something done between two steps, while the report of `step` was the newest."""

    act: Deed
    step: int
    seat: str = ""
    # Who has the seat from now on.
    holder: Seat | None = None
    # The sheet in which the seat asked for it.
    command: SignedSheet | None = None
    # The period of an extension, or what was done about a sheet that did not come.
    detail: str = ""
    reason: str = ""


AnyEntry = Start | Step | Act
