"""Every template, topic and illustration on offer: the shipped ones, and a course's own."""

import difflib
import logging
import threading
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, TypeVar

from quizkit import bundled
from quizkit.authoring import pictures, trial
from quizkit.authoring.illustration import Illustration
from quizkit.authoring.loading import SLACK_AFTER_TRIAL, USUAL_SLACK, LoadProblem, is_helper, load, python_files
from quizkit.authoring.template import Template
from quizkit.authoring.topic import Topic

log = logging.getLogger(__name__)

SHIPPED = bundled.ROOT / "exercises"

Declared = TypeVar("Declared", Template, Topic, Illustration)
Stamps = dict[Path, tuple[int, int]]  # when each file was last changed, and its size


class NotInCatalogue(LookupError):
    """No such folder, template, topic or illustration."""


class UnknownId(NotInCatalogue):
    """An id that is not even close to a loaded one."""


@dataclass
class Catalogue:
    """Topics are in course order, and each topic's templates run from easy to hard."""

    templates: dict[str, Template] = field(default_factory=dict)
    topics: dict[str, Topic] = field(default_factory=dict)
    illustrations: dict[str, Illustration] = field(default_factory=dict)
    problems: list[LoadProblem] = field(default_factory=list)

    @classmethod
    def load(
        cls,
        paths: Sequence[Path],
        *,
        refused: Mapping[Path, LoadProblem] = {},
        earlier: "Catalogue | None" = None,
        slack: int = USUAL_SLACK,
    ) -> Self:
        """Read files and folders. One that fails, or repeats an id, becomes a problem and the rest still load.

        The `refused` files fail without being run. A file that fails keeps what it declared in the `earlier` catalogue.
        """
        catalogue = cls(problems=list(refused.values()))
        read = set(refused)  # one path may lie inside another
        for path in (path.resolve() for path in paths):
            if not path.exists():
                raise NotInCatalogue(f"There is no file or folder {path}.")
            things, problems = load(path, skip=read, slack=slack)
            read.update(python_files(path))
            catalogue.problems += problems
            for thing in things:
                catalogue._add(thing)
        for problem in catalogue.failed.values():
            if earlier and catalogue._keep(earlier, problem.file):
                kept = replace(problem, message=f"{problem.message}. Its last working version stays in use")
                catalogue.problems[catalogue.problems.index(problem)] = kept
        catalogue._arrange()
        return catalogue

    @property
    def failed(self) -> dict[Path, LoadProblem]:
        """The files that do not load as they stand."""
        return {problem.file: problem for problem in self.problems if problem.code == "load-error"}

    @property
    def secret_ids(self) -> list[str]:
        return [id for id, template in self.templates.items() if not template.practice]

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
                self._register(self.templates, thing)
            case Topic():
                self._register(self.topics, thing)
            case Illustration():
                self._register(self.illustrations, thing)
            case LoadProblem():
                self.problems.append(thing)

    def _keep(self, earlier: "Catalogue", file: Path) -> bool:
        """Take over what `file` declared, unless it has moved to another. Tells whether there was anything."""
        templates = _declared_by(file, earlier.templates, self.templates)
        topics = _declared_by(file, earlier.topics, self.topics)
        illustrations = _declared_by(file, earlier.illustrations, self.illustrations)
        for thing in (kept := (*templates, *topics, *illustrations)):
            self._add(thing)
        return bool(kept)

    def _register(self, by_id: dict[str, Declared], thing: Declared) -> None:
        first = by_id.setdefault(thing.id, thing)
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
    """The catalogue as its files stand now: a saved edit is picked up without a restart.

    A `cautious` shelf tries an edit in a child process first, and meanwhile goes on giving out the catalogue it has.
    """

    def __init__(self, paths: Sequence[Path], *, check_every: float = 2, cautious: bool = False) -> None:
        self.paths = tuple(paths)
        self._check_every, self._cautious = check_every, cautious
        self._loading = threading.Lock()
        self._checked = 0.0
        self._stamps: Stamps = {}
        self._unsafe: trial.Problems = {}
        self._catalogue: Catalogue | None = None

    def current(self, *, at_once: bool = False) -> Catalogue:
        """With `at_once`, it waits for whatever has been saved to be loaded."""
        due = time.monotonic() - self._checked > self._check_every
        if self._catalogue is None or at_once or (due and not self._cautious):
            with self._loading:
                self._refresh()
        elif due and self._loading.acquire(blocking=False):
            self._checked = time.monotonic()
            threading.Thread(target=self._refresh_and_release, name="reloading", daemon=True).start()
        assert self._catalogue is not None
        return self._catalogue

    def _refresh_and_release(self) -> None:
        try:
            self._refresh()
        finally:
            self._loading.release()

    def _refresh(self) -> None:
        if self._catalogue is None:
            self._stamps, self._catalogue = self._stamp() or {}, Catalogue.load(self.paths)
        elif (stamps := self._stamp()) is not None and stamps != self._stamps:
            try:
                self._reload(stamps)
            except Exception:
                log.exception("The exercises could not be loaded again, so the earlier ones stay in use")
        self._checked = time.monotonic()

    def _reload(self, stamps: Stamps) -> None:
        changed = {file for file in {*stamps, *self._stamps} if stamps.get(file) != self._stamps.get(file)}
        if self._cautious:
            self._run_trial({file for file in changed if file.suffix == ".py"})
            if self._stamp() != stamps:  # saved again meanwhile, and that version has not been tried
                self._refresh()
                return
        slack = SLACK_AFTER_TRIAL if self._cautious else USUAL_SLACK
        self._catalogue = Catalogue.load(self.paths, refused=self._unsafe, earlier=self._catalogue, slack=slack)
        self._stamps = stamps
        for problem in self._catalogue.problems:
            log.warning("%s", problem)

    def _run_trial(self, changed: set[Path]) -> None:
        """A file that was unsafe gets another trial only once it, the file that it failed in, or a helper changes."""
        still_unsafe = {
            file: problem
            for file, problem in self._unsafe.items()
            if changed.isdisjoint([file, problem.location.file]) and not any(map(is_helper, changed))
        }
        roots = [path.resolve() for path in self.paths]
        touched = [root for root in roots if any(file.is_relative_to(root) for file in changed)]
        self._unsafe = trial.unsafe_files(touched, changed, still_unsafe)

    def _stamp(self) -> Stamps | None:
        try:
            files = [file for path in self.paths for file in python_files(path.resolve(), *pictures.SUFFIXES)]
            stats = {file: file.stat() for file in files}
        except OSError:  # an editor is replacing a file: look again next time
            return None
        return {file: (stat.st_mtime_ns, stat.st_size) for file, stat in stats.items()}


def _declared_by(file: Path, by_id: Mapping[str, Declared], taken: Collection[str]) -> list[Declared]:
    return [each for id, each in by_id.items() if id not in taken and each.location and each.location.file == file]


def _known(id: str, known: Collection[str], what: str) -> str:
    if id not in known:
        if close := difflib.get_close_matches(id[:100], known, n=1):
            raise NotInCatalogue(f"There is no {what} {id!r}. Did you mean {close[0]!r}?")
        raise UnknownId(f"There is no {what} {id!r}.")
    return id
