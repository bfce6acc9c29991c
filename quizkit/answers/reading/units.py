"""A number followed by the unit that was asked for. Nothing is converted, so any other unit is refused."""

import re
from functools import lru_cache

from quizkit.answers.reading.decorations import undecorated
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.names import LETTER, NO_VARIABLES, SCALES
from quizkit.answers.reading.normalize import normalize
from quizkit.answers.reading.spans import trim
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable

_PERCENT = r"%|(?i:per ?cent|pct)"
_PIECE = re.compile(rf"[{LETTER}]+|\^[({{]?(-?[0-9]+)[)}}]?|\S")
_CURRENCIES = "$€£¥₹"
_SIGNS = {"$": r"\\?\$", "°": r"(?:(?:\^\{?)?°\}?|deg(?:rees?)?)"}  # each with its other spellings


@lru_cache(maxsize=256)
def _spellings(unit: str) -> re.Pattern[str]:
    """What matches the unit at the end of normalized text or, for money, at its start."""
    pattern = " *".join(map(_piece_pattern, _PIECE.finditer(normalize(unit))))
    if re.fullmatch(_PERCENT, unit):
        pattern = _PERCENT
    before = rf"|^(?:{pattern})|(?<=^-)(?:{pattern})" if unit in _CURRENCIES else ""
    after_no_letter = rf"(?<![{LETTER}])" if pattern != _PERCENT and unit[0].isalpha() else ""
    return re.compile(rf"{after_no_letter}(?:{pattern})\.?${before}")


def _piece_pattern(piece: re.Match[str]) -> str:
    if power := piece[1]:
        return rf"(?:\^|\*\*)[({{]?{power}[)}}]?"
    if piece[0].isalpha() and len(piece[0]) > 2 and piece[0].islower():  # a word such as nats, and no symbol such as mW
        return f"(?i:{piece[0].removesuffix('s')}s?)"
    return _SIGNS.get(piece[0], re.escape(piece[0]))


def without_unit(text: str, unit: str) -> str:
    """Normalized text with the unit blanked out, so that positions in it stay where they were."""
    start, end = undecorated(text)
    if found := _spellings(unit).search(text[start:end]):
        return text[: start + found.start()] + " " * len(found[0]) + text[start + found.end() :]
    return text


def tree_in(unit: str, text: str) -> Node:
    """The tree for the number of units in normalized text."""
    bare = without_unit(text, unit)
    other_unit = f"Give the answer in {unit}, with no other unit."
    try:
        tree = parse(bare, *trim(bare, *undecorated(text)), NO_VARIABLES)
    except Unreadable as error:
        if error.code not in ("unknown-name", "unknown-character") and not bare.rstrip()[-1:].isalpha():
            raise
        problem = error.message.partition(" Use numbers only")[0]
        raise Unreadable(error.code, f"{problem} {other_unit}", error.at) from None
    steps = tree.steps()
    if re.fullmatch(_PERCENT, unit):
        # In 1 - 88% the sign may belong to the 88 or to the whole.
        summed = bare != text and tree.op in ("add", "subtract") and not tree.form
        if summed or any(node.op == "percent" for node in steps):
            advice = "Give the number of percent, with % at most once, at the end: as in 25%, or (100 - 75)%."
            raise Unreadable("ambiguous", advice)
    elif bare.rstrip(" .$").endswith(("%", "cent")) or (
        any(scale in unit for scale in SCALES) and any(node.value in SCALES for node in steps)
    ):
        raise Unreadable("wrong-unit", other_unit)
    return tree
