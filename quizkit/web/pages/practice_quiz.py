"""A practice quiz: one question at a time, and then a review of them all."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.study import practice_quizzes
from quizkit.course.work.cards import Card
from quizkit.web.player import exercise, feedback
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus


@visit.page
def show() -> None:
    quiz_id = visit.number("id") or 0
    cards = practice_quizzes.questions(campus(), visit.person(), quiz_id)
    # The question in the address stays up once answered, so that a refresh shows its solution again.
    number = visit.number("question")
    if number is None or not 1 <= number <= len(cards):
        number = next((number for number, card in enumerate(cards, 1) if card.open), None)
    if number is None:
        _review(cards)
        return
    card = cards[number - 1]
    st.query_params["question"] = str(number)
    ui.title(card.title)
    st.progress((number - 1) / len(cards), f"Question {number} of {len(cards)} · {feedback.kind(card)}")
    if card.reason:
        ui.note(card.reason, lead="Why this one?")

    def onward(_: Card) -> None:
        last = not any(other.open for other in cards if other is not card)
        if st.button("See the review" if last else "Next question", f"next-{card.id}", type="primary"):
            st.query_params.from_dict({"id": str(quiz_id)})
            st.rerun()

    exercise.show(card, onward)


def _review(cards: Sequence[Card]) -> None:
    ui.title("Review")
    solved = [card for card in cards if card.credit == 1]
    at_once = sum(len(card.tries) == 1 for card in solved)
    counts = {"Right first time": at_once, "Right on the second try": len(solved) - at_once}
    counts["To look at again"] = len(cards) - len(solved)
    ui.numbers((label, f"{count} of {len(cards)}") for label, count in counts.items())
    for number, card in enumerate(cards, 1):
        with st.container(border=True):
            ui.heading(f"{number}. {card.title}")
            feedback.whole(card)
            sitemap.link("practice", "Try another like this", icon=":material/refresh:", template=card.template)
    if st.button("Take another quiz", type="primary"):
        sitemap.go("quizzes")
