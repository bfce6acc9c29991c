"""One attempt at an assigned quiz: its questions while it is open, and its review afterwards."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import streamlit as st

from quizkit.course import times
from quizkit.course.answering import sittings
from quizkit.course.answering.sittings import SETTLING_TIME, Attempt
from quizkit.course.quizzes import scores
from quizkit.course.work.cards import Card
from quizkit.errors import Refused, Unavailable
from quizkit.phrases import letter
from quizkit.web.player import feedback, sheet
from quizkit.web.player.sheet import Sheet
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus

_CHECK_EVERY = 60  # seconds
_TIMER_FROM = 6 * 3600


@visit.page
def show() -> None:
    sitting = st.session_state["sitting"] = _sitting(visit.number("id") or 0)
    ui.title(sitting.title)
    if sitting.preview:
        ui.note("It counts for nothing, and shows its solutions as soon as it is handed in.", lead="This is a preview.")
    if sitting.free_points:
        ui.note(
            f"Part of this quiz could not be set. That is our fault, so you get its {ui.points(sitting.free_points)}."
        )
    if sitting.handed_in_at:
        _review(sitting, sitting.handed_in_at)
        return
    if sitting.deadline:
        left = (sitting.deadline + SETTLING_TIME - campus().now()).total_seconds() + 0.5
        # Spaced so that the last check falls just after the deadline.
        visit.fragment(_watch, every=max(1, left / math.ceil(left / _CHECK_EVERY or 1)))(sitting.id, sitting.deadline)
    if not sitting.open:
        ui.note("Your saved answers are being handed in.", lead="Time is up.")
        return
    closing = (
        f" They are handed in for you on {times.shown(sitting.deadline, sitting.zone)}." if sitting.deadline else ""
    )
    ui.small(f"Your answers are saved as you type.{closing}")
    sheets = sheet.lay_out(sitting.cards)
    for number, answers in enumerate(sheets, 1):
        with st.container(border=True):
            _heading(number, answers.card)
            feedback.question(answers.card)
            _answering(answers)
            feedback.flag(answers.card)
    _hand_in(sitting, sheets)


def _sitting(sitting_id: int) -> Attempt:
    """While the database is away, the attempt as this page last had it, so that unsaved text stays in its boxes."""
    known: Attempt | None = st.session_state.pop("sitting", None)
    try:
        return sittings.view(campus(), visit.person(), sitting_id)
    except Unavailable:
        sheets: dict[int, Sheet] = st.session_state.get("sheets", {})
        if known is None or known.id != sitting_id or list(sheets) != [card.id for card in known.cards]:
            raise
        return replace(known, cards=tuple(answers.card for answers in sheets.values()))


def _heading(number: int, card: Card) -> None:
    earned = "" if card.credit is None else f"{scores.shown(card.credit * card.points)} of "
    made = "" if card.marked else " for making a prediction"
    ui.heading(f"Question {number}")
    ui.small(f"{earned}{ui.points(card.points)}{made}")


def _watch(sitting_id: int, shown_deadline: datetime) -> None:
    with suppress(Unavailable):
        if sittings.state(campus(), visit.person(), sitting_id) != (shown_deadline, False):
            st.rerun()
    if (left := (shown_deadline - campus().now()).total_seconds()) < _TIMER_FROM:
        st.html(
            f'<div class="qk-timer" role="timer" data-left="{left:.3f}">{max(0, math.ceil(left / 60))} min left</div>'
        )


@visit.fragment
def _answering(answers: Sheet) -> None:
    answers.save()
    if not answers.card.open:
        st.rerun()
    answers.show()


def _hand_in(sitting: Attempt, sheets: Sequence[Sheet]) -> None:
    """Two presses: the second stands only if the warnings that it was given under are still all there is to say."""
    warnings = [warning for number, answers in enumerate(sheets, 1) for warning in _warnings(number, answers)]
    confirm, warned = f"confirm-{sitting.id}", f"warned-{sitting.id}"
    confirmed = st.session_state.get(confirm, False)
    if confirmed and set(warnings) <= st.session_state.get(warned, set()) and not any(each.unsaved for each in sheets):
        try:
            sittings.hand_in(campus(), visit.person(), sitting.id)
            st.rerun()
        except Refused as error:
            ui.note(str(error), "bad", lead="That was not handed in.")
    if st.button("Hand in", "hand-in", type="primary") or confirmed:
        st.session_state[warned] = set(warnings)
        if warnings:
            ui.note("\n" + "\n".join(warnings), "warning", lead="Before you hand in:")
        else:
            ui.note("Every answer is saved and can be read.", "good")
        st.button("Yes, hand it in now", confirm, type="primary")


def _warnings(number: int, answers: Sheet) -> list[str]:
    if answers.unsaved:
        return [f"Question {number} is not saved, so the quiz cannot be handed in yet."]
    found = [f"Question {number} was changed in another tab or on another device."] if answers.replaced else []
    for at, (box, text) in enumerate(zip(answers.card.parts, answers.typed.texts, strict=True)):
        name = f"Question {number}" + f" ({letter(at)})" * (len(answers.card.parts) > 1)
        if not text.strip():
            found.append(f"{name} is blank.")
        elif problem := box.read(text).problem:
            found.append(f"{name} cannot be read. {problem}")
    return found


def _review(sitting: Attempt, handed_in_at: datetime) -> None:
    by_the_clock = ", when time ran out" if handed_in_at == sitting.deadline else ""
    ui.note(f"{times.shown(handed_in_at, sitting.zone)}{by_the_clock}.", "good", lead="Handed in")
    if sitting.score is None:
        st.markdown("Your score and feedback will appear here when your instructor releases them.")
    else:
        ui.numbers([("Your score", f"{scores.shown(sitting.score)} out of {scores.shown(sitting.possible)}")])
        if not sitting.released.solutions:
            st.markdown("Solutions will appear here when your instructor releases them.")
    for number, card in enumerate(sitting.cards, 1):
        with st.container(border=True):
            _heading(number, card)
            feedback.whole(card)
            feedback.flag(card)
    if st.button("Back to quizzes"):
        sitemap.go("quiz-builder" if sitting.preview else "quizzes")
