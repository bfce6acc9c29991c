"""The quiz form's settings for homework and for late work."""

from typing import Any

import streamlit as st

from quizkit.course.quizzes.quiz_plan import MAX_LATE_HOURS, MAX_LATE_WINDOWS, MAX_TRIES, QuizPlan

_MODES = {"quiz": "Quiz or exam", "homework": "Homework"}
_MEANINGS = ["Marked as a whole when it is handed in.", "Each question is checked at once, and can be tried again."]
_SOLUTIONS = {"hand-in": "After each try", "due": "After the due time", "never": "Not until I change this"}


def mode(plan: QuizPlan, key: str) -> str:
    at = list(_MODES).index(plan.mode)
    return st.radio("Kind", list(_MODES), at, _MODES.__getitem__, f"mode-{key}", captions=_MEANINGS, horizontal=True)


def settings(plan: QuizPlan, key: str) -> dict[str, Any]:
    """Homework's own, in place of a quiz's clock, attempts and feedback."""
    left, right = st.columns(2)
    tries = left.number_input(
        "Tries at each question", 1, MAX_TRIES, plan.tries, key=f"tries-{key}", placeholder="No limit"
    )
    at = list(_SOLUTIONS).index(plan.solutions) if plan.homework else 0
    solutions = right.selectbox("Show solutions", _SOLUTIONS, at, _SOLUTIONS.__getitem__, f"homework-solutions-{key}")
    return {"tries": tries, "solutions": solutions}


def late(plan: QuizPlan, key: str) -> list[dict[str, object]]:
    """Each row has a number that is never used again, and so can key its widgets."""
    stored = {at: (float(each.hours), each.percent) for at, each in enumerate(plan.late)}
    rows: dict[int, tuple[float, int] | None] = st.session_state.setdefault(f"late-{key}", stored)
    typed: list[tuple[float, int]] = []

    def add() -> None:
        hours, percent = typed[-1] if typed else (0.0, 100)
        rows[len(rows)] = (min(hours + 24, MAX_LATE_HOURS), max(percent - 20, 1))

    with st.container():
        for row, start in list(rows.items()):
            if start is None:
                continue
            name = f"Late window {len(typed) + 1}"
            with st.container(horizontal=True, vertical_alignment="bottom"):
                hours = st.number_input(
                    f"{name}: hours after the due time",
                    *(0.0, float(MAX_LATE_HOURS), start[0], 12.0, "%g"),
                    key=f"late-hours-{key}-{row}",
                    width=260,
                )
                percent = st.number_input("Percent earned", 1, 100, start[1], 5, key=f"late-{key}-{row}", width=140)
                st.button(
                    "Remove", f"late-remove-{key}-{row}", type="tertiary", on_click=rows.update, args=({row: None},)
                )
            typed.append((hours, percent))
    full = len(typed) >= MAX_LATE_WINDOWS
    st.button("Add a late window", f"late-add-{key}", icon=":material/add:", on_click=add, disabled=full)
    return [{"hours": f"{round(hours, 2):g}", "percent": percent} for hours, percent in typed]
