"""Laying a mail out flat: its text, its attachments, and those of the mails that it forwards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from pbm.errors import Refusal
from pbm.mail import wrappers
from pbm.mail.headers import headers_of, legible
from pbm.signing import mime
from pbm.text.decoding import decode, refuse_if_not_text

MOST_TEXT = 8 * 1024 * 1024
MOST_LINES = 200_000

# Larger than this, an attachment is no sheet and no key.
_LARGEST_READ = 1024 * 1024
_FORWARD = re.compile(r"\[?(?:fwd?|wg|tr|rv|vs) ?:", re.I)
_HTML = re.compile(r"\s*<(?:!doctype html|html|head|body|div|p|pre)\b", re.I)


@dataclass(frozen=True)
class Seal:
    """A MIME part that was signed whole with OpenPGP, and the signature."""

    part: bytes
    signature: bytes


@dataclass(frozen=True)
class Setting:
    """What the parts around a part say of it."""

    depth: int = 0
    forwards: bool = False  # the subject says that what looks quoted is forwarded
    enclosed: bool = False  # it lies in an attached mail
    automatic: bool = False  # a program sent that mail, so its forms are not the sender's drafts
    seal: Seal | None = None


@dataclass(frozen=True)
class Part:
    name: str  # empty for a mail's own text
    data: bytes
    readings: tuple[str, ...]  # what it may say, likeliest first: none for a picture
    setting: Setting

    @property
    def place(self) -> str:
        if self.name:
            return f"the attachment {self.name}"
        return "the forwarded mail" if self.setting.enclosed else "the mail"


@dataclass
class _Walk:
    """One pass over a mail, which counts what it meets against the limits."""

    parts: int = 0
    text: int = 0
    lines: int = 0
    unopened: list[str] = field(default_factory=list)

    def mail(self, mail: mime.Entity, setting: Setting) -> Iterator[Part]:
        headers = headers_of(mail)
        automatic = setting.automatic or (setting.enclosed and bool(headers.automatic))
        forwards = bool(_FORWARD.match(headers.subject))
        yield from self.entity(mail, replace(setting, forwards=forwards, automatic=automatic))

    def entity(self, entity: mime.Entity, setting: Setting) -> Iterator[Part]:
        setting = self._deeper(setting)
        children = mime.children(entity)
        if entity.type == "multipart/signed" and len(children) == 2 and "pgp" in children[1].type:
            seal = Seal(children[0].raw, mime.content(children[1]))
            yield from self.entity(children[0], replace(setting, seal=seal))
        elif children:
            parts = [part for child in children for part in self.entity(child, setting)]
            yield from _as_one(parts) if entity.type == "multipart/alternative" else parts
        elif entity.type in ("message/rfc822", "message/global"):
            yield from self._enclosed(mime.content(entity), setting)
        else:
            yield from self._leaf(entity, setting)

    def _deeper(self, setting: Setting) -> Setting:
        self.parts += 1
        if self.parts > mime.MOST_PARTS:
            raise Refusal(mime.TOO_MANY_PARTS)
        if setting.depth >= mime.MOST_DEPTH:
            raise Refusal(mime.TOO_DEEP)
        return replace(setting, depth=setting.depth + 1)

    def _enclosed(self, raw: bytes, setting: Setting) -> Iterator[Part]:
        return self.mail(mime.entity(raw), replace(setting, enclosed=True, seal=None))

    def _leaf(self, entity: mime.Entity, setting: Setting) -> Iterator[Part]:
        name, data = legible(entity.name), mime.content(entity)
        charset = entity.parameter("charset")
        attached = entity.headers.get_content_disposition() == "attachment"
        if name or attached or not entity.type.startswith(("text/", "multipart/")):
            yield from self._file(name or "with no name", data, charset, setting)
            return
        self._count(data)
        if entity.type == "text/html":
            yield Part("", data, _html_readings(mime.characters(data, charset)), setting)
            return
        text, files = wrappers.uuencoded(mime.text_of(entity))
        # Some programs declare flowed text, and leave the typist's own trailing spaces in it.
        others = () if files else (mime.characters(data, charset), decode(data))
        yield Part("", data, tuple(dict.fromkeys([text, *others])), setting)
        for name, content in files:
            yield from self._file(legible(name), content, "", self._deeper(setting))

    def _file(self, name: str, data: bytes, charset: str, setting: Setting) -> Iterator[Part]:
        if data.startswith(wrappers.TNEF):
            if (files := wrappers.in_winmail(data)) is None:
                self.unopened.append(name)
            for inner, content in files or []:
                yield from self._file(legible(inner), content, "", self._deeper(setting))
        elif name.lower().endswith(".eml") and "From" in mime.entity(data).headers:
            yield from self._enclosed(data, setting)
        elif len(data) > _LARGEST_READ or not _is_text(data, charset):
            yield Part(name, data, (), setting)
        else:
            self._count(data)
            texts = tuple(dict.fromkeys([mime.characters(data, charset), decode(data)]))
            html = _html_readings(texts[0]) if _HTML.match(texts[0]) else ()
            yield Part(name, data, html or texts, setting)

    def _count(self, data: bytes) -> None:
        self.text += len(data)
        self.lines += max(data.count(b"\n"), data.count(b"\r"), data.count(b"<") // 2)
        if self.text > MOST_TEXT or self.lines > MOST_LINES:
            raise Refusal(
                f"The mail has over 8 MiB or {MOST_LINES:,} lines of text. "
                "Send the sheet in a new, plain mail."
            )


def parts_of(mail: mime.Entity) -> tuple[list[Part], list[str]]:
    """The parts, and the name of any winmail.dat that could not be opened."""
    walk = _Walk()
    return list(walk.mail(mail, Setting())), walk.unopened


def _as_one(parts: list[Part]) -> list[Part]:
    """Alternatives are readings of one text."""
    bodies = [part for part in parts if not part.name]
    if len(bodies) < 2:
        return parts
    readings = [reading for part in bodies for reading in part.readings if reading.strip()]
    whole = replace(bodies[0], readings=tuple(dict.fromkeys(readings))[:8])
    return [whole, *(part for part in parts if part.name)]


def _html_readings(html: str) -> tuple[str, ...]:
    from pbm.mail.markup import text_of

    return tuple(dict.fromkeys([text_of(html), text_of(html, keep_lines=True)]))


def _is_text(data: bytes, charset: str) -> bool:
    try:
        refuse_if_not_text(data, "")
    except Refusal:
        return charset.lower().startswith(("utf-16", "utf-32"))
    return True
