"""A student's path through each topic: its templates from easy to hard, and which of them are done.

A step is done when its latest finished task was right at the first try. Assigned quizzes play no part, since their
verdicts may not be released yet.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.template import Template
from quizkit.course.access import Person
from quizkit.course.answering import syllabus
from quizkit.course.campus import Campus
from quizkit.store import prepared
from quizkit.store.tables import results, sittings, tasks, variants


class StepState(StrEnum):
    NEW = "new"
    AGAIN = "again"  # it was wrong or given up, and comes back as a fresh variant
    DONE = "done"


@dataclass(frozen=True)
class Step:
    template: Template
    state: StepState = StepState.NEW
    latest: int = 0  # the id of its newest task, by which steps are put in the order that they were met
    waiting: bool = False  # that task can be resumed


@dataclass(frozen=True)
class Path:
    topic: str
    steps: tuple[Step, ...]

    def count(self, state: StepState) -> int:
        return sum(step.state is state for step in self.steps)

    @property
    def done(self) -> bool:
        return all(step.state is StepState.DONE for step in self.steps)

    @property
    def begun(self) -> bool:
        return any(step.state is not StepState.NEW for step in self.steps)

    @property
    def latest(self) -> int:
        return max(step.latest for step in self.steps)

    @property
    def next(self) -> Step:
        """Where to take it up: what was just left, what is new, what was missed, or else the check met longest ago."""
        left = [step for step in self.steps if step.waiting and step.latest == self.latest]
        new = [step for step in self.steps if step.state is StepState.NEW]
        return [*left, *new, min(self.steps, key=_review_order)][0]

    def after(self, template: str) -> Step | None:
        """What is new comes before what was missed. A path that is done is gone through in order, to its end."""
        at = next((at for at, step in enumerate(self.steps, 1) if step.template.id == template), 0)
        later, earlier = self.steps[at:], self.steps[:at]
        if self.done:
            return later[0] if later else None
        new = [step for step in later + earlier if step.state is StepState.NEW and step.template.id != template]
        return next(iter(new + [step for step in later + earlier if step.state is StepState.AGAIN]), None)


def _review_order(step: Step) -> tuple[bool, bool, int]:
    """A prediction that is done comes last: its outcome is no longer a surprise."""
    done = step.state is StepState.DONE
    return done, done and step.template.kind == "predict", step.latest


class Paths:
    """The paths of one student through the templates on offer. Each is worked out only if it is asked for."""

    def __init__(self, templates: Iterable[Template], met: Mapping[str, Any]) -> None:
        self._met = met  # the rows of `_MET`, by template
        self._templates: dict[str, list[Template]] = {}
        for template in templates:
            self._templates.setdefault(template.topic, []).append(template)

    @property
    def topics(self) -> list[str]:
        return list(self._templates)

    @property
    def any_met(self) -> bool:
        return bool(self._met)

    @property
    def just_begun(self) -> bool:
        """They have finished one exercise, and no other."""
        return sum(met.finished is not None for met in self._met.values()) == 1

    def on(self, topic: str) -> Path | None:
        return self._path(topic) if topic in self._templates else None

    def without(self, template: str) -> "Paths":
        return Paths((each for on in self._templates.values() for each in on if each.id != template), self._met)

    def every(self) -> list[Path]:
        return list(map(self._path, self._templates))

    def current(self) -> Path | None:
        """The path last worked on or, once it is done, the one beyond. With all done, that left longest ago."""
        if not (every := self.every()):
            return None
        last = max(every, key=lambda path: path.latest)
        if not last.done or last.next.waiting:
            return last
        return self.beyond(last.topic) or min(every, key=lambda path: path.latest)

    def beyond(self, topic: str) -> Path | None:
        """The next other path that is not done, going round to the start."""
        at = self.topics.index(topic) + 1 if topic in self._templates else 0
        others = (self._path(each) for each in self.topics[at:] + self.topics[:at] if each != topic)
        return next((path for path in others if not path.done), None)

    def after(self, template: str, topic: str | None) -> Step | None:
        """What follows a template of `topic`. Either may no longer be on offer."""
        path = self.on(topic) if topic else None
        if step := path and path.after(template):
            return step
        onward = (path and self.beyond(path.topic)) or self.current()
        return onward.next if onward else None

    def _path(self, topic: str) -> Path:
        return Path(topic, tuple(map(self._step, self._templates[topic])))

    def _step(self, template: Template) -> Step:
        if template.id not in self._met:
            return Step(template)
        met, state = self._met[template.id], StepState.NEW
        if met.finished is not None:
            state = StepState.DONE if met.finished == met.solved else StepState.AGAIN
        return Step(template, state, met.latest, met.waiting == met.latest)


_FINISHED = tasks.c.finished_at.is_not(None)
# Credit given for a fault of ours is not `tried`, and holds nobody back.
_RIGHT = sa.exists().where(results.c.task_id == tasks.c.id, results.c.first_right | ~results.c.tried)
_NEWEST = sa.func.max(tasks.c.id)
# For each template that someone has met, the id of their newest task of each sort.
_MET = (
    sa.select(
        variants.c.template,
        _NEWEST.label("latest"),
        _NEWEST.filter(~_FINISHED, tasks.c.sitting_id.is_(None)).label("waiting"),
        _NEWEST.filter(_FINISHED).label("finished"),
        _NEWEST.filter(_FINISHED, _RIGHT).label("solved"),
    )
    .select_from(tasks.join(variants).outerjoin(sittings))
    .where(tasks.c.person_id == sa.bindparam("person"), sittings.c.quiz_id.is_(None))
    .group_by(variants.c.template)
)


def mine(campus: Campus, actor: Person) -> Paths:
    offered = syllabus.offer(campus, actor)
    with campus.db.read() as connection:
        return through(connection, actor, offered.templates.values())


def through(connection: sa.Connection, actor: Person, templates: Iterable[Template]) -> Paths:
    """One query, whatever the number of topics."""
    return Paths(templates, {row.template: row for row in prepared.run(connection, _MET, {"person": actor.id})})
