"""A card's picture or data set, for whoever may see that card. The query names the card as a JSON request would."""

import pydantic
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from quizkit.course.people import sessions
from quizkit.course.work import files
from quizkit.errors import Forbidden, Refused
from quizkit.web.http.player import actions, requests, transport
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus

_SOURCE: pydantic.TypeAdapter[requests.CardSource] = pydantic.TypeAdapter(requests.CardSource)
_RATE = transport.RateLimit()


def serve(request: Request) -> Response:
    try:
        return _file(request)
    except pydantic.ValidationError:
        return PlainTextResponse("That address names no exercise.", 400)
    except Refused as error:
        return PlainTextResponse(str(error), transport.status_of(error), {"Cache-Control": "no-store"})


def _file(request: Request) -> Response:
    caller = transport.Caller(sessions.who(campus(), request.cookies.get(SESSION_COOKIE)), campus().now())
    _RATE.count(caller.person.id, transport.MOST_BY_PERSON)
    card = actions.card_of(caller, _SOURCE.validate_python(dict(request.query_params), strict=False))
    if not (file := next((each for each in card.files if each.digest == request.path_params["digest"]), None)):
        raise Forbidden("That exercise has no such file.")
    headers = {
        "Cache-Control": "private, no-cache",  # a browser asks again, since somebody else may have signed in
        "ETag": f'"{file.digest}"',
        "Content-Disposition": f'attachment; filename="{file.name}"',  # an <img> still shows it, but it is no page
    }
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(files.content(campus(), file), headers=headers, media_type=file.media_type)
