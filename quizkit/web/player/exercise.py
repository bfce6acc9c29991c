"""One task in practice: the question, and below it a fragment that takes the answers."""

from collections.abc import Callable
from contextlib import nullcontext

import streamlit as st

from quizkit.course.answering import practice
from quizkit.course.answering.practice import Outcome
from quizkit.course.work.cards import Card
from quizkit.errors import Refused
from quizkit.web.player import feedback, sheet
from quizkit.web.player.sheet import Sheet
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus


def show(card: Card, onward: Callable[[Card], None]) -> None:
    """`onward` draws what follows once the task is finished."""
    feedback.question(card)
    _answering(sheet.lay_out([card])[0], onward)
    feedback.flag(card)


@visit.fragment
def _answering(answers: Sheet, onward: Callable[[Card], None]) -> None:
    # A press is carried out before anything is drawn, so that one run both stores the answer and shows its verdict.
    pressed = next((action for action in _ACTIONS if st.session_state.get(_key(action, answers.card))), None)
    outcome, failure = _carry_out(pressed, answers) if pressed else (None, "")
    if not failure:
        answers.save()
    card = answers.card
    # While the task is open this is always there, so that the box below keeps its place and its focus.
    with st.container() if card.open else nullcontext():
        feedback.tries(card)
        if outcome and outcome.notice:
            ui.note(outcome.notice, "warning")
        if card.solution:
            feedback.solution(card, card.solution)
            onward(card)
            return
        feedback.hints(card)
    answers.show(with_status=not failure)
    late = _buttons(card)
    if failure:
        ui.note(f"{failure} Your text is still here: please try again.", "bad", lead="That was not saved.")
    if late and not pressed:  # the first press after a restart is known only once its button is drawn
        _carry_out(late, answers)
        st.rerun()


def _buttons(card: Card) -> str | None:
    labels = {"submit": "Submit"}
    if card.more_hints:
        labels["hint"] = "Show a hint"
    if card.kind == "check":
        labels["give-up"] = "Show the solution"
    pressed = [
        action
        for action, label in labels.items()
        if st.button(label, _key(action, card), type="primary" if action == "submit" else "secondary")
    ]
    return pressed[0] if pressed else None


def _key(action: str, card: Card) -> str:
    """A button belongs to one try, so that the second half of a double click cannot act on the next."""
    return f"{action}-{card.id}-{len(card.tries)}"


def _carry_out(action: str, answers: Sheet) -> tuple[Outcome | None, str]:
    """The outcome, or else why there is none."""
    card, typed = answers.card, answers.read()
    try:
        actor = visit.person()
        if action == "submit":
            outcome = practice.submit(campus(), actor, card.id, len(card.tries) + 1, typed.texts, typed.confidence)
        elif action == "hint":
            outcome = Outcome(practice.hint(campus(), actor, card.id, len(card.hints)))
        else:
            outcome = Outcome(practice.give_up(campus(), actor, card.id))
    except Refused as error:
        return None, str(error)
    answers.take(outcome.card)
    answers.problems = dict(zip(enumerate(typed.texts), outcome.problems, strict=False))
    return outcome, ""


_ACTIONS = ("submit", "hint", "give-up")
