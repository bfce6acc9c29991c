"""What one student gets on one quiz, as it stands now. Lists, timers, hand-in, release and withholding all ask here.

Whatever sets one student apart belongs in `_STUDENTS` and `_worked_out`, and nowhere else. Two things that follow
from the terms are stored, so that SQL can ask for them: an open attempt's deadline, and a quiz's whole window. So a
write that changes anyone's terms ends with `refresh`, `reset` or `refresh_class`.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from quizkit.course import times
from quizkit.course.access import Role
from quizkit.course.people import sections
from quizkit.course.quizzes.quiz_plan import Late, QuizPlan
from quizkit.phrases import counted
from quizkit.store.tables import extensions, members, quizzes, sittings


class LateWindow(NamedTuple):
    until: datetime
    percent: int


@dataclass(frozen=True)
class Terms:
    """An attempt can begin from `opens` until `due`, or in a `late` window for a share of its points.

    It ends with the window in which it began, but homework runs on through them all. `extra` is this student's own
    time, and runs past that end.
    """

    opens: datetime | None
    due: datetime | None
    minutes: int | None
    attempts: int
    extra: timedelta = timedelta(0)
    assigned: bool = True
    excused: bool = False
    codes: tuple[str, ...] = field(default=(), repr=False)  # any one of them begins an attempt
    late: tuple[Late, ...] = ()
    homework: bool = False
    tries: int | None = None  # at each question of homework

    @property
    def late_windows(self) -> tuple[LateWindow, ...]:
        """They follow this student's own due time. That is in UTC, so a clock change adds or takes no hour."""
        if self.due is None:
            return ()
        return tuple(LateWindow(self.due + timedelta(hours=float(each.hours)), each.percent) for each in self.late)

    @property
    def last_chance(self) -> datetime | None:
        """Until when work that is begun can earn anything."""
        return self.late_windows[-1].until if self.due and self.late else self.due

    def late_at(self, moment: datetime) -> LateWindow | None:
        """The late window that `moment` is in, or the last once they are all over."""
        if self.due is None or moment < self.due or not self.late:
            return None
        return next((each for each in self.late_windows if moment < each.until), self.late_windows[-1])

    def late_percent(self, moment: datetime) -> int | None:
        """What work at `moment` earns, or None if it is on time."""
        window = self.late_at(moment)
        return window.percent if window else None

    def worth(self, promised: int | None, done_at: datetime) -> int | None:
        """The percent that work now earns. An extension can raise what it was `promised`, and nothing lowers it."""
        if promised is None or self.due is None or done_at < self.due:
            return None
        return max([promised, *(each.percent for each in self.late_windows if done_at < each.until)])

    @property
    def expected(self) -> bool:
        """Whether the student is meant to do it."""
        return self.assigned and not self.excused

    @property
    def limit(self) -> timedelta | None:
        return None if self.minutes is None else timedelta(minutes=self.minutes) + self.extra

    @property
    def closes(self) -> datetime | None:
        return self.last_chance and self.last_chance + self.extra

    def deadline(self, started_at: datetime, reopened_to: datetime | None = None) -> datetime | None:
        window = self.late_at(started_at)
        window_ends = window.until if window else self.due
        last = self.last_chance if self.homework else window_ends
        timed_out = started_at + self.limit if self.limit else None
        end = min(filter(None, [timed_out, last and last + self.extra]), default=None)
        return max(end, reopened_to + self.extra) if end and reopened_to else end

    def obstacle(self, begun: int, now: datetime) -> str:
        """Why another attempt cannot begin, or nothing if it can."""
        if self.excused:
            return "You are excused from this quiz."
        if not self.assigned:
            return "This quiz is not assigned to your section."
        if self.opens and now < self.opens:
            return "This quiz has not opened yet."
        if self.last_chance and now >= self.last_chance:
            return "This quiz has closed."
        return "You have used all your attempts." if begun >= self.attempts else ""

    def for_preview(self) -> Self:
        return replace(self, opens=None, due=None, assigned=True, excused=False, codes=())


