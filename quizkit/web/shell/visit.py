"""Who is at the page. It is asked afresh on every run, so that signing out takes effect in open tabs."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from html import escape
from typing import ParamSpec
from urllib.parse import quote, urlencode
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.authoring.catalogue import NotInCatalogue
from quizkit.course import times
from quizkit.course.access import Person
from quizkit.course.people import classes, sessions
from quizkit.errors import Refused, Unavailable
from quizkit.web.shell import ui
from quizkit.web.shell.cookies import CSRF_COOKIE, SESSION_COOKIE
from quizkit.web.shell.server import campus
from quizkit.web.shell.tuning import PAGE_FRAGMENT

Arguments = ParamSpec("Arguments")


class SignedOut(Exception):
    """The page needs a person, and has only a visitor."""


def someone() -> Person | None:
    return sessions.who(campus(), st.context.cookies.get(SESSION_COOKIE))


def person() -> Person:
    if found := someone():
        return found
    raise SignedOut


@contextmanager
def explained() -> Iterator[None]:
    """Show a refusal's sentence where it happened, and go on with the page."""
    try:
        yield
    except (Refused, NotInCatalogue) as error:
        ui.note(str(error), "bad")


def fragment(
    show: Callable[Arguments, None], every: float | None = None, key: str | None = None
) -> Callable[Arguments, None]:
    """A part of a page that reruns alone. If its person has signed out, the whole page is drawn again."""

    @functools.wraps(show)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        try:
            with explained():
                show(*args, **kwargs)
        except SignedOut:
            st.rerun()

    return st.fragment(guarded, run_every=every, key=key)


def page(show: Callable[[], None]) -> Callable[[], None]:
    """A page's `show` as one fragment, which `redraw_page` can rerun without the menu and the style."""

    def framed() -> None:
        with suppress(Unavailable):  # the page may have text to keep up
            person()  # a visitor is invited in, which a fragment cannot do
        fragment(show, key=PAGE_FRAGMENT)()

    return framed


def redraw_page() -> None:
    """For a widget's callback. Unlike a full rerun, this keeps any button press that came in the same message."""
    st.rerun(PAGE_FRAGMENT)


def number(name: str) -> int | None:
    """A whole number from the address, if it is one that could be an id."""
    text = st.query_params.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def zone(of: Person) -> ZoneInfo:
    """Their newest class's time zone or, with no class, their browser's."""
    if theirs := classes.mine(campus(), of):
        return theirs[-1].zone
    return ZoneInfo(st.context.timezone or "UTC") if st.context.timezone in times.zone_names() else ZoneInfo("UTC")


def ways_in(path: str, *, as_guest: bool = True) -> None:
    """The buttons that let a visitor in and then lead to `path`, with the present query."""
    destination = path + (f"?{urlencode(st.query_params.to_dict())}" if st.query_params else "")
    after = f"?next={quote(destination)}"
    guest = as_guest and campus().guests
    st.html(
        '<form class="qk-actions" method="post" action="/account/start">'
        f'<input type="hidden" name="csrf" value="{escape(st.context.cookies.get(CSRF_COOKIE, ""))}">'
        f'<input type="hidden" name="next" value="{escape(destination)}">'
        + ('<button class="primary">Start practising</button>' if guest else "")
        + f'<a class="{"" if guest else "primary"}" href="/account/sign-in{after}">Sign in</a>'
        f'<a href="/account/sign-up{after}">Create an account</a></form>'
    )
