"""Finds the variants of an export: as many as were asked for, no two of which read alike."""

import itertools
import json
from collections.abc import Iterable
from dataclasses import dataclass

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.draw import lot
from quizkit.authoring.item import Item
from quizkit.authoring.template import Template
from quizkit.errors import Refused

MAX_VARIANTS = 1000
MAX_QUESTIONS = 20_000


@dataclass(frozen=True)
class SeededVariant:
    """An item, and the seed at which `quizkit show` gives it again."""

    template: Template
    seed: int
    item: Item

    @property
    def name(self) -> str:
        return f"{self.template.id}, seed {self.seed}"


def chosen(catalogue: Catalogue, ids: Iterable[str]) -> list[Template]:
    """A topic leaves out its secret templates, as in a quiz, since a bank is often for practice."""
    ids = list(ids)
    if not (templates := [each for each in catalogue.named(ids) if each.practice or each.id in ids]):
        raise Refused("There is nothing to export. Name a template, or a topic that has some that are not secret.")
    return templates


def check_size(count: int, each: int) -> None:
    """Refuse `count` variants of `each` questions if that is none or too many."""
    if not 1 <= count <= MAX_VARIANTS:
        raise Refused(f"Ask for 1 to {MAX_VARIANTS:,} variants, not {count:,}.")
    if count * each > MAX_QUESTIONS:
        raise Refused(f"One file holds up to {MAX_QUESTIONS:,} questions; this would have {count * each:,}.")


def distinct(template: Template, count: int, seed: int) -> list[SeededVariant]:
    """`count` variants, or fewer if the template runs out. A larger count begins with the same ones."""
    found: dict[str, SeededVariant] = {}
    repeats = 0
    for number in itertools.count():
        # Not seed + number, or neighbouring seeds would give nearly the same bank.
        own_seed = lot("export", seed, number) % 10**9
        item = template.variant(own_seed).item
        variant = SeededVariant(template, own_seed, item)
        repeats = 0 if found.setdefault(_as_read(item), variant) is variant else repeats + 1
        # The last of n equally likely variants takes n draws on average, so patience grows with n.
        if len(found) == count or repeats > 50 + 8 * len(found):
            break
    return list(found.values())


def _as_read(item: Item) -> str:
    """What a student sees. The same options in another order are the same question."""
    parts = [(p.prompt, sorted(p.answer.options)) for p in item.parts]
    return json.dumps([item.prompt, parts, item.figure and item.figure.to_data(), [file.digest for file in item.files]])
