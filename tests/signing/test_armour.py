import html
import itertools
import textwrap
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.signing import keys, sshsig
from pbm.signing.armour import canonical, open_block, open_file, signed_text
from pbm.signing.blocks import MAX_FILE_BYTES, MAX_SIGNATURES, find_blocks

SHEET = "game  sadowa\n\n  move JAN 2110 2211  # to Königgrätz <soon>\nattack 2412 with JAN\n"
SECRET = "standing orders:\n  guns: hold  # für später ???>>>~~~\n"
ORDER = "move WIN 2411\n"
ARMOUR = "-----BEGIN SSH SIGNATURE-----"

seeded = settings(derandomize=True, deadline=None)


def messages(data):
    return [signed.message for signed in open_file(as_bytes(data), "orders.txt")]


def refusal(data):
    with pytest.raises(Refusal, match=r"^orders\.txt[:,] ") as caught:
        messages(data)
    return str(caught.value)


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def crlf(text):
    return text.replace("\n", "\r\n")


def rewrapped(text, width):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


def as_page(text):
    body = html.escape(text).replace(" ", "&nbsp;").replace("+", "&#43;").replace("\n", "<br>\n")
    return (
        "<!DOCTYPE html><html><head><title>Orders</title><style>p > b {margin: 0}</style></head>"
        f'<body><!--[if mso]><xml>a</xml><![endif]--><p dir="ltr">{body}</p>&nbsp;</body></html>'
    )


