"""Finding values that have names: `2, 3` in the order asked for, or `b = 3, a = 2` in any."""

import re

from quizkit.answers.reading.decorations import undecorated, unwrapped
from quizkit.answers.reading.grammar import parse
from quizkit.answers.reading.lists import entries_within, vector_entries
from quizkit.answers.reading.names import LETTER, NO_VARIABLES, WORD, Names
from quizkit.answers.reading.spans import Span, inside
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable
from quizkit.phrases import listed

_NAMED = re.compile(rf"(?:[,;] *)?(?:(?<![{LETTER}])and +)?(?<![{LETTER}0-9_])({WORD.pattern}) *[=≈]")
_ALL_NAMED = re.compile(rf"[(\[]? *({WORD.pattern}(?: *, *{WORD.pattern})+) *[)\]]? *[=≈]")


def named_entries(text: str, names: Names) -> list[Node]:
    """One tree for each of the names' variables, in their order."""
    count, whole = len(names.variables), unwrapped(text, 0, len(text))
    if count == 1:
        return [parse(text, *undecorated(text), NO_VARIABLES)]
    if together := _ALL_NAMED.match(text, *whole):  # as in (b, a) = (3, 2)
        words = WORD.findall(together[1])
        order = _order(words, names)
        trees = entries_within(text, unwrapped(text, together.end(), whole[1]), count, NO_VARIABLES)
        return [trees[at] for at in order]
    start, end = inside(text, *whole, ("()", "[]", "{}"))
    labels = list(_NAMED.finditer(text, start, end))
    if not labels or (len(labels) == 1 and labels[0].start() == start and not names.declares(labels[0][1])):
        return vector_entries(text, count, NO_VARIABLES)
    order = _order([label[1] for label in labels] if labels[0].start() == start else [], names)
    ends = [*(label.start() for label in labels[1:]), end]
    spans: list[Span] = [(label.end(), stop) for label, stop in zip(labels, ends, strict=True)]
    return [parse(text, *spans[at], NO_VARIABLES) for at in order]


def _order(words: list[str], names: Names) -> list[int]:
    """Where among the words each variable is named."""
    meanings = [names.meaning(word) for word in words]
    wanted = [("variable", name) for name in names.variables]
    if len(meanings) != len(wanted) or set(meanings) != set(wanted):
        raise Unreadable("wrong-count", f"Name each of {listed(names.variables)} once, or give just their values.")
    return list(map(meanings.index, wanted))
