"""Regrading, giving full credit and reversing a correction, above the log of all corrections."""

from collections.abc import Callable

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.corrections import by_hand, regrading
from quizkit.course.corrections.by_hand import BadTemplate, Logged, Reversal
from quizkit.course.people.classes import Class
from quizkit.course.work.grade_history import Kind
from quizkit.phrases import counted, in_words
from quizkit.web.shell import picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices, correction_form

_LATEST = 20
_ACTIONS = {Kind.FULL_CREDIT: "Full credit for", Kind.LATE_TEXT: "Late text accepted in"}


def show(person: Person, taught: Class) -> None:
    if taught.role is Role.INSTRUCTOR:
        actions: dict[str, Callable[[Person, Class], None]] = {
            "Regrade": _regrade,
            "Give full credit": _full_credit,
            "Reverse a correction": _reverse,
        }
        with st.container(border=True), visit.explained():
            actions[st.radio("What to do", list(actions), horizontal=True)](person, taught)
        st.caption("To override one grade, open the student's attempt under Results.")
    else:
        st.markdown("Only the class's instructors can change grades.")
    _log(by_hand.log(campus(), person, taught.id), taught)


def _regrade(person: Person, taught: Class) -> None:
    st.markdown("Once a key or a tolerance is fixed in its template, mark the stored answers again.")
    catalogue, titles = campus().catalogue, choices.quiz_titles(person, taught)
    left, right = st.columns(2)
    with left:
        labels = {id: catalogue.template_label(id) for id in catalogue.templates}
        template = picker.optional("Template", labels, key="regrade-template", placeholder="Every template")
    with right:
        quiz_id = picker.optional("Quiz", titles, key="regrade-quiz", placeholder="Every quiz, and practice")
    wanted = regrading.Regrade((template,) if template else (), quiz_id, st.checkbox("Never lower a score"))
    correction_form.show(regrading, person, taught, wanted, "class", "Apply the regrade")


def _full_credit(person: Person, taught: Class) -> None:
    if not (titles := choices.quiz_titles(person, taught)):
        st.markdown("This class has no quiz yet.")
        return
    st.markdown("For a question that no fix can save. Everyone who had it gets its points, even for a blank.")
    left, right = st.columns(2)
    with left:
        quiz_id = picker.one("Quiz", titles, key="bad-quiz")
    with right:
        used = by_hand.templates_in(campus(), person, taught.id, quiz_id)
        labels = {id: campus().catalogue.template_label(id) for id in used}
        template = picker.optional("Template", labels, key="bad-template")
    if template:
        correction_form.show(by_hand, person, taught, BadTemplate(quiz_id, template), "class", "Give full credit")


def _reverse(person: Person, taught: Class) -> None:
    entries = [entry for entry in by_hand.log(campus(), person, taught.id) if entry.reversible]
    if not entries:
        st.markdown("There is nothing to reverse.")
        return
    names = {entry.id: _title(entry) for entry in entries}
    if chosen := picker.optional("Correction", names, key="to-reverse"):
        correction_form.show(by_hand, person, taught, Reversal(chosen), "class", "Reverse it")


def _log(entries: list[Logged], taught: Class) -> None:
    ui.heading("Log")
    if not entries:
        st.markdown("No grade has been corrected.")
    if len(entries) > _LATEST and not st.toggle(f"Show all {len(entries):,}"):
        entries = entries[:_LATEST]
    for entry in entries:
        with st.container(gap=None):
            st.text(_title(entry) if entry.elsewhere else f"{_title(entry)}: “{entry.reason}”")
            by = "Made in another class, which shares this practice" if entry.elsewhere else entry.by
            since = " · Since reversed" if entry.reversed else ""
            ui.small(f"{by} · {times.shown(entry.at, taught.zone)}{since}")


def _title(entry: Logged) -> str:
    action = _ACTIONS.get(entry.kind, f"{in_words(entry.kind)} of")
    return f"{entry.id}. {action} {entry.subject} ({entry.student or counted(entry.students, 'student')})"
