"""When students will see what, in plain words for whoever is about to save a quiz."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from quizkit.course import times
from quizkit.course.quizzes import lateness, terms
from quizkit.course.quizzes.quiz_plan import QuizPlan, Release
from quizkit.phrases import counted


class Timetable(NamedTuple):
    """`cautions` are what the settings allow that their author may not have meant."""

    sentences: list[str]
    cautions: list[str]


def of(plan: QuizPlan, zone: ZoneInfo, now: datetime) -> Timetable:
    plan = plan.in_zone(zone)
    feedback, solutions = _in_effect(plan)
    sentences = [
        _window(plan, zone, now),
        _tries(plan) if plan.homework else _allowance(plan),
        *_late(plan, zone),
        f"Scores and verdicts {_appear(feedback, plan, now)}.",
        f"Keys and solutions {_appear(solutions, plan, now)}.",
    ]
    if plan.withhold:
        until = "while anyone can still take it" if plan.due else "for good, since it never closes"
        sentences.append(f"Once it opens, its templates are out of practice for everyone {until}.")
    cautions = []
    if solutions == "hand-in" and plan.solutions == "due":
        when = "after each try" if plan.homework else "on handing in"
        cautions.append(f"With no due time, a student sees the solutions {when}, while others have yet to begin.")
    if plan.minutes and plan.opens and plan.due and (plan.due - plan.opens).total_seconds() < 60 * plan.minutes:
        cautions.append(f"It is open for less than its {counted(plan.minutes, 'minute')}, so nobody gets them all.")
    return Timetable(sentences, cautions)


def _in_effect(plan: QuizPlan) -> tuple[Release, Release]:
    """With no due time, "due" is at hand-in. Solutions never come before feedback."""
    order: list[Release] = ["hand-in", "due", "never"]
    feedback, solutions = (
        order[0] if when == "due" and plan.due is None else when for when in (plan.feedback, plan.solutions)
    )
    return feedback, max(feedback, solutions, key=order.index)


def _window(plan: QuizPlan, zone: ZoneInfo, now: datetime) -> str:
    if plan.due and plan.due <= now < (_last_chance(plan) or now):
        return f"The due time, {times.shown(plan.due, zone)}, has passed, so any work from now on is late."
    if plan.due and plan.due <= now:
        return (
            f"The due time, {times.shown(plan.due, zone)}, has passed, so only a student with an extension can begin."
        )
    start = f"from {times.shown(plan.opens, zone)}" if plan.opens and plan.opens > now else "at once"
    end = f"until {times.shown(plan.due, zone)}" if plan.due else "and it never closes"
    return f"Students can begin {start}, {end}."


def _allowance(plan: QuizPlan) -> str:
    length = f"of {counted(plan.minutes, 'minute')}" if plan.minutes else "with no time limit"
    kept = f", and the {plan.keep} counts" if plan.attempts > 1 else ""
    ending = " Unfinished work is handed in at the due time, or after any extra time." if plan.due else ""
    return f"Each has {counted(plan.attempts, 'attempt')} {length}{kept}.{ending}"


def _tries(plan: QuizPlan) -> str:
    limit = f"up to {counted(plan.tries, 'try', 'tries')}" if plan.tries else "any number of tries"
    return f"Each question is checked at once, with hints. It has {limit}, each on new numbers, and its best counts."


def _late(plan: QuizPlan, zone: ZoneInfo) -> list[str]:
    if not plan.late:
        return []
    work = "An answer submitted after the due time" if plan.homework else "An attempt begun after the due time"
    dues = {each.due for each in plan.windows}
    if len(dues) == 1:
        shares = lateness.shares(terms.of_section(plan, "").late_windows, zone)
    else:
        shares = ", then ".join(f"{each.percent}% until {float(each.hours):g} h after it" for each in plan.late)
    needs = "" if plan.homework else " It takes one of the student's attempts, and ends when its window does."
    return [f"{work} earns {shares}.{needs} {lateness.NEVER_LOWERS}"]


def _last_chance(plan: QuizPlan) -> datetime | None:
    return terms.of_section(plan, "").last_chance


def _appear(when: Release, plan: QuizPlan, now: datetime) -> str:
    if when == "due":
        end = _last_chance(plan)
        moment = "now" if end and end <= now else "when the last late window ends" if plan.late else "at the due time"
        return f"appear {moment}" + ("" if plan.homework else ", or when the last student with extra time has finished")
    if when == "hand-in" and plan.homework:
        return "appear for each try as soon as it is answered"
    return "appear as soon as a student hands in" if when == "hand-in" else "stay hidden until you change this"
