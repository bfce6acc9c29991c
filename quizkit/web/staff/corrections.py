"""Putting grades right: the Corrections part of the Grades page, and the controls under one attempt."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.corrections import by_hand, regrading
from quizkit.course.corrections.by_hand import BadTemplate, BadVariant, Logged, Override, Reversal
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import quizzes, scores
from quizkit.course.work.cards import Card
from quizkit.course.work.grade_history import Kind
from quizkit.phrases import counted, in_words, letter
from quizkit.web.shell import number_box, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import late, proposal

_LATEST = 20
_ACTIONS = {Kind.FULL_CREDIT: "Full credit for", Kind.LATE_TEXT: "Late text accepted in"}


def show(person: Person, taught_class: Class) -> None:
    if taught_class.role is Role.INSTRUCTOR:
        actions: dict[str, Callable[[Person, Class], None]] = {
            "Regrade": _regrade,
            "Give full credit": _full_credit,
            "Reverse a correction": _reverse,
        }
        with st.container(border=True), visit.explained():
            actions[st.radio("What to do", list(actions), horizontal=True)](person, taught_class)
        st.caption("To override one grade, open the student's attempt under Results.")
    else:
        st.markdown("Only the class's instructors can change grades.")
    _log(by_hand.log(campus(), person, taught_class.id), taught_class)


def for_task(person: Person, taught_class: Class, card: Card) -> None:
    """Staff get only its late text, if it has any."""
    late.for_task(person, taught_class, card.id)
    if taught_class.role is not Role.INSTRUCTOR or not card.tries:
        return
    offer_id = f"task-{card.id}"
    with st.expander("Change this grade"), visit.explained():
        actions = ("Override it", "Give full credit to all who had this variant")
        if st.radio("What to do", actions, key=f"{offer_id}-action", label_visibility="collapsed") == actions[0]:
            _override(person, taught_class, card, offer_id)
        else:
            proposal.offer(by_hand, person, taught_class, BadVariant(card.id), offer_id, "Give full credit")


def _regrade(person: Person, taught_class: Class) -> None:
    st.markdown("Once a key or a tolerance is fixed in its template, mark the stored answers again.")
    catalogue, titles = campus().catalogue, _quiz_titles(person, taught_class)
    left, right = st.columns(2)
    with left:
        labels = {id: catalogue.template_label(id) for id in catalogue.templates}
        template = picker.optional("Template", labels, key="regrade-template", placeholder="Every template")
    with right:
        quiz_id = picker.optional("Quiz", titles, key="regrade-quiz", placeholder="Every quiz, and practice")
    wanted = regrading.Regrade((template,) if template else (), quiz_id, st.checkbox("Never lower a score"))
    proposal.offer(regrading, person, taught_class, wanted, "class", "Apply the regrade")


def _full_credit(person: Person, taught_class: Class) -> None:
    if not (titles := _quiz_titles(person, taught_class)):
        st.markdown("This class has no quiz yet.")
        return
    st.markdown("For a question that no fix can save. Everyone who had it gets its points, even for a blank.")
    left, right = st.columns(2)
    with left:
        quiz_id = picker.one("Quiz", titles, key="bad-quiz")
    with right:
        used = by_hand.templates_in(campus(), person, taught_class.id, quiz_id)
        labels = {id: campus().catalogue.template_label(id) for id in used}
        template = picker.optional("Template", labels, key="bad-template")
    if template:
        proposal.offer(by_hand, person, taught_class, BadTemplate(quiz_id, template), "class", "Give full credit")


def _reverse(person: Person, taught_class: Class) -> None:
    entries = [entry for entry in by_hand.log(campus(), person, taught_class.id) if entry.reversible]
    if not entries:
        st.markdown("There is nothing to reverse.")
        return
    names = {entry.id: _title(entry) for entry in entries}
    if chosen := picker.optional("Correction", names, key="to-reverse"):
        proposal.offer(by_hand, person, taught_class, Reversal(chosen), "class", "Reverse it")


def _override(person: Person, taught_class: Class, card: Card, offer_id: str) -> None:
    part = 0
    if len(card.parts) > 1:
        part = st.selectbox("Part", range(len(card.parts)), format_func=letter, key=f"{offer_id}-part")
    worth = (card.points or 1) * card.parts[part].weight / sum(box.weight for box in card.parts)
    now = worth * card.tries[-1].grades[part].score
    key = f"{offer_id}-{part}-{card.tries[-1].grades[part].correction}"
    with st.form(key, border=False):
        label = f"Points, out of {scores.shown(worth)}" + " (for the last try)" * (len(card.tries) > 1)
        box = number_box.ask(label, Decimal(scores.shown(now)), f"points-{key}")
        reason = proposal.reason_box()
        if st.form_submit_button("Override", type="primary"):
            typed = box.exact()
            # A part worth 2/3 is shown as 0.67, and that must mean all of it.
            credit = Fraction(1) if typed == Fraction(scores.shown(worth)) else typed / worth
            done = by_hand.apply(campus(), person, taught_class.id, Override(card.id, credit, part), reason, None)
            proposal.finish(offer_id, done)


def _quiz_titles(person: Person, taught_class: Class) -> dict[int, str]:
    listed = quizzes.listed(campus(), person, taught_class.id)
    return {quiz.id: f"{quiz.plan.title} ({quiz.plan.id})" for quiz in listed}


def _log(entries: list[Logged], taught_class: Class) -> None:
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
            ui.small(f"{by} · {times.shown(entry.at, taught_class.zone)}{since}")


def _title(entry: Logged) -> str:
    action = _ACTIONS.get(entry.kind, f"{in_words(entry.kind)} of")
    return f"{entry.id}. {action} {entry.subject} ({entry.student or counted(entry.students, 'student')})"