SAVINGS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: crlf(text).encode(),
    "notepad": lambda text: crlf(text).encode("utf-8-sig"),
    "windows-1252": lambda text: crlf(text).encode("cp1252"),
    "powershell": lambda text: ("\ufeff" + crlf(text)).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
}
MAILINGS = {
    "untouched": lambda text: text,
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: textwrap.indent(text, "    "),
    "double spaced": lambda text: "\n" + text.replace("\n", "\n\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "no final newline": str.rstrip,
    "old mac": lambda text: text.replace("\n", "\r"),
    "long dashes": lambda text: text.replace("-----", "——-"),
}
ROUGH_MAILINGS = {
    "one line": lambda text: text.replace("\n", " "),
    "html": as_page,
    "html, wrapped": lambda text: as_page(rewrapped(text, 7)),
    "html, long dashes": lambda text: as_page(text).replace("--B", "&mdash;B"),
    "paragraphs": lambda text: "".join(f"<p>{x}<o:p></o:p></p>" for x in text.splitlines()),
}


def each(name, ways):
    return pytest.mark.parametrize(name, ways.values(), ids=ways)


def test_ssh_keygen_accepts_and_repeats_what_we_print(ssh_keygen, ssh_sign, key, tmp_path):
    sheet, armour, rest = signed_text(SHEET, key).partition(ARMOUR)
    assert sheet == canonical(SHEET)
    assert (armour + rest).encode() == ssh_sign(sheet.encode())
    (tmp_path / "sig").write_text(armour + rest)
    (tmp_path / "signers").write_text(f"prussia {keys.public_of(key)}\n")
    files = ("-f", tmp_path / "signers", "-s", tmp_path / "sig")
    verdict = ssh_keygen(
        "-Y", "verify", "-n", "pbm-orders", "-I", "prussia", *files, given=sheet.encode()
    )
    assert verdict.startswith(b"Good")


def test_several_sheets_come_in_order_with_their_keys_and_lines(key):
    other = keys.generate()
    parts = [signed_text(SHEET, key), signed_text(SECRET, other, packed=True), "\n\n"]
    data = "".join([*parts, signed_text(ORDER, key)]).encode()
    first, second, third = open_file(data, "f")
    assert (first.key, second.key) == (keys.public_of(key), keys.public_of(other))
    assert second.signature == sshsig.sign(SECRET.encode(), other, sshsig.ORDERS)
    assert (first.line, second.line) == (0, parts[0].count("\n"))
    assert data.splitlines(keepends=True)[third.line] == third.message == ORDER.encode()


@each("save", SAVINGS)
@each("mail", MAILINGS)
def test_what_we_print_survives_mail_and_editors(key, mail, save):
    text = signed_text(SHEET, key) + signed_text(SECRET, key, packed=True) + signed_text(ORDER, key)
    expected = [canonical(SHEET).encode(), SECRET.encode(), ORDER.encode()]
    assert messages(save(mail(text))) == expected


@each("save", SAVINGS)
@each("mail", ROUGH_MAILINGS)
def test_packed_sheets_survive_worse(key, mail, save):
    text = signed_text(SHEET, key, packed=True) + signed_text(SECRET, key, packed=True)
    assert messages(save(mail(text))) == [SHEET.encode(), SECRET.encode()]


def test_packed_sheets_survive_wrapping_at_any_place(key):
    text = signed_text(SECRET, key, packed=True) * 2
    for width in range(1, 80):
        assert messages(rewrapped(text, width)) == [SECRET.encode()] * 2


@each("save", SAVINGS)
@pytest.mark.parametrize("ending", ["", "\n", "\n\n", " \n", "\n# ---"])
def test_any_file_signed_by_ssh_keygen_and_joined_to_its_signature(ssh_sign, save, ending):
    sheet = save(SHEET.rstrip() + ending)
    armour = ssh_sign(sheet).decode()
    for save_armour in SAVINGS.values():
        assert messages(sheet + save_armour(armour)) == [sheet]
    assert messages(sheet + crlf(armour).encode("utf-16-le")) == [sheet]  # PowerShell's >>
    assert messages(sheet + b"\r\n" + armour.encode() + b"\x1a") == [sheet]


@each("save", SAVINGS)
@pytest.mark.parametrize(
    ("ending", "added"), [("\n", ""), ("\n", "\n\n"), ("", "\n"), ("\n\n", "\n")]
)
def test_a_file_signed_by_ssh_keygen_and_saved_again(ssh_sign, save, ending, added):
    text = SHEET.rstrip() + ending
    sheet = save(text)
    whole = text + added + ssh_sign(sheet).decode()
    for save_again in SAVINGS.values():
        assert messages(save_again(whole + "\n" + whole)) == [sheet, sheet]


def test_signed_files_of_different_encodings_can_be_joined(key):
    text = signed_text(SHEET, key)
    ways = [SAVINGS[name] for name in ("notepad", "powershell", "windows-1252", "nfd")]
    for first, second in itertools.product(ways, ways):
        assert messages(first(text) + second(text)) == [canonical(SHEET).encode()] * 2


def test_a_comment_may_speak_of_the_armour(key):
    sheet = f"# {ARMOUR} goes below\n{ORDER}"
    assert messages(signed_text(sheet, key)) == [sheet.encode()]


def test_a_block_can_be_opened_between_a_greeting_and_a_footer(key):
    greeting = b"Dear referee,\n"
    mail = greeting + signed_text(ORDER, key).encode() + b"Regards\n"
    [block] = find_blocks(mail)
    assert mail[block.end :] == b"Regards\n"
    assert open_block(block, mail[len(greeting) : block.start]).message == ORDER.encode()


@each("save", SAVINGS)
@pytest.mark.parametrize("packed", [False, True])
def test_an_order_added_on_any_line_is_refused(key, packed, save):
    text = signed_text(SHEET, key, packed=packed) + signed_text(SECRET, key, packed=True)
    lines = text.splitlines(keepends=True)
    for place in range(len(lines) + 1):
        assert refusal(save("".join([*lines[:place], ORDER, *lines[place:]])))


def test_unsigned_text_is_quoted_with_its_line(key):
    text = signed_text(SHEET, key)
    assert "line 11: 'move WIN 2411' is not covered" in refusal(text + "\n" + ORDER)
    assert "not covered" in refusal(text + "<move WIN 2411>")
    packed = signed_text(SHEET, key, packed=True)
    assert "not covered" in refusal(as_page(packed + ORDER))
    assert "not covered" in refusal(packed + "<!-- " + ORDER)


def test_each_fault_has_its_own_refusal(key):
    text = signed_text(SHEET, key)
    assert "empty" in refusal("")
    assert "empty" in refusal(" \r\n".encode("utf-16"))
    assert "not signed. Run `pbm sign" in refusal(SHEET)
    assert "no sheet" in refusal(text[text.index(ARMOUR) :] + SHEET)
    assert "cut off" in refusal(text[:-60])
    assert "cut off" in refusal(text[:-60] + "\n" + text)
    assert "cut off" in refusal(text + text[:-60])
    assert "cut off" in refusal(text.replace("U1NIU0lH", "U1NI"))
    assert "cut off" in refusal(signed_text(SHEET, key, packed=True).partition(ARMOUR)[0])
    assert "changed after signing" in refusal(text.replace("2110", "2111"))
    assert "--packed" in refusal(text.replace("2110 ", "2110\n"))
    assert "namespace 'file'" in refusal(signed_text(SHEET, key, namespace="file"))


def test_a_receipt_opens_in_the_referees_namespace(key):
    receipt = signed_text("received\n", key, namespace=sshsig.REFEREE).encode()
    assert open_file(receipt, "receipt", sshsig.REFEREE)[0].message == b"received\n"


def test_another_type_of_key_is_named(ssh_keygen, ssh_sign, tmp_path):
    ssh_keygen("-t", "ecdsa", "-N", "", "-f", tmp_path / "k")
    data = ORDER.encode() + ssh_sign(ORDER.encode(), key=tmp_path / "k")
    assert "ecdsa-sha2-nistp256, but pbm needs Ed25519" in refusal(data)


def test_what_could_not_be_opened_is_not_signed(key):
    with pytest.raises(Refusal, match="nothing to sign"):
        signed_text(" \n", key)
    with pytest.raises(Refusal, match="signed already"):
        signed_text(signed_text(SHEET, key), key)


def test_limits(key):
    text = signed_text(ORDER, key)
    assert len(messages(text * MAX_SIGNATURES)) == MAX_SIGNATURES
    assert "over 50 signatures" in refusal(text * (MAX_SIGNATURES + 1))
    assert messages(text.ljust(MAX_FILE_BYTES)) == [ORDER.encode()]
    assert "over 1 MiB" in refusal(text.ljust(MAX_FILE_BYTES + 1))


def words_by_line(text):
    return [line.split() for line in text.splitlines() if line.split()]


@settings(seeded, max_examples=300)
@given(
    place=st.integers(0, len(canonical(SHEET))),
    removed=st.integers(0, 6),
    inserted=st.text(" \n\u2028#-019AJajö", max_size=3),
)
def test_no_change_of_a_word_or_a_line_break_verifies(key, place, removed, inserted):
    sheet, armour, rest = signed_text(SHEET, key).partition(ARMOUR)
    changed = sheet[:place] + inserted + sheet[place + removed :]
    assume(words_by_line(changed) != words_by_line(sheet))
    assert "changed after signing" in refusal(changed + armour + rest)


@seeded
@given(st.text(), st.booleans())
def test_any_text_comes_back(key, text, packed):
    text = ORDER + text
    expected = text if packed else canonical(text)
    assert messages(signed_text(text, key, packed=packed)) == [expected.encode()]


@settings(seeded, max_examples=300)
@given(st.integers(0, 1100), st.integers(0, 40), st.binary(max_size=20), st.data())
def test_arbitrary_damage_gives_the_signed_bytes_or_a_refusal(key, place, removed, noise, data):
    save = SAVINGS[data.draw(st.sampled_from(list(SAVINGS)))]
    whole = save(signed_text(ORDER, key) + signed_text(SECRET, key, packed=True))
    try:
        opened = messages(whole[:place] + noise + whole[place + removed :])
    except Refusal as caught:
        assert str(caught).startswith("orders.txt")
    else:
        assert opened == [ORDER.encode(), SECRET.encode()]


@seeded
@given(st.binary())
def test_arbitrary_bytes_are_refused(data):
    assert refusal(data)
