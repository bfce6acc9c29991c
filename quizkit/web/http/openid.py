"""The two routes of OpenID Connect: leaving for the provider, and coming back.

Calls to the provider have threads of their own, so that one which hangs holds up no password and no LMS launch.
"""

from collections.abc import Callable
from dataclasses import asdict
from typing import TypeVar

import anyio
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from quizkit.course.people import handshakes, sessions
from quizkit.course.people.handshakes import Facts
from quizkit.course.people.identities import Identity
from quizkit.course.people.tokens import hashed
from quizkit.course.rosters import arrivals, links
from quizkit.errors import Forbidden, Refused
from quizkit.lms.openid import Challenge, Provider
from quizkit.web.http import door
from quizkit.web.http.door import Posted
from quizkit.web.shell.cookies import SIGNED_OUT_COOKIE
from quizkit.web.shell.server import campus, provider

T = TypeVar("T")

CALLBACK = "/account/oidc/callback"
PATIENCE_SECONDS = 25  # for waiting for a thread and then making all of one step's calls

_PURPOSE = "oidc"
_CALLS = anyio.CapacityLimiter(16)


async def _leave(request: Request) -> Response:
    posted = await door.read(request)
    if request.method != "POST":
        return await door.in_turn(door.page, "sign-in", posted)
    try:
        posted.check_csrf()
        if door.destination(posted.fields["next"]) is None:
            raise Refused("A sign-in can lead only to a page of this server, so this one was not begun.")
        discovered = await _calling(Provider.discover)
        challenge = Challenge(str(request.url.replace(path=CALLBACK, query="")))
        state = await door.in_turn(_begin, posted, challenge)
    except Refused as problem:
        return await door.in_turn(door.page, "failed", posted, problem)
    # On a shared computer, the provider may still know whoever sat there before.
    afresh = any(posted.fields[name] for name in ("link", "token", "not_mine")) or SIGNED_OUT_COOKIE in request.cookies
    address = _provider().sign_in_address(discovered, challenge, state, afresh=afresh)
    # A page and not a redirect, because our policy lets a form lead to no other site.
    return await door.in_turn(lambda: door.page("leaving", posted, onward=address))


def _begin(posted: Posted, challenge: Challenge) -> str:
    owner, claim = posted.owner, posted.fields["token"]
    if posted.fields["link"] and (owner is None or owner.guest):
        raise Forbidden("Sign in to the account that you want to link first.")
    if claim:
        links.invitation(campus(), claim)
    facts = {
        "challenge": asdict(challenge),
        "browser": hashed(posted.csrf),
        "owner": owner and owner.id,
        "link": bool(posted.fields["link"]),
        "claim": hashed(claim) if claim else None,
        "next": posted.destination,
    }
    return handshakes.begin(campus(), _PURPOSE, facts, posted.address)


async def _come_back(request: Request) -> Response:
    posted, answer = Posted.of(request, {}), request.query_params
    try:
        if "state" not in answer:  # which some providers leave out of a denial
            _provider().check_not_denied(answer)
        facts = await door.in_turn(_spend, posted, answer.get("state", ""))
        posted = Posted.of(request, {"next": facts["next"], "link": "on" if facts["link"] else ""})
        identity = await _calling(lambda site: site.identify(answer, Challenge(**facts["challenge"]), campus().now()))
        session = await door.in_turn(_admit, posted, identity, facts)
    except Refused as problem:
        return await door.in_turn(door.page, "failed", posted, problem)
    response = RedirectResponse(posted.destination, 303, headers={"Cache-Control": "no-store"})
    if facts["link"]:
        return response
    response.delete_cookie(SIGNED_OUT_COOKIE)
    return door.with_session(session, sessions.ACCOUNT_LIFE, response, request)


def _spend(posted: Posted, state: str) -> Facts:
    facts = handshakes.spend(campus(), _PURPOSE, state)
    if facts is None:
        raise Forbidden("This sign-in has been used already, took over ten minutes, or was not begun here.")
    if facts["browser"] != hashed(posted.csrf):
        raise Forbidden("This sign-in was begun in another browser, or this browser blocks cookies.")
    return facts


def _admit(posted: Posted, identity: Identity, facts: Facts) -> str:
    """The session for the browser. Only whoever also began the sign-in is linked, or keeps a guest's history."""
    person = posted.person
    owner = person if person and person.id == facts["owner"] else None
    if not facts["link"]:
        return arrivals.sign_in(campus(), identity, owner, may_create=campus().sign_up, claim=facts["claim"])
    if owner is None:
        raise Forbidden("The account that asked for this link has signed out, so nothing was linked.")
    arrivals.link(campus(), owner, identity)
    return posted.session


async def _calling(call: Callable[[Provider], T]) -> T:
    with anyio.move_on_after(PATIENCE_SECONDS):
        return await anyio.to_thread.run_sync(call, _provider(), limiter=_CALLS, abandon_on_cancel=True)
    raise _provider().unreachable(f"it took over {PATIENCE_SECONDS} seconds")


def _provider() -> Provider:
    if found := provider():
        return found
    raise Refused("This server is not set up to sign you in through another site.")


ROUTES = [Route("/account/oidc", _leave, methods=["GET", "POST"]), Route(CALLBACK, _come_back)]
