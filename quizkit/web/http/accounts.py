"""The HTTP routes: the health check, and the forms that set a cookie, which a Streamlit page cannot do."""

import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta

import anyio
import jinja2
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from quizkit.authoring import time_limit
from quizkit.course.access import Person
from quizkit.course.limits import TooFast
from quizkit.course.people import accounts, sessions
from quizkit.course.rosters import links
from quizkit.errors import Forbidden, Refused, Unavailable
from quizkit.web.shell import modules
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus

MAX_FORM_BYTES = 20_000

_PAGE = jinja2.Environment(loader=jinja2.PackageLoader("quizkit.web", "assets"), autoescape=True).get_template(
    "account.html"
)
# A hall signing in together would otherwise take every thread and connection, and saves would queue behind it.
_SIGNING_IN = anyio.CapacityLimiter(4)
_STATUSES = {TooFast: 429, Unavailable: 503, Forbidden: 403}


@dataclass(frozen=True)
class Posted:
    """A request's query and form fields together; a missing field is empty."""

    fields: Mapping[str, str]
    token: str
    address: str

    @property
    def person(self) -> Person | None:
        return sessions.who(campus(), self.token)

    @property
    def destination(self) -> str:
        """Where to go afterwards: only ever a page of this server."""
        return (
            self.fields["next"] if re.fullmatch(r"/([\w-]+)?(\?[\w=&%.+-]*)?", self.fields["next"], re.ASCII) else "/"
        )


def _start(posted: Posted) -> str:
    return posted.token if posted.person else sessions.start_as_guest(campus(), posted.address)


def _sign_in(posted: Posted) -> str:
    return sessions.sign_in(campus(), posted.fields["login"], posted.fields["password"], posted.address)


def _sign_up(posted: Posted) -> str:
    login, name, password = (posted.fields[field] for field in ("login", "name", "password"))
    return accounts.sign_up(campus(), posted.person, login, name, password, posted.address)


def _use_link(posted: Posted) -> str:
    token, login, name, password = (posted.fields[field] for field in ("token", "login", "name", "password"))
    return links.redeem(campus(), token, posted.person, login, name, password)


def _change_password(posted: Posted) -> str:
    if (person := posted.person) is None or person.guest:
        raise Forbidden("Sign in first.")
    return accounts.change_password(campus(), person, posted.fields["old"], posted.fields["password"], posted.address)


def _sign_out(posted: Posted) -> str:
    sessions.sign_out(campus(), posted.token)
    return ""


def _form(name: str, act: Callable[[Posted], str]) -> Route:
    """A page with a form. `act` carries it out and gives the session that the browser should then hold."""

    async def endpoint(request: Request) -> Response:
        fields = defaultdict(str, request.query_params)
        if request.method == "POST":
            if int(request.headers.get("content-length", MAX_FORM_BYTES + 1)) > MAX_FORM_BYTES:
                return PlainTextResponse("That form is too large.", 413)
            fields.update({key: str(value) for key, value in (await request.form(max_files=0)).items()})
        posted = Posted(fields, request.cookies.get(SESSION_COOKIE, ""), request.client.host if request.client else "")
        threads = _SIGNING_IN if request.method == "POST" else None
        return await anyio.to_thread.run_sync(_respond, request, name, act, posted, limiter=threads)

    return Route(f"/account/{name}", endpoint, methods=["GET", "POST"])


def _respond(request: Request, name: str, act: Callable[[Posted], str], posted: Posted) -> Response:
    page = {"form": name, "fields": posted.fields, "next": posted.destination, "csrf": request.state.csrf}
    page["modules"] = modules.ADDRESS
    status = 200
    try:
        page["person"] = posted.person
        if name == "link":
            page["link"] = links.invitation(campus(), posted.fields["token"])
        if request.method == "POST":
            if not secrets.compare_digest(posted.fields["csrf"].encode(), request.state.csrf.encode()):
                raise Forbidden("That form had expired, or this browser blocks cookies. Please try again.")
            token = act(posted)
            life = sessions.GUEST_LIFE if name == "start" else sessions.ACCOUNT_LIFE
            return _holding(token, life, RedirectResponse(posted.destination, 303), request)
    except Refused as error:
        page["problem"], status = str(error), _STATUSES.get(type(error), 400)
    return HTMLResponse(_PAGE.render(page), status, headers={"Cache-Control": "no-store"})


def _holding(token: str, life: timedelta, response: Response, request: Request) -> Response:
    seconds = int(life.total_seconds()) if token else 0
    response.set_cookie(SESSION_COOKIE, token, seconds, httponly=True, secure=request.url.scheme == "https")
    return response


def _health(_: Request) -> Response:
    if time_limit.stuck():
        return PlainTextResponse("An exercise's code cannot be stopped. Restart the server.", 503)
    return PlainTextResponse("ok") if campus().db.healthy() else PlainTextResponse("The database is unavailable.", 503)


ROUTES = [
    Route("/healthz", _health),
    _form("start", _start),
    _form("sign-in", _sign_in),
    _form("sign-up", _sign_up),
    _form("link", _use_link),
    _form("password", _change_password),
    _form("sign-out", _sign_out),
]
