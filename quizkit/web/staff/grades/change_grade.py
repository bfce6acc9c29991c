"""The controls under a student's task that change its grade."""

from decimal import Decimal
from fractions import Fraction

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.corrections import by_hand
from quizkit.course.corrections.by_hand import BadVariant, Override
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import scores
from quizkit.course.work.cards import Card
from quizkit.phrases import letter
from quizkit.web.shell import number_box, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import correction_form
from quizkit.web.staff.grades import late_text


def show(person: Person, taught: Class, card: Card) -> None:
    """Staff who are not instructors see only its late text, if it has any."""
    late_text.for_task(person, taught, card.id)
    if taught.role is not Role.INSTRUCTOR or not card.tries:
        return
    form_id = f"task-{card.id}"
    with st.expander("Change this grade"), visit.explained():
        actions = ("Override it", "Give full credit to all who had this variant")
        if st.radio("What to do", actions, key=f"{form_id}-action", label_visibility="collapsed") == actions[0]:
            _override(person, taught, card, form_id)
        else:
            correction_form.show(by_hand, person, taught, BadVariant(card.id), form_id, "Give full credit")


def _override(person: Person, taught: Class, card: Card, form_id: str) -> None:
    part = 0
    if len(card.parts) > 1:
        part = st.selectbox("Part", range(len(card.parts)), format_func=letter, key=f"{form_id}-part")
    worth = (card.points or 1) * card.parts[part].weight / sum(box.weight for box in card.parts)
    now = worth * card.tries[-1].grades[part].score
    key = f"{form_id}-{part}-{card.tries[-1].grades[part].correction}"
    with st.form(key, border=False):
        label = f"Points, out of {scores.shown(worth)}" + (" (for the last try)" if len(card.tries) > 1 else "")
        box = number_box.ask(label, Decimal(scores.shown(now)), f"points-{key}")
        reason = correction_form.reason_box()
        if st.form_submit_button("Override", type="primary"):
            typed = box.exact()
            # A part worth 2/3 is shown as 0.67, and that must mean all of it.
            credit = Fraction(1) if typed == Fraction(scores.shown(worth)) else typed / worth
            done = by_hand.apply(campus(), person, taught.id, Override(card.id, credit, part), reason, None)
            correction_form.finish(form_id, done)
