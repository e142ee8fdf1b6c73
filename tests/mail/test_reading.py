import random
import subprocess
import textwrap
from email.message import EmailMessage

import pytest

from pbm.errors import Refusal
from pbm.mail.reading import read_mail
from pbm.signing import armour, keys, sshsig
from tests.conftest import program
from tests.mail.shapes import as_html, flowed, with_sheet

KEY = keys.PrivateKey.from_private_bytes(bytes(range(32)))
SHEET = (
    f"game sadowa\nseat prussia\nanswers 7-3f9a1c\nafter {'3f9a1c07' * 8}\n"
    "move JAN 2110 2211 2311 2411 2511 2611 2711 2811 2911 3011 3111 3211 3311 3411 3511\n"
    "attack 2412 with JAN WIN\n"
)
SIGNED = armour.signed_text(SHEET, KEY)
PACKED = armour.signed_text(SHEET, KEY, packed=True)
OLD = armour.signed_text(SHEET.replace("answers 7", "answers 6"), KEY)
RECEIPT = armour.signed_text(
    "pbm receipt\ngame sadowa\nseat prussia\nanswers 6-3f9a1c", KEY, namespace=sshsig.REFEREE
)


def mail(body="", *files, subject="Orders", html=None, **how):
    message = EmailMessage()
    message["From"], message["Subject"] = "anna@example.org", subject
    message.set_content(body, **how)
    if html:
        message.add_alternative(html, subtype="html")
    for name, data in files:
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def sheets(raw):
    read = read_mail(raw)
    assert read.damaged == read.drafts == []
    return [each.message.decode() for each in read.signed]


def quoted(text):
    return textwrap.indent(text, "> ", lambda _: True)


def signature_of(data):
    blob = sshsig.sign(data, KEY, sshsig.ORDERS)
    return f"-----BEGIN SSH SIGNATURE-----\n{textwrap.fill(blob)}\n-----END SSH SIGNATURE-----\n"


@pytest.mark.parametrize("signed", [SIGNED, PACKED], ids=["plain", "packed"])
def test_a_sheet_is_found_in_the_shape_of_every_real_mail(shared, signed):
    paths = sorted((shared / "data/mail/human").glob("*.eml"))
    assert len(paths) >= 30
    for path in paths:
        assert sheets(with_sheet(path.read_bytes(), signed)) == [SHEET], path.name


