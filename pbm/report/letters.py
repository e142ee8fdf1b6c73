"""The referee's short letters, from `templates/letters/`."""

from collections.abc import Mapping

from pbm.errors import Refusal
from pbm.record.receipts import find_receipts
from pbm.report.environment import environment, whole
from pbm.report.typesetting import wrapped
from pbm.text import overrides

# A letter is of no use without these facts, if it is given them.
_ESSENTIAL = ("code", "passphrase", "notice")
_RECEIPT = "pbm receipt"


def letter(name: str, /, **facts: object) -> str:
    def written() -> str:
        return _faithful(environment().get_template(f"letters/{name}.txt.j2").render(facts), facts)

    return whole(written)


def said(name: str, /, **facts: object) -> str:
    """One paragraph, from the macro of that name in `templates/letters/sentences.j2`."""

    def written() -> str:
        sentences = environment().get_template("letters/sentences.j2").module
        if not hasattr(sentences, name):
            raise Refusal(f"it has no macro {name}. Copy that from the built-in file")
        return _faithful(wrapped(getattr(sentences, name)(**facts)), facts)

    return whole(written)


def _faithful(text: str, facts: Mapping[str, object]) -> str:
    """A club may reword a letter, but not lose a code, or add to or spoil its signed receipts."""
    if overrides.current() is None:
        return text
    for name in _ESSENTIAL:
        if name in facts and str(facts[name]).strip() not in text:
            raise Refusal(f"it must print {{{{ {name} }}}}")
    given = facts.get("signed_receipt") or getattr(facts.get("verdict"), "text", "")
    if _receipts(text) != _receipts(str(given)):
        raise Refusal("it must print each signed receipt once, unchanged, on lines of its own")
    return text


def _receipts(text: str) -> tuple[int, object]:
    """A title with no receipt under it would hide the next receipt from `verify`."""
    titles = sum(line.strip() == _RECEIPT for line in text.splitlines())
    try:
        return titles, find_receipts(text.encode(), "")
    except Refusal:
        return titles, None
