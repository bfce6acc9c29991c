"""What students have flagged, and which templates have failed."""

import streamlit as st

from quizkit.course import faults, times
from quizkit.course.work import flags
from quizkit.course.work.flags import Flag
from quizkit.web.shell import actions, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import failures
from quizkit.web.staff.results import controls, pictures
from quizkit.web.staff.results.controls import Viewing

_PAGE = 10


def show(viewing: Viewing) -> None:
    left, right = st.columns([3, 2], gap="large")
    with left:
        ui.heading("Students' flags")
        raised = flags.in_class(campus(), viewing.person, viewing.taught.id)
        waiting = sum(not flag.resolved for flag in raised)
        st.caption(f"{waiting:,} of {len(raised):,} still open, whatever the filters." if raised else "None so far.")
        pager = controls.Pager(_PAGE, ("flags", viewing.taught.id))
        for flag in raised[pager.page * _PAGE :][:_PAGE]:
            _flag(viewing, flag)
        pager.show(len(raised))
    with right:
        ui.heading("Template faults")
        failed = faults.recent(campus(), viewing.person)
        st.caption("From the whole server. None cost a student a mark." if failed else "No template has failed.")
        failures.show(failed, viewing.person, viewing.taught.zone)


def _flag(viewing: Viewing, flag: Flag) -> None:
    with st.container(border=True, gap="xsmall"):
        title = campus().catalogue.template_title(flag.template)
        st.html(pictures.row(title, f"{flag.student} · {times.shown(flag.at, viewing.taught.zone)}"))
        st.text(flag.comment)
        with st.container(horizontal=True, vertical_alignment="center"):
            controls.open_task(flag.task_id, "flag")
            asking = (campus(), viewing.person, viewing.taught.id, flag.task_id)
            if flag.resolved_at:
                by = f" by {flag.resolver}" if flag.resolver else ""
                ui.small(f"Resolved{by} · {times.shown(flag.resolved_at, viewing.taught.zone)}")
                if st.button("Open again", key=f"reopen-{flag.task_id}", type="tertiary"):
                    flags.reopen(*asking)
                    actions.done(f"{flag.student}'s report on {title} is open again.")
            elif st.button("Mark resolved", key=f"resolve-{flag.task_id}", type="tertiary"):
                flags.resolve(*asking)
                actions.done(f"Resolved {flag.student}'s report on {title}. It is now below the open ones.")
