"""Who is at the page. It is asked afresh on every run, so that signing out takes effect in open tabs."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from urllib.parse import quote, urlencode, urlsplit
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.authoring.catalogue import NotInCatalogue
from quizkit.course import times
from quizkit.course.access import Person
from quizkit.course.people import classes, sessions
from quizkit.errors import Refused
from quizkit.web.shell import ui
from quizkit.web.shell.cookies import CSRF_COOKIE, SESSION_COOKIE
from quizkit.web.shell.server import campus


class SignedOut(Exception):
    """The page needs a person, and has only a visitor."""


def someone() -> Person | None:
    return sessions.who(campus(), session())


def session() -> str:
    return st.context.cookies.get(SESSION_COOKIE, "")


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


def number(name: str) -> int | None:
    """A whole number from the address, if it is one that could be an id."""
    text = st.query_params.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


def zone(of: Person) -> ZoneInfo:
    """Their newest class's time zone or, with no class, their browser's."""
    if theirs := classes.mine(campus(), of):
        return theirs[-1].zone
    reported = st.context.timezone or ""
    return ZoneInfo(reported if reported in times.zone_names() else "UTC")


def ways_in(path: str, *, as_guest: bool = True) -> None:
    """The buttons that let a visitor in and then lead to `path`, with the present query."""
    destination = path + (f"?{urlencode(st.query_params.to_dict())}" if st.query_params else "")
    after = f"?next={quote(destination)}"
    guest = as_guest and campus().guests
    st.html(
        f'<form class="qk-actions" method="post" action="/account/start">{hidden_fields(next=destination)}'
        + ('<button class="primary">Start practising</button>' if guest else "")
        + f'<a class="{"" if guest else "primary"}" href="/account/sign-in{after}">Sign in</a>'
        + (f'<a href="/account/sign-up{after}">Create an account</a>' if campus().password_sign_up else "")
        + "</form>"
    )


def hidden_fields(**fields: str) -> str:
    """For a form that posts to one of our routes, with the token that shows it to be ours."""
    fields["csrf"] = st.context.cookies.get(CSRF_COOKIE, "")
    return "".join(f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items())


def origin() -> str:
    """This server's scheme and host, as the browser reaches it."""
    address = urlsplit(st.context.url or "")
    return f"{address.scheme}://{address.netloc}"
