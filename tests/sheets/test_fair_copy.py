"""The texts that are signed."""

import pytest

from pbm.sheets.fair_copy import fair_copies, written
from pbm.sheets.sheet import read_sheet

SALT = "0123456789abcdef"
TEXT = """\
game sadowa
seat austria
answers 7-3f9a1c
losses at 3010: hold  # a feint
standing orders
3014: hold
"""
YAML = """\
game: sadowa
seat: austria
answers: 7-3f9a1c
orders:
  - losses at 3010: hold  # a feint
standing orders:
  3014: hold
"""


@pytest.mark.parametrize("text", [TEXT, YAML], ids=["text", "YAML"])
def test_secrets_and_comments_are_kept_off_the_public_sheet(text):
    public, secret = map(written, fair_copies(read_sheet(text), 12, SALT))
    assert not any(hidden in public for hidden in ("feint", "3014", SALT))
    public, secret = read_sheet(public), read_sheet(secret)
    assert ([line.text for line in public.orders], public.secret) == (
        ["losses at 3010: hold"],
        False,
    )
    assert ([line.text for line in secret.standing], secret.orders) == (["3014: hold"], ())
    assert (public.revision, secret.revision, secret.salt) == (12, 12, SALT)
    assert public.yaml == secret.yaml == (text == YAML)


def test_standing_orders_alone_do_not_become_an_empty_turn():
    sheet = read_sheet(TEXT.replace("losses at 3010: hold", ""))
    assert [each.secret for each in fair_copies(sheet, 1, SALT)] == [True]


def test_a_players_own_revision_is_kept():
    assert fair_copies(read_sheet(f"revision 3\n{TEXT}"), 12, SALT)[0].revision == 3
