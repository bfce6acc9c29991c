"""Finds questions about a percentage in which the prompt, the key and the unit disagree."""

import re
from collections.abc import Iterator

from quizkit.authoring.audit import numerals
from quizkit.authoring.item import Item

_SENTENCE_END = re.compile(r"(?<=[.?!]) (?![a-z(])")
_ASKS = re.compile(r"\?|^\W*(?:give|express|find|compute|calculate|state|answer|report|enter|estimate|write)\b", re.I)
_PERCENTAGE = re.compile(
    r"\b(?:what|which|how many) (?:per ?cent(?:age)?\b|\$?\\?%)"
    r"|\b(?:what is|what's|find|compute|calculate|give|estimate) (?:the|its|their) (?:\w+ )?percent(?:age)?\b"
    r"|\b(?:as an?|in) (?:per ?cent(?:age)?\b|\$?\\?%)|\(\$?\\?%\$?\)",
    re.IGNORECASE,
)
_EITHER_FORM = re.compile(r"\b(?:or|not|rather than) (?:as |in )?(?:an? )?(?:per ?cent|fraction|decimal)", re.I)


def asked_without_unit(item: Item) -> Iterator[str]:
    """The words that ask for a percentage, wherever they are answered in a plain box for one number."""
    for part in item.parts:
        if len(part.answer.targets) == 1 and part.answer.input == {"kind": "text"}:
            text = " ".join(f"{item.prompt if len(item.parts) == 1 else ''} {part.prompt}".split())
            asking = " ".join(sentence for sentence in _SENTENCE_END.split(text) if _ASKS.search(sentence))
            if (asked := _PERCENTAGE.search(asking)) and not _EITHER_FORM.search(asking):
                yield asked[0]


def keyed_as_proportions(item: Item) -> Iterator[str]:
    """Each key in % that is a hundredth of the percentage on which the solution ends, and that percentage."""
    shown = numerals.percentages(item.solution)
    keys = [part.answer.targets[0] for part in item.parts if part.answer.input.get("unit") == "%"]
    if shown and shown[-1] not in numerals.percentages(" ".join([item.prompt, *(p.prompt for p in item.parts)])):
        for key in keys:
            if -1 <= key.value <= 1 and key.accepts(shown[-1] / 100) and not any(map(key.accepts, shown)):
                yield f"the key is {float(key.value):.4g}%, but the solution says {float(shown[-1]):g}%"
