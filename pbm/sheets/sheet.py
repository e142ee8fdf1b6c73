"""Reading a sheet into its header, its orders and its standing orders."""

import re
from dataclasses import dataclass, replace

from pbm.sheets import attachments, envelopes, general
from pbm.sheets.commands import AGREEMENTS, Command, command_in, without_comment
from pbm.sheets.faults import BadSheet, Fault, Line, amended, fault
from pbm.text.decoding import plain

MOST_BYTES = 1 << 20
MOST_LINES = 2000
LONGEST_LINE = 1000

_HEADER = {
    "game": r"[a-z0-9][a-z0-9_.-]*",
    "seat": r"[a-z0-9][a-z0-9_.-]*",
    "answers": r"\d{1,6}-[0-9a-f]{6}",
    "after": r"[0-9a-f]{64}",
    "revision": r"[0-9]{1,18}",
    "salt": r"\S{16,}",
    "code": r".+",
    "passphrase": r".+",
}
_FIRST_WORD = re.compile(r"(\w+)\s*:?\s*(.*)")
_STANDING = re.compile(r"(standing|secret|hidden)[ _](orders?|moves)\s*:?", re.IGNORECASE)
_SECRETLY = re.compile(
    r"secretly ((?:move|place):? .*)|((?:move|place) .*?),? (?:secretly|in secret)\W*",
    re.IGNORECASE,
)
_ORDERS = re.compile(r"orders\s*:?", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(?:[-*•]|[0-9]{1,2}[.)]) ")
_CODE_FENCE = re.compile(r"```\w*")
_YAML_HEADER = re.compile(r"(?:^ *|[{,] *)[\"']?game[\"']? *:", re.IGNORECASE | re.MULTILINE)
_YAML_ONLY = re.compile(r"^ *(-\s|---|\{|orders *:)|: *[\[{\"'|&]|: *\n +\S", re.MULTILINE)
_NO_KEY = re.compile(r"[^\W\d]\w* [^:]*")


@dataclass(frozen=True, slots=True)
class Sheet:
    """`standing` is None unless the sheet has a part headed `standing orders`.

    `faults` holds what is wrong with the header, so that it can be listed with the other errors.
    """

    game: str = ""
    seat: str = ""
    answers: str = ""
    after: str = ""
    revision: int = 0
    salt: str = ""
    orders: tuple[Line, ...] = ()
    standing: tuple[Line, ...] | None = None
    yaml: bool = False
    faults: tuple[Fault, ...] = ()
    commands: tuple[Command, ...] = ()
    # An invitation's one-time code.
    code: str = ""

    @property
    def gives_orders(self) -> bool:
        """An empty sheet passes the turn. One with standing orders or commands alone does not."""
        if self.orders:
            return not general.take_no_turn(self.orders)
        return not (self.secret or self.commands or self.code)

    @property
    def for_one_report(self) -> bool:
        """Whether it must cite the newest report. Most commands are good at any time."""
        if self.gives_orders or self.secret or any(map(self.says, AGREEMENTS)):
            return True
        signals = any(map(general.is_signal, self.orders))
        return bool(self.answers and (signals or self.says("extend")))

    def says(self, word: str) -> bool:
        return any(command.word == word for command in self.commands)

    @property
    def secret(self) -> bool:
        return self.standing is not None


def read_sheet(text: str) -> Sheet:
    """Raises Refusal only for a text that is past a limit, or YAML that cannot be parsed."""
    rows = [without_comment(row).rstrip() for row in plain(text).split("\n")]
    if yaml := _is_yaml([row for row in rows if row]):
        from pbm.sheets.yaml_form import lines_of

        lines = lines_of(text)
    else:
        texts = (_LIST_MARK.sub("", " ".join(row.split())) for row in rows)
        lines = [Line(number, each) for number, each in enumerate(texts, 1) if each]
    if len(lines) > MOST_LINES:
        raise BadSheet([fault("too-many-lines", lines=len(lines), most=MOST_LINES)])
    if long := [line for line in lines if len(line.text) > LONGEST_LINE]:
        raise BadSheet(amended(fault("long-line", most=LONGEST_LINE), line=line) for line in long)
    return _sorted_out(lines, yaml)


def _is_yaml(rows: list[str]) -> bool:
    """Text may have colons and dashes too, but only text has an order with no key before it."""
    text, margin = "\n".join(rows), min((len(r) - len(r.lstrip()) for r in rows), default=0)
    bare = any(_NO_KEY.fullmatch(row, margin) for row in rows)
    return not bare and bool(_YAML_HEADER.search(text) and _YAML_ONLY.search(text))


def _sorted_out(lines: list[Line], yaml: bool) -> Sheet:
    header: dict[str, str] = {}
    seen: set[str] = set()
    faults: list[Fault] = []
    orders: list[Line] = []
    standing: list[Line] | None = None
    commands: list[Command] = []
    for line in lines:
        found = _FIRST_WORD.fullmatch(line.text.lower())
        heading = standing is None and _ORDERS.fullmatch(line.text)
        if found and (key := found[1]) in _HEADER:
            if key in seen and header.get(key) != found[2]:
                faults.append(amended(fault("header-twice", key=key), line=line))
            elif re.fullmatch(_HEADER[key], found[2]):
                header[key] = found[2]
            else:
                faults.append(amended(fault(f"bad-{key}"), line=line))
            seen.add(key)
        elif _STANDING.fullmatch(line.text):
            standing = standing or []
        elif command := command_in(line, among_standing_orders=standing is not None):
            commands.append(command)
        elif not (_CODE_FENCE.fullmatch(line.text) or heading):
            (orders if standing is None else standing).append(line)
    orders, standing = _hidden_moves_apart(orders, standing)
    faults += envelopes.slips(orders) + attachments.slips(orders)
    faults += [
        amended(fault("not-standing"), line=n) for n in standing or () if general.is_public(n)
    ]
    # A passphrase is looked for in the mail, and must never be copied into a record.
    header.pop("passphrase", None)
    revision = int(header.pop("revision", 0))
    sheet = Sheet(
        **header,
        revision=revision,
        orders=tuple(orders),
        standing=None if standing is None else tuple(standing),
        yaml=yaml,
        faults=(),
        commands=tuple(commands),
    )
    faults += [fault("header-missing", key=key) for key in ("game", "seat") if key not in seen]
    if sheet.for_one_report and "answers" not in seen:
        stray = general.for_the_rules(orders) if commands else []
        missing = [amended(fault("not-a-command"), line=line) for line in stray[:1]]
        faults += missing or [fault("header-missing", key="answers")]
    return replace(sheet, faults=tuple(faults))


def _hidden_moves_apart(
    orders: list[Line], standing: list[Line] | None
) -> tuple[list[Line], list[Line] | None]:
    """Moves that are made secretly join the secret part, and are a turn even if they are all."""
    found = {line: _SECRETLY.fullmatch(line.text) for line in orders}
    hidden = [Line(line.number, each[1] or each[2]) for line, each in found.items() if each]
    if not hidden:
        return orders, standing
    public = [line for line in orders if not found[line]]
    if general.take_no_turn(public):
        public.append(Line(hidden[0].number, "pass"))
    return public, hidden + (standing or [])
