"""CSV files in which nobody's text can run as a formula."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

_ROWS_AT_ONCE = 2000
# Text that only looks escaped, such as '=1, is escaped too, so that taking one apostrophe off always gives it back.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-=+@＝＋－＠])")
_NUMBER = re.compile(r"-\d*\.?\d+(?:[eE][-+]?\d+)?", re.ASCII)


def escaped(text: str) -> str:
    """`text`, behind an apostrophe if a spreadsheet would take it for a formula. A negative number is harmless."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def as_typed(cell: str) -> str:
    """The text that `escaped` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def chunks(rows: Iterable[Sequence[object]], *, for_excel: bool = True, quote_all: bool = False) -> Iterator[bytes]:
    """The file, a piece at a time. Excel needs a byte-order mark to read UTF-8, and an LMS's importer does not."""
    rest, encoding = iter(rows), "utf-8-sig" if for_excel else "utf-8"
    while batch := list(itertools.islice(rest, _ROWS_AT_ONCE)):
        piece = io.StringIO()
        writer = csv.writer(piece, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
        writer.writerows([escaped(cell) if cell and isinstance(cell, str) else cell for cell in row] for row in batch)
        yield piece.getvalue().encode(encoding)
        encoding = "utf-8"
