"""One person's data: handing it over, and erasing it. Within a class, neither reaches into any other class."""

from dataclasses import dataclass

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require, require_operator, server_role
from quizkit.course.campus import Campus
from quizkit.course.live import participation
from quizkit.course.people import accounts
from quizkit.course.people.classes import place_of
from quizkit.course.people.members import one
from quizkit.course.rosters import personal_data
from quizkit.course.work.grade_history import Kind
from quizkit.course.work.tasks import LIVE
from quizkit.errors import Forbidden
from quizkit.phrases import counted
from quizkit.store import tables
from quizkit.store.tables import (
    all_corrections,
    classes,
    corrections,
    extensions,
    grades,
    members,
    people,
    quizzes,
    responses,
    sittings,
    tasks,
    terms_log,
    votes,
)

ERASED = "(erased)"


@dataclass(frozen=True)
class Erasure:
    """Who would be erased, and what would go with them, in sentences."""

    question: str
    consequences: list[str]


def account(campus: Campus, actor: Person, login: str) -> Person:
    require_operator(actor)
    with campus.db.read() as connection:
        return accounts.by_login(connection, login)


def export(campus: Campus, actor: Person, class_id: int | None, person_id: int) -> bytes:
    """As JSON, all that the class holds on a student or, with no class, all that the server holds on anyone."""
    with campus.db.read() as connection:
        _require_access(connection, actor, class_id, person_id)
        return personal_data.as_json(connection, class_id, person_id)


def preview(campus: Campus, actor: Person, class_id: int | None, person_id: int) -> Erasure:
    with campus.db.read() as connection:
        _require_access(connection, actor, class_id, person_id)

        def count(rows: sa.FromClause, *which: sa.ColumnElement[bool]) -> int:
            return connection.execute(sa.select(sa.func.count()).select_from(rows).where(*which)).scalar_one()

        person = connection.execute(sa.select(people).filter_by(id=person_id)).one()
        place = one(connection, class_id, person_id) if class_id else None
        in_scope = classes.c.id == class_id if class_id else sa.true()
        held = sa.select(classes.c.slug).join(members).where(members.c.person_id == person_id, in_scope)
        slugs = connection.scalars(held.order_by(classes.c.slug)).all()
        attempts = count(sittings.join(quizzes).join(classes), sittings.c.person_id == person_id, in_scope)
        extended = count(extensions.join(quizzes).join(classes), extensions.c.person_id == person_id, in_scope)
        cast = count(votes.join(tables.rounds).join(classes), votes.c.person_id == person_id, in_scope)
        practice = count(
            tables.results.join(tasks),
            tasks.c.person_id == person_id,
            tables.results.c.quiz_id.is_(None),
            tasks.c.reason != LIVE,
        )
        stays = class_id is not None and _has_other_use(connection, class_id, person_id)
    work = [f"{counted(attempts, 'quiz attempt')}, every answer and grade in them"] if attempts else []
    work += [counted(extended, "extension")] if extended else []
    work += [f"{counted(cast, 'vote')} in lectures"] if cast else []
    going = f", with {', and '.join(work)}" if work else ""
    said = [f"This deletes their place in the class {' and in '.join(slugs)}{going}."] if slugs else []
    if person.login is None:
        said.append("Nobody has claimed this place, so no account goes with it.")
    elif stays:
        said.append(f"The account {person.login} and its practice stay, because it has a role outside this class.")
    else:
        practised = f", with {counted(practice, 'practice exercise')}" if practice else ""
        said.append(f"The account {person.login} goes too{practised}.")
    who = place.described if place else f"{person.name} ({person.login}) from this server"
    return Erasure(f"Erase {who}?", [*said, "This cannot be undone."])


def erase(campus: Campus, actor: Person, class_id: int | None, person_id: int) -> bool:
    """Erase what `export` would give. An account that has a use outside the class stays, with its practice.

    Tells whether the account went too.
    """
    with campus.db.erase() as connection:
        _require_access(connection, actor, class_id, person_id)
        _forget_reasons(connection, class_id, person_id)
        if class_id:
            set_here = sa.select(quizzes.c.id).where(quizzes.c.class_id == class_id)
            for table in (sittings, extensions, terms_log):
                connection.execute(
                    sa.delete(table).where(table.c.person_id == person_id, table.c.quiz_id.in_(set_here))
                )
            participation.forget(connection, class_id, person_id)
            connection.execute(sa.delete(members).where(place_of(class_id, person_id)))
            in_lms = tables.lti_members.c.course_id.in_(sa.select(tables.lti_courses.c.id).filter_by(class_id=class_id))
            connection.execute(sa.delete(tables.lti_members).where(in_lms).filter_by(person_id=person_id))
            if _has_other_use(connection, class_id, person_id):
                return False
        connection.execute(sa.update(all_corrections).filter_by(by_id=person_id).values(by_name=ERASED))
        connection.execute(sa.delete(people).filter_by(id=person_id))
    return True


def _require_access(connection: sa.Connection, actor: Person, class_id: int | None, person_id: int) -> None:
    if class_id is None:
        require_operator(actor)
        return
    require(connection, actor, class_id, Role.INSTRUCTOR)
    if connection.scalar(sa.select(members.c.role).where(place_of(class_id, person_id))) != Role.STUDENT:
        raise Forbidden("That person is not a student in this class.")


def _has_other_use(connection: sa.Connection, class_id: int, person_id: int) -> bool:
    elsewhere = sa.select(members).where(members.c.person_id == person_id, members.c.class_id != class_id)
    return bool(connection.execute(elsewhere).first()) or server_role(connection, person_id).covers(Role.STAFF)


def _forget_reasons(connection: sa.Connection, class_id: int | None, person_id: int) -> None:
    """An override, accepted late text and their reversals are about one student, and may say why they were ill."""
    touched = sa.select(grades.c.correction_id).select_from(grades.join(responses).join(tasks))
    overrides = sa.select(corrections.c.id).where(
        corrections.c.kind.in_([Kind.OVERRIDE, Kind.LATE_TEXT]),
        corrections.c.class_id == class_id if class_id else sa.true(),
        corrections.c.id.in_(touched.where(tasks.c.person_id == person_id)),
    )
    ids = connection.scalars(overrides).all()
    while ids:
        connection.execute(sa.update(all_corrections).where(all_corrections.c.id.in_(ids)).values(reason=ERASED))
        ids = connection.scalars(sa.select(corrections.c.id).where(corrections.c.reverses_id.in_(ids))).all()
