"""The Reports page: how many flags are waiting in each class, and those from people with no class."""

import streamlit as st

from quizkit.course.work import flags
from quizkit.web.pages import waiting_flags
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice
from quizkit.web.staff.results import flag_list, pictures


def show() -> None:
    person = visit.person()
    raised = flags.from_outside(campus(), person)
    ui.title("Reports")
    class_choice.carry_class(person)
    st.html(f"<style>{pictures.STYLE}</style>")
    if task_id := visit.number("reported"):
        flag_list.opened(person, None, task_id)
        return
    waiting_flags.show(person, outside=False)
    ui.heading("From guests and others with no class")
    ui.small("All staff on this server see these. A class's own are under Results, in Flags and faults.")
    flag_list.show(person, None, raised, visit.zone(person))
