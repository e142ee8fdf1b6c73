import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbm.errors import Refusal
from pbm.signing.spellings import canonical
from pbm.text.decoding import decode


def test_canonical_keeps_words_lines_and_comments():
    typed = "\ufeff\r\n  move\t JA\u200bN\xa02110 \r\n \n# Ko\u0308nig\rattack\u2028rally"
    assert canonical(typed) == "move JAN 2110\n# König\nattack\nrally\n"


@settings(derandomize=True, deadline=None)
@given(
    st.text() | st.text(" \t\r\n\v\f\x85\u2028\xa0\u2000\u200b\ufeff\u0308\u0323oA", max_size=30)
)
def test_a_canonical_text_stays_the_same_when_read_again(text):
    once = canonical(text.replace("\0", ""))
    assert canonical(once) == once == decode(once.encode())


def test_a_heap_of_accents_is_refused():
    with pytest.raises(Refusal, match="accents"):
        canonical("a" + "\u0308\u0323" * 200_000)
