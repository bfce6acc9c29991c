"""What students have flagged, and which templates have failed."""

import streamlit as st

from quizkit.course import faults
from quizkit.course.work import flags
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import template_failures
from quizkit.web.staff.results import flag_list
from quizkit.web.staff.results.controls import Viewing


def show(viewing: Viewing) -> None:
    if task_id := visit.number("reported"):
        flag_list.opened(viewing.person, viewing.taught.id, task_id)
        return
    left, right = st.columns([3, 2], gap="large")
    with left:
        ui.heading("Students' flags")
        raised = flags.in_class(campus(), viewing.person, viewing.taught.id)
        flag_list.show(viewing.person, viewing.taught.id, raised, viewing.taught.zone, ", whatever the filters")
        if flags.waiting(campus(), viewing.person).get(None):
            sitemap.link("reports", "Reports from guests and others with no class are waiting too")
    with right:
        ui.heading("Template faults")
        failed = faults.recent(campus(), viewing.person)
        st.caption("From the whole server. None cost a student a mark." if failed else "No template has failed.")
        template_failures.show(failed, viewing.person, viewing.taught.zone)
