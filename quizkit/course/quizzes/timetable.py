"""When students will see what, in plain words for whoever is about to save a quiz."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from quizkit.course import times
from quizkit.course.quizzes import lateness, terms
from quizkit.course.quizzes.quiz_plan import QuizPlan, Release, Section
from quizkit.phrases import counted, some


class Timetable(NamedTuple):
    """`cautions` are what the settings allow that their author may not have meant."""

    sentences: list[str]
    cautions: list[str]


def of(plan: QuizPlan, zone: ZoneInfo, now: datetime) -> Timetable:
    plan = plan.in_zone(zone)
    feedback, solutions = _in_effect(plan)
    sentences = [
        *(_window(plan, each, zone, now) for each in plan.windows),
        _tries(plan) if plan.homework else _allowance(plan),
        *_late(plan, zone),
        f"Scores and verdicts {_appear(feedback, plan, now)}.",
        f"Keys and solutions {_appear(solutions, plan, now)}.",
    ]
    if plan.withhold:
        until = "while anyone can still take it" if plan.last_due else "for good, since it never closes"
        sentences.append(f"Once it opens, its templates are out of practice for everyone {until}.")
    cautions = []
    if solutions == "hand-in" and plan.solutions == "due":
        when = "after each try" if plan.homework else "on handing in"
        cautions.append(f"With no due time, a student sees the solutions {when}, while others have yet to begin.")
    for each in plan.windows:
        if plan.minutes and each.opens and each.due and (each.due - each.opens).total_seconds() < 60 * plan.minutes:
            short = f"It is open for less than its {counted(plan.minutes, 'minute')}, so nobody gets them all."
            cautions.append(_under_section(each, short))
    if solutions == "hand-in" and not plan.homework and len({each.opens for each in plan.windows}) > 1:
        cautions.append("The first section sees the solutions before the others begin.")
    unguarded = [each.name for each in plan.windows if not each.access_code]
    if 0 < len(unguarded) < len(plan.windows):
        cautions.append(f"Section {some(unguarded)} can begin without an access code, though others need one.")
    return Timetable(sentences, cautions)


def _under_section(window: Section, sentence: str) -> str:
    return f"Section {window.name}: {sentence}" if window.name else sentence


def _in_effect(plan: QuizPlan) -> tuple[Release, Release]:
    """With no due time, "due" is at hand-in. Solutions never come before feedback."""
    order: list[Release] = ["hand-in", "due", "never"]
    feedback, solutions = (
        order[0] if when == "due" and plan.last_due is None else when for when in (plan.feedback, plan.solutions)
    )
    return feedback, max(feedback, solutions, key=order.index)


def _window(plan: QuizPlan, window: Section, zone: ZoneInfo, now: datetime) -> str:
    if window.due and window.due <= now:
        late = now < (terms.of_section(plan, window.name).last_chance or now)
        outcome = "any work from now on is late" if late else "only a student with an extension can begin"
        return _under_section(window, f"The due time, {times.shown(window.due, zone)}, has passed, so {outcome}.")
    start = f"from {times.shown(window.opens, zone)}" if window.opens and window.opens > now else "at once"
    end = f"until {times.shown(window.due, zone)}" if window.due else "and it never closes"
    code = " They need the access code." if window.access_code else ""
    return _under_section(window, f"Students can begin {start}, {end}.{code}")


def _allowance(plan: QuizPlan) -> str:
    length = f"of {counted(plan.minutes, 'minute')}" if plan.minutes else "with no time limit"
    kept = f", and the {plan.keep} counts" if plan.attempts > 1 else ""
    ending = " Unfinished work is handed in at the due time, or after any extra time." if plan.last_due else ""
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
        shares = lateness.shares(terms.of_class(plan).late_windows, zone)
    else:
        shares = ", then ".join(f"{each.percent}% until {float(each.hours):g} h after it" for each in plan.late)
    needs = "" if plan.homework else " It takes one of the student's attempts, and ends when its window does."
    return [f"{work} earns {shares}.{needs} {lateness.NEVER_LOWERS}"]


def _appear(when: Release, plan: QuizPlan, now: datetime) -> str:
    if when == "due":
        extra_time = "" if plan.homework else ", or when the last student with extra time has finished"
        return f"appear {_when_over(plan, now)}{extra_time}"
    if when == "hand-in" and plan.homework:
        return "appear for each try as soon as it is answered"
    return "appear as soon as a student hands in" if when == "hand-in" else "stay hidden until you change this"


def _when_over(plan: QuizPlan, now: datetime) -> str:
    end = terms.of_class(plan).last_chance
    if end and end <= now:
        return "now"
    if plan.late:
        return "when the last late window ends"
    return "at the last section's due time" if len({each.due for each in plan.windows}) > 1 else "at the due time"
