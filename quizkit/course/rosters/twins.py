"""Making one place of two that are the same student. Claiming a place and merging twins both follow `combine`."""

from dataclasses import asdict, dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.live import participation
from quizkit.course.people import members
from quizkit.course.people.classes import place_of
from quizkit.course.people.members import Member
from quizkit.course.quizzes import extending, terms
from quizkit.course.quizzes.extending import Extension
from quizkit.course.rosters import matching
from quizkit.errors import Refused
from quizkit.phrases import counted
from quizkit.store import tables
from quizkit.store.database import also_as
from quizkit.store.tables import all_results, extensions, people, quizzes, sittings, tasks, terms_log


@dataclass(frozen=True)
class Merger:
    """What merging `twin` into `kept` does."""

    twin: Member
    kept: Member
    attempts: int  # the twin's
    quizzes_in_common: int

    @property
    def question(self) -> str:
        return f"Merge {self.twin.described} into {self.kept.described}?"

    @property
    def consequences(self) -> list[str]:
        twin, login = self.twin, self.kept.account
        said = [f"One place is left, held by the account {login}, with the larger of any extra time or extensions."]
        if twin.details.identified:
            where = ", where it has none of its own" if self.kept.details.identified else ""
            said.append(f"It takes the roster's details of {twin.label}{where}.")
        if twin.account is None:
            said.append("The unclaimed place's claim links stop working.")
        else:
            said.append(f"It gains {counted(self.attempts, 'quiz attempt')} from the account {twin.account}.")
            said.append(f"The account {twin.account} leaves this class, and keeps its practice and any other classes.")
        if self.quizzes_in_common:
            both = counted(self.quizzes_in_common, "quiz", "quizzes")
            said.append(f"Both have attempts at {both}. All are kept, and the best or last counts, as the quiz says.")
        return [*said, "This cannot be undone."]


def preview(campus: Campus, actor: Person, class_id: int, twin_id: int, kept_id: int) -> Merger:
    with campus.db.read() as connection:
        return _merger(connection, actor, class_id, twin_id, kept_id)


def merge(campus: Campus, actor: Person, class_id: int, twin_id: int, kept_id: int) -> None:
    with campus.db.write() as connection:
        merger = _merger(connection, actor, class_id, twin_id, kept_id)
        combine(connection, class_id, merger.twin, kept_id, campus.now())


def obstacle(twin: Member, kept: Member, *, vouched: bool = False) -> str:
    """Why two places cannot be one student's, or nothing if they can.

    Two places on the roster are two people, unless an instructor has `vouched` for them and no detail disagrees.
    That happens when two imports share no column, as when one has logins and the other has student ids.
    """
    if twin.role is not Role.STUDENT or kept.role is not Role.STUDENT:
        return "Someone who teaches this class cannot also take a student's place in it."
    both_listed = twin.details.identified and kept.details.identified
    if both_listed and (not vouched or matching.contradictions(twin.details, kept.details)):
        return f"The account {kept.account} already holds another place on this class's roster, as {kept.label}."
    return ""


def combine(connection: sa.Connection, class_id: int, twin: Member, person_id: int, now: datetime) -> None:
    """Give an account the twin's place and all that the class holds on it, on top of any place of its own."""
    also_as(connection, twin.person_id, person_id)
    own = members.one(connection, class_id, person_id) or twin
    first, second = (own, twin) if own.details.identified or not twin.details.identified else (twin, own)
    place = {
        **matching.updated(second.details, first.details)._asdict(),  # the second only fills blanks
        "person_id": person_id,
        "active": twin.active or own.active,
        "extra_time_percent": max(twin.extra_time_percent, own.extra_time_percent),
    }
    connection.execute(sa.delete(tables.members).where(place_of(class_id, person_id)))
    connection.execute(sa.update(tables.members).where(place_of(class_id, twin.person_id)).values(place))
    _move_extensions(connection, class_id, twin.person_id, person_id)
    participation.hand_over(connection, class_id, twin.person_id, person_id)
    attempts = sa.select(sittings.c.id).where(sittings.c.person_id == twin.person_id, _set_in(class_id, sittings))
    moved = connection.scalars(attempts).all()
    for column in (all_results.c.sitting_id, tasks.c.sitting_id, sittings.c.id):
        connection.execute(sa.update(column.table).where(column.in_(moved)).values(person_id=person_id))
    in_lms = tables.lti_members.c.course_id.in_(sa.select(tables.lti_courses.c.id).filter_by(class_id=class_id))
    connection.execute(
        sa.update(tables.lti_members).where(in_lms).filter_by(person_id=twin.person_id).values(person_id=person_id)
    )
    if twin.account is None:
        connection.execute(sa.delete(people).where(people.c.id == twin.person_id))
    terms.reset(connection, person_id, now)  # either place may bring more time to an attempt under way


def _merger(connection: sa.Connection, actor: Person, class_id: int, twin_id: int, kept_id: int) -> Merger:
    require(connection, actor, class_id, Role.INSTRUCTOR)
    twin, kept = (members.one(connection, class_id, id) for id in (twin_id, kept_id))
    if twin is None or kept is None:
        raise Refused("Both must have a place in this class.")
    if twin_id == kept_id:
        raise Refused("Choose two different places.")
    if kept.account is None:
        raise Refused(f"Nobody has claimed the place of {kept.label}. Merge into a place that has an account.")
    if reason := obstacle(twin, kept, vouched=True):
        raise Refused(reason)
    begun = sa.select(sittings.c.quiz_id).where(_set_in(class_id, sittings), ~sittings.c.preview)
    moved, had = (connection.scalars(begun.where(sittings.c.person_id == id)).all() for id in (twin_id, kept_id))
    return Merger(twin, kept, len(moved), len(set(moved) & set(had)))


def _move_extensions(connection: sa.Connection, class_id: int, twin_id: int, person_id: int) -> None:
    """Where both have one on a quiz, the more generous of each setting stays."""
    either = extensions.c.person_id.in_((twin_id, person_id)) & _set_in(class_id, extensions)
    combined: dict[int, Extension] = {}
    for quiz_id, *held in connection.execute(sa.select(extensions.c.quiz_id, *extending.COLUMNS).where(either)).all():
        combined[quiz_id] = extending.more_generous(combined.get(quiz_id, Extension(person_id)), Extension(*held))
    if combined:
        connection.execute(sa.delete(extensions).where(either))
        connection.execute(sa.insert(extensions), [{"quiz_id": id, **asdict(each)} for id, each in combined.items()])
    logged = (terms_log.c.person_id == twin_id) & _set_in(class_id, terms_log)
    connection.execute(sa.update(terms_log).where(logged).values(person_id=person_id))


def _set_in(class_id: int, table: sa.Table) -> sa.ColumnElement[bool]:
    return table.c.quiz_id.in_(sa.select(quizzes.c.id).where(quizzes.c.class_id == class_id))
