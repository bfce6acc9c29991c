"""An instructor's quizzes: saving them, and giving students more time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import classes, staff
from quizkit.course.quizzes import extending, terms, terms_log
from quizkit.course.quizzes.extending import Extension as Extension
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.tables import extensions, members, quizzes, sittings

MAX_EXTRA_PERCENT = 500
_OVERDUE = timedelta(minutes=1)  # housekeeping has tried many times by then


@dataclass(frozen=True)
class Quiz:
    id: int
    class_id: int
    plan: QuizPlan


@dataclass(frozen=True)
class Use:
    """How a quiz has been used. `begun` counts students, and `overdue` attempts that ran out but are not handed in."""

    begun: int
    running: int
    overdue: int
    extensions: int
    previews: int


class TakesTime(Refused):
    """A change that was asked to `warn` would shorten or close attempts under way, and so was not made."""


def save(
    campus: Campus, actor: Person, class_id: int, plan: QuizPlan, *, replace: bool = True, warn: bool = False
) -> Quiz:
    """Add a quiz, or replace the one with its id. Attempts under way keep their questions, and take the new times."""
    return save_all(campus, actor, class_id, [plan], replace=replace, warn=warn)[0]


def save_all(
    campus: Campus, actor: Person, class_id: int, plans: Sequence[QuizPlan], *, replace: bool = True, warn: bool = False
) -> list[Quiz]:
    """Save them all, or none."""
    saved, moved = [], terms.Moved()
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        zone = classes.zone_of(connection, class_id)
        for given in plans:
            try:
                plan = given.in_zone(zone)
                plan.check(campus.catalogue)
                quiz_id, moved_by_it = put(connection, class_id, plan, campus.now(), replace=replace)
            except Refused as error:
                if len(plans) == 1:
                    raise
                raise Refused(f"{given.id}: {error}\nNothing was saved.") from error
            saved.append(Quiz(quiz_id, class_id, plan))
            moved += moved_by_it
        heed(moved, warn)
    return saved


def put(
    connection: sa.Connection, class_id: int, plan: QuizPlan, now: datetime, *, replace: bool
) -> tuple[int, terms.Moved]:
    """Store a plan whose times are in UTC. Gives the quiz's id, and what that did to attempts under way."""
    row = {"plan": plan.model_dump(mode="json"), "withholds": plan.withhold}
    old = connection.execute(sa.select(quizzes).filter_by(class_id=class_id, slug=plan.id)).first()
    if old is None:
        new = sa.insert(quizzes).values(class_id=class_id, slug=plan.id, **row)
        quiz_id = connection.execute(new.returning(quizzes.c.id)).scalar_one()
    elif not replace:
        raise Refused(f"This class already has a quiz with the id {plan.id}. Give this one another id.")
    else:
        quiz_id = old.id
        connection.execute(sa.update(quizzes).where(quizzes.c.id == quiz_id).values(row))
        was = QuizPlan.model_validate(old.plan)
        if was.mode != plan.mode and _begun(connection, quiz_id):
            other = "homework" if plan.homework else "a quiz"
            raise Refused(f"Students have begun this, so it cannot become {other}. Make a new one with another id.")
        if was != plan:
            connection.execute(sa.delete(sittings).filter_by(quiz_id=quiz_id, preview=True))
    return quiz_id, terms.refresh(connection, quiz_id, now)


def duplicate_of(plan: QuizPlan, others: Sequence[Quiz]) -> QuizPlan:
    """The same plan under a name that none of the `others` has. It is not saved, so students do not get it yet."""
    taken = {quiz.plan.id for quiz in others}
    suffixes = ("copy", *(f"copy {number}" for number in range(2, len(taken) + 2)))
    names = ({"id": f"{plan.id[:48]}-{s.replace(' ', '-')}", "title": f"{plan.title[:180]} ({s})"} for s in suffixes)
    return plan.model_copy(update=next(each for each in names if each["id"] not in taken))


def use(campus: Campus, actor: Person, quiz_id: int) -> Use:
    now, count = campus.now(), sa.func.count
    with campus.db.read() as connection:
        may = _reach(connection, actor, quiz_id)
        unclosed = sittings.c.handed_in_at.is_(None) & ~sittings.c.preview & (sittings.c.deadline < now - _OVERDUE)
        extended = sa.select(count()).where(extensions.c.quiz_id == quiz_id, may.covers(extensions.c.person_id))
        counts = sa.select(
            count(sittings.c.person_id.distinct()).filter(~sittings.c.preview),
            count().filter(terms.running(now)),
            count().filter(unclosed),
            extended.scalar_subquery(),
            count().filter(sittings.c.preview),
        )
        counts = counts.where(sittings.c.quiz_id == quiz_id, may.covers(sittings.c.person_id))
        return Use(*connection.execute(counts).one())


