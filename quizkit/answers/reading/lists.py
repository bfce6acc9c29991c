"""Finding the entries of a vector, an interval or a list of points, which the grammar then reads one at a time."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from quizkit.answers.limits import MAX_LENGTH
from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.names import NO_VARIABLES, SCALES, WORD, Names
from quizkit.answers.reading.spans import Span, between, depth_change, inside, outer_brackets, trim
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable, ambiguous

_SEMICOLON = re.compile(r"[;&]")
_ANY_COMMA = re.compile(r",(?!0[0-9])")  # no entry starts as 05 does, so 0,05 is one number
_LOOSE_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9])")
_SPACE = re.compile(r"(?<=[^-+*/^√∛ ,]) +(?!0[0-9])(?=[^-+*/^%! ,]|[-+](?! ))")
_PLUS_MINUS = re.compile(r"±|\+ ?/ ?-|\+-|plus or minus")
_TO = re.compile(r"(?<![A-Za-z])to(?![A-Za-z])|(?<!\.)\.\.(?!\.)|(?<= )and(?= )", re.IGNORECASE)
_BETWEEN = re.compile(rf"<=? *{WORD.pattern} *<=?")
_LEAD_IN = re.compile(r"(?:from|between) ", re.IGNORECASE)
# What may be done to a whole list, and on which side the list then is.
_SCALING = {("negate", 0), ("multiply", 0), ("multiply", 1), ("divide", 0), ("percent", 0)}
_NAME_BEFORE = re.compile(rf"(?:{WORD.pattern}\.)*({WORD.pattern}) *$")  # as in np.array
_TRANSPOSE = re.compile(r"(?<=[)\]])(?:\^(?:T|\(T\)|\{T\})|')$")


def vector_entries(text: str, count: int, names: Names) -> list[Node]:
    start, end = undecorated(text)
    if transpose := _TRANSPOSE.search(text, start, end):
        end = transpose.start()
    return entries_within(text, (start, end), count, names)


def entries_within(text: str, span: Span, count: int, names: Names) -> list[Node]:
    def entries(inner: Span) -> list[Node]:
        spans = entry_spans(text, inner, count)
        if len(spans) == 1 < count and text[inner[0] : inner[0] + 1] == "[":  # as in np.array([1, 2])
            spans = entry_spans(text, inside(text, *inner, ("[]",)), count)
        return [parse(text, *each, names) for each in spans] if len(spans) == count else []

    if found := entries(inside(text, *span, ("()", "[]", "{}", "<>"))) or scaled(text, span, entries, names):
        return found
    raise _wrong_count(f"Give {count} values, separated by commas." if count > 1 else "Give one value.", text)


def scaled(text: str, span: Span, read: Callable[[Span], list[Node]], names: Names) -> list[Node]:
    """The entries of a list with a common factor, as in (2, 3)/5, or none if it is no such thing.

    `read` gives the entries within a pair of brackets, or none if they hold no such list.
    """
    lists = [
        (opening, closing, entries)
        for opening, closing in outer_brackets(text, span)
        if (entries := read(trim(text, opening + 1, closing - 1)))
    ]
    if len(lists) != 1:
        return []
    opening, closing, entries = lists[0]
    if (span[1] - span[0] - (closing - opening)) * len(entries) > MAX_LENGTH:  # the factor is worked out for each entry
        return []
    if (name := _NAME_BEFORE.search(text, max(span[0], opening - 60), opening)) and not _is_factor(name[1], names):
        advice = f"Give just the values, without “{name[0].strip()}”: {text[opening:closing][:60]}"
        raise Unreadable("unknown-name", advice if advice.isprintable() else "Give just the values.", name.start())
    whole, opening = _with_stand_in(text, span, opening, closing, names)

    def with_entry(node: Node, entry: Node) -> Node:
        if (node.start, node.end) == (opening, closing):
            return entry
        index = next((at for at, each in enumerate(node.args) if each.start <= opening < each.end), None)
        if index is None or (node.op, index) not in _SCALING:
            raise Unreadable("syntax", "A list can only be multiplied or divided by a number.", opening)
        return replace(node, args=(*node.args[:index], with_entry(node.args[index], entry), *node.args[index + 1 :]))

    return [with_entry(whole, entry) for entry in entries]


def _is_factor(word: str, names: Names) -> bool:
    """Whether the word multiplies the list after it, as in pi(1, 2) or 2 x (1, 2), but not Beta(1, 2) or N(0, 1)."""
    try:
        kind, _ = names.split(word, 0)[-1][1]
    except Unreadable:
        return word[0] in "xXeE" and not word[1:].strip("0123456789")
    return kind != "function" or word[-1].isdigit()


def _with_stand_in(text: str, span: Span, opening: int, closing: int, names: Names) -> tuple[Node, int]:
    """The tree with (1) in the list's place, and where that begins."""
    # Nothing can be divided by a list, so 1/10(2, 3, 5) has only one reading.
    times = "*" if text[span[0] : opening].rstrip(" ").endswith((*"0123456789)}",)) else ""
    stand_in = "(1".ljust(closing - opening - len(times) - 1) + ")"
    try:
        return parse(text[:opening] + times + stand_in + text[closing:], *span, names), opening + len(times)
    except Unreadable as error:
        raise Unreadable(error.code, error.message.replace(stand_in, text[opening:closing]), error.at) from None


