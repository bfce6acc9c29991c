"""Every template, topic and illustration on offer: the shipped ones, and a course's own."""

import difflib
import threading
import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self, TypeVar

from quizkit import bundled
from quizkit.authoring.illustration import Illustration
from quizkit.authoring.loading import LoadProblem, load, python_files
from quizkit.authoring.template import Template
from quizkit.authoring.topic import Topic

SHIPPED = bundled.ROOT / "exercises"

Declared = TypeVar("Declared", Template, Topic, Illustration)


class NotInCatalogue(LookupError):
    """No such folder, template, topic or illustration."""


@dataclass
class Catalogue:
    """Topics are in course order, and each topic's templates run from easy to hard."""

    templates: dict[str, Template] = field(default_factory=dict)
    topics: dict[str, Topic] = field(default_factory=dict)
    illustrations: dict[str, Illustration] = field(default_factory=dict)
    problems: list[LoadProblem] = field(default_factory=list)

    @classmethod
    def load(cls, paths: Sequence[Path]) -> Self:
        """Read files and folders. One that fails, or repeats an id, becomes a problem and the rest still load."""
        catalogue = cls()
        read: set[Path] = set()  # one path may lie inside another
        for path in (path.resolve() for path in paths):
            if not path.exists():
                raise NotInCatalogue(f"There is no file or folder {path}.")
            things, problems = load(path, skip=read)
            read.update(python_files(path))
            catalogue.problems += problems
            for thing in things:
                catalogue._add(thing)
        catalogue._arrange()
        return catalogue

    def template(self, id: str) -> Template:
        return self.templates[_known(id, self.templates, "template")]

    def topic(self, id: str) -> Topic:
        return self.topics[_known(id, self.topics, "topic")]

    def illustration(self, id: str) -> Illustration:
        return self.illustrations[_known(id, self.illustrations, "illustration")]

    def templates_on(self, topic: str) -> list[Template]:
        return [template for template in self.templates.values() if template.topic == topic]

    def named(self, ids: Iterable[str]) -> list[Template]:
        """The templates with these ids, each once. A topic's id stands for all of its templates."""
        chosen: dict[str, Template] = {}
        for id in ids:
            _known(id, [*self.templates, *self.topics], "template or topic")
            for template in [self.templates[id]] if id in self.templates else self.templates_on(id):
                chosen[template.id] = template
        return list(chosen.values())

    def topic_title(self, id: str) -> str:
        """A title for any topic, even one whose file has gone."""
        return (self.topics.get(id) or Topic.bare(id)).title

    def template_title(self, id: str) -> str:
        return self.templates[id].title if id in self.templates else id

    def template_label(self, id: str) -> str:
        """The title with the id, for staff to choose from."""
        return f"{self.template_title(id)} ({id})"

    def _add(self, thing: object) -> None:
        match thing:
            case Template():
                self._shelve(self.templates, thing)
            case Topic():
                self._shelve(self.topics, thing)
            case Illustration():
                self._shelve(self.illustrations, thing)

    def _shelve(self, shelf: dict[str, Declared], thing: Declared) -> None:
        first = shelf.setdefault(thing.id, thing)
        if first is not thing and thing.location:
            message = f"the {type(thing).__name__.lower()} id {thing.id!r} is already used at {first.location}"
            self.problems.append(LoadProblem("duplicate-id", message, thing.location, thing.location.file))

    def _arrange(self) -> None:
        for template in self.templates.values():
            self.topics.setdefault(template.topic, Topic.bare(template.topic))
        self.topics = {topic.id: topic for topic in sorted(self.topics.values(), key=lambda topic: topic.order)}
        order = {id: at for at, id in enumerate(self.topics)}
        ranked = sorted(
            self.templates.values(), key=lambda each: (order[each.topic], each.difficulty, each.kind != "predict")
        )
        self.templates = {template.id: template for template in ranked}


class Shelf:
    """The catalogue as its files stand now: a saved edit is picked up without a restart."""

    def __init__(self, paths: Sequence[Path], *, check_every: float = 2) -> None:
        self.paths = tuple(paths)
        self._check_every = check_every
        self._lock = threading.Lock()
        self._checked = 0.0
        self._stamps: list[tuple[Path, int, int]] = []
        self._catalogue: Catalogue | None = None

    def current(self, *, at_once: bool = False) -> Catalogue:
        with self._lock:
            if self._catalogue is None:
                self._stamps, self._catalogue = self._stamp(), Catalogue.load(self.paths)
            elif at_once or time.monotonic() - self._checked > self._check_every:
                self._checked = time.monotonic()
                if (stamps := self._stamp()) not in ([], self._stamps):
                    self._stamps, self._catalogue = stamps, Catalogue.load(self.paths)
            return self._catalogue

    def _stamp(self) -> list[tuple[Path, int, int]]:
        try:
            stats = [(file, file.stat()) for path in self.paths for file in python_files(path)]
        except FileNotFoundError:  # an editor is replacing a file: look again next time
            return []
        return [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats]


def _known(id: str, known: Collection[str], what: str) -> str:
    if id not in known:
        close = difflib.get_close_matches(id[:100], known, n=1)
        raise NotInCatalogue(f"There is no {what} {id!r}." + (f" Did you mean {close[0]!r}?" if close else ""))
    return id
