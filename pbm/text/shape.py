"""The base of everything that people write in YAML."""

import msgspec


def _as_written(name: str) -> str:
    return name.rstrip("_").replace("_", " ")


class Shape(msgspec.Struct, forbid_unknown_fields=True, rename=_as_written):
    """A mapping whose keys are plain words: the field `low_columns` is written `low columns`."""
