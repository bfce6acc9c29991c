"""All that is stored about one person, as JSON. Given a class, it leaves out whatever belongs to another."""

import json
from collections import defaultdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.plain import readable
from quizkit.course.people.members import Details
from quizkit.course.quizzes import extending, scores
from quizkit.course.work import belonging, variants
from quizkit.store import tables
from quizkit.store.tables import (
    classes,
    corrections,
    extensions,
    grades,
    lti_columns,
    lti_courses,
    lti_members,
    lti_scores,
    members,
    people,
    quizzes,
    responses,
    sittings,
    tasks,
    terms_log,
    votes,
)

_Record = dict[str, Any]
_Query = sa.Select[*tuple[Any, ...]]

_CLASS, _QUIZ = classes.c.slug.label("class"), quizzes.c.slug.label("quiz")

_PLACES = sa.select(_CLASS, *members.c["role", "active", *Details._fields, "extra_time_percent"]).select_from(
    members.join(classes)
)
_EXTENSIONS = sa.select(_CLASS, _QUIZ, *list(extending.COLUMNS)[1:]).select_from(extensions.join(quizzes).join(classes))
_CHANGES_OF_TERMS = (
    sa.select(_CLASS, _QUIZ, *terms_log.c["what", "at"])
    .select_from(terms_log.join(quizzes).join(classes))
    .order_by(terms_log.c.id)
)
_ATTEMPTS = sa.select(
    _CLASS, _QUIZ, *sittings.c["id", "started_at", "deadline", "handed_in_at", "possible"]
).select_from(sittings.join(quizzes).join(classes))
_LMS_PLACES = sa.select(_CLASS, lti_courses.c.title.label("course"), lti_members.c.subject).select_from(
    lti_members.join(lti_courses).join(classes)
)
_LMS_GRADES = (
    _LMS_PLACES.add_columns(_QUIZ, *lti_scores.c["accepted", "stamp", "problem"])
    .join(lti_scores, lti_scores.c.member_id == lti_members.c.id)
    .join(lti_columns, lti_columns.c.id == lti_scores.c.column_id)
    .outerjoin(quizzes, quizzes.c.id == lti_columns.c.quiz_id)
)
_VOTES = (
    sa.select(_CLASS, tables.variants.c.template, *votes.c["round_id", "ballot", "texts", "at"])
    .select_from(votes.join(tables.rounds).join(classes).join(tables.variants))
    .order_by(votes.c.round_id, votes.c.ballot)
)


def as_json(connection: sa.Connection, class_id: int | None, person_id: int) -> bytes:
    def records(query: _Query) -> list[_Record]:
        return [dict(row) for row in connection.execute(query).mappings()]

    def theirs(query: _Query, table: sa.Table) -> list[_Record]:
        return records(query.where(table.c.person_id == person_id, classes.c.id == class_id if class_id else sa.true()))

    earned = {
        each.sitting_id: each.earned for each in scores.of_sittings(connection, sittings.c.person_id == person_id)
    }
    sign_ins = sa.select(*tables.identities.c["issuer", "subject", "linked_at"]).filter_by(person_id=person_id)
    data = {
        "account": records(sa.select(*people.c["name", "login", "created_at"]).filter_by(id=person_id))[0],
        "places": theirs(_PLACES, members),
        "extensions": theirs(_EXTENSIONS, extensions),
        "changes_of_terms": theirs(_CHANGES_OF_TERMS, terms_log),
        "quiz_attempts": [{**each, "earned": earned.get(each["id"])} for each in theirs(_ATTEMPTS, sittings)],
        "sign_ins": [] if class_id else records(sign_ins),
        "lms_places": theirs(_LMS_PLACES, lti_members),
        "lms_grades": theirs(_LMS_GRADES, lti_members),
        "votes": theirs(_VOTES, votes),
        "items": _items(connection, class_id, person_id),
    }
    return json.dumps(data, indent=2, ensure_ascii=False, default=_plain).encode()


def _items(connection: sa.Connection, class_id: int | None, person_id: int) -> list[_Record]:
    """Each item as it was asked, with everything typed and every grade given. Keys are not the student's data."""
    own = tasks.c.person_id == person_id
    theirs = belonging.task_ids(class_id, own) if class_id else sa.select(tasks.c.id).where(own).correlate(None)

    def by_owner(owner: sa.ColumnElement[int], query: _Query) -> dict[int, list[_Record]]:
        found = defaultdict(list)
        for row in connection.execute(query.add_columns(owner.label("owner"))).mappings():
            record = dict(row)
            found[record.pop("owner")].append(record)
        return found

    def of_tasks(table: sa.Table, *names: str) -> dict[int, list[_Record]]:
        query = sa.select(*table.c[names]).where(table.c.task_id.in_(theirs)).order_by(*table.primary_key)
        return by_owner(table.c.task_id, query)

    # Practice is shared between a student's classes, but what another class's instructor wrote about it is not.
    ours = corrections.c.id == grades.c.correction_id
    ours &= corrections.c.class_id == class_id if class_id else sa.true()
    graded = sa.select(
        *grades.c["at", "status", "score", "message", "mistake", "text"], *corrections.c["by_name", "reason"]
    )
    graded = graded.select_from(grades.join(responses).outerjoin(corrections, ours))
    grades_of = by_owner(grades.c.response_id, graded.where(responses.c.task_id.in_(theirs)).order_by(grades.c.id))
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
                "responses": [{**each, "grades": grades_of[each["id"]]} for each in answers[row.id]],
                **{name: found[row.id] for name, found in typed.items()},
            }
        )
    return items


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, datetime) else readable(value)
