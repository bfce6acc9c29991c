"""Whose answers count: the class's active students, in practice and in its own quizzes, but never in a preview."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.errors import Refused
from quizkit.store.tables import members, quizzes, results, sittings

# A first try made with no hint: the only kind that shows what a student could do alone.
ALONE = results.c.tried & results.c.unaided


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

    @property
    def counted(self) -> sa.ColumnElement[bool]:
        """The condition on `results`."""
        return self.holds(*results.c["person_id", "quiz_id", "sitting_id", "at"])

    @property
    def counted_without_index(self) -> sa.ColumnElement[bool]:
        """The same, for a join that is slow if taken student by student. Adding 0 hides the index from the planner."""
        return self.holds(results.c.person_id + 0, *results.c["quiz_id", "sitting_id", "at"])

    def holds(self, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        """The condition on the columns that give a person, a quiz, a sitting and a time."""
        person, quiz, sitting, at = columns
        chosen = self.selection
        own = sa.select(quizzes.c.id).where(quizzes.c.class_id == chosen.class_id).correlate(None)
        previews = sa.select(sittings.c.id).where(sittings.c.preview).correlate(None)
        in_quiz = quiz.in_(own) & sitting.not_in(previews)
        conditions: list[sa.ColumnElement[bool]] = [
            person.in_(sa.select(members.c.person_id).where(self.enrolled)),
            quiz.is_(None) | in_quiz if chosen.quiz_id is None else in_quiz & (quiz == chosen.quiz_id),
        ]
        if chosen.first_day:
            conditions.append(at >= datetime.combine(chosen.first_day, time.min, self.zone))
        if chosen.last_day:
            conditions.append(at <= datetime.combine(chosen.last_day, time.max.replace(fold=1), self.zone))
        return sa.and_(*conditions)

    def names(self) -> dict[int, str]:
        """The students by id, in order of name."""
        rows = self.connection.execute(sa.select(members.c.person_id, members.c.name).where(self.enrolled))
        return {row.person_id: row.name for row in sorted(rows, key=lambda row: (row.name.casefold(), row.person_id))}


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
    enrolled = (members.c.class_id == selection.class_id) & (members.c.role == Role.STUDENT)
    if not inactive_too:
        enrolled &= members.c.active
    if selection.section is not None:
        enrolled &= members.c.section == selection.section
    with campus.db.read() as connection:
        require(connection, actor, selection.class_id, Role.STAFF)
        yield Scope(connection, selection, classes.zone_of(connection, selection.class_id), enrolled)


def sections(campus: Campus, actor: Person, class_id: int) -> list[str]:
    with reading(campus, actor, Selection(class_id)) as scope:
        return sorted(scope.connection.scalars(sa.select(members.c.section).where(scope.enrolled).distinct()))


def extent(campus: Campus, actor: Person, selection: Selection) -> Extent:
    with reading(campus, actor, selection) as scope:
        students = sa.select(sa.func.count()).where(scope.enrolled).scalar_subquery()
        return Extent(*scope.connection.execute(sa.select(students, sa.exists().where(scope.counted))).one())


def how_many(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    return sa.func.count().filter(condition)
