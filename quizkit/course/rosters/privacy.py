"""One person's data: handing it over, and erasing it. Within a class, neither reaches into any other class."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.plain import readable
from quizkit.course.access import Person, Role, require, require_operator, server_role
from quizkit.course.campus import Campus
from quizkit.course.live import participation
from quizkit.course.people import accounts
from quizkit.course.people.classes import place_of
from quizkit.course.people.members import Details, one
from quizkit.course.quizzes import extending, scores
from quizkit.course.work import belonging, variants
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

Record = dict[str, Any]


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
        _check(connection, actor, class_id, person_id)

        def records(query: sa.Select[*tuple[Any, ...]]) -> list[Record]:
            return [dict(row) for row in connection.execute(query).mappings()]

        in_scope = classes.c.id == class_id if class_id else sa.true()
        where = (classes.c.slug.label("class"), quizzes.c.slug.label("quiz"))
        places = sa.select(where[0], *members.c["role", "active", *Details._fields, "extra_time_percent"])
        more_time = sa.select(*where, *list(extending.COLUMNS)[1:]).join_from(extensions, quizzes)
        changed = sa.select(*where, *terms_log.c["what", "at"]).join_from(terms_log, quizzes).order_by(terms_log.c.id)
        sat = sa.select(*where, *sittings.c["id", "started_at", "deadline", "handed_in_at", "possible"])
        attempts = records(
            sat.join_from(sittings, quizzes).join(classes).where(sittings.c.person_id == person_id, in_scope)
        )
        earned = {
            each.sitting_id: each.earned for each in scores.of_sittings(connection, sittings.c.person_id == person_id)
        }
        sign_ins = sa.select(*tables.identities.c["issuer", "subject", "linked_at"]).filter_by(person_id=person_id)
        lms_places = sa.select(where[0], tables.lti_courses.c.title.label("course"), tables.lti_members.c.subject)
        lms_places = lms_places.select_from(tables.lti_members.join(tables.lti_courses).join(classes))
        lms_places = lms_places.where(tables.lti_members.c.person_id == person_id, in_scope)
        lms_grades = lms_places.join(tables.lti_scores, tables.lti_scores.c.member_id == tables.lti_members.c.id)
        lms_grades = lms_grades.join(tables.lti_columns, tables.lti_columns.c.id == tables.lti_scores.c.column_id)
        lms_grades = lms_grades.outerjoin(quizzes, quizzes.c.id == tables.lti_columns.c.quiz_id)
        voted = sa.select(where[0], tables.variants.c.template, *votes.c["round_id", "ballot", "texts", "at"])
        voted = voted.select_from(votes.join(tables.rounds).join(classes).join(tables.variants))
        voted = voted.order_by(votes.c.round_id, votes.c.ballot)
        data = {
            "account": records(sa.select(*people.c["name", "login", "created_at"]).filter_by(id=person_id))[0],
            "places": records(places.join_from(members, classes).where(members.c.person_id == person_id, in_scope)),
            "extensions": records(more_time.join(classes).where(extensions.c.person_id == person_id, in_scope)),
            "changes_of_terms": records(changed.join(classes).where(terms_log.c.person_id == person_id, in_scope)),
            "quiz_attempts": [{**attempt, "earned": earned.get(attempt["id"])} for attempt in attempts],
            "sign_ins": records(sign_ins.where(sa.false() if class_id else sa.true())),
            "lms_places": records(lms_places),
            "lms_grades": records(
                lms_grades.add_columns(where[1], *tables.lti_scores.c["accepted", "stamp", "problem"])
            ),
            "votes": records(voted.where(votes.c.person_id == person_id, in_scope)),
            "items": _items(connection, class_id, person_id),
        }
    return json.dumps(data, indent=2, ensure_ascii=False, default=_as_json).encode()


def preview(campus: Campus, actor: Person, class_id: int | None, person_id: int) -> Erasure:
    with campus.db.read() as connection:
        _check(connection, actor, class_id, person_id)

        def count(rows: sa.FromClause, *which: sa.ColumnElement[bool]) -> int:
            return connection.execute(sa.select(sa.func.count()).select_from(rows).where(*which)).scalar_one()

        person = connection.execute(sa.select(people).filter_by(id=person_id)).one()
        place = one(connection, class_id, person_id) if class_id else None
        in_scope = classes.c.id == class_id if class_id else sa.true()
        held = sa.select(classes.c.slug).join(members).where(members.c.person_id == person_id, in_scope)
        slugs = connection.scalars(held.order_by(classes.c.slug)).all()
        attempts = count(sittings.join(quizzes).join(classes), sittings.c.person_id == person_id, in_scope)
        more_time = count(extensions.join(quizzes).join(classes), extensions.c.person_id == person_id, in_scope)
        cast = count(votes.join(tables.rounds).join(classes), votes.c.person_id == person_id, in_scope)
        practice = count(
            tables.results.join(tasks),
            tasks.c.person_id == person_id,
            tables.results.c.quiz_id.is_(None),
            tasks.c.reason != LIVE,
        )
        stays = class_id is not None and _has_other_use(connection, class_id, person_id)
    work = [f"{counted(attempts, 'quiz attempt')}, every answer and grade in them"] if attempts else []
    work += [counted(more_time, "extension")] if more_time else []
    work += [f"{counted(cast, 'vote')} in lectures"] if cast else []
    going = f", with {', and '.join(work)}" if work else ""
    said = [f"This deletes their place in {' and '.join(slugs)}{going}."] if slugs else []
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
        _check(connection, actor, class_id, person_id)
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


def _check(connection: sa.Connection, actor: Person, class_id: int | None, person_id: int) -> None:
    if class_id is None:
        require_operator(actor)
        return
    require(connection, actor, class_id, Role.INSTRUCTOR)
    if connection.scalar(sa.select(members.c.role).where(place_of(class_id, person_id))) != Role.STUDENT:
        raise Forbidden("That person is not a student in this class.")


def _has_other_use(connection: sa.Connection, class_id: int, person_id: int) -> bool:
    elsewhere = sa.select(members).where(members.c.person_id == person_id, members.c.class_id != class_id)
    return bool(connection.execute(elsewhere).first()) or server_role(connection, person_id).covers(Role.STAFF)


def _items(connection: sa.Connection, class_id: int | None, person_id: int) -> list[Record]:
    """Each item as it was asked, with everything typed and every grade given. Keys are not the student's data."""
    own = tasks.c.person_id == person_id
    theirs = belonging.task_ids(class_id, own) if class_id else sa.select(tasks.c.id).where(own).correlate(None)

    def by_owner(owner: sa.ColumnElement[int], query: sa.Select[*tuple[Any, ...]]) -> dict[int, list[Record]]:
        found = defaultdict(list)
        for row in connection.execute(query.add_columns(owner.label("owner"))).mappings():
            record = dict(row)
            found[record.pop("owner")].append(record)
        return found

    def of_tasks(table: sa.Table, *names: str) -> dict[int, list[Record]]:
        query = sa.select(*table.c[names]).where(table.c.task_id.in_(theirs)).order_by(*table.primary_key)
        return by_owner(table.c.task_id, query)

    # Practice is shared between a student's classes, but what another class's instructor wrote about it is not.
    ours = corrections.c.id == grades.c.correction_id
    ours &= corrections.c.class_id == class_id if class_id else sa.true()
    graded = sa.select(
        *grades.c["at", "status", "score", "message", "mistake", "text"], *corrections.c["by_name", "reason"]
    )
    graded = graded.select_from(grades.join(responses).outerjoin(corrections, ours))
    marks = by_owner(grades.c.response_id, graded.where(responses.c.task_id.in_(theirs)).order_by(grades.c.id))
    answers = of_tasks(responses, "id", "attempt", "part", "text", "confidence", "hints_seen", "at")
    typed = {
        "unreadable": of_tasks(tables.misreads, "text", "at"),
        "drafts": of_tasks(tables.drafts, "texts", "confidence", "saved_at"),
        "late": of_tasks(tables.late_texts, "part", "text", "at"),
        "flags": of_tasks(tables.flags, "comment", "seen", "at", "resolved_at"),
    }
    asked = sa.select(tasks, *variants.COLUMNS).select_from(tasks.join(tables.variants).join(tables.snapshots))
    items = []
    for row in connection.execute(asked.where(tasks.c.id.in_(theirs)).order_by(tasks.c.id)):
        variant = variants.from_row(row)
        items.append(
            {
                "template": variant.template,
                "draws": readable(variant.draws),
                "prompt": variant.item.prompt,
                "quiz_attempt": row.sitting_id,
                **{name: getattr(row, name) for name in ("points", "hints_seen", "served_at", "finished_at")},
                "responses": [{**each, "grades": marks[each["id"]]} for each in answers[row.id]],
                **{name: found[row.id] for name, found in typed.items()},
            }
        )
    return items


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


def _as_json(value: object) -> object:
    return value.isoformat() if isinstance(value, datetime) else readable(value)
