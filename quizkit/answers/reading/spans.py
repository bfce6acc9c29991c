"""Pieces of normalized text, each given by where it starts and ends, so that a message can point into the whole."""

import re
from collections.abc import Iterable, Iterator

from quizkit.answers.verdict import Unreadable

Span = tuple[int, int]

_OPENING = "([{⌊⌈"
_BRACKET = re.compile(r"[(\[{⌊⌈)\]}⌋⌉]")


def trim(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip(" "))
    return start, start + len(piece.strip(" "))


def between(whole: Span, pieces: Iterable[Span]) -> list[Span]:
    """What is left of the whole before, between and after these pieces of it."""
    ends = [whole[0], *(end for piece in pieces for end in piece), whole[1]]
    return list(zip(ends[::2], ends[1::2], strict=True))


def depth_change(text: str, start: int, end: int) -> int:
    """How many more brackets open than close."""
    return sum(1 if bracket in _OPENING else -1 for bracket in _BRACKET.findall(text, start, end))


def outer_brackets(text: str, span: Span) -> Iterator[Span]:
    depth = opening = 0
    for bracket in _BRACKET.finditer(text, *span):
        if depth == 0:
            opening = bracket.start()
        depth += 1 if bracket[0] in _OPENING else -1
        if depth == 0:
            yield opening, bracket.end()


def inside(text: str, start: int, end: int, pairs: tuple[str, ...]) -> Span:
    """The span within one pair of brackets that encloses everything, or else the whole span."""
    if end - start < 2 or text[start] + text[end - 1] not in pairs:
        _check_balance(text, start, end)
        return start, end
    depth = 0
    for bracket in _BRACKET.findall(text, start + 1, end - 1):
        depth += 1 if bracket in _OPENING else -1
        if depth < 0:
            return start, end
    _check_balance(text, start + 1, end - 1)
    return trim(text, start + 1, end - 1)


def _check_balance(text: str, start: int, end: int) -> None:
    opened = []
    for bracket in _BRACKET.finditer(text, start, end):
        if bracket[0] in _OPENING:
            opened.append(bracket)
        elif not opened:
            raise Unreadable("unbalanced", f"“{bracket[0]}” closes a bracket that was never opened.", bracket.start())
        else:
            opened.pop()
    if opened:
        raise Unreadable("unbalanced", f"“{opened[-1][0]}” is never closed.", opened[-1].start())
