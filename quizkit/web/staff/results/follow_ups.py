"""Did it work? Each mistake that was retaught, before and since."""

from dataclasses import replace
from datetime import datetime

import streamlit as st

from quizkit.course import times
from quizkit.course.reports.insights import change
from quizkit.course.reports.insights.change import BeforeAndSince, Conclusion
from quizkit.course.reports.insights.lessons import Lesson
from quizkit.course.reports.insights.rates import FEW, LEVEL
from quizkit.course.reteaching import record
from quizkit.course.reteaching.record import Reteaching
from quizkit.phrases import counted, in_words, some
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, filters, pictures
from quizkit.web.staff.results.controls import Viewing

PAGE = 6
_CAUTION = (
    "Students also learn from practice, and a question that was picked for going badly tends to go better next time. "
    "So a fall does not prove that reteaching caused it."
)
# In each sentence, {} is the mistake.
_CONCLUSIONS: dict[Conclusion, tuple[ui.Tone, str, str]] = {
    Conclusion.NOTHING_SINCE: ("info", "Too early to tell.", "Nobody has answered it since."),
    Conclusion.NOTHING_BEFORE: ("info", "Nothing to compare with.", "Nobody had answered it before."),
    Conclusion.TOO_FEW: ("info", "Too few to tell.", f"It takes {FEW} students before and {FEW} since."),
    Conclusion.UNCLEAR: ("info", "No clear change.", "A difference of this size could be chance."),
    Conclusion.RARER: ("good", "Rarer now.", "Students make {} less often, by more than chance would explain."),
    Conclusion.COMMONER: (
        "warning",
        "More common now.",
        "Students make {} more often, by more than chance would explain.",
    ),
}


def show(viewing: Viewing) -> None:
    listed = _listed(viewing)
    if not listed:
        lead = "Nothing has been retaught yet."
        ui.note("Queue a live round or set homework from a mistake, and it is followed up here.", lead=lead)
        controls.link("Find what to reteach", "find", view="overview")
        return
    pager = controls.Pager(PAGE, ("follow-ups", viewing.selection))
    for (number, each), column in ui.grid(pager.in_view(list(enumerate(listed))), 2):
        with column.container(border=True, height="stretch"):
            ui.heading(in_words(each.mistake or "wrong answers"))
            ui.small(viewing.catalogue.template_title(each.template))
            _reteaching(viewing, each, each.mistake)
            address = {"template": each.template, **({"mistake": each.mistake} if each.mistake else {})}
            controls.link("See the question", f"follow-up-{number}", view="lesson", period="term", **address)
    pager.show(len(listed))
    st.caption(_CAUTION)


def of_lesson(viewing: Viewing, lesson: Lesson) -> None:
    """Around the day in the address, or else around the question's latest reteaching."""
    template, mistake = lesson.question.template, lesson.mistake.name if lesson.mistake else None
    listed, now = _listed(viewing, template), campus().now()
    ui.heading("Did it work?")
    outcome = st.container()
    day = filters.day_box("Retaught it another way? Give the day", "since")
    with outcome:
        if day:
            moment = times.on_day(day, due=False).replace(tzinfo=viewing.taught.zone)
            ui.small(f"Before and since the start of {filters.day_in_words(day)}")
            compared = _compare(viewing, template, mistake, moment)
        elif listed:
            compared = _reteaching(viewing, next((e for e in listed if e.at and e.at <= now), listed[0]), mistake)
        else:
            compared = False
            st.caption("Once you have retaught it, this shows whether students go wrong less often.")
        if compared:
            st.caption(_CAUTION)


def _listed(viewing: Viewing, template: str | None = None) -> list[Reteaching]:
    section, listed = viewing.selection.section, record.listed(campus(), viewing.person, viewing.taught.id, template)
    return [each for each in listed if section is None or each.reaches(section)]


def _reteaching(viewing: Viewing, done: Reteaching, mistake: str | None) -> bool:
    """Say what was set and, once it has begun, `_compare` around it."""
    what = "Homework" if done.homework else "Live round"
    if done.sections:
        what += f" for {some(done.sections)}"
    if done.at is None or campus().now() < done.at:
        ui.note(f"The comparison begins {'when it opens' if done.at else 'at its reveal'}.", lead=f"{what} waiting.")
        return False
    ui.small(f"{what}, {times.shown(done.at, viewing.taught.zone)}")
    if len(done.sections) == 1:
        viewing = replace(viewing, selection=replace(viewing.selection, section=done.sections[0]))
    return _compare(viewing, done.template, mistake, done.at)


def _compare(viewing: Viewing, template: str, mistake: str | None, moment: datetime) -> bool:
    """Gives whether there was enough to judge."""
    found = change.around(campus(), viewing.person, viewing.selection, template, mistake, moment)
    tone, lead, sentence = _CONCLUSIONS[found.finding]
    ui.note(sentence.format("this mistake" if mistake else "a mistake"), tone, lead=lead)
    rows = [
        pictures.row(
            label,
            f"{'in' if mistake else 'wrong in'} {side.rate.right:,} of {counted(side.rate.count, 'answer')} "
            f"({side.rate.share:.0%}), from {counted(side.students, 'student')}",
            pictures.interval(side.rate, alert=True),
        )
        for label, side in (("Before", found.before), ("Since", found.since))
        if side
    ]
    if rows:
        st.html("".join(rows))
    if found.interval:
        ui.small(_interval_in_words(found, *found.interval))
    return found.interval is not None


def _interval_in_words(found: BeforeAndSince, low: float, high: float) -> str:
    ends = [f"{abs(100 * end):.0f} {'fewer' if end < 0 else 'more'}" for end in sorted((low, high), key=abs)]
    who = (
        "The same students are compared."
        if found.same_students
        else "Few students answered both before and since, so the two groups may simply differ."
    )
    return f"In every 100 answers, the change is likely between {ends[0]} and {ends[1]} ({LEVEL:.0%} interval). {who}"