def delete(campus: Campus, actor: Person, quiz_id: int) -> None:
    """Only a quiz that no student has begun can go. Its extensions and previews go with it."""
    with campus.db.write() as connection:
        reachable(connection, actor, quiz_id, Role.INSTRUCTOR)
        if _begun(connection, quiz_id):
            raise Refused("Students have begun this quiz, so it is kept. Set its due time to close it.")
        connection.execute(sa.delete(sittings).where(sittings.c.quiz_id == quiz_id))
        connection.execute(sa.delete(quizzes).where(quizzes.c.id == quiz_id))


def listed(campus: Campus, actor: Person, class_id: int) -> list[Quiz]:
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return of_class(connection, class_id)


def of_class(connection: sa.Connection, class_id: int) -> list[Quiz]:
    rows = connection.execute(sa.select(quizzes).where(quizzes.c.class_id == class_id).order_by(quizzes.c.id))
    return [Quiz(row.id, row.class_id, QuizPlan.model_validate(row.plan)) for row in rows]


def reachable(connection: sa.Connection, actor: Person, quiz_id: int, least: Role) -> Quiz:
    """The quiz, if the actor is at least `least` in its class."""
    row = connection.execute(sa.select(quizzes).where(quizzes.c.id == quiz_id)).first()
    if row is None:
        raise Forbidden("That quiz is not in any class of yours.")
    require(connection, actor, row.class_id, least)
    return Quiz(row.id, row.class_id, QuizPlan.model_validate(row.plan))


def give_extra_time(
    campus: Campus, actor: Person, class_id: int, person_id: int, percent: int, *, warn: bool = False
) -> None:
    """Set how much longer every time limit in the class is for one student, an attempt under way included."""
    if not 0 <= percent <= MAX_EXTRA_PERCENT:
        raise Refused(f"Extra time can be from 0 to {MAX_EXTRA_PERCENT} percent.")
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        staff.reach(connection, actor, class_id).check(connection, person_id)
        connection.execute(
            sa.update(members).where(classes.place_of(class_id, person_id)).values(extra_time_percent=percent)
        )
        heed(terms.reset(connection, person_id, campus.now()), warn)


def extend(campus: Campus, actor: Person, quiz_id: int, extension: Extension, *, warn: bool = False) -> None:
    """Set one student's own dates, minutes and attempts on one quiz, or excuse them. An empty one withdraws it all."""
    with campus.db.write() as connection:
        quiz = reachable(connection, actor, quiz_id, Role.STAFF)
        may = staff.reach(connection, actor, quiz.class_id)
        heed(extending.put(connection, actor, may, quiz_id, quiz.plan, extension, campus.now()), warn)


def extensions_on(campus: Campus, actor: Person, quiz_id: int) -> list[Extension]:
    with campus.db.read() as connection:
        may = _reach(connection, actor, quiz_id)
        query = sa.select(*extending.COLUMNS).where(extensions.c.quiz_id == quiz_id, may.covers(extensions.c.person_id))
        return [Extension(*row) for row in connection.execute(query)]


def changes_on(campus: Campus, actor: Person, quiz_id: int) -> list[terms_log.Noted]:
    """Who gave each extension and reopened each attempt, newest first."""
    with campus.db.read() as connection:
        may = _reach(connection, actor, quiz_id)
        log = tables.terms_log.c
        return terms_log.read(connection, log.quiz_id == quiz_id, may.covers(log.person_id))


def heed(moved: terms.Moved, warn: bool) -> None:
    """If asked to `warn`, refuse a change that took time away. Raising undoes it, so the warning's counts are exact."""
    if warn and (moved.ended or moved.shorter):
        raise TakesTime(str(moved))


def _reach(connection: sa.Connection, actor: Person, quiz_id: int) -> staff.Reach:
    return staff.reach(connection, actor, reachable(connection, actor, quiz_id, Role.STAFF).class_id)


def _begun(connection: sa.Connection, quiz_id: int) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(sittings.c.quiz_id == quiz_id, ~sittings.c.preview))))
