"""A class's results: a menu of views, the filters, and the one view that is open."""

import importlib

import streamlit as st

from quizkit.course.answering import arranging
from quizkit.course.reports.insights import scope
from quizkit.course.reports.insights.scope import Selection
from quizkit.web.pages import waiting_flags
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice
from quizkit.web.staff.results import controls, filters, pictures, students
from quizkit.web.staff.results.controls import Viewing

# Each tab, and its views. A view's address is its module's name in this package, with hyphens.
TABS = {
    "What should I reteach?": {
        "overview": "Overview",
        "lesson": "Topic by topic",
        "follow-ups": "Did it work?",
        "predictions": "Predictions",
    },
    "Who needs help?": {"behind": "Behind or quiet", "mastery-map": "Mastery map", "students": "One student"},
    "How is the class doing?": {"quizzes": "Quiz scores", "activity": "Activity", "calibration": "Confidence"},
    "Are my questions sound?": {
        "templates": "Difficulty",
        "wrong-answers": "Wrong answers",
        "fairness": "Fairness",
        "problems": "Flags and faults",
    },
}
VIEWS = {view: title for views in TABS.values() for view, title in views.items()}
RECENT = ("overview", "lesson")  # these open on the last active week, and the others on the whole term
_NEED_NO_ANSWERS = ("follow-ups", "quizzes", "students", "problems")


def show() -> None:
    person, taught = class_choice.chosen_class("Results")
    st.html(f"<style>{pictures.STYLE}</style>")
    view, task_id = _menu(), visit.number("task")
    controls.mark_links_followed()
    with st.container():
        if task_id or view == "problems":
            selection = Selection(taught.id)
        elif view == "follow-ups":
            selection = filters.section_only(person, taught)
        else:
            selection = filters.show(person, taught, recent=view in RECENT)
    catalogue = arranging.of_class(campus(), person, taught.id).arrange(campus().catalogue)
    viewing = Viewing(person, taught, selection, catalogue)
    if view == "overview" and not task_id:
        waiting_flags.show(person)
    if task_id:
        students.one_task(viewing, task_id)
    elif view in _NEED_NO_ANSWERS or _has_answers(viewing):
        importlib.import_module(f"quizkit.web.staff.results.{view.replace('-', '_')}").show(viewing)


def _menu() -> str:
    asked, state = st.query_params.get("view", ""), st.session_state
    view = asked if asked in VIEWS else "overview"
    tab = state["results-tab"] = next(tab for tab, views in TABS.items() if view in views)
    key = f"results-view-{list(TABS).index(tab)}"
    state[key] = view
    with st.container(gap="xsmall"):
        st.pills(
            "Your question",
            TABS,
            required=True,
            key="results-tab",
            on_change=lambda: controls.go(view=next(iter(TABS[state["results-tab"]]))),
            label_visibility="collapsed",
        )
        st.segmented_control(
            "View",
            TABS[tab],
            required=True,
            format_func=VIEWS.__getitem__,
            key=key,
            on_change=lambda: controls.go(view=state[key]),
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
