"""A live round, on the hall's screen. It covers the whole window."""

from contextlib import suppress

import streamlit as st

from quizkit.course.people import classes
from quizkit.errors import Unavailable
from quizkit.web.player import mount
from quizkit.web.shell import visit
from quizkit.web.shell.server import campus


def show() -> None:
    # It hides the frame's notice of simulated data, so it shows its own. In an outage, the last answer stands.
    with suppress(Unavailable):
        st.session_state["simulated"] = any(each.simulated for each in classes.mine(campus(), visit.person()))
    mount.show("projector", simulated=st.session_state.get("simulated", False))
