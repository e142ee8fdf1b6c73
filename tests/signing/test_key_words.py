import pytest

from pbm.errors import Refusal
from pbm.signing import keys
from pbm.signing.key_words import key_from_words, master_key, new_words
from tests.commands import run

# One of BIP-39's own samples.
WORDS = "legal winner thank year wave sausage worth useful legal winner thank yellow"
PUBLIC = keys.public_of(key_from_words(WORDS))


def test_the_master_key_is_that_of_the_first_vector_of_slip_0010():
    key = master_key(bytes(range(16)))
    assert key.private_bytes_raw().hex() == (
        "2b4be7f19ee27bbf30c667b642d5f4aa69fd169872f8fc3059c08ebae2eb19e7"
    )


def test_printed_words_make_the_same_key_in_every_release():
    assert keys.fingerprint(PUBLIC) == "SHA256:6wPYQqvEqcGppQEVaSTMTxlaWrTSWAqbDY9SgDazq9Q"


@pytest.mark.parametrize(
    "typed",
    [
        WORDS.upper(),
        WORDS.replace(" ", ",\u00a0"),
        "\r\n".join(f"{n}. {word}" for n, word in enumerate(WORDS.split(), 1)),
    ],
)
def test_words_as_people_type_them_make_the_same_key(typed):
    assert keys.public_of(key_from_words(typed)) == PUBLIC


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (WORDS.rpartition(" ")[0], "you gave 11"),
        (WORDS.replace("sausage", "sausag"), "Word 6, 'sausag'.*sausage"),
        (WORDS.replace("year wave", "wave year"), "do not belong together"),
    ],
)
def test_damaged_words_make_no_key(typed, cause):
    with pytest.raises(Refusal, match=cause):
        key_from_words(typed)


def test_new_words_are_new():
    assert len({keys.public_of(key_from_words(new_words())) for _ in range(3)}) == 3


def test_keygen_takes_the_words_that_it_or_the_pad_made(tmp_path):
    words = run(tmp_path, "keygen", "a", "--new-words", "--no-passphrase").splitlines()[-1]
    run(tmp_path, "keygen", "b", "--words", "--no-passphrase", stdin=words.encode("utf-16"))
    public = keys.public_of(key_from_words(words))
    assert (tmp_path / "a.pub").read_text().startswith(public)
    assert (tmp_path / "b.pub").read_text().startswith(public)


def test_keygen_writes_nothing_from_damaged_words(tmp_path):
    assert "you gave 2" in run(tmp_path, "keygen", "a", "--words", stdin=b"legal year", status=1)
    assert list(tmp_path.iterdir()) == []
