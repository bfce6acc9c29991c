"""The quiz form's settings for homework and for late work."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

import pydantic
import streamlit as st

from quizkit.course.quizzes.quiz_plan import MAX_LATE_HOURS, MAX_LATE_WINDOWS, Late, QuizPlan
from quizkit.web.shell import number_box

_MODES = {"quiz": "Quiz or exam", "homework": "Homework"}
_CAPTIONS = ["Marked as a whole when it is handed in.", "Each question is checked at once, and can be tried again."]
_SOLUTIONS = {"hand-in": "After each try", "due": "After the due time", "never": "Not until I change this"}


def mode(plan: QuizPlan, key: str) -> str:
    at = list(_MODES).index(plan.mode)
    return st.radio("Kind", list(_MODES), at, _MODES.__getitem__, f"mode-{key}", captions=_CAPTIONS, horizontal=True)


def settings(plan: QuizPlan, key: str) -> dict[str, Any]:
    """Homework's own, in place of a quiz's clock, attempts and feedback."""
    left, right = st.columns(2)
    with left:
        tries = number_box.ask("Tries at each question", plan.tries, f"tries-{key}", placeholder="No limit")
    at = list(_SOLUTIONS).index(plan.solutions) if plan.homework else 0
    solutions = right.selectbox("Show solutions", _SOLUTIONS, at, _SOLUTIONS.__getitem__, f"homework-solutions-{key}")
    return {"tries": tries.text or None, "solutions": solutions}


def late(plan: QuizPlan, key: str) -> list[dict[str, object]]:
    """The late windows, as a file would give them. A removed row stays as None, so that its keys are not used again."""
    stored = {at: (each.hours, each.percent) for at, each in enumerate(plan.late)}
    rows: dict[int, tuple[Decimal, int] | None] = st.session_state.setdefault(f"late-{key}", stored)
    typed: list[dict[str, object]] = []

    def add() -> None:
        """A day later than the last readable window, and 20 percentage points lower."""
        hours, percent = Decimal(0), 100
        for each in typed:
            with suppress(pydantic.ValidationError):
                window = Late.model_validate(each)
                hours, percent = window.hours, window.percent
        rows[len(rows)] = (min(hours + 24, Decimal(MAX_LATE_HOURS)), max(percent - 20, 1))

    with st.container():
        for row, start in list(rows.items()):
            if start is None:
                continue
            name = f"Late window {len(typed) + 1}"
            with st.container(horizontal=True, vertical_alignment="bottom"):
                hours = number_box.ask(
                    f"{name}: hours after the due time", start[0], f"late-hours-{key}-{row}", width=260
                )
                percent = number_box.ask("Percent earned", start[1], f"late-{key}-{row}", width=140)
                st.button(
                    "Remove", f"late-remove-{key}-{row}", type="tertiary", on_click=rows.update, args=({row: None},)
                )
            typed.append({"hours": hours.text, "percent": percent.text})
    full = len(typed) >= MAX_LATE_WINDOWS
    st.button("Add a late window", f"late-add-{key}", icon=":material/add:", on_click=add, disabled=full)
    return typed
