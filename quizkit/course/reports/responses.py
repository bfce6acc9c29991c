"""Responses in long form: a row for each part of each try, with the grade that counts."""

import functools
import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from quizkit.authoring.plain import readable
from quizkit.authoring.variant import read_draws
from quizkit.course.access import Person, require_operator
from quizkit.course.answering.sittings import settle
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.work import belonging
from quizkit.course.work.tasks import LIVE, MARKED_TEXT
from quizkit.store.tables import (
    classes,
    corrections,
    grades,
    members,
    people,
    quizzes,
    responses,
    sittings,
    tasks,
    variants,
)

PAGE = 100
_BATCH = 2000


class Response(NamedTuple):
    response_id: int
    time: datetime
    person_id: int
    name: str
    login: str
    email: str
    student_id: str
    section: str
    course: str  # the class's short name
    mode: str  # practice, practice quiz, quiz, homework, lecture or preview
    quiz: str
    item_id: int
    template: str
    topic: str
    draws: str  # JSON
    part: int  # from 1
    attempt: int
    text: str
    status: str
    score: str  # an exact fraction of the part's credit, such as 2/3
    mistake: str
    confidence: int | None
    hints_seen: int
    correction: str  # the reason, if an instructor changed the grade
    late_percent: int | None  # what late work earned when this was done, before any later extension


def page(
    campus: Campus,
    actor: Person,
    class_id: int,
    *,
    before: int | None = None,
    person_id: int | None = None,
    quiz_id: int | None = None,
) -> tuple[list[Response], bool]:
    """The newest responses whose id is below `before`, and whether there are older ones."""
    query = _query(class_id).order_by(responses.c.id.desc()).limit(PAGE + 1)
    if before:
        query = query.where(responses.c.id < before)
    if person_id:
        query = query.where(tasks.c.person_id == person_id)
    if quiz_id:
        query = query.where(sittings.c.quiz_id == quiz_id)
    with campus.db.read() as connection:
        rows = connection.execute(query.where(staff.reach(connection, actor, class_id).whose)).all()
    return [_response(row) for row in rows[:PAGE]], len(rows) > PAGE


def stream(campus: Campus, actor: Person, class_id: int | None) -> Iterator[Response]:
    """A class's responses, or everyone's, oldest first and never all in memory. A refusal comes before the first."""
    whose: sa.ColumnElement[bool] = sa.true()
    if class_id is None:
        require_operator(actor)
    else:
        with campus.db.read() as connection:
            whose = staff.reach(connection, actor, class_id).whose
    settle(campus)

    def rows() -> Iterator[Response]:
        with campus.db.read() as connection:
            query = _query(class_id).where(whose).order_by(responses.c.id).execution_options(yield_per=_BATCH)
            with connection.execute(query) as result:
                yield from map(_response, result)

    return rows()


def _query(class_id: int | None) -> sa.Select[*tuple[Any, ...]]:
    later = grades.alias("later")
    newest = sa.select(sa.func.max(later.c.id)).where(later.c.response_id == responses.c.id).scalar_subquery()
    in_class = members.c.class_id == (quizzes.c.class_id if class_id is None else class_id)
    ours = sa.true() if class_id is None else corrections.c.class_id == class_id  # practice may be in two classes
    # Outer joins keep SQLite to this order, so that it walks the responses by id and has nothing to sort.
    joined = (
        responses.join(tasks)
        .outerjoin(people, people.c.id == tasks.c.person_id)
        .outerjoin(sittings, sittings.c.id == tasks.c.sitting_id)
        .outerjoin(quizzes, quizzes.c.id == sittings.c.quiz_id)
        .outerjoin(members, in_class & (members.c.person_id == tasks.c.person_id))
        .outerjoin(classes, classes.c.id == members.c.class_id)
        .outerjoin(variants, variants.c.id == tasks.c.variant_id)
        .outerjoin(grades, grades.c.id == newest)
        .outerjoin(corrections, ours & (corrections.c.id == grades.c.correction_id))
    )
    mode = sa.case(
        (tasks.c.reason == LIVE, "lecture"),
        (sittings.c.id.is_(None), "practice"),
        (sittings.c.preview, "preview"),
        (quizzes.c.id.is_(None), "practice quiz"),
        (sittings.c.homework, "homework"),
        else_="quiz",
    )
    query = sa.select(
        *responses.c["id", "at"],
        people.c.id,
        _or_blank(members.c.name, people.c.name),
        _or_blank(sa.func.nullif(members.c.login, ""), people.c.login),
        *map(_or_blank, (*members.c["email", "student_id", "section"], classes.c.slug)),
        mode,
        _or_blank(quizzes.c.slug),
        tasks.c.id,
        *variants.c["template", "topic", "draws"],
        responses.c.part + 1,
        responses.c.attempt,
        MARKED_TEXT,
        grades.c.status,
        sa.type_coerce(grades.c.score, sa.Text),
        _or_blank(grades.c.mistake),
        *responses.c["confidence", "hints_seen"],
        _or_blank(corrections.c.reason),
        sa.case((sittings.c.homework, tasks.c.late_percent), else_=sittings.c.late_percent),
    ).select_from(joined)
    if class_id is None:
        return query
    return query.where(belonging.holds(class_id, few=True))


def _or_blank(*columns: sa.ColumnElement[Any]) -> sa.ColumnElement[str]:
    """The first that has a value, or else empty text."""
    return sa.func.coalesce(*columns, "")


_DRAWS = Response._fields.index("draws")


def _response(row: sa.Row[*tuple[Any, ...]]) -> Response:
    cells = list(row)
    cells[_DRAWS] = _readable(cells[_DRAWS])
    return Response._make(cells)


@functools.lru_cache(maxsize=4096)
def _readable(stored_draws: str) -> str:
    return json.dumps(readable(read_draws(stored_draws)), ensure_ascii=False)
