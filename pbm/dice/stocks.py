"""Reading a die from the number of shares that a stock traded in a day."""


def hundreds(volume: int) -> int:
    """The sales in hundreds, as the newspapers printed them."""
    return volume // 100


def digit(volume: int) -> int:
    """The roll on a table of ten rows: 0 to 9."""
    return hundreds(volume) % 10


def d6(volume: int) -> int:
    """The roll of a six-sided die. Ten digits do not share out evenly among six faces."""
    return hundreds(volume) % 6 or 6
