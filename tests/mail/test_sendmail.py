import sys

import pytest

from pbm.mail.failures import Fate, NotSent
from pbm.mail.sendmail import Sendmail


def send(folder, script, timeout=60):
    carrier = Sendmail((sys.executable, "-c", f"import sys, time; {script}"), folder, timeout)
    carrier.check()
    carrier.send("club@example.test", "a$(b)@example.test", b"Subject: a\r\n\r\n.\r\n")


def test_the_program_is_given_the_envelope_and_the_mail(tmp_path):
    send(tmp_path, "open('got', 'w').write(repr([sys.argv[1:], sys.stdin.buffer.read()]))")
    words = ["-i", "-f", "club@example.test", "--", "a$(b)@example.test"]
    assert (tmp_path / "got").read_text() == repr([words, b"Subject: a\n\n.\n"])


@pytest.mark.parametrize(
    ("status", "said", "fate"),
    [
        (67, "no such user", Fate.NEVER),
        (75, "try later", Fate.LATER),
        (78, "no account is set up", Fate.OUR_FAULT),
        (65, "server message: 550 5.4.5 Daily limit", Fate.QUOTA),
    ],
)
def test_its_exit_status_is_understood(tmp_path, status, said, fate):
    with pytest.raises(NotSent, match=f'status {status}: "{said}"') as caught:
        send(tmp_path, f"sys.stderr.write({said!r}); sys.exit({status})")
    assert caught.value.fate is fate


def test_a_program_that_hangs_is_stopped(tmp_path):
    with pytest.raises(NotSent, match="took over"):
        send(tmp_path, "time.sleep(60)", timeout=0.1)


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(NotSent, match="there is no program bin/post"):
        Sendmail(("bin/post",), tmp_path, 60).check()
