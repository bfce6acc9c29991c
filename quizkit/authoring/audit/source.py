"""Reads the strings in a template's source, to tell which line wrote a piece of text."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import CodeType

from quizkit.authoring.declared import Location

_FIELD = "\0"  # stands for the value that an f-string fills in
_RAISED = re.compile(r"\0(?=[\^²³]|\*\*\d)")


@dataclass(frozen=True)
class _Line:
    """One line of one string. `ran` tells a line of the functions that were called from the rest of their files."""

    text: str
    location: Location
    ran: bool

    def covers(self, shown: str, at: int) -> bool:
        pattern = _pattern(self.text.rstrip(_FIELD)) + (r".\S*" if self.text.endswith(_FIELD) else "")
        return any(match.start() <= at < match.end() for match in re.finditer(pattern, shown))


class Source:
    """The strings in the files of the `functions` that a template ran."""

    def __init__(self, functions: Iterable[CodeType]) -> None:
        self._ran: dict[Path, set[int | None]] = {}
        for code in functions:
            self._ran.setdefault(Path(code.co_filename), set()).update(line for _, _, line in code.co_lines())

    def line_of(self, text: str, piece: str) -> Location | None:
        """The line whose string best fits the words round `piece`."""
        if (start := text.find(piece)) < 0:
            return None
        before = text[:start].rpartition("\n")[2]
        shown = before + text[start:].partition("\n")[0]
        fitting = [line for line in self._lines if line.covers(shown, len(before))]
        best = max(fitting, key=lambda line: (line.ran, len(line.text.replace(_FIELD, ""))), default=None)
        return best.location if best else None

    def bare_base(self, text: str) -> tuple[str, Location] | None:
        """A negative number or a fraction that was filled in under a power. A minus that the author typed is meant."""
        for pattern, location in self._bases:
            if match := pattern.search(text):
                return match["base"], location
        return None

    @cached_property
    def _bases(self) -> list[tuple[re.Pattern[str], Location]]:
        base = r"(?P<base>[-−][\d.]+|-?\d+/\d+)"
        return [
            (re.compile(_pattern(line.text[: at.start()]) + base + _pattern(line.text[at.end() :])), line.location)
            for line in self._lines
            if line.ran
            for at in _RAISED.finditer(line.text)
            if not line.text[: at.start()].endswith(_FIELD)  # that may be a sign or a coefficient
        ]

    @cached_property
    def _lines(self) -> list[_Line]:
        return [line for file, ran in self._ran.items() if file.is_file() for line in _read(file, ran)]


def _pattern(text: str) -> str:
    return ".*?".join(map(re.escape, re.split(f"{_FIELD}+", text)))


def _read(file: Path, ran: set[int | None]) -> Iterator[_Line]:
    content = file.read_bytes()
    written = content.decode(errors="replace").split("\n")
    for node, text in _strings(ast.parse(content)):
        numbers = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        for line in filter(lambda line: line.strip(f"{_FIELD} "), map(str.strip, text.split("\n"))):
            # A string may run over lines, or be joined from several: each piece is where most of its words are.
            for piece in _sentences(line, len(numbers) > 1 and line == text.strip()):
                words = re.findall(r"[^\s\0{}]+", piece)
                _, number = max((sum(len(word) for word in words if word in written[n - 1]), -n) for n in numbers)
                yield _Line(piece, Location(file, -number), not ran.isdisjoint(numbers))


def _sentences(line: str, joined: bool) -> list[str]:
    """Python joins strings that stand side by side, so their sentences are looked for one by one."""
    return [piece for piece in re.split(r"(?<=[.?:]) +", line) if piece.strip(_FIELD)] if joined else [line]


def _strings(node: ast.AST) -> Iterator[tuple[ast.expr, str]]:
    match node:
        case ast.Expr(value=ast.Constant()):  # a docstring
            return
        case ast.Call(func=ast.Attribute(attr="replace" | "split" | "strip", value=text_node)):  # skip their arguments
            yield from _strings(text_node)
        case ast.Constant(value=str(text)):
            yield node, text
        case ast.JoinedStr(values=values):
            yield node, "".join(str(each.value) if isinstance(each, ast.Constant) else _FIELD for each in values)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child)