SHAPES = {
    "between greetings": mail(f"Dear referee,\ngame on!\n{SIGNED}Regards\n-- \nAnna\n"),
    "above a quote": mail(f"{SIGNED}\nOn 3 July, Club wrote:\n{quoted(OLD + RECEIPT)}"),
    "below a quote": mail(f"On 3 July, Club wrote:\n{quoted(OLD)}\n{SIGNED}"),
    "after a pasted receipt": mail(RECEIPT + SIGNED),
    "flowed": mail(flowed(SIGNED, 66), params={"format": "flowed"}),
    "delsp": mail(flowed(SIGNED, 66, True), params={"format": "flowed", "delsp": "yes"}),
    "wrapped": mail(flowed(SIGNED, 68).replace(" \n", "\n")),
    "double spaced": mail(SIGNED.replace("\n", "\n\n")),
    "no-break spaces": mail(SIGNED.replace(" ", "\xa0"), charset="iso-8859-1"),
    "marked": mail("\ufeff" + SIGNED),
    "utf-16": mail(SIGNED, charset="utf-16", cte="base64"),
    "utf-7": mail(SIGNED, charset="utf-7"),
    "unknown charset": mail(SIGNED).replace(b"utf-8", b"x-user-defined"),
    "html": mail(f"{as_html(SIGNED)}<blockquote>{as_html(OLD)}</blockquote>", subtype="html"),
    "html pre": mail(f"<p>Hello</p><pre>{SIGNED}</pre>", subtype="html"),
    "html with no tags": mail(f"<body>{SIGNED}</body>", subtype="html"),
    "whole only in html": mail(SIGNED.replace("2211 ", "2211\n"), html=as_html(SIGNED)),
    "only in html": mail("Please use an HTML reader.", html=as_html(SIGNED)),
    "attached": mail("See within", ("orders.doc", SIGNED.encode("utf-16"))),
    "attached with a note": mail("", ("o", f"Hello\n{SIGNED}Bye".encode())),
    "attached and typed": mail(SIGNED, ("orders.txt", PACKED.encode())),
    "attached mail": mail("", ("orders.eml", mail(SIGNED + quoted(OLD), cte="base64"))),
    "two attachments": mail(
        "", ("x.sig", signature_of(SHEET.encode()).encode()), ("o", SHEET.encode())
    ),
    "signature in the text": mail(f"Hello\n{signature_of(SHEET.encode())}", ("o", SHEET.encode())),
    "sheet in the text": mail(
        f"Hello\n{SHEET}\nRegards", ("s", signature_of(SHEET.encode()).encode())
    ),
    "forwarded by Gmail": mail(
        f"---------- Forwarded message ---------\nFrom: A\nDate: x\n\n{SIGNED}{quoted(OLD)}",
        subject="Fwd: Orders",
    ),
    "forwarded by Outlook": mail(f"______\nFrom: A\nSent: x\n\n{SIGNED}", subject="FW: Orders"),
    "forwarded by Apple Mail": mail(
        "Begin forwarded message:\n\n" + quoted(f"From: A\nDate: x\n\n{PACKED}"), subject="Fwd: x"
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_sheet_is_found(shape):
    assert sheets(SHAPES[shape]) == [SHEET]


def test_several_sheets_all_count_and_one_may_hold_only_commands():
    command = "game sadowa\nseat prussia\ndraw\n"
    raw = mail(f"One:\n{SIGNED}Two:\n{armour.signed_text(command, KEY)}", ("o", OLD.encode()))
    assert sheets(raw) == [SHEET, command, SHEET.replace("answers 7", "answers 6")]


@pytest.mark.parametrize("as_html_only", [False, True])
def test_what_ssh_keygen_signed_is_found_with_its_comments(tmp_path, as_html_only):
    written = f"# Königgrätz\n# second try\n\n{SHEET.replace('game ', 'game    ')}".encode()
    saved = written.replace(b"\n", b"\r\n")
    keys.write_pair(tmp_path / "key", KEY, None)
    command = [program("ssh-keygen"), "-Y", "sign", "-n", "pbm-orders", "-f", tmp_path / "key"]
    signature = subprocess.run(command, input=saved, capture_output=True, check=True).stdout
    text = f"Hello,\n\n{(written + signature).decode()}\nAnna"
    raw = mail(as_html(text), subtype="html") if as_html_only else mail(text, charset="latin-1")
    assert sheets(raw) == [saved.decode()]


@pytest.mark.parametrize("old", [OLD, RECEIPT, SHEET, SIGNED[:-60]], ids=range(4))
@pytest.mark.parametrize(
    "reply",
    [
        lambda old: mail(f"Thanks\n\nOn 3 July 2026, Club <\nc@example.org> wrote:\n{quoted(old)}"),
        lambda old: mail(f"Thanks\n\nOn 3 July 2026, Club wrote:\n\n{old}"),
        lambda old: mail(f"Thanks\n\n-----Original Message-----\nFrom: Club\n\n{old}"),
        lambda old: mail(f"Thanks\n\nVon: Club\nGesendet: Freitag\n\n{old}"),
        lambda old: mail(f"Thanks<blockquote>{as_html(old)}</blockquote>", subtype="html"),
        lambda old: mail(f"Thanks\n{quoted(old)}", html=f"Thanks{as_html(old)}"),
    ],
    ids=range(6),
)
def test_what_is_quoted_is_nothing(reply, old):
    assert sheets(reply(old)) == []
    assert read_mail(reply(old)).text == "Thanks"
    assert "game sadowa" in read_mail(reply(old)).everything


def test_a_form_in_a_forwarded_report_is_no_draft():
    report = b"Auto-Submitted: auto-generated\n" + mail(RECEIPT, ("form.txt", SHEET.encode()))
    assert sheets(mail("Look", ("report.eml", report))) == []


@pytest.mark.parametrize(
    ("raw", "said"),
    [
        (mail(SIGNED.replace("WIN", "GRO")), "In the mail: the sheet was changed after signing"),
        (mail(SIGNED[:-60]), "In the mail: the signature is damaged or cut off"),
        (mail("", ("o.txt", PACKED.replace("Z2F", "Z3F").encode())), "attachment o.txt: the sheet"),
        (mail("", ("o.sig", signature_of(b"x").encode())), "no sheet that it fits"),
        (mail("", ("o.sig", signature_of(b"x").encode()), ("o", SHEET.encode())), "was changed"),
        (mail("", ("o.rtf", b"{\\rtf1 " + SIGNED.encode())), "Save it as plain text"),
        (mail("", ("winmail.dat", bytes.fromhex("789f3e220000") + b"\2" * 40)), "Rich Text"),
    ],
    ids=range(7),
)
def test_damage_is_named_once(raw, said):
    read = read_mail(raw)
    assert read.signed == read.drafts == []
    [damage] = read.damaged
    assert said in damage


def test_a_damaged_sheet_does_not_hide_a_good_one():
    read = read_mail(mail(OLD.replace("WIN", "GRO") + SIGNED))
    assert ([s.message.decode() for s in read.signed], len(read.damaged)) == ([SHEET], 1)


@pytest.mark.parametrize("ending", ["", "\nBest regards,\nAnna", "-- \nAnna", "> move WIN to 2411"])
def test_a_draft_runs_from_its_header_to_the_sign_off(ending):
    draft = f"passphrase blue horse\n{SHEET}\n# Thanks\npass\n"
    assert read_mail(mail(f"check\nGood game so far\n\n{draft}{ending}")).drafts == [draft]


def test_drafts_in_yaml_and_side_by_side():
    yaml = "game: lipa\nseat: austria\norders:\n  - pass\n"
    assert read_mail(mail(f"{yaml}\n{SHEET}", html=as_html(yaml + SHEET))).drafts == [yaml, SHEET]


def test_public_keys_are_found_unless_quoted():
    one, two, three = (keys.public_of(keys.generate()) for _ in range(3))
    body = f"join sadowa\n{one[:50]}\n{one[50:]} anna@home\n> {three}\n"
    assert read_mail(mail(body, ("id.pub", two.encode("utf-16")))).public_keys == [one, two]


def nested(depth):
    opening = "Content-Type: multipart/mixed; boundary={0}x\n\n--{0}x\n"
    return ("".join(map(opening.format, range(depth))) + "\n" + SIGNED).encode()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: bytes(26 << 20), "over 25 MiB"),
        (lambda: b"X: y\n" * 200_000, "512 KiB of headers"),
        (lambda: b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n" * 9999, "500 parts"),
        (lambda: nested(2000), "30 deep"),
        (lambda: b"Content-Type: message/rfc822\n\n" * 2000, "30 deep"),
        (lambda: b"\n" * 300_000, "200,000 lines"),
        (lambda: mail(SIGNED * 51), "over 50 signatures"),
    ],
)
def test_limits(make, said):
    with pytest.raises(Refusal, match=said):
        read_mail(make())


def test_a_mail_within_the_limits_is_read():
    assert sheets(nested(29)) == [SHEET]
    assert sheets(mail(SIGNED, *((f"{n}.jpg", b"\xff\xd8\xff") for n in range(450)))) == [SHEET]


def test_a_garbled_mail_never_crashes_and_never_gives_other_orders():
    chance = random.Random(4)
    for raw in SHAPES.values():
        for _ in range(3):
            at = chance.randrange(len(raw))
            garbled = raw[:at] + chance.randbytes(chance.randrange(3)) + raw[at + 2 :]
            for signed in read_mail(garbled).signed:
                assert signed.message.decode().replace("answers 6", "answers 7") == SHEET
