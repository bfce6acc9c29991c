"""The log of templates that failed: each entry leads to its variant, and can be cleared."""

from collections.abc import Sequence
from html import escape
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.course import faults, times
from quizkit.course.access import Person
from quizkit.course.faults import Failure
from quizkit.phrases import counted
from quizkit.web.shell import actions, ui
from quizkit.web.shell.server import campus


def show(failures: Sequence[Failure], person: Person, zone: ZoneInfo) -> None:
    for failure in failures:
        who = f"Students met it {counted(failure.count, 'time')}" if failure.count else "Only staff have met it"
        when = f"{who}, last on {times.shown(failure.at, zone)}."
        ui.note(when, "bad" if failure.count else "warning", lead=failure.template, typed=failure.detail)
        with st.container(horizontal=True, vertical_alignment="center"):
            if failure.seed:
                # A whole page load, since the Templates page reads its address only when it is opened.
                address = escape(f"/templates?{urlencode({'template': failure.template, 'seed': failure.seed})}")
                st.html(f'<a href="{address}">Open seed {escape(failure.seed)}</a>', width="content")
            if st.button("Clear", key=f"clear-{failure.template}-{failure.detail}", type="tertiary"):
                faults.clear(campus(), person, failure.template, failure.detail)
                actions.done(f"Cleared a failure of {failure.template}. It will be listed again if it recurs.")