@dataclass
class Moved:
    """How many attempts under way a change lengthens, shortens, and ends at once."""

    longer: int = 0
    shorter: int = 0
    ended: int = 0

    def __add__(self, other: "Moved") -> "Moved":
        return Moved(self.longer + other.longer, self.shorter + other.shorter, self.ended + other.ended)

    def __str__(self) -> str:
        effects = [
            (self.ended, "This closes {} at once, and hands in the answers saved so far."),
            (self.shorter, "This takes time from {}."),
            (self.longer, "This adds time to {}."),
        ]
        return " ".join(words.format(counted(count, "open attempt")) for count, words in effects if count)


_STUDENTS = (
    sa.select(*members.c["person_id", "section", "extra_time_percent"])
    .add_columns(*extensions.c["opens", "due", "minutes", "extra_minutes", "attempts", "excused"])
    .join_from(quizzes, members, members.c.class_id == quizzes.c.class_id)
    .outerjoin(extensions, (extensions.c.quiz_id == quizzes.c.id) & (extensions.c.person_id == members.c.person_id))
    .where(quizzes.c.id == sa.bindparam("quiz"))
)
_DISTINCT_FACTS = (
    _STUDENTS.with_only_columns(*list(_STUDENTS.selected_columns)[1:]).where(members.c.role == Role.STUDENT).distinct()
)
_ONE_STUDENT = _STUDENTS.where(members.c.person_id == sa.bindparam("person"))
_CHANGE = sa.update(sittings).where(sittings.c.id == sa.bindparam("sitting"))


def of(connection: sa.Connection, quiz_id: int, plan: QuizPlan, person_id: int) -> Terms:
    student = connection.execute(_ONE_STUDENT, {"quiz": quiz_id, "person": person_id}).first()
    return _worked_out(plan, student)


def of_everyone(connection: sa.Connection, quiz_id: int, plan: QuizPlan) -> dict[int, Terms]:
    """The terms of each of the class's students, by person id."""
    students = connection.execute(_STUDENTS.where(members.c.role == Role.STUDENT), {"quiz": quiz_id}).all()
    distinct = {student[1:]: student for student in students}  # most students differ only in their id
    worked_out = {facts: _worked_out(plan, student) for facts, student in distinct.items()}
    return {student.person_id: worked_out[student[1:]] for student in students}


def of_quiz(connection: sa.Connection, quiz_id: int, people: Collection[int]) -> dict[int, Terms]:
    """These people's terms by person id, for a caller that does not have the plan."""
    plan = _plan(connection, quiz_id)
    known = of_everyone(connection, quiz_id, plan) if len(people) > 1 else {}
    return {each: known.get(each) or of(connection, quiz_id, plan, each) for each in people}


def _plan(connection: sa.Connection, quiz_id: int) -> QuizPlan:
    return QuizPlan.model_validate(connection.scalar(sa.select(quizzes.c.plan).where(quizzes.c.id == quiz_id)))


def of_class(plan: QuizPlan) -> Terms:
    """From the first section's opening to the last one's due time."""
    return of_section(plan, "")


def of_section(plan: QuizPlan, listed: str) -> Terms:
    """The terms of someone in the `listed` sections who has nothing of their own.

    In several of the quiz's sections, they can begin from the first opening to the last due time. In none, the quiz
    is not theirs, and its whole span is the limit on an attempt that they have already begun.
    """
    windows, keys = plan.windows, sections.keys_in(listed)
    theirs = [each for each in windows if not plan.sections or sections.key(each.name) in keys]
    starts, ends, codes = zip(*((each.opens, each.due, each.access_code) for each in theirs or windows), strict=True)
    return Terms(
        opens=times.earliest(starts),
        due=times.latest(ends),
        minutes=plan.minutes,
        attempts=plan.attempts,
        assigned=bool(theirs),
        codes=tuple(dict.fromkeys(codes)) if all(codes) else (),
        late=plan.late,
        homework=plan.homework,
        tries=plan.tries,
    )


