"""Finding the entries of a matrix: nested lists, MATLAB's rows, LaTeX, or cells pasted from a spreadsheet."""

import re
from string import ascii_lowercase

from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.lists import entry_spans, scaled, split_at
from quizkit.answers.reading.names import Names
from quizkit.answers.reading.spans import Span, between, inside, outer_brackets, trim
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable
from quizkit.phrases import counted

Shape = tuple[int, int]

_PAIRS = ("()", "[]", "{}")
_ROW_END = re.compile(";")
# The first line break between two rows, and each tab between two cells. Any others only lay the text out.
_LINE_BREAK = re.compile(r"(?<=[^\s(\[{,;=*])([^\S\r\n]*)[\r\n](?=\s*[^\s)\]},;])")
_TAB = re.compile(r"(?<=[^\s(\[{,;=*]) *+\t[ \t]*+(?=[^\s)\]},;])")


def with_separators(typed: str) -> str:
    """Line breaks and tabs as the separators that they stand for, before normalizing turns them into spaces."""
    if "\\\\" in typed or "\\begin" in typed:
        return typed
    return _TAB.sub(lambda gap: gap[0].replace("\t", "&"), _LINE_BREAK.sub(r"\1;", typed))


def matrix_entries(text: str, shape: Shape, names: Names) -> list[Node]:
    """The entries, row by row."""

    def entries(span: Span) -> list[Node]:
        cells = _cells(text, span, shape)
        if list(map(len, cells)) != [shape[1]] * shape[0]:
            return []
        return [_entry(text, cell, r, c, names) for r, row in enumerate(cells) for c, cell in enumerate(row)]

    whole = undecorated(text)
    if found := entries(whole) or scaled(text, whole, entries, names):
        return found
    raise _wrong_shape(_cells(text, whole, shape), shape)


def _cells(text: str, span: Span, shape: Shape) -> list[list[Span]]:
    # In a single column, 1,2 and 1 -2 are more likely a row too long than one entry.
    return [entry_spans(text, row, max(shape[1], 2)) for row in _rows(text, _bare(text, span), shape[0])]


def _bare(text: str, span: Span) -> Span:
    """Within every pair of brackets round the whole span, since a single row has several: [[1, 2]]."""
    for _ in range(3):
        span = inside(text, *span, _PAIRS)
    return span


def _rows(text: str, span: Span, wanted: int) -> list[Span]:
    rows = split_at(text, span, _ROW_END)
    if len(rows) > 1 and rows[-1][0] >= rows[-1][1]:  # as after LaTeX's last \\
        rows.pop()
    if len(rows) == 1 and _are_rows(text, rows[0], groups := list(outer_brackets(text, rows[0])), wanted):
        rows = groups
    return [_bare(text, trim(text, *row)) for row in rows]


def _are_rows(text: str, span: Span, groups: list[Span], wanted: int) -> bool:
    """Whether each pair of brackets is a row: nothing else is there, and they are not entries, as in (1+2), (3+4)."""
    if any(text[start:end].strip(" ,") for start, end in between(span, groups)):
        return False
    return bool(groups) and (wanted > 1 or any(text[start] != "(" or "," in text[start:end] for start, end in groups))


def _entry(text: str, span: Span, row: int, column: int, names: Names) -> Node:
    where = f"Row {row + 1}, column {column + 1}"
    if span[0] >= span[1]:
        raise Unreadable("syntax", f"{where} is empty.")
    try:
        return parse(text, *span, names)
    except Unreadable as error:
        raise Unreadable(error.code, f"{where}: {error.message}") from None


def _wrong_shape(cells: list[list[Span]], shape: Shape) -> Unreadable:
    rows, columns = shape
    if len(cells) != rows:
        found = f"This has {counted(len(cells), 'row')}."
    else:
        at, row = next((at, row) for at, row in enumerate(cells, 1) if len(row) != columns)
        found = f"Row {at} has {counted(len(row), 'entry', 'entries')}."
    wanted = f"Give {counted(rows, 'row')} of {counted(columns, 'entry', 'entries')}"
    if rows * columns > 9:
        return Unreadable("wrong-shape", f"{found} {wanted}, with a semicolon between rows.")
    example = "; ".join(", ".join(ascii_lowercase[row * columns :][:columns]) for row in range(rows))
    return Unreadable("wrong-shape", f"{found} {wanted}, as in [{example}].")
