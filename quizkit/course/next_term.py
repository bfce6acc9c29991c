"""Making next term's class from this one: its syllabus and quizzes with their dates moved, and none of its people."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from quizkit.authoring.catalogue import Catalogue
from quizkit.course import times
from quizkit.course.access import Person, Role, require
from quizkit.course.answering import arranging
from quizkit.course.answering.outline import Note, Outline
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import questions, quizzes
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.errors import Refused
from quizkit.phrases import counted

MAX_WEEKS = 520


@dataclass(frozen=True)
class Copied:
    """The new class and its quizzes. `cautions` are what its instructor should look at."""

    made: Class
    plans: list[QuizPlan]
    cautions: list[str]


def copy(campus: Campus, actor: Person, class_id: int, slug: str, weeks: int, title: str = "") -> Copied:
    """Every date keeps its weekday and its local time of day. With no `title`, the new class has the old one's."""
    if abs(weeks) > MAX_WEEKS:
        raise Refused(f"Dates can be moved by up to {MAX_WEEKS} weeks, either way.")
    now = campus.now()
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        zone, title = classes.zone_of(connection, class_id), title.strip() or classes.title_of(connection, class_id)
        made = classes.add(connection, actor, slug, title=title, timezone=str(zone))
        shift, outline = _Shift(weeks, zone), arranging.stored(connection, class_id)
        arranging.store(connection, made.id, Outline(shift.notes(outline.topics), shift.notes(outline.templates)))
        plans = [shift.plan(quiz.plan) for quiz in quizzes.of_class(connection, class_id)]
        for plan in plans:
            quizzes.put(connection, made.id, plan, now, replace=False)
    return Copied(made, plans, shift.cautions + _cautions(plans, campus.catalogue, now))


def shift_in_words(weeks: int) -> str:
    if not weeks:
        return "Its dates are the same."
    return f"Its dates are {counted(abs(weeks), 'week')} {'later' if weeks > 0 else 'earlier'}."


def _cautions(plans: Sequence[QuizPlan], catalogue: Catalogue, now: datetime) -> list[str]:
    def is_over(plan: QuizPlan) -> bool:
        return plan.last_due is not None and plan.last_due <= now

    def withholds(plan: QuizPlan) -> bool:
        return plan.withhold and (plan.first_opens or now) <= now and not is_over(plan)

    risks: dict[str, Callable[[QuizPlan], object]] = {
        "With no opening time, these are open as soon as a student joins": lambda plan: not plan.first_opens,
        "These are already past their due time": is_over,
        "These keep their templates out of everyone's practice from now on": withholds,
        "These are only for the sections that they name": lambda plan: plan.sections,
        "These keep access codes that earlier students know": lambda plan: any(w.access_code for w in plan.windows),
    }
    faults = {plan.id: questions.fault(plan.questions, catalogue) for plan in plans}
    cautions = [f"{id} needs mending. {fault}" for id, fault in faults.items() if fault]
    for words, applies in risks.items():
        if ids := [plan.id for plan in plans if applies(plan)]:
            cautions.append(f"{words}: {', '.join(ids)}.")
    return cautions


@dataclass
class _Shift:
    weeks: int
    zone: ZoneInfo
    cautions: list[str] = field(default_factory=list)

    def plan(self, plan: QuizPlan) -> QuizPlan:
        try:
            return plan.with_times(partial(self._moved, f"{plan.id}, ")).in_zone(self.zone)
        except Refused as error:
            raise Refused(f"{plan.id} cannot be moved by that many weeks. {error}") from error

    def notes(self, notes: Mapping[str, Note]) -> dict[str, Note]:
        return {
            id: replace(note, released_at=note.released_at and self._moved("", note.released_at, id))
            for id, note in notes.items()
        }

    def _moved(self, where: str, moment: datetime, what: str) -> datetime:
        """If the clocks skip 02:30 on the new day, it becomes 03:30. If they repeat it, it is the first of the two."""
        if not self.weeks:
            return moment
        local = (moment.astimezone(self.zone) + timedelta(weeks=self.weeks)).replace(fold=0)
        moved = times.instant(local, self.zone, where + what)
        if local.replace(fold=1).astimezone(UTC) != moved:
            self.cautions.append(
                f"{where}{what}: the clocks change around {local:%Y-%m-%d %H:%M}, "
                f"so it is set to {times.shown(moved, self.zone)}."
            )
        return moved
