"""What a class has made of the catalogue: its own order, names and dates for topics and templates. No database here."""

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template
from quizkit.authoring.topic import Topic


@dataclass(frozen=True)
class Note:
    """What an instructor has set for a topic or a template. Empty text leaves the author's own."""

    released_at: datetime | None = None
    reading: str = ""  # this and `unit` are for topics alone
    title: str = ""
    unit: str = ""
    hidden: bool = False
    position: int | None = None  # what has never been placed comes last

    def waits(self, now: datetime) -> bool:
        return self.released_at is not None and now < self.released_at


_BLANK = Note()


@dataclass(frozen=True)
class Outline:
    """Notes by id."""

    topics: dict[str, Note] = field(default_factory=dict)
    templates: dict[str, Note] = field(default_factory=dict)

    @classmethod
    def merged(cls, outlines: Iterable["Outline"]) -> "Outline":
        """Where several have a note on the same thing, the last stands."""
        whole = cls()
        for each in outlines:
            whole.topics.update(each.topics)
            whole.templates.update(each.templates)
        return whole

    def on_topic(self, id: str) -> Note:
        return self.topics.get(id, _BLANK)

    def on_template(self, id: str) -> Note:
        return self.templates.get(id, _BLANK)

    def arrange(self, catalogue: Catalogue) -> Catalogue:
        """The whole catalogue, hidden things included, in the class's order and under its names."""
        notes = (*self.topics.values(), *self.templates.values())
        if not any(note.title or note.unit or note.position is not None for note in notes):
            return catalogue
        ranked = sorted(catalogue.topics.values(), key=lambda topic: _rank(self.on_topic(topic.id)))
        order = {topic.id: at for at, topic in enumerate(ranked)}
        templates = sorted(catalogue.templates.values(), key=lambda t: (order[t.topic], _rank(self.on_template(t.id))))
        return replace(
            catalogue,
            topics={topic.id: _named(topic, self.on_topic(topic.id)) for topic in ranked},
            templates={each.id: _titled(each, self.on_template(each.id).title) for each in templates},
        )


def _rank(note: Note) -> float:
    return math.inf if note.position is None else note.position


def _named(topic: Topic, note: Note) -> Topic:
    if note.title or note.unit:
        return replace(topic, title=note.title or topic.title, unit=note.unit or topic.unit)
    return topic


def _titled(template: Template, title: str) -> Template:
    return _renamed(template, title) if title else template


@functools.lru_cache(maxsize=2048)
def _renamed(template: Template, title: str) -> Template:
    """Always the same object, since other caches know a template by its identity."""
    return replace(template, title=title)
