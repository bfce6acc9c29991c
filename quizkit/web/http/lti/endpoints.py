"""The four addresses in a registration: our keys, registering, and the two steps of a launch.

A launch must end in the browser that began it. In a window of its own, a cookie proves that. In a frame, where
browsers block cookies, our script keeps the proof in the frame's storage and posts it with the token.
"""

from collections import defaultdict
from urllib.parse import urlencode

import anyio
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from quizkit.course.lti import keys, launches
from quizkit.course.people import handshakes
from quizkit.course.people.tokens import hashed
from quizkit.lms.lti import launching, registering, vocabulary
from quizkit.web.http import door
from quizkit.web.http.lti import arriving, pages
from quizkit.web.shell.server import campus

# Threads that may wait for an LMS, so that a slow one holds up neither saves nor other ways of signing in.
_CALLING = anyio.CapacityLimiter(4)


async def key_set(_: Request) -> Response:
    published = await anyio.to_thread.run_sync(keys.published, campus())
    return JSONResponse(published, headers={"Cache-Control": "no-cache"})


async def register(request: Request) -> Response:
    asked = defaultdict(str, request.query_params)
    given = (asked["token"], asked["openid_configuration"], asked["registration_token"])
    platform = await anyio.to_thread.run_sync(registering.register, campus(), *given, limiter=_CALLING)
    return pages.page("registered", pages.ANYWHERE, platform=platform)


async def login(request: Request) -> Response:
    asked = {**request.query_params, **pages.texts(await pages.form(request))}
    begun = await door.in_turn(launching.begin, campus(), asked, door.client_address(request))
    if pages.is_framed(request):
        again = f"{vocabulary.LOGIN}?{urlencode(asked)}"
        return pages.page("leave", pages.ANYWHERE, login=begun, name=_proof_name(begun.state), again=again)
    response, secure = RedirectResponse(begun.url, 302, {"Cache-Control": "no-store"}), request.url.scheme == "https"
    # It must come back with a post from the LMS's site. Browsers take SameSite=None only over TLS. Without TLS the
    # attribute is left out, and they then send a fresh cookie all the same.
    response.set_cookie(
        _proof_name(begun.state),
        begun.proof,
        int(handshakes.LIFE.total_seconds()),
        path=vocabulary.LAUNCH,
        secure=secure,
        httponly=True,
        samesite="none" if secure else None,
    )
    return response


async def launch(request: Request) -> Response:
    posted = pages.texts(await pages.form(request))
    name, framed = _proof_name(posted.get("state", "")), pages.is_framed(request)
    if framed and "proof" not in posted:
        return pages.page("return", pages.ANYWHERE, posted=posted, name=name)
    # A proof that is posted counts only from our own page, or any site could post its owner's launch to a stranger.
    own_page = framed and request.headers.get("sec-fetch-site") == "same-origin"
    proof = posted["proof"] if own_page else request.cookies.get(name, "")
    verified = await anyio.to_thread.run_sync(launching.finish, campus(), posted, proof, limiter=_CALLING)
    ticket = await door.in_turn(launches.hold, campus(), verified)
    if framed:
        return await door.in_turn(arriving.in_frame, request, ticket)
    response = arriving.to_own_window(request, ticket)
    response.delete_cookie(name, vocabulary.LAUNCH)
    return response


def _proof_name(state: str) -> str:
    """One for each launch, since several tabs may be launching at once."""
    return f"quizkit_launch_{hashed(state)[:12]}"
