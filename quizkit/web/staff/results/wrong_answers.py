"""One template's wrong answers that no mistake explains, and its unreadable input."""

import streamlit as st

from quizkit.course.reports.insights import wrong_answers
from quizkit.course.reports.insights.wrong_answers import LATEST, WrongAnswers
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing) -> None:
    counts = wrong_answers.by_template(campus(), viewing.person, viewing.selection)
    options = {id: viewing.catalogue.template_label(id) for id in counts}
    template = controls.choice("Template, most unexplained first", "template", options)
    found = wrong_answers.of_template(campus(), viewing.person, viewing.selection, template)
    left, right = st.columns([3, 2], gap="large")
    with left:
        _patterns(found)
    with right:
        ui.heading("Unreadable input")
        if found.unreadable:
            st.html("".join(pictures.row(text[:120], counted(count, "student")) for text, count in found.unreadable))
        else:
            st.caption("Everything typed here could be read.")


def _patterns(found: WrongAnswers) -> None:
    ui.heading("Wrong answers that no mistake explains")
    examined = f"{'the latest ' if found.examined == LATEST else ''}{counted(found.examined, 'such answer')}"
    if found.patterns:
        st.caption(f"Shared by two or more students, among {examined}. Each is a candidate for a named mistake.")
    else:
        st.caption(f"No two students share one, among {examined}." if found.examined else "There are none.")
    for number, each in enumerate(found.patterns):
        name = each.relation[:1].upper() + each.relation[1:] or "The same answer"
        detail = f"{counted(each.students, 'student')}, {counted(each.times, 'time')}"
        with st.container(gap=None):
            label = f"{name}, in part {each.part}" if each.part else name
            st.html(pictures.row(label, detail, pictures.bar(each.times / found.examined)))
            pictures.examples(each.examples, f"pattern-{number}")
