"""What the routes of a live round do: those of the phones, and then the projector's."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor

from quizkit.course.live import running, spread, voting
from quizkit.course.people import classes
from quizkit.course.work.cards import Card
from quizkit.errors import Forbidden
from quizkit.web.http.player import requests, watching
from quizkit.web.http.player.transport import ANSWERS, READS, SAVES, Action, Caller, encoded
from quizkit.web.player import Json, live
from quizkit.web.shell.server import campus

_WATCH = watching.Watch()
_PROJECTOR = ThreadPoolExecutor(2, "projector")  # so that the instructor never waits behind the hall
_HALL = ThreadPoolExecutor(1, "hall")  # so that a hall's verdicts keep nobody else waiting


class _Shared:
    """One step of a lecture. It is the same for the whole hall, so it is worked out and encoded once."""

    def __init__(self, code: str) -> None:
        self.screen = voting.screen(campus(), code)
        self._reply = encoded({"screen": live.screen(self.screen)})

    def reply(self, *, member: bool) -> bytes:
        barred = {"barred": voting.MEMBERS_ONLY, "step": self.screen.step}
        return self._reply if member or self.screen.guests else encoded(barred)


@functools.lru_cache(maxsize=64)
def _shared(code: str, step: int) -> _Shared:
    """At this step or, if the round has just moved again, at a later one."""
    return _Shared(code)


@functools.lru_cache(maxsize=1)
def _sharing(code: str, step: int, tick: int) -> "asyncio.Future[_Shared]":
    """One job for all who are woken together. With `tick` in the key, a failure is not remembered for long."""
    return asyncio.get_running_loop().run_in_executor(watching.LOOKOUT, _shared, code, step)


def _watch(caller: Caller, asked: requests.WatchRound) -> object:
    code = classes.tidy_code(asked.code)
    try:
        seat = voting.seat(campus(), caller.person, code)
    except voting.NoSuchCode as missing:
        return {"over": str(missing)}
    if seat.step != asked.seen:
        return _shared(code, seat.step).reply(member=seat.member)
    return _moved(code, seat)


async def _moved(code: str, seat: voting.Seat) -> object:
    step = await _WATCH.past(code, seat.step)
    if step is None or step == seat.step:
        return {}  # the phone asks again
    shared = await asyncio.shield(_sharing(code, step, int(asyncio.get_running_loop().time())))
    return shared.reply(member=seat.member)


def _own(caller: Caller, asked: requests.OfCode) -> Json:
    return live.own(voting.own(campus(), caller.person, asked.code))


def _read(caller: Caller, asked: requests.RoundTexts) -> Json:
    return {"readings": voting.read(campus(), caller.person, asked.code, asked.round, asked.texts)}


def _vote(caller: Caller, asked: requests.Vote) -> Json:
    cast = (asked.code, asked.round, asked.ballot, asked.texts, caller.arrived)
    return {"problems": voting.vote(campus(), caller.person, *cast)}


def hall_card(caller: Caller, asked: requests.OfCode) -> Card:
    """What the hall is being shown, for anyone who may vote."""
    seat = voting.seat(campus(), caller.person, asked.code)
    screen = _shared(classes.tidy_code(asked.code), seat.step).screen
    if not (seat.member or screen.guests):
        raise Forbidden(voting.MEMBERS_ONLY)
    return screen.card


def _board(caller: Caller, asked: requests.ShowBoard) -> Json:
    now = running.board(campus(), caller.person, asked.round)
    if now.round.step == asked.seen:
        return live.board(now)
    card, code = voting.projected(campus(), caller.person, asked.round), now.round.code
    return live.board(now) | {"card": live.card(card), "qr": code and live.qr_code(f"{asked.origin}/join/{code}")}


def _move(caller: Caller, asked: requests.Move) -> Json:
    running.move(campus(), caller.person, asked.round, asked.move, asked.step)
    return {}


def _spread(caller: Caller, asked: requests.OfRound) -> Json:
    return live.spread(spread.of_round(campus(), caller.person, asked.round))


ACTIONS = {
    "round-watch": Action(requests.WatchRound, _watch, READS),
    "round-own": Action(requests.OfCode, _own, _HALL),
    "round-read": Action(requests.RoundTexts, _read, SAVES),
    "round-vote": Action(requests.Vote, _vote, ANSWERS),
    "round-board": Action(requests.ShowBoard, _board, _PROJECTOR),
    "round-move": Action(requests.Move, _move, _PROJECTOR),
    "round-spread": Action(requests.OfRound, _spread, _PROJECTOR),
}