def point_entries(text: str, names: Names) -> list[Node]:
    """Each x and y in turn of points such as (0, 1), (2, 3), or none if the text is no list of points."""
    whole = undecorated(text)
    for span in (whole, inside(text, *whole, ("()", "[]", "{}"))):
        points = list(outer_brackets(text, span))
        rest = "".join(text[start:end] for start, end in between(span, points))
        pairs = [entry_spans(text, trim(text, opening + 1, closing - 1), 2) for opening, closing in points]
        nested = len(points) == 1 and all(text[start:end].startswith(("(", "[")) for start, end in pairs[0])
        if points and not nested and not rest.strip(" ,;") and all(len(pair) == 2 for pair in pairs):
            return [parse(text, *entry, names) for pair in pairs for entry in pair]
    return []


def interval_ends(text: str, names: Names) -> list[Node]:
    start, end = undecorated(text)
    if lead_in := _LEAD_IN.match(text, start, end):
        start = lead_in.end()
    span = inside(text, start, end, ("()", "[]", "[)", "(]", "{}", "][", "]]", "[["))
    if ends := _ends(text, span, names) or scaled(text, (start, end), lambda inner: _ends(text, inner, names), names):
        return ends
    raise _wrong_count("Give two ends, as in [1, 3], 1 to 3 or 2 ± 1.", text)


def _ends(text: str, span: Span, names: Names) -> list[Node]:
    if len(spans := split_at(text, span, _PLUS_MINUS)) == 2 and len(split_at(text, span, _LOOSE_COMMA)) == 1:
        return _plus_minus(text, spans[0], spans[1], names)
    for separator in (_TO, _BETWEEN):
        if len(spans := split_at(text, span, separator)) == 2:
            break
    else:
        spans = entry_spans(text, span, 2)
    return [parse(text, *span, names) for span in spans] if len(spans) == 2 else []


def _wrong_count(advice: str, text: str) -> Unreadable:
    if re.search(r"[0-9],[0-9]", text):
        advice += " If your numbers have commas in them, put semicolons between them."
    return Unreadable("wrong-count", advice)


def _plus_minus(text: str, middle: Span, half_width: Span, names: Names) -> list[Node]:
    centre = parse(text, *middle, names) if middle[0] < middle[1] else Node("", "number", *middle, Decimal(0))
    margin = parse(text, *half_width, names)
    m, q = text[slice(*middle)] or "0", text[slice(*half_width)]
    if margin.op == "percent" and not margin.form and centre.op != "percent":
        raise ambiguous(f"{m} ± {q}", f"{m} ± ({q})", f"{m} ± {q}*{m}", margin.start)
    if margin.op in ("add", "subtract") and not margin.form:
        raise Unreadable("ambiguous", "Put brackets round all that follows ±.", margin.start)
    return [Node("", op, middle[0], half_width[1], None, (centre, margin), "around") for op in ("subtract", "add")]


def entry_spans(text: str, span: Span, count: int) -> list[Span]:
    """Semicolons always separate. Commas, and then spaces, do if that gives the number of entries wanted."""
    if len(spans := split_at(text, span, _SEMICOLON)) > 1:
        return spans
    if len(spans := split_at(text, span, _LOOSE_COMMA)) == count:
        return spans
    spaced = split_at(text, span, _SPACE) if len(spans) == 1 else []
    if len(spaced) == count:
        return spaced
    spans = split_at(text, span, _ANY_COMMA)
    return spaced if spaced and len(spans) == 1 else spans


def split_at(text: str, span: Span, separator: re.Pattern[str]) -> list[Span]:
    """Split at the separators that are outside every bracket."""
    start, end = span
    spans, depth, seen = [], 0, start
    for match in separator.finditer(text, start, end):
        depth += depth_change(text, seen, match.start())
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
