"""What every request of the player passes through: its size, its JSON, its session and its rate.

No token against forged requests is needed. A browser names the origin of any page that posts JSON, and the guard has
already refused a foreign one.
"""

import asyncio
import inspect
import logging
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, get_type_hints

import pydantic
import pydantic_core
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from quizkit.authoring.catalogue import NotInCatalogue
from quizkit.course.access import Person
from quizkit.course.limits import TooFast
from quizkit.course.people import sessions
from quizkit.errors import Forbidden, Refused, Unavailable
from quizkit.web.shell.cookies import SESSION_COOKIE
from quizkit.web.shell.server import campus

log = logging.getLogger(__name__)

MAX_BYTES = 1_000_000
WINDOW_SECONDS = 10
MOST_BY_PERSON = 400  # of one action in a window. A dragged slider sends up to 200.
MOST_BY_ADDRESS = 10_000  # from visitors, of whom a whole hall may share one address

# Python runs one thread at a time, so more threads would only make every request slow. Each lane has its own queue:
# a save never waits behind a hall of hand-ins, and neither waits behind dragged sliders.
SAVES, ANSWERS, READS, SCENES = (ThreadPoolExecutor(threads, "player") for threads in (3, 3, 3, 2))


class NoSession(Refused):
    """The request needs a session, or another person's."""


class TooLarge(Refused):
    """The request's body is past the limit."""


_STATUSES: dict[type, int] = {NoSession: 401, Forbidden: 403, TooLarge: 413, TooFast: 429, Unavailable: 503}


@dataclass(frozen=True)
class Caller:
    someone: Person | None
    arrived: datetime

    @property
    def person(self) -> Person:
        if self.someone is None:
            raise NoSession("You are signed out.")
        return self.someone


Act = Callable[[Caller, Any], object]


@dataclass(frozen=True)
class Action:
    """`act` takes the caller and the request, read as `model`, and gives what to reply.

    That may be `encoded` already. It may also be something to await, and the wait then holds no thread.
    """

    model: type[pydantic.BaseModel]
    act: Act
    lane: ThreadPoolExecutor


class Actions(dict[str, Action]):
    def route(self, name: str, lane: ThreadPoolExecutor) -> Callable[[Act], Act]:
        """The function answers at /_player/NAME. The type of its `asked` says what the request must hold."""

        def register(act: Act) -> Act:
            self[name] = Action(get_type_hints(act)["asked"], act, lane)
            return act

        return register


class RateLimit:
    """Counted in this process, because counting in the database would make every read a write."""

    def __init__(self) -> None:
        self._lock, self._window = threading.Lock(), 0.0
        self._counts: Counter[object] = Counter()

    def count(self, who: object, most: int) -> None:
        with self._lock:
            if (window := time.monotonic() // WINDOW_SECONDS) != self._window:
                self._window, self._counts = window, Counter()
            self._counts[who] += 1
            if self._counts[who] > most:
                raise TooFast(f"There have been too many requests. Try again in {WINDOW_SECONDS} seconds.")


class Endpoint:
    def __init__(self, name: str, action: Action) -> None:
        self._name, self._action, self._rate = name, action, RateLimit()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, status = Request(scope, receive), 200
        try:
            body = await _body(request)
            job = partial(self._answer, request, body, campus().now())  # timed before it joins a queue
            reply = await asyncio.get_running_loop().run_in_executor(self._action.lane, job)
            if inspect.isawaitable(reply):
                reply = await reply
        except ClientDisconnect:
            return
        except (Refused, NotInCatalogue) as error:
            reply, status = {"error": str(error)}, status_of(error)
        except Exception:
            log.exception("The player's %s failed", self._name)
            reply, status = {"error": "Something went wrong on our side. It has been logged."}, 500
        content = reply if isinstance(reply, bytes) else encoded(reply)
        await Response(content, status, {"Cache-Control": "no-store"}, "application/json")(scope, receive, send)

    def _answer(self, request: Request, body: bytes, arrived: datetime) -> object:
        person = sessions.who(campus(), request.cookies.get(SESSION_COOKIE))
        if person:
            self._rate.count(person.id, MOST_BY_PERSON)
        else:
            self._rate.count(request.client and request.client.host, MOST_BY_ADDRESS)
        try:
            asked = self._action.model.model_validate_json(body)
        except pydantic.ValidationError as error:
            raise Refused(_explained(error.errors()[0])) from None
        return self._action.act(Caller(person, arrived), asked)


def status_of(error: Exception) -> int:
    return _STATUSES.get(type(error), 400)


def encoded(reply: object) -> bytes:
    return pydantic_core.to_json(reply, inf_nan_mode="null")


async def _body(request: Request) -> bytes:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Refused("The request must be sent as application/json.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise TooLarge(f"A request can be up to {MAX_BYTES // 1000:,} kB, and this is larger.")
    return bytes(body)


def _explained(problem: pydantic_core.ErrorDetails) -> str:
    if problem["type"] != "json_invalid":
        return f"The request has a missing or wrong value at {'.'.join(map(str, problem['loc']))[:80] or 'its top'}."
    if "hex escape" in problem["msg"]:
        return "The request holds half of a character (a lone surrogate), which cannot be stored."
    return "The request is not valid JSON."
