"""Whose answers count: the work that belongs to the class, from its active students, within the filters."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import classes, staff
from quizkit.course.people.members import names_in
from quizkit.course.people.sections import naming, spellings
from quizkit.course.people.staff import Reach
from quizkit.course.work import belonging
from quizkit.errors import Refused
from quizkit.store.tables import grades, members, responses, results

WEEK = timedelta(days=7)

# A first try made with no hint: the only kind that shows what a student could do alone.
ALONE = results.c.tried & results.c.unaided

_later = responses.alias("later_responses")
# On `results` joined to `responses`. In a reopened attempt, a changed answer replaces the one handed in before.
NOT_REPLACED = results.c.quiz_id.is_(None) | ~sa.exists().where(
    _later.c.task_id == responses.c.task_id, _later.c.attempt > responses.c.attempt
)

_newer = grades.alias("newer_grades")
# On `grades`. A correction appends a grade, and only a response's newest counts.
NEWEST_GRADE = ~sa.exists().where(_newer.c.response_id == grades.c.response_id, _newer.c.id > grades.c.id)


@dataclass(frozen=True)
class Selection:
    """A class, narrowed to a quiz, a section or some days. Both days are included, and are the class's own."""

    class_id: int
    quiz_id: int | None = None
    section: str | None = None
    first_day: date | None = None
    last_day: date | None = None

    @property
    def narrowed(self) -> bool:
        return self != Selection(self.class_id)


@dataclass(frozen=True)
class Scope:
    """A selection that the actor may see, as conditions for queries."""

    connection: sa.Connection
    selection: Selection
    zone: ZoneInfo
    enrolled: sa.ColumnElement[bool]  # on `members`
    may: Reach

    @property
    def counted(self) -> sa.ColumnElement[bool]:
        """The condition on `results`."""
        return self.holds(*results.c["person_id", "quiz_id", "sitting_id", "at"])

    @property
    def counted_without_index(self) -> sa.ColumnElement[bool]:
        """The same, for a join that is slow if taken student by student. Adding 0 hides the index from the planner."""
        return self.holds(results.c.person_id + 0, *results.c["quiz_id", "sitting_id", "at"])

    def holds(self, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        """The condition on another table, given its columns for the person, the quiz, the sitting and the time."""
        person, quiz, sitting, at = columns
        chosen = self.selection
        conditions = [belonging.holds(chosen.class_id, person, quiz, sitting, whose=self.enrolled)]
        if chosen.quiz_id is not None:
            conditions.append(quiz == chosen.quiz_id)
        if chosen.first_day:
            conditions.append(at >= datetime.combine(chosen.first_day, time.min, self.zone))
        if chosen.last_day:
            conditions.append(at <= datetime.combine(chosen.last_day, time.max.replace(fold=1), self.zone))
        return sa.and_(*conditions)

    def at_any_date(self) -> "Scope":
        return replace(self, selection=replace(self.selection, first_day=None, last_day=None))

    def student_ids(self) -> set[int]:
        return set(self.connection.scalars(sa.select(members.c.person_id).where(self.enrolled)))

    def names(self) -> dict[int, str]:
        """The students by id, in order of name."""
        chosen = self.student_ids()
        return {id: name for id, name in names_in(self.connection, self.selection.class_id).items() if id in chosen}


@dataclass(frozen=True)
class Extent:
    """What a selection holds, so that an empty page can say what to do next."""

    students: int
    answered: bool


@contextmanager
def reading(campus: Campus, actor: Person, selection: Selection, *, inactive_too: bool = False) -> Iterator[Scope]:
    first, last = selection.first_day, selection.last_day
    if first and last and last < first:
        raise Refused(f"The last day, {last}, is before the first, {first}.")
    enrolled = belonging.students(selection.class_id)
    if not inactive_too:
        enrolled &= members.c.active
    with campus.db.read() as connection:
        may = staff.reach(connection, actor, selection.class_id)
        enrolled &= may.whose
        if selection.section is not None:
            enrolled &= members.c.section.in_(naming(_listings(connection, enrolled), [selection.section]))
        yield Scope(connection, selection, classes.zone_of(connection, selection.class_id), enrolled, may)


def sections(campus: Campus, actor: Person, class_id: int) -> list[str]:
    with reading(campus, actor, Selection(class_id)) as scope:
        return sorted(spellings(sorted(_listings(scope.connection, scope.enrolled))).values())


def extent(campus: Campus, actor: Person, selection: Selection) -> Extent:
    with reading(campus, actor, selection) as scope:
        students = sa.select(sa.func.count()).where(scope.enrolled).scalar_subquery()
        return Extent(*scope.connection.execute(sa.select(students, sa.exists().where(scope.counted))).one())


def last_week(campus: Campus, actor: Person, selection: Selection) -> Selection:
    """Narrowed to the seven days that end with its latest answer, so that a holiday leaves no empty page."""
    with reading(campus, actor, selection) as scope:
        latest = scope.connection.scalar(sa.select(sa.func.max(results.c.at)).where(scope.counted, results.c.tried))
    if latest is None:
        return selection
    last = latest.astimezone(scope.zone).date()
    return replace(selection, first_day=last - WEEK + timedelta(days=1), last_day=last)


def how_many(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    return sa.func.count().filter(condition)


def _listings(connection: sa.Connection, enrolled: sa.ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(sa.select(members.c.section).where(enrolled).distinct()))
