from collections import Counter

import pytest

from pbm.dice import stocks


@pytest.mark.parametrize(
    ("volume", "read"), [(2_494_472, (24944, 4, 2)), (1299, (12, 2, 6)), (1000, (10, 0, 4))]
)
def test_dice_come_from_the_sales_in_hundreds(volume, read):
    assert (stocks.hundreds(volume), stocks.digit(volume), stocks.d6(volume)) == read


def test_every_face_has_an_equal_share_of_the_volumes():
    assert Counter(map(stocks.d6, range(3000))) == dict.fromkeys(range(1, 7), 500)
    assert Counter(map(stocks.digit, range(3000))) == dict.fromkeys(range(10), 300)