def _worked_out(plan: QuizPlan, student: sa.Row[*tuple[Any, ...]] | None) -> Terms:
    usual = of_section(plan, student.section if student else "")
    if student is None:
        return usual
    due = usual.due and (student.due or usual.due)
    if usual.due and due and usual.assigned and not student.opens:
        due = max(due, usual.due)  # only a window of their own, with both ends, brings it forward
    minutes = None if plan.homework else student.minutes or plan.minutes
    extra_time = timedelta(minutes=minutes or 0) * student.extra_time_percent / 100
    return replace(
        usual,
        opens=student.opens or usual.opens,
        due=due,
        minutes=minutes,
        attempts=1 if plan.homework else student.attempts or plan.attempts,
        extra=timedelta(0) if plan.homework else extra_time + timedelta(minutes=student.extra_minutes or 0),
        assigned=usual.assigned or bool(student.opens or student.due),
        excused=bool(student.excused),
        tries=plan.tries and (student.attempts or plan.tries),
    )


def running(now: datetime) -> sa.ColumnElement[bool]:
    """The attempts that students can still work on."""
    in_time = sittings.c.deadline.is_(None) | (sittings.c.deadline > now)
    return sittings.c.quiz_id.is_not(None) & sittings.c.handed_in_at.is_(None) & ~sittings.c.preview & in_time


def refresh(connection: sa.Connection, quiz_id: int, now: datetime) -> Moved:
    """Bring a quiz's stored window, and its attempts under way, to the terms as they now stand.

    An attempt ends no earlier than now, so whatever it has saved was saved in time. One that has run out stays closed,
    unless it is homework and its student now has time left.
    """
    plan = _plan(connection, quiz_id)
    usual, asked = of_class(plan), {"quiz": quiz_id}
    all_terms = [usual, *(_worked_out(plan, student) for student in connection.execute(_DISTINCT_FACTS, asked))]
    movable = running(now) | (sittings.c.homework & ~sittings.c.preview)
    at_work = members.c.person_id.in_(sa.select(sittings.c.person_id).where(sittings.c.quiz_id == quiz_id, movable))
    by_person = {row.person_id: _worked_out(plan, row) for row in connection.execute(_STUDENTS.where(at_work), asked)}
    moved, changes = Moved(), []
    ends = [each.closes for each in all_terms]
    attempts = sa.select(sittings, running(now).label("running")).where(sittings.c.quiz_id == quiz_id, movable)
    for row in connection.execute(attempts).all():
        theirs = by_person.get(row.person_id, usual)
        deadline = theirs.deadline(row.started_at, row.reopened_to)
        if not row.running and deadline and deadline <= now:
            continue
        deadline = deadline and max(deadline, now)
        ends.append(deadline)
        wanted = {"deadline": deadline, "minutes": theirs.minutes, "due": theirs.last_chance, "handed_in_at": None}
        if any(getattr(row, name) != value for name, value in wanted.items()):
            changes.append({"sitting": row.id, **wanted})
            moved += _moved(row.deadline, deadline, now)
    if changes:
        connection.execute(_CHANGE, changes)
    window = {"opens_at": times.earliest([each.opens for each in all_terms]), "closes_at": times.latest(ends)}
    connection.execute(sa.update(quizzes).where(quizzes.c.id == quiz_id).values(window))
    return moved


def reset(connection: sa.Connection, person_id: int, now: datetime) -> Moved:
    """`refresh` every quiz of this person's classes."""
    theirs = sa.select(quizzes.c.id).join(members, members.c.class_id == quizzes.c.class_id)
    quiz_ids = connection.scalars(theirs.where(members.c.person_id == person_id)).all()
    return sum((refresh(connection, quiz_id, now) for quiz_id in quiz_ids), Moved())


def refresh_class(connection: sa.Connection, class_id: int, now: datetime) -> Moved:
    """After a change of sections, `refresh` each quiz that is assigned by section."""
    rows = connection.execute(sa.select(quizzes.c.id, quizzes.c.plan).where(quizzes.c.class_id == class_id)).all()
    return sum((refresh(connection, row.id, now) for row in rows if row.plan.get("sections")), Moved())


def _moved(before: datetime | None, after: datetime | None, now: datetime) -> Moved:
    if after == before:
        return Moved()
    if after == now:
        return Moved(ended=1)
    return Moved(longer=1) if after is None or (before and after > before) else Moved(shorter=1)
