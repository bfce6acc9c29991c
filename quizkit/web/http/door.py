"""What the routes that sign people in and out share: their few threads, their form and page, and the session cookie."""

import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar, TypeVarTuple

import anyio
import jinja2
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from quizkit.course import times
from quizkit.course.access import Person
from quizkit.course.limits import TooFast
from quizkit.course.people import guests, sessions
from quizkit.course.rosters import links
from quizkit.errors import Forbidden, Refused, Unavailable
from quizkit.lms.lti.calls import Declined, Outage
from quizkit.lms.openid import ProviderFailed
from quizkit.phrases import counted
from quizkit.web.shell import modules, ui
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus, provider

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MAX_FORM_BYTES = 20_000
AT_ONCE = 4

TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader("quizkit.web", "assets"), autoescape=True)
TEMPLATES.globals.update(ago=times.ago, counted=counted, modules=modules.ADDRESS, form_script=ui.FORM_SCRIPT)
_PAGE = TEMPLATES.get_template("account.html")
_THREADS = anyio.CapacityLimiter(AT_ONCE)
_STATUSES = {Forbidden: 403, TooFast: 429, ProviderFailed: 502, Outage: 502, Declined: 502, Unavailable: 503}


async def in_turn(work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Run `work` on one of a few threads, or a hall signing in would take every thread and connection from saves."""
    return await anyio.to_thread.run_sync(work, *arguments, limiter=_THREADS)


def status_of(problem: Refused) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(problem, kind)), 400)


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def destination(asked: str) -> str | None:
    """Where to go afterwards, or None if that is not a page of this server."""
    return (asked or "/") if re.fullmatch(r"(/([\w-]+)?(\?[\w=&%.+~-]*)?)?", asked, re.ASCII) else None


@dataclass(frozen=True)
class Posted:
    """A request's query and form fields together; a missing field is empty."""

    fields: Mapping[str, str]
    session: str
    address: str
    csrf: str

    @classmethod
    def of(cls, request: Request, fields: Mapping[str, str]) -> "Posted":
        session = request.cookies.get(SESSION_COOKIE, "")
        return cls(defaultdict(str, fields), session, client_address(request), request.state.csrf)

    @property
    def person(self) -> Person | None:
        return sessions.who(campus(), self.session)

    @property
    def owner(self) -> Person | None:
        """As `person`, but None for a guest whose answers the person at the keyboard says are somebody else's."""
        person = self.person
        return None if person and person.guest and self.fields["not_mine"] else person

    @property
    def destination(self) -> str:
        return destination(self.fields["next"]) or "/"

    def check_csrf(self) -> None:
        if not secrets.compare_digest(self.fields["csrf"].encode(), self.csrf.encode()):
            raise Forbidden("That form had expired, or this browser blocks cookies. Please try again.")


async def read(request: Request) -> Posted:
    fields = dict(request.query_params)
    if request.method == "POST":
        if int(request.headers.get("content-length", MAX_FORM_BYTES + 1)) > MAX_FORM_BYTES:
            raise HTTPException(413, "That form is too large.")
        fields.update({key: str(value) for key, value in (await request.form(max_files=0)).items()})
    return Posted.of(request, fields)


def page(form: str, posted: Posted, problem: Refused | None = None, **more: object) -> Response:
    shown = {"form": form, "fields": posted.fields, "next": posted.destination, "csrf": posted.csrf, **more}
    shown |= {"provider": provider(), "passwords": campus().passwords, "sign_up": campus().password_sign_up}
    shown["off_site"] = destination(posted.fields["next"]) is None
    try:
        shown["person"] = person = posted.person
        shown["history"] = person and guests.history(campus(), person)
        if form == "link":
            shown["link"] = links.invitation(campus(), posted.fields["token"])
    except Refused as error:
        problem = problem or error
    status = status_of(problem) if problem else 200
    return HTMLResponse(_PAGE.render(shown, problem=problem), status, headers={"Cache-Control": "no-store"})


def with_session(session: str, life: timedelta, response: Response, request: Request) -> Response:
    """An empty `session` deletes the cookie."""
    seconds = int(life.total_seconds()) if session else 0
    response.set_cookie(SESSION_COOKIE, session, seconds, httponly=True, secure=request.url.scheme == "https")
    return response
