"""What comes with a question: a picture from the template's folder, or a data set to download.

A snapshot names a file by the digest of its content. The content is stored apart, so that variants share it.
"""

import hashlib
import inspect
import math
import numbers
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from quizkit import spreadsheet
from quizkit.answers import AuthorError
from quizkit.authoring import pictures
from quizkit.phrases import counted

MAX_FILES = 4  # of one item
MAX_DATA_BYTES = 100_000  # far less than a picture, since every variant has its own
MAX_ROWS, MAX_COLUMNS = 5000, 50

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}\.csv")
_MEDIA_TYPES = {".csv": "text/csv", **pictures.MEDIA_TYPES}


@dataclass(frozen=True)
class File:
    """`name` is what a student's copy is called. A file that was read from a snapshot has no `content`."""

    kind: Literal["picture", "data"]
    name: str
    description: str
    digest: str
    content: bytes = field(default=b"", compare=False, repr=False)

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[Path(self.name).suffix]

    def to_data(self) -> dict[str, str]:
        return {"kind": self.kind, "name": self.name, "description": self.description, "digest": self.digest}


class Picture(File):
    """A PNG, JPEG, GIF, WebP or SVG file in the folder of the file that names it, or below."""

    def __init__(self, path: str | Path, *, description: str) -> None:
        if not isinstance(description, str) or not description.strip():
            raise AuthorError("a picture needs a description, for students who cannot see it", "bad-item")
        caller = inspect.currentframe().f_back  # type: ignore[union-attr]
        assert caller is not None
        content, suffix, digest = pictures.read(Path(caller.f_code.co_filename).parent, path)
        # Not the author's name for it, which may well be the answer.
        super().__init__("picture", f"picture-{digest[:12]}{suffix}", " ".join(description.split()), digest, content)


class DataSet(File):
    """A CSV file, from each column's heading and its values. None and NaN leave a cell empty."""

    def __init__(self, name: str, columns: Mapping[str, Iterable[Any]]) -> None:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise AuthorError(
                f'{name!r} cannot name a data set: use up to 60 letters, digits and hyphens, and then ".csv"',
                "bad-item",
            )
        cells = _columns(columns)
        rows = [list(cells), *zip(*cells.values(), strict=True)]
        content = b"".join(spreadsheet.chunks(rows, for_excel=False))
        if not content.isascii():  # Excel then needs a byte order mark, though it trips up some other programs
            content = "\ufeff".encode() + content
        if len(content) > MAX_DATA_BYTES:
            size = f"{name} takes {math.ceil(len(content) / 1000):,} kB, and the limit is {MAX_DATA_BYTES // 1000} kB"
            raise AuthorError(f"{size}; use fewer rows, or round the values", "bad-item")
        description = f"{counted(len(rows) - 1, 'row')} of {', '.join(cells)}"
        super().__init__("data", name, description, hashlib.sha256(content).hexdigest(), content)


def checked(files: Iterable[File] | File) -> tuple[File, ...]:
    """The files of one item, if they are of the right kind, few enough and distinct."""
    given = tuple(files) if isinstance(files, Iterable) else (files,)
    if not all(isinstance(file, File) for file in given):
        raise AuthorError("each of the files must be a Picture(...) or a DataSet(...)", "bad-item")
    if len(given) > MAX_FILES:
        raise AuthorError(f"an item can have up to {MAX_FILES} files, not {len(given)}", "bad-item")
    if len({file.name.lower() for file in given}) < len(given):
        raise AuthorError("an item has the same picture twice, or two data sets of one name", "bad-item")
    return given


def _columns(columns: Any) -> dict[str, list[str]]:
    if not hasattr(columns, "items") or not 1 <= len(given := dict(columns.items())) <= MAX_COLUMNS:
        raise AuthorError(f'a data set takes 1 to {MAX_COLUMNS} columns, as in {{"height": heights}}', "bad-item")
    cells = {}
    for heading, values in given.items():
        if not isinstance(heading, str) or not heading.strip():
            raise AuthorError(f"a data set's headings must be words, not {heading!r}", "bad-item")
        if isinstance(values, str | set | frozenset | Mapping) or not isinstance(values, Iterable):
            raise AuthorError(f"the column {heading!r} must be a list, with one value for each row", "bad-item")
        cells[heading] = [_cell(value, heading) for value in islice(values, MAX_ROWS + 1)]
        if not 1 <= len(cells[heading]) <= MAX_ROWS:
            raise AuthorError(f"the column {heading!r} must have 1 to {MAX_ROWS:,} values", "bad-item")
    if len(set(map(len, cells.values()))) > 1:
        lengths = ", ".join(f"{heading} has {len(values)}" for heading, values in cells.items())
        raise AuthorError(f"the columns of a data set differ in length ({lengths})", "bad-item")
    return cells


def _cell(value: Any, heading: str) -> str:
    if getattr(value, "ndim", None) == 0:  # one of NumPy's scalars. A short float keeps its own shortest digits.
        value = float(str(value)) if value.dtype.kind == "f" else value.item()
    if isinstance(value, str | int):
        return str(value)
    if value is not None and (not isinstance(value, numbers.Real | Decimal) or math.isinf(value)):
        raise AuthorError(f"the column {heading!r} holds {value!r}; give finite numbers, text or None", "bad-item")
    # A spreadsheet holds 15 figures, which also clears noise such as 0.30000000000000004. Adding 0 clears -0.
    return "" if value is None or math.isnan(value) else f"{float(value) + 0:.15g}"
