"""The class's stated confidence against its success."""

import streamlit as st

from quizkit.course.reports.insights import calibration
from quizkit.web.pages import calibration_report
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing) -> None:
    ui.heading("Does the class know when it is right?")
    if found := calibration.of_class(campus(), viewing.person, viewing.selection):
        with st.container(width=720):
            calibration_report.verdict(found, "The class is")
            calibration_report.diagram(found)
    else:
        st.markdown("No answer has a confidence yet. Ask students to tap how sure they are before they submit.")
