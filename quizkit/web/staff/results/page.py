"""A class's results: a menu of views, the filters, and the one view that is open."""

import importlib

import streamlit as st

from quizkit.course.reports.insights import scope
from quizkit.web.pages import waiting_reports
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import teaching
from quizkit.web.staff.results import controls, pictures, students
from quizkit.web.staff.results.controls import Viewing

# A view's address is its module's name in this package, with hyphens.
VIEWS = {
    "overview": "Overview",
    "mastery-map": "Mastery map",
    "activity": "Activity",
    "quizzes": "Quizzes",
    "templates": "Templates",
    "wrong-answers": "Wrong answers",
    "fairness": "Fairness",
    "predictions": "Predictions",
    "calibration": "Calibration",
    "students": "Students",
    "problems": "Flags and faults",
}
_NEED_NO_ANSWERS = ("quizzes", "students", "problems")


def show() -> None:
    person, taught = teaching.chosen_class("Results")
    st.html(f"<style>{pictures.STYLE}</style>")
    view = _menu()
    viewing = Viewing(person, taught, controls.filters(person, taught))
    if view == "overview" and not visit.number("task"):
        waiting_reports.show(person)
    if task_id := visit.number("task"):
        students.attempt(viewing, task_id)
    elif view in _NEED_NO_ANSWERS or _has_answers(viewing):
        importlib.import_module(f"quizkit.web.staff.results.{view.replace('-', '_')}").show(viewing)


def _menu() -> str:
    asked = st.query_params.get("view", "")
    view = st.session_state["results-view"] = asked if asked in VIEWS else "overview"
    st.pills(
        "View",
        VIEWS,
        required=True,
        format_func=VIEWS.__getitem__,
        key="results-view",
        on_change=lambda: controls.go(view=st.session_state["results-view"]),
        label_visibility="collapsed",
    )
    return view


def _has_answers(viewing: Viewing) -> bool:
    """If not, say what to do next."""
    extent = scope.extent(campus(), viewing.person, viewing.selection)
    if extent.answered:
        return True
    if viewing.selection.narrowed:
        ui.note("Clear a filter to see more.", lead="No answers fit these filters.")
    elif extent.students:
        ui.note("Results appear as soon as a student practises or hands in a quiz.", lead="No answers yet.")
        sitemap.link("quiz-builder", "Build a quiz", icon=":material/add:")
    else:
        ui.note(f"Import a roster, or give out the join code {viewing.taught.join_code}.", lead="No students yet.")
        sitemap.link("roster", "Import a roster", icon=":material/upload:")
    return False
