"""Finding the entries of an interval or a vector, which the grammar then reads one at a time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.names import NO_VARIABLES, SCALES, WORD, Names
from quizkit.answers.reading.normalize import trim, undecorated
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable, ambiguous

Span = tuple[int, int]

_OPENING = "([{⌊⌈"
_BRACKET = re.compile(r"[(\[{⌊⌈)\]}⌋⌉]")
_SEMICOLON = re.compile(r"[;&]")
_ANY_COMMA = re.compile(r",(?!0[0-9])")  # no entry starts as 05 does, so 0,05 is one number
_LOOSE_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9])")
_SPACE = re.compile(r"(?<=[^-+*/^√∛ ,]) +(?!0[0-9])(?=[^-+*/^%! ,]|[-+](?! ))")
_PLUS_MINUS = re.compile(r"±|\+ ?/ ?-|\+-|plus or minus")
_TO = re.compile(r"(?<![A-Za-z])to(?![A-Za-z])|(?<!\.)\.\.(?!\.)|(?<= )and(?= )", re.IGNORECASE)
_BETWEEN = re.compile(rf"<=? *{WORD.pattern} *<=?")
_LEAD_IN = re.compile(r"(?:from|between) ", re.IGNORECASE)
_SCALING = {("negate", 0), ("multiply", 0), ("multiply", 1), ("divide", 0)}  # and which side the list is on
_TRANSPOSE = re.compile(r"(?<=[)\]])(?:\^(?:T|\(T\)|\{T\})|')$")


def vector_entries(text: str, count: int, names: Names) -> list[Node]:
    start, end = undecorated(text)
    if transpose := _TRANSPOSE.search(text, start, end):
        end = transpose.start()
    spans = _entries(text, _inside(text, start, end, ("()", "[]", "{}", "<>")), count)
    if len(spans) == count:
        return [parse(text, *span, names) for span in spans]
    if scaled := _scaled(text, (start, end), count, names):
        return scaled
    raise _wrong_count(f"Give {count} values, separated by commas.", text)


def _scaled(text: str, span: Span, count: int, names: Names) -> list[Node]:
    """The entries of a list with a common factor, as in (2, 3)/5, or none if it is no such thing."""
    lists = [
        (opening, closing, spans)
        for opening, closing in _outer_brackets(text, span)
        if len(spans := _entries(text, trim(text, opening + 1, closing - 1), count)) == count
    ]
    if len(lists) != 1:
        return []
    opening, closing, spans = lists[0]
    if (span[1] - span[0] - (closing - opening)) * count > MAX_LENGTH:  # the factor is worked out for each entry
        return []
    whole = parse(text[: opening + 1] + "1".ljust(closing - opening - 2) + text[closing - 1 :], *span, names)

    def around(node: Node, entry: Node) -> Node:
        if (node.start, node.end) == (opening, closing):
            return entry
        place = next((at for at, each in enumerate(node.args) if each.start <= opening < each.end), None)
        if place is None or (node.op, place) not in _SCALING:
            raise Unreadable("syntax", "A list can only be multiplied or divided by a number.", opening)
        return replace(node, args=(*node.args[:place], around(node.args[place], entry), *node.args[place + 1 :]))

    return [around(whole, parse(text, *each, names)) for each in spans]


def _outer_brackets(text: str, span: Span) -> Iterator[Span]:
    depth = opening = 0
    for bracket in _BRACKET.finditer(text, *span):
        if depth == 0:
            opening = bracket.start()
        depth += 1 if bracket[0] in _OPENING else -1
        if depth == 0:
            yield opening, bracket.end()


def interval_ends(text: str, names: Names) -> list[Node]:
    start, end = undecorated(text)
    if lead_in := _LEAD_IN.match(text, start, end):
        start = lead_in.end()
    span = _inside(text, start, end, ("()", "[]", "[)", "(]", "{}", "][", "]]", "[["))
    if len(spans := _split(text, span, _PLUS_MINUS)) == 2 and len(_split(text, span, _LOOSE_COMMA)) == 1:
        return _around(text, spans[0], spans[1], names)
    for separator in (_TO, _BETWEEN):
        if len(spans := _split(text, span, separator)) == 2:
            break
    else:
        spans = _entries(text, span, 2)
    if len(spans) != 2:
        raise _wrong_count("Give two ends, as in [1, 3], 1 to 3 or 2 ± 1.", text)
    low, high = (parse(text, *span, names) for span in spans)
    if low.op == "number" and high.form == "joined" and high.args[0].op == "number":
        size, scale = (node.value for node in high.args)
        if scale in SCALES and 0 < low.value < size:  # as in 1 to 2 million
            raise Unreadable("ambiguous", f"Write “{scale}” after both ends, or after neither.", low.start)
    return [low, high]


def _wrong_count(advice: str, text: str) -> Unreadable:
    if re.search(r"[0-9],[0-9]", text):
        advice += " If your numbers have commas in them, put semicolons between them."
    return Unreadable("wrong-count", advice)


def _around(text: str, middle: Span, half_width: Span, names: Names) -> list[Node]:
    centre = parse(text, *middle, names) if middle[0] < middle[1] else Node("", "number", *middle, Decimal(0))
    margin = parse(text, *half_width, names)
    m, q = text[slice(*middle)] or "0", text[slice(*half_width)]
    if margin.op == "percent" and not margin.form and centre.op != "percent":
        raise ambiguous(f"{m} ± {q}", f"{m} ± ({q})", f"{m} ± {q}*{m}", margin.start)
    if margin.op in ("add", "subtract") and not margin.form:
        raise Unreadable("ambiguous", "Put brackets round all that follows ±.", margin.start)
    return [Node("", op, middle[0], half_width[1], None, (centre, margin)) for op in ("subtract", "add")]


def _inside(text: str, start: int, end: int, pairs: tuple[str, ...]) -> Span:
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


def _entries(text: str, span: Span, count: int) -> list[Span]:
    """Semicolons always separate. Commas, and then spaces, do if that gives the number of entries wanted."""
    if len(spans := _split(text, span, _SEMICOLON)) > 1:
        return spans
    if len(spans := _split(text, span, _LOOSE_COMMA)) == count:
        return spans
    spaced = _split(text, span, _SPACE) if len(spans) == 1 else []
    if len(spaced) == count:
        return spaced
    return _split(text, span, _ANY_COMMA)


def _split(text: str, span: Span, separator: re.Pattern[str]) -> list[Span]:
    """Split at the separators that are outside every bracket."""
    start, end = span
    spans, depth, seen = [], 0, start
    for match in separator.finditer(text, start, end):
        depth += sum(1 if bracket in _OPENING else -1 for bracket in _BRACKET.findall(text, seen, match.start()))
        seen = match.start()
        if depth == 0 and not (separator is _SPACE and _binds(text[start:seen], text[match.end() : end])):
            spans.append(trim(text, start, match.start()))
            start = match.end()
    return [*spans, trim(text, start, end)]


def _binds(before: str, after: str) -> bool:
    """Whether a space is inside one value, as in `ln 2`, `2 million` or `2 x 10^3`."""
    last, first = before.rpartition(" ")[2].lstrip("+-").lower(), after.partition(" ")[0].lower()
    meaning = NO_VARIABLES.meaning(last)
    return first in (*SCALES, "x", "percent") or last == "x" or (meaning is not None and meaning[0] == "function")
