"""Reads a picture from an exercise folder, and refuses one that is not safe or would not show."""

import functools
import hashlib
import io
import math
import os
import re
from pathlib import Path
from xml.parsers import expat

from quizkit.answers import AuthorError

MAX_BYTES = 1_000_000
MAX_PIXELS = 25_000_000
MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
SUFFIXES = (*MEDIA_TYPES, ".jpeg")

_FORMATS = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
_SVG, _HTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
_OWN_CONTENT = re.compile(r"\s*(?:#|data:image/(?:png|jpe?g|gif|webp)[;,])", re.IGNORECASE)
_FETCHES = re.compile(r"""@import|url\((?![\s"']*(?:#|data:))""", re.IGNORECASE)


class _Unfit(Exception):
    """Why a file cannot be a picture, in words that follow its name."""


def read(folder: Path, path: str | Path) -> tuple[bytes, str, str]:
    """The content, the suffix that suits it, and its digest."""
    try:
        if not isinstance(path, str | Path) or "\0" in str(path):
            raise _Unfit("is not a file's name")
        root = os.path.realpath(folder)
        if not (file := Path(os.path.realpath(folder / path))).is_relative_to(root):
            raise _Unfit("is outside the template's folder; copy it in")
        if not file.is_file():
            raise _Unfit(f"is not in {root}; check the name, its capitals, and that folders are joined by /")
        stat = file.stat()
        if stat.st_size > MAX_BYTES:
            size = f"takes {math.ceil(stat.st_size / 1000):,} kB, and the limit is {MAX_BYTES // 1000:,} kB"
            raise _Unfit(f"{size}; save it smaller")
        return _read(file, stat.st_mtime_ns, stat.st_size)
    except OSError as error:
        raise AuthorError(f"the picture {str(path)!r} cannot be read: {error.strerror}", "bad-item") from None
    except _Unfit as why:
        raise AuthorError(f"the picture {str(path)!r} {why}", "bad-item") from None


@functools.lru_cache(maxsize=64)
def _read(file: Path, *stamp: int) -> tuple[bytes, str, str]:
    """The kind is told from the content, since files are often misnamed. `stamp` makes an edit miss the cache."""
    content = file.read_bytes()
    is_xml = content.removeprefix("\ufeff".encode()).lstrip().startswith(b"<")
    return content, _svg_suffix(content) if is_xml else _raster_suffix(content), hashlib.sha256(content).hexdigest()


def _raster_suffix(content: bytes) -> str:
    from PIL import Image  # only a course with pictures pays for the import

    too_many = _Unfit(f"has over {MAX_PIXELS // 10**6} million pixels; save it smaller")
    try:
        with Image.open(io.BytesIO(content), formats=list(_FORMATS)) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_many
            image.load()
            return _FORMATS.get(image.format or "", ".jpg")  # a camera's JPEG may be opened as MPO
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, SyntaxError, ValueError):
        raise _Unfit("is not a whole PNG, JPEG, GIF, WebP or UTF-8 SVG file; save it again as one of those") from None


def _svg_suffix(content: bytes) -> str:
    """Refuses scripts and outside links, which a browser would run and fetch if the file were opened on its own."""
    opened: list[str] = []

    def refuse(what: str) -> None:
        raise _Unfit(f"has {what}; take that out, or save it as a PNG")

    def start(tag: str, attributes: dict[str, str]) -> None:
        space, _, name = tag.rpartition(" ")
        if not opened and (space, name) != (_SVG, "svg"):
            raise _Unfit(f'does not begin with <svg xmlns="{_SVG}">, so a browser would not show it')
        opened.append(name)
        if name.lower() in ("script", "handler"):
            refuse("a script")
        if name == "foreignObject" or space == _HTML:
            refuse("HTML in it")
        for qualified, value in attributes.items():
            key = qualified.rpartition(" ")[2].lower()
            if qualified.lower().startswith("on"):
                refuse(f"a script in {qualified}")
            if key == "attributename" and value.strip().rpartition(":")[2].lower().startswith(("on", "href")):
                refuse("an animation that sets a script or a link")
            if (key == "href" and not _OWN_CONTENT.match(value)) or _FETCHES.search(value):
                refuse("a link to something outside itself")

    def text(data: str) -> None:
        if opened[-1] == "style" and _FETCHES.search(data):
            refuse("a link to something outside itself")

    def instruction(target: str, data: str) -> None:
        if "stylesheet" in target:
            refuse("an outside style sheet")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.EndElementHandler = lambda tag: opened.pop()
    parser.EntityDeclHandler = lambda *_: refuse("an XML entity")
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(content.decode("utf-8-sig"), True)
    except (expat.ExpatError, UnicodeDecodeError) as error:
        raise _Unfit(f"is not a whole SVG file in UTF-8 ({error}); save it again") from None
    return ".svg"
