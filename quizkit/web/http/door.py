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
from quizkit.lms.openid import ProviderFailed
from quizkit.phrases import counted
from quizkit.web.shell import modules
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus, provider

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MAX_FORM_BYTES = 20_000
AT_ONCE = 4

TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader("quizkit.web", "assets"), autoescape=True)
TEMPLATES.globals.update(ago=times.ago, counted=counted, modules=modules.ADDRESS)
_PAGE = TEMPLATES.get_template("account.html")
_THREADS = anyio.CapacityLimiter(AT_ONCE)
STATUSES = {TooFast: 429, Unavailable: 503, ProviderFailed: 502, Forbidden: 403}


async def in_turn(work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Run a write at the door. A hall signing in would otherwise take every thread and connection from the saves."""
    return await anyio.to_thread.run_sync(work, *arguments, limiter=_THREADS)


def destination(asked: str) -> str | None:
    """Where to go afterwards, unless it is anything but a page of this server."""
    return asked or "/" if re.fullmatch(r"(/([\w-]+)?(\?[\w=&%.+~-]*)?)?", asked, re.ASCII) else None


@dataclass(frozen=True)
class Posted:
    """A request's query and form fields together; a missing field is empty."""

    fields: Mapping[str, str]
    token: str
    address: str
    csrf: str

    @classmethod
    def of(cls, request: Request, fields: Mapping[str, str]) -> "Posted":
        token, address = request.cookies.get(SESSION_COOKIE, ""), request.client.host if request.client else ""
        return cls(defaultdict(str, fields), token, address, request.state.csrf)

    @property
    def person(self) -> Person | None:
        return sessions.who(campus(), self.token)

    @property
    def owner(self) -> Person | None:
        """The same, but for a guest whose answers the person at the keyboard says are somebody else's."""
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
    status = STATUSES.get(type(problem), 400) if problem else 200
    return HTMLResponse(_PAGE.render(shown, problem=problem), status, headers={"Cache-Control": "no-store"})


def holding(token: str, life: timedelta, response: Response, request: Request) -> Response:
    seconds = int(life.total_seconds()) if token else 0
    response.set_cookie(SESSION_COOKIE, token, seconds, httponly=True, secure=request.url.scheme == "https")
    return response
