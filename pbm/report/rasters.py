"""The map's pictures as small PNG files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from pbm.report.pictures import KEY, Album, Picture
from pbm.report.printing import photographed

if TYPE_CHECKING:
    from PIL.Image import Image

# With the PDF, the record and the pad, this keeps a mail under 1.5 MB once it is encoded.
MAIL_BYTES = 330_000


def poster(album: Album, map_: Mapping[str, Any]) -> bytes:
    """The whole map above its key, large enough to read every counter."""
    from PIL import Image

    field, key = _images([(album[map_["whole"].name], 1.3), (album[KEY], 1.3)])
    both = Image.new("RGB", (field.width, field.height + key.height))
    both.paste(field)
    both.paste(key, (0, field.height))
    return _reduced(both, 96)


def for_mail(album: Album, map_: Mapping[str, Any]) -> dict[str, bytes]:
    """The whole map and its key, then as many close-ups and enlargements as `MAIL_BYTES` allows."""
    whole = album[map_["whole"].name]
    # Hex numbers could not be read at this size, and would take a third of the bytes.
    wanted = {
        map_["whole"].name: (replace(whole, ground=whole.ground[:1]), 0.55),
        KEY: (album[KEY], 0.55),
    }
    wanted |= {each.name: (album[each.name], 1.3) for each in map_["close_ups"].values()}
    if front := map_["front"]:
        wanted[front.name] = album[front.name], 1.15
    kept: dict[str, bytes] = {}
    for name, png in zip(wanted, _small(tuple(wanted.values())), strict=True):
        if len(kept) < 2 or len(png) + sum(map(len, kept.values())) <= MAIL_BYTES:
            kept[name] = png
    return kept


@lru_cache(maxsize=2)
def _small(pictures: tuple[tuple[Picture, float], ...]) -> list[bytes]:
    """Every seat's mail for a step shows the same pictures."""
    return [_reduced(image, 32) for image in _images(pictures)]


def _images(pictures: Sequence[tuple[Picture, float]]) -> list["Image"]:
    from PIL import Image

    return [Image.open(BytesIO(png)).convert("RGB") for png in photographed(pictures)]


def _reduced(image: "Image", colours: int) -> bytes:
    from PIL import Image

    file = BytesIO()
    image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()
