"""One student's own settings on one quiz: which make sense, and storing them. `terms` says what they come to."""

from dataclasses import asdict, dataclass, fields, replace
from datetime import datetime
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.people import classes
from quizkit.course.people.staff import Reach
from quizkit.course.quizzes import terms, terms_log
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.terms import Terms
from quizkit.errors import Forbidden, Refused
from quizkit.phrases import counted
from quizkit.store.tables import extensions, members, sittings

MAX_EXTRA_MINUTES = 10_000
MAX_MINUTES = 100_000
MAX_ATTEMPTS = 100


@dataclass(frozen=True)
class Extension:
    """`extra_minutes` are added, and run past the due time. The others replace the quiz's own, where they are set.

    In homework, `attempts` are the tries at each question.
    """

    person_id: int
    due: datetime | None = None
    extra_minutes: int = 0
    opens: datetime | None = None
    minutes: int | None = None
    attempts: int | None = None
    excused: bool = False

    @property
    def empty(self) -> bool:
        return self == Extension(self.person_id)

    def described(self, zone: ZoneInfo, plan: QuizPlan) -> str:
        tries, attempts = ("try at each question", "tries at each question"), ("attempt in all", "attempts in all")
        pieces = [
            self.excused and "excused",
            self.opens and f"opens {times.shown(self.opens, zone)}",
            self.due and f"due {times.shown(self.due, zone)}",
            self.minutes and f"a limit of {counted(self.minutes, 'minute')}",
            self.extra_minutes and f"{counted(self.extra_minutes, 'minute')} more",
            self.attempts and counted(self.attempts, *(tries if plan.homework else attempts)),
        ]
        return ", ".join(str(piece) for piece in pieces if piece) or "no extension"


COLUMNS = extensions.c[tuple(each.name for each in fields(Extension))]


def stored(connection: sa.Connection, quiz_id: int, person_id: int) -> Extension:
    query = sa.select(*COLUMNS).where(extensions.c.quiz_id == quiz_id, extensions.c.person_id == person_id)
    return Extension(*(connection.execute(query).first() or [person_id]))


def put(
    connection: sa.Connection, actor: Person, may: Reach, quiz_id: int, plan: QuizPlan, new: Extension, now: datetime
) -> terms.Moved:
    """Replace the student's extension, log it, and bring their attempt under way to it."""
    may.require_extending()
    may.check(connection, new.person_id)
    zone, old = classes.zone_of(connection, may.class_id), stored(connection, quiz_id, new.person_id)
    new = replace(
        new,
        opens=new.opens and times.instant(new.opens, zone, "opens"),
        due=new.due and times.instant(new.due, zone, "due"),
    )
    if new == old:
        return terms.Moved()
    if may.role is not Role.INSTRUCTOR and (new.attempts, new.excused) != (old.attempts, old.excused):
        raise Forbidden("Only the class's instructors can change a student's attempts, or excuse them.")
    section = connection.scalar(sa.select(members.c.section).where(classes.place_of(may.class_id, new.person_id)))
    if plan.homework and (new.minutes or new.extra_minutes):
        raise Refused("Homework has no time limit to change. Give a later due time instead.")
    if plan.homework and new.attempts and not plan.tries:
        raise Refused("This homework can already be tried without limit.")
    _check_settings(old, new, terms.of_section(plan, section or ""))
    key = {"quiz_id": quiz_id, "person_id": new.person_id}
    connection.execute(sa.delete(extensions).filter_by(**key))
    if not new.empty:
        connection.execute(sa.insert(extensions).values(quiz_id=quiz_id, **asdict(new)))
    begun = connection.scalars(sa.select(sittings.c.id).filter_by(**key, preview=False)).all()
    theirs = terms.of(connection, quiz_id, plan, new.person_id)
    _check_outcome(old, new, theirs, 0 if plan.homework else len(begun), zone, now)
    what = "Withdrew the extension" if new.empty else f"Set: {new.described(zone, plan)}"
    terms_log.note(connection, actor, quiz_id, new.person_id, what, now)
    return terms.refresh(connection, quiz_id, now)


def _check_settings(old: Extension, new: Extension, usual: Terms) -> None:
    """Unchanged dates are not checked again, since the quiz's own due time may have been moved past them."""
    if not 0 <= new.extra_minutes <= MAX_EXTRA_MINUTES:
        raise Refused(f"An extension can add from 0 to {MAX_EXTRA_MINUTES:,} minutes.")
    if new.minutes is not None and not 1 <= new.minutes <= MAX_MINUTES:
        raise Refused(f"A time limit can be from 1 to {MAX_MINUTES:,} minutes.")
    if new.attempts is not None and not 1 <= new.attempts <= MAX_ATTEMPTS:
        raise Refused(f"A student can have from 1 to {MAX_ATTEMPTS} attempts.")
    if new.due is None or (new.opens, new.due) == (old.opens, old.due):
        return
    if usual.due is None:
        raise Refused("This quiz has no due time to extend.")
    if new.due <= usual.due and usual.assigned and not new.opens:
        raise Refused(
            "An extension must end after the quiz's own due time. For an earlier sitting, give an opening time too."
        )


def _check_outcome(old: Extension, new: Extension, theirs: Terms, begun: int, zone: ZoneInfo, now: datetime) -> None:
    if (new.opens, new.due) != (old.opens, old.due) and theirs.opens and theirs.due and theirs.due <= theirs.opens:
        opens, due = times.shown(theirs.opens, zone), times.shown(theirs.due, zone)
        raise Refused(f"It would open for them on {opens}, which is not before it is due, on {due}.")
    if new.attempts is None or new.attempts == old.attempts:
        return
    if new.attempts < begun:
        raise Refused(f"They have already begun {counted(begun, 'attempt')}, so they cannot have fewer.")
    if theirs.excused:
        raise Refused("A student who is excused cannot begin an attempt. Give a retake or excuse them, not both.")
    if not theirs.assigned:
        raise Refused("This quiz is not assigned to their section. Give them dates of their own too.")
    if new.attempts > begun and theirs.obstacle(0, max(now, theirs.opens or now)):
        raise Refused("This quiz has closed for them. For a retake, give a new due time too.")


def more_generous(first: Extension, second: Extension) -> Extension:
    """Setting by setting, for one student who turns out to have two."""
    return Extension(
        first.person_id,
        due=max(filter(None, [first.due, second.due]), default=None),
        extra_minutes=max(first.extra_minutes, second.extra_minutes),
        opens=min(filter(None, [first.opens, second.opens]), default=None),
        minutes=max(filter(None, [first.minutes, second.minutes]), default=None),
        attempts=max(filter(None, [first.attempts, second.attempts]), default=None),
        excused=first.excused or second.excused,
    )
