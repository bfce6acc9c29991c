"""Counts a template's distinct variants. Another story, another order of options and an unused draw add none."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from quizkit.authoring.draw import STORY, Draw, lot, values_of
from quizkit.authoring.item import Item
from quizkit.authoring.template import Found, Template

_PROBED = 30  # variants on which each draw is changed, to see whether it matters
_NUMBER = re.compile(r"(?<![\d.])(?<![A-Za-z]{2}-)\d+(?:\.\d+)?")  # but not the 50 of ResNet-50
_WORD = re.compile(r"(?<![\\{\w])[^\W\d_]{2,}")


class _Swapped(Draw):
    """The same draws again, but for those in `names`, which are fixed by `salt` alone."""

    def __init__(self, seed: str, redraws: int, names: Collection[str], salt: int) -> None:
        super().__init__(seed, redraws)
        self._names, self._salt = names, salt

    def _lot(self, name: str, *more: object) -> int:
        return lot(self._salt, name, *more) if name in self._names else super()._lot(name, *more)


def distinct_needed(item: Item) -> int:
    return 12 if all(part.answer.options for part in item.parts) else 50


def count_distinct(template: Template, sample: Sequence[Found], enough: int, heartbeat: Callable[[int], None]) -> int:
    """How many different items, up to `enough`, the seeds from 0 give when all are told with one story."""
    stories = _stories(template, sample, heartbeat)
    seen = set()
    for seed, found in enumerate(sample):
        heartbeat(seed)
        retold = _rebuild(template, seed, found, stories, 0) if stories else None
        seen.add(_question(retold[0] if retold else found.written))
        if len(seen) == enough:
            break
    return len(seen)


def _stories(template: Template, sample: Sequence[Found], heartbeat: Callable[[int], None]) -> set[str]:
    """The draws that change neither a number nor a key, found by drawing each again while the others hold still."""
    tried, substantial = set(), _scenarios(sample)
    for seed, found in enumerate(sample[:_PROBED]):
        heartbeat(seed)
        for name in found.variant.draws.keys() - substantial:
            tried.add(name)
            other = _rebuild(template, seed, found, {name}, seed + 1)
            before = _substance(found.written, found.variant.draws[name])
            if other and _substance(other[0], other[1].get(name)) != before:
                substantial.add(name)
    return (tried - substantial) | {STORY for found in sample if found.has_story}


def _scenarios(sample: Sequence[Found]) -> set[str]:
    """The draws of words that decide the key, and so are no mere story: each value always comes with the same key."""
    keys: dict[str, dict[tuple[str, ...], list[object]]] = defaultdict(lambda: defaultdict(list))
    for found in sample:
        for name, value in found.variant.draws.items():
            if (words := tuple(_phrases(value))) and not any(map(_NUMBER.search, words)):
                keys[name][words].append(_keys(found.written))
    return {
        name
        for name, cases in keys.items()
        if all(len(set(each)) == 1 for each in cases.values())
        and len({each[0] for each in cases.values()}) > 1
        and sum(map(len, cases.values())) >= len(cases) + 10  # enough repeats to tell
    }


def _rebuild(
    template: Template, seed: int, found: Found, names: Collection[str], salt: int
) -> tuple[Item, dict[str, Any]] | None:
    draw = _Swapped(template.draw_seed(seed), found.redraws, names, salt)
    try:
        return template.run(draw), values_of(draw)
    except Exception:  # these draws break a require, or show a fault that a seed of their own will report
        return None


def _keys(item: Item) -> tuple[object, ...]:
    return tuple(part.answer.gist for part in item.parts)


def _asked(item: Item) -> list[str]:
    options = [sorted(part.answer.options) for part in item.parts]
    return [item.prompt, *(part.prompt for part in item.parts), *(option for each in options for option in each)]


def _plotted(item: Item) -> str:
    marks = item.figure.to_data()["marks"] if item.figure else []
    return repr([{name: column for name, column in mark.items() if name != "label"} for mark in marks])


def _question(item: Item) -> tuple[object, ...]:
    """What a student sees. A key that changes while this stays the same makes no new question."""
    figure = item.figure and (item.figure.title, item.figure.description)
    return (*_asked(item), _plotted(item), figure, *(file.digest for file in item.files))


def _substance(item: Item, value: object) -> tuple[object, ...]:
    """The item's keys and numbers, leaving out any inside the words that were drawn."""
    text = "\n".join([*_asked(item), item.solution]).casefold()
    for phrase in sorted(_phrases(value), key=len, reverse=True):
        text = text.replace(phrase.casefold(), " ")
    data = [file.digest for file in item.files if file.kind == "data"]  # a picture may go with the story
    return _keys(item), set(_NUMBER.findall(text)), _plotted(item), data


def _phrases(value: object) -> Iterator[str]:
    if isinstance(value, str) and _WORD.search(value):
        yield value
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _phrases(each)
