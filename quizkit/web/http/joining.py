"""The address on a projector. It lets a phone into the round in one step, as a guest if need be."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from quizkit.course.live import voting
from quizkit.course.people import classes, sessions
from quizkit.errors import Refused
from quizkit.web.http import door
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus


def _let_in(request: Request) -> Response:
    code = classes.tidy_code(request.path_params.get("code", ""))[:20]
    page = f"/live?code={quote(code, safe='')}" if code else "/live"
    onward = RedirectResponse(page, 303, {"Cache-Control": "no-store"})
    try:
        if not code or sessions.who(campus(), request.cookies.get(SESSION_COOKIE)):
            return onward
        if not voting.takes_guests(campus(), code):
            return RedirectResponse(f"/account/sign-in?next={quote(page, safe='')}", 303)
        session = sessions.start_as_guest(campus(), door.client_address(request))
    except voting.NoSuchCode:
        return RedirectResponse(f"{page}&wrong=1", 303)
    except Refused as error:
        return PlainTextResponse(str(error), door.status_of(error))
    return door.with_session(session, sessions.GUEST_LIFE, onward, request)


async def _join(request: Request) -> Response:
    return await door.in_turn(_let_in, request)


ROUTES = [Route("/join", _join), Route("/join/{code}", _join)]
