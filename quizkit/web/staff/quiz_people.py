"""The students of one quiz: who has begun it, and who has terms of their own."""

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.answering import reopening
from quizkit.course.people.classes import Class
from quizkit.course.quizzes.quizzes import Quiz, Use
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import extensions, turnout


def show(person: Person, taught: Class, quiz: Quiz, use: Use) -> None:
    if (folder := st.expander("Who has begun", key=f"turnout-{quiz.id}", on_change="rerun")).open:
        with folder:
            turnout.show(taught, quiz)
    ran_out = reopening.offered(campus(), person, quiz.id) if use.begun else []
    if (folder := st.expander("Extensions", key=f"extensions-{quiz.id}", on_change="rerun")).open:
        with folder:
            extensions.show(person, taught, quiz, ran_out)
    with st.container():  # always there, so that what follows keeps its place
        if ran_out and not folder.open:
            count = counted(len(ran_out), "attempt")
            ui.note(f"{count} ran out before more time was given, and can be reopened under Extensions.", "warning")
