"""Who needs help, which ideas are weakest, and which mistakes are most common."""

import streamlit as st

from quizkit.course.reports.insights import overview
from quizkit.course.reports.insights.overview import Overview
from quizkit.course.reports.insights.rates import FEW, LEVEL
from quizkit.course.reports.insights.students import QUIET_AFTER
from quizkit.phrases import counted, in_words
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing

_STUDENTS = 6
_TOPICS = 8
_NAMES = 12


def show(viewing: Viewing) -> None:
    found = overview.of_class(campus(), viewing.person, viewing.selection)
    if found.answering < FEW:
        pictures.small_sample(found.answering, "student")
    who, ideas, mistakes = st.columns(3, gap="large")
    with who:
        _students(found, viewing)
        _absences(found, viewing)
    with ideas:
        _topics(found)
    with mistakes:
        _mistakes(found)
    st.caption(
        f"From {counted(found.answers, 'exercise')} answered by {found.answering:,} of "
        f"{counted(found.enrolled, 'student')}. A dot is the share of checks right first time with no hint, "
        f"and its band is a {LEVEL:.0%} interval."
    )


def _students(found: Overview, viewing: Viewing) -> None:
    ui.heading("Who needs help")
    flagged = sum(each.needs_help for each in found.standings)
    if not found.standings:
        st.caption("Nobody has answered a check without a hint yet.")
        return
    verdict = f"{flagged:,} behind by more than chance" if flagged else "Nobody is clearly behind; these are lowest"
    st.caption(f"{verdict}. The tick marks classmates on the same templates.")
    pager = controls.Pager(_STUDENTS, viewing.selection)
    listed = found.standings[: max(flagged, _STUDENTS)]
    for each in listed[pager.page * _STUDENTS :][:_STUDENTS]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            picture = pictures.interval(each.rate, alert=each.needs_help, against=each.expected)
            detail = f"{each.rate.right:,} of {each.rate.count:,}{': few answers' * each.rate.few}"
            st.html(pictures.row(each.name, detail, picture, badge="Needs help" * each.needs_help))
            controls.open_student(each.person_id, "help")
    pager.show(len(listed))


def _absences(found: Overview, viewing: Viewing) -> None:
    within = " within these filters" if viewing.selection.narrowed else ""
    for lead, seen in (("No answers", False), (f"Quiet for {QUIET_AFTER.days} days", True)):
        if names := [each.name for each in found.absences if bool(each.last_seen) == seen]:
            more = f" and {len(names) - _NAMES:,} more" if len(names) > _NAMES else ""
            ui.note(f"{'; '.join(names[:_NAMES])}{more}", lead=f"{lead}{within}:")


def _topics(found: Overview) -> None:
    ui.heading("Weakest ideas")
    if not found.topics:
        st.caption("Predictions, and answers after a hint, do not count here.")
        return
    st.caption("The topics with the lowest success, lowest first.")
    title = campus().catalogue.topic_title
    rows = (pictures.row(title(t.topic), pictures.words(t.rate), pictures.interval(t.rate)) for t in found.topics)
    st.html("".join(list(rows)[:_TOPICS]))


def _mistakes(found: Overview) -> None:
    ui.heading("Commonest mistakes")
    st.caption("Across all templates, with real answers." if found.mistakes else "No named mistake has been made.")
    for each in found.mistakes:
        with st.container(gap=None):
            detail = f"{counted(each.students, 'student')}, {counted(each.times, 'time')}"
            picture = pictures.bar(each.students / max(found.answering, each.students))
            st.html(pictures.row(in_words(each.name), detail, picture))
            pictures.examples(each.examples, f"mistake-{each.name}")
