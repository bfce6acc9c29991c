"""From a file's bytes to numbered rows of text."""

import csv
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import charset_normalizer

from quizkit.errors import Refused
from quizkit.lms.rosters import headings

MAX_ROWS = 100_000
MAX_BYTES = 25 * 2**20
MAX_COLUMNS = 2000
TOP_ROWS = 50  # the header is among these
_MAX_LINES = 3 * MAX_ROWS  # empty ones too
_MAX_UNPACKED_BYTES = 100 * 2**20

Row = tuple[int, list[str]]

TOO_LONG = f"A roster can have up to {MAX_ROWS:,} rows, and this has more. Import it in parts."


def rows_of(content: bytes) -> list[Row]:
    """The rows that are not empty, numbered as a spreadsheet would show them."""
    if len(content) > MAX_BYTES:
        raise Refused(
            f"A roster can be up to {MAX_BYTES // 2**20} MB and {MAX_ROWS:,} rows, and this is larger. "
            "Remove its columns of grades, or import it in parts."
        )
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused("This is an old or password-protected Excel workbook. Save it as .xlsx or CSV, with no password.")
    return _workbook(content) if content.startswith(b"PK\x03\x04") else _delimited(content)


def header_among(rows: Sequence[Row]) -> int | None:
    """The index of the row that names the most facts. A title such as "Section,A" names fewer."""
    named = [headings.facts_in(cells) for _, cells in rows[:TOP_ROWS]]
    counts = [len(facts) if facts - {"section", "role"} else 0 for facts in named]
    if max(counts, default=0) > 1:
        return counts.index(max(counts))
    # One word is a header if it is what tells students apart. "Students" may be the title of a list that has none.
    return next((index for index, facts in enumerate(named) if facts & headings.IDENTIFYING), None)


def _filled(rows: Iterable[Row]) -> list[Row]:
    filled = []
    for number, cells in rows:
        if len(cells) > MAX_COLUMNS:
            raise Refused(f"Row {number} has more than {MAX_COLUMNS:,} columns, which is too many for a roster.")
        if "".join(cells).strip():
            filled.append((number, cells))
        if len(filled) > MAX_ROWS + TOP_ROWS:
            raise Refused(TOO_LONG)
    return filled


def _delimited(content: bytes) -> list[Row]:
    # Given every encoding to choose from, the library garbles short Windows files.
    decoded = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Refused("This file is neither text nor an .xlsx workbook. Save the roster as CSV or .xlsx.")
    lines = list(itertools.islice(io.StringIO(text, newline=None), _MAX_LINES + 1))
    if len(lines) > _MAX_LINES:
        raise Refused(TOO_LONG)
    top = [line[:2000].replace('"', "") for line in itertools.islice(filter(str.strip, lines), TOP_ROWS)]

    def fit(separator: str) -> tuple[int, int]:
        facts = max((len(headings.facts_in(line.split(separator))) for line in top), default=0)
        return facts if facts > 1 else 0, sum(separator in line for line in top)

    return _filled(_split(lines, max("\t;,|", key=fit)))


def _split(lines: Sequence[str], separator: str) -> Iterator[Row]:
    # With one more line, a quotation mark left open on the last line is caught like any other.
    reader = csv.reader([*lines, "\n"], delimiter=separator, skipinitialspace=True)
    number = start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:  # a cell of several lines, or a quotation mark left open
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            number, start = number + 1, reader.line_num
            yield number, cells
    except csv.Error as error:
        raise Refused(f"Row {number + 1} has a quotation mark that is never closed, or a huge cell.") from error


def _workbook(content: bytes) -> list[Row]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _check_size(archive)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that a roster does not need
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = {sheet.title: rows for sheet in visible if (rows := _sheet(sheet))}
    except Refused:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise Refused("This file is damaged, or is no .xlsx workbook. Save the roster as CSV or .xlsx.") from error
    rosters = [title for title, rows in sheets.items() if _lists_people(rows)]
    if len(rosters) > 1:
        raise Refused(f"The sheets {rosters[0]!r} and {rosters[1]!r} both list people. Save the right one as CSV.")
    return sheets[rosters[0]] if rosters else next(iter(sheets.values()), [])


def _check_size(archive: zipfile.ZipFile) -> None:
    """Counting the rows is far quicker than reading them."""
    if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
        raise Refused(f"This workbook unpacks to more than {_MAX_UNPACKED_BYTES // 2**20} MB. Save the roster as CSV.")
    for name in archive.namelist():
        if "worksheets/" in name and archive.read(name).count(b"</c></row>") > MAX_ROWS + TOP_ROWS:
            raise Refused(TOO_LONG)


def _lists_people(rows: Sequence[Row]) -> bool:
    top = [cells for _, cells in rows[:TOP_ROWS]]
    addresses = sum("@" in "".join(cells) for cells in top)
    return addresses > 1 or any(len(headings.facts_in(cells)) > 1 for cells in top)


def _sheet(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs write the wrong size
    cells = ([_shown(cell) for cell in row[:MAX_COLUMNS]] for row in itertools.islice(sheet.rows, 2**20))
    rows = _filled(enumerate(cells, 1))
    # As wide as each other, as Excel's own CSV would have them.
    width = max((len(row) for _, row in rows), default=0)
    for _, row in rows[:TOP_ROWS]:
        row.extend([""] * (width - len(row)))
    return rows


def _shown(cell: Any) -> str:
    """A cell as Excel shows it: an id stored as a number has its leading zeros only in its format."""
    value = cell.value
    if isinstance(value, int | float) and abs(value) < 1e15 and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0)
    return "" if value is None else str(value)
