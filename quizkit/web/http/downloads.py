"""Files that pages hand over, made only when someone asks for them."""

from collections.abc import Callable
from html import escape
from urllib.parse import quote

import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from quizkit.course.access import Person
from quizkit.course.people import classes, sessions
from quizkit.course.people.classes import Class
from quizkit.course.reports import responses
from quizkit.errors import Forbidden, Refused
from quizkit.lms.responses import chunks
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus

_RESPONSES = "/responses.csv"


def button(label: str, file_name: str, make: Callable[[Person], bytes], media_type: str = "") -> None:
    """`make` runs on the click, away from the page, so it is told afresh who is asking."""
    token = st.context.cookies.get(SESSION_COOKIE)
    media_type = media_type or ("application/json" if file_name.endswith(".json") else "text/csv")
    st.download_button(
        label, lambda: make(_signed_in(token)), file_name, media_type, on_click="ignore", icon=":material/download:"
    )


def responses_link(taught: Class) -> None:
    """A route serves this one, because a download button holds its whole file in memory."""
    address = escape(f"{_RESPONSES}?class={quote(taught.slug)}")
    st.html(f'<div class="qk-actions"><a href="{address}" download>Download all responses</a></div>')


def _responses(request: Request) -> Response:
    try:
        person = _signed_in(request.cookies.get(SESSION_COOKIE))
        taught = classes.find(campus(), person, request.query_params.get("class", ""))
        rows = responses.stream(campus(), person, taught.id)
    except Refused as error:
        return PlainTextResponse(str(error), 403 if isinstance(error, Forbidden) else 503)
    saved_as = f"attachment; filename*=UTF-8''{quote(taught.slug)}-responses.csv"
    headers = {"Content-Disposition": saved_as, "Cache-Control": "no-store"}
    return StreamingResponse(chunks(rows), media_type="text/csv", headers=headers)


def _signed_in(token: str | None) -> Person:
    if person := sessions.who(campus(), token):
        return person
    raise Forbidden("Sign in first.")


ROUTES = [Route(_RESPONSES, _responses)]
