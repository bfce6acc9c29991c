"""Saying that an action happened, and asking before one that destroys something. All text here is plain text."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from typing import NoReturn

import streamlit as st

from quizkit.course.access import Person
from quizkit.web.shell import ui, visit

_SECONDS_SHOWN = 12  # as in actions.css
_STYLE = ui.asset("actions.css")


@dataclass
class _News:
    message: str
    id: str = field(default_factory=lambda: secrets.token_hex(4))  # so that the same words twice are shown twice
    first_shown: float | None = None


def say(message: str) -> None:
    """Show `message` when a page is next drawn. Follow it with `sitemap.go`, or call it in a widget's callback."""
    _news()[:] = [_News(message)]


def done(message: str) -> NoReturn:
    """Draw the page again, and show `message` over it, wherever it is scrolled to."""
    say(message)
    st.rerun()


def confirm(question: str, *consequences: str, yes: str, act: Callable[[Person], object], done: str) -> None:
    """Open a dialog that asks before `act`. Call it under `if st.button(...)`, with the target's id in that key.

    `question` names the target, and `consequences` say what goes with it. `yes` labels the button, in our own words.
    `act` is told afresh who is asking, and `done` is said once it has returned.

    A confirmation drawn inside a list would stay open on whichever row moved into its place. A dialog belongs to no
    row. It keeps the `act` that it was opened with, and runs it at most once.
    """
    key, acted = secrets.token_hex(8), False

    @st.dialog("Are you sure?", dismissible=False)  # or the second half of a double click would close it
    def ask() -> None:
        nonlocal acted
        ui.heading(question)
        for consequence in consequences:
            ui.paragraph(consequence)
        with st.container(horizontal=True, key="confirmation"):
            cancelled = st.button("Cancel", key=f"no-{key}")
            agreed = st.button(yes, key=f"yes-{key}", type="primary")
        person, news = visit.someone(), _news()  # fetched first, since any call to Streamlit can end the run
        if cancelled or person is None or acted:
            st.rerun()
        if agreed:
            with visit.explained():
                acted = True
                act(person)
                news[:] = [_News(done)]
                st.rerun()

    ask()


def show_news() -> None:
    """For the frame. There is always one element, so that nothing moves, and a quick rerun does not cut news short."""
    note = ""
    for news in _news():
        news.first_shown = news.first_shown or time.monotonic()
        if time.monotonic() - news.first_shown < _SECONDS_SHOWN:
            note = f'<p class="qk-text" id="news-{news.id}">{escape(news.message)}</p>'
    st.html(f'<div class="qk-news" role="status">{note}</div><style>{_STYLE}</style>')


def _news() -> list[_News]:
    """The latest news, if any. It is in a list, so that it can be replaced without a call to Streamlit."""
    latest: list[_News] = st.session_state.setdefault("news", [])
    return latest
