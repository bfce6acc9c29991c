"""The account forms, which are routes because a Streamlit page cannot set a cookie. Also the health check."""

from collections.abc import Callable

import anyio
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from quizkit.authoring import time_limit
from quizkit.course.people import accounts, sessions
from quizkit.course.rosters import links
from quizkit.errors import Forbidden, Refused
from quizkit.web.http import door, openid
from quizkit.web.http.door import Posted
from quizkit.web.shell.cookies import SIGNED_OUT_COOKIE
from quizkit.web.shell.server import campus, provider


def _start(posted: Posted) -> str:
    return posted.session if posted.person else sessions.start_as_guest(campus(), posted.address)


def _sign_in(posted: Posted) -> str:
    return sessions.sign_in(campus(), posted.fields["login"], posted.fields["password"], posted.address, posted.owner)


def _sign_up(posted: Posted) -> str:
    login, name, password = (posted.fields[field] for field in ("login", "name", "password"))
    return accounts.sign_up(campus(), posted.owner, login, name, password, posted.address)


def _use_link(posted: Posted) -> str:
    token, login, name, password = (posted.fields[field] for field in ("token", "login", "name", "password"))
    return links.redeem(campus(), token, posted.owner, login, name, password)


def _change_password(posted: Posted) -> str:
    if (person := posted.person) is None or person.guest:
        raise Forbidden("Sign in first.")
    return accounts.change_password(campus(), person, posted.fields["old"], posted.fields["password"], posted.address)


def _sign_out(posted: Posted) -> str:
    sessions.sign_out(campus(), posted.session)
    return ""


def _form(name: str, act: Callable[[Posted], str]) -> Route:
    """A page with a form. `act` carries it out and gives the session that the browser should then hold."""

    async def endpoint(request: Request) -> Response:
        posted = await door.read(request)
        if request.method == "POST":
            return await door.in_turn(_respond, request, name, act, posted)
        return await anyio.to_thread.run_sync(door.page, name, posted)

    return Route(f"/account/{name}", endpoint, methods=["GET", "POST"])


def _respond(request: Request, name: str, act: Callable[[Posted], str], posted: Posted) -> Response:
    try:
        posted.check_csrf()
        session = act(posted)
    except Refused as problem:
        return door.page(name, posted, problem)
    response, life = RedirectResponse(posted.destination, 303), sessions.ACCOUNT_LIFE
    if name == "sign-out" and provider():
        response.set_cookie(SIGNED_OUT_COOKIE, "1", int(life.total_seconds()), httponly=True)
    return door.with_session(session, sessions.GUEST_LIFE if name == "start" else life, response, request)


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
    *openid.ROUTES,
]
