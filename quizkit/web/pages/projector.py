"""A live round, on the hall's screen. It covers the whole window."""

from contextlib import suppress

import streamlit as st

from quizkit.course.people import classes
from quizkit.errors import Unavailable
from quizkit.web.player import mount
from quizkit.web.shell import visit
from quizkit.web.shell.server import campus


def show() -> None:
    with suppress(Unavailable):  # it covers the frame's notice on a simulated class, so it has its own
        st.session_state["simulated"] = any(each.simulated for each in classes.mine(campus(), visit.person()))
    mount.show("projector", simulated=st.session_state.get("simulated", False))
