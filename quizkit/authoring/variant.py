"""A variant: the item that a template gave for one set of draws, and the form in which it is stored."""

import functools
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from quizkit.authoring.item import Item
from quizkit.authoring.plain import from_plain, to_plain

Kind = Literal["predict", "check"]

SNAPSHOT_VERSION = 1


@dataclass(frozen=True)
class Variant:
    template: str
    topic: str
    kind: Kind
    title: str
    draws: Mapping[str, Any]
    item: Item

    def snapshot(self) -> str:
        """Everything needed to show and grade the item once its template is gone. Equal items give equal text."""
        return self._snapshot

    @functools.cached_property
    def _snapshot(self) -> str:
        return _dump({"version": SNAPSHOT_VERSION, "title": self.title, "item": self.item.to_data()})

    def stored_draws(self) -> str:
        return _dump({name: to_plain(value) for name, value in self.draws.items()})

    @classmethod
    @functools.lru_cache(maxsize=16)  # a variant is read back to check it, and again as soon as it is set
    def restore(cls, template: str, topic: str, kind: Kind, stored_draws: str, snapshot: str) -> Self:
        data = json.loads(snapshot)
        return cls(template, topic, kind, data["title"], read_draws(stored_draws), Item.from_data(data["item"]))


def read_draws(stored_draws: str) -> dict[str, Any]:
    return {name: from_plain(value) for name, value in json.loads(stored_draws).items()}


def _dump(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)
