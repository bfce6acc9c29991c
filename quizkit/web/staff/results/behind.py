"""Who is behind, and who has gone quiet."""

import streamlit as st

from quizkit.course.reports.insights import students
from quizkit.course.reports.insights.students import QUIET_AFTER, Absence, StudentStanding
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, filters, pictures
from quizkit.web.staff.results.controls import Viewing

_STUDENTS = 10
_NAMES = 60


def show(viewing: Viewing) -> None:
    found, away = students.of_class(campus(), viewing.person, viewing.selection)
    left, right = st.columns([3, 2], gap="large")
    with left:
        ui.heading("Who is behind")
        standings(viewing, found, _STUDENTS)
    with right:
        ui.heading("Who has gone quiet")
        absences(viewing, away, _NAMES)
        if not away:
            st.caption(f"Everyone has answered within {QUIET_AFTER.days} days of the class's latest answer.")


def standings(viewing: Viewing, found: list[StudentStanding], page_size: int) -> None:
    flagged = sum(each.needs_help for each in found)
    if not found:
        st.caption("Nobody has answered a check without a hint yet.")
        return
    verdict = f"{flagged:,} clearly behind" if flagged else "Nobody is clearly behind; these are lowest"
    st.caption(f"{verdict}. The tick marks classmates on the same questions.")
    pager = controls.Pager(page_size, viewing.selection)
    listed = found[: max(flagged, page_size)]
    for each in pager.in_view(listed):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            picture = pictures.interval(each.rate, alert=each.needs_help, against=each.expected)
            detail = f"{each.rate.right:,} of {each.rate.count:,} right"
            st.html(pictures.row(each.name, detail, picture, badge="Needs help" if each.needs_help else ""))
            controls.link("Attempts", f"help-{each.person_id}", view="students", student=each.person_id)
    pager.show(len(listed))


def absences(viewing: Viewing, away: list[Absence], most: int) -> None:
    selection = viewing.selection
    within = " in this quiz" if selection.quiz_id else ""
    if selection.first_day or selection.last_day:
        within += f" {filters.period_in_words(selection)}"
    for lead, seen in (("No answers", False), (f"Quiet for {QUIET_AFTER.days} days", True)):
        if names := [each.name for each in away if bool(each.last_seen) == seen]:
            more = f" and {len(names) - most:,} more" if len(names) > most else ""
            ui.note(f"{'; '.join(names[:most])}{more}", lead=f"{lead}{within}:")
