"""Files that pages hand over, made only when someone asks for them."""

import asyncio
from collections.abc import Callable
from html import escape
from urllib.parse import quote

import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from streamlit.proto.BackMsg_pb2 import BackendOperationRequest
from streamlit.proto.ForwardMsg_pb2 import BackendOperationResponse, DeferredFileResponsePayload
from streamlit.runtime import app_session
from streamlit.runtime.backend_operation_handler import DeferredFileHandler
from streamlit.runtime.media_file_storage import MediaFileStorageError

from quizkit.course.access import Person
from quizkit.course.people import classes, sessions
from quizkit.course.people.classes import Class
from quizkit.course.reports import responses
from quizkit.errors import Forbidden, Refused
from quizkit.lms.responses import chunks
from quizkit.web.http import door
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus

_RESPONSES = "/responses.csv"


def button(label: str, file_name: str, make: Callable[[Person], bytes], media_type: str = "") -> None:
    """`make` runs on the click, and is told afresh who is asking. If it refuses, the reason shows under the button."""
    session = st.context.cookies.get(SESSION_COOKIE)
    media_type = media_type or ("application/json" if file_name.endswith(".json") else "text/csv")
    st.download_button(
        label, lambda: make(_signed_in(session)), file_name, media_type, on_click="ignore", icon=":material/download:"
    )


class _ClickHandler(DeferredFileHandler):
    """Replaces Streamlit's handler, which logs a refusal as a crash and says only that the download failed."""

    async def handle(self, request: BackendOperationRequest, session_id: str) -> BackendOperationResponse:
        try:
            url = await asyncio.to_thread(self._get_media_file_mgr().execute_deferred, request.deferred_file.file_id)
        except MediaFileStorageError as error:
            if not isinstance(error.__cause__, Refused):
                raise
            return BackendOperationResponse(request_id=request.request_id, error_msg=str(error.__cause__))
        file = DeferredFileResponsePayload(url=url)
        return BackendOperationResponse(request_id=request.request_id, deferred_file=file)


app_session.DeferredFileHandler = _ClickHandler  # type: ignore[attr-defined]


def responses_link(taught: Class) -> None:
    """A route serves this one, because a download button holds its whole file in memory."""
    address = escape(f"{_RESPONSES}?class={quote(taught.slug)}")
    # A new tab closes itself for a file, and stays to show a refusal. The `download` attribute would hide that.
    st.html(f'<div class="qk-actions"><a href="{address}" target="_blank">Download all responses</a></div>')


def _responses(request: Request) -> Response:
    try:
        person = _signed_in(request.cookies.get(SESSION_COOKIE))
        taught = classes.find(campus(), person, request.query_params.get("class", ""))
        rows = responses.stream(campus(), person, taught.id)
    except Refused as error:
        return PlainTextResponse(str(error), door.status_of(error))
    saved_as = f"attachment; filename*=UTF-8''{quote(taught.slug)}-responses.csv"
    headers = {"Content-Disposition": saved_as, "Cache-Control": "no-store"}
    return StreamingResponse(chunks(rows), media_type="text/csv", headers=headers)


def _signed_in(session: str | None) -> Person:
    if person := sessions.who(campus(), session):
        return person
    raise Forbidden("Sign in first.")


ROUTES = [Route(_RESPONSES, _responses)]
