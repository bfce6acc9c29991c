"""What the routes of a live round do: those of the phones, and then the projector's."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor

from quizkit.course.live import running, spread, voting
from quizkit.course.people import classes
from quizkit.course.work.cards import Card
from quizkit.errors import Forbidden
from quizkit.web.http.player import requests, watching
from quizkit.web.http.player.transport import ANSWERS, READS, SAVES, Actions, Caller, encoded
from quizkit.web.player import Json, live
from quizkit.web.shell.server import campus

ACTIONS = Actions()

_WATCH = watching.Watch()
_PROJECTOR = ThreadPoolExecutor(2, "projector")  # so that the instructor never waits behind the hall
_HALL = ThreadPoolExecutor(1, "hall")  # so that a hall's verdicts keep nobody else waiting


class _SharedScreen:
    """One step of a lecture. It is the same for the whole hall, so it is worked out and encoded once."""

    def __init__(self, code: str) -> None:
        self.screen = voting.screen(campus(), code)
        self._reply = encoded({"screen": live.screen(self.screen)})

    def reply(self, *, member: bool) -> bytes:
        barred = {"barred": voting.MEMBERS_ONLY, "step": self.screen.step}
        return self._reply if member or self.screen.guests else encoded(barred)


@functools.lru_cache(maxsize=64)
def _screen_at(code: str, step: int) -> _SharedScreen:
    """At this step or, if the round has just moved again, at a later one."""
    return _SharedScreen(code)


@functools.lru_cache(maxsize=1)
def _screen_job(code: str, step: int, second: int) -> "asyncio.Future[_SharedScreen]":
    """One job for all the phones that wake together. `second` is in the cache's key, so that a failure soon expires."""
    return asyncio.get_running_loop().run_in_executor(watching.POLLER, _screen_at, code, step)


@ACTIONS.route("round-watch", READS)
def _watch(caller: Caller, asked: requests.WatchRound) -> object:
    code = classes.tidy_code(asked.code)
    try:
        seat = voting.seat(campus(), caller.person, code)
    except voting.NoSuchCode as missing:
        return {"over": str(missing)}
    if seat.step != asked.seen:
        return _screen_at(code, seat.step).reply(member=seat.member)
    return _next_screen(code, seat)


async def _next_screen(code: str, seat: voting.Seat) -> object:
    step = await _WATCH.past(code, seat.step)
    if step is None or step == seat.step:
        return {}  # the phone asks again
    shared = await asyncio.shield(_screen_job(code, step, int(asyncio.get_running_loop().time())))
    return shared.reply(member=seat.member)


@ACTIONS.route("round-own", _HALL)
def _own(caller: Caller, asked: requests.OfCode) -> Json:
    return live.own(voting.own(campus(), caller.person, asked.code))


@ACTIONS.route("round-read", SAVES)
def _read(caller: Caller, asked: requests.RoundTexts) -> Json:
    return {"readings": voting.read(campus(), caller.person, asked.code, asked.round, asked.texts)}


@ACTIONS.route("round-vote", ANSWERS)
def _vote(caller: Caller, asked: requests.Vote) -> Json:
    problems = voting.vote(campus(), caller.person, asked.code, asked.round, asked.ballot, asked.texts, caller.arrived)
    return {"problems": problems}


def hall_card(caller: Caller, asked: requests.OfCode) -> Card:
    """What the hall is being shown, for anyone who may vote."""
    seat = voting.seat(campus(), caller.person, asked.code)
    screen = _screen_at(classes.tidy_code(asked.code), seat.step).screen
    if not (seat.member or screen.guests):
        raise Forbidden(voting.MEMBERS_ONLY)
    return screen.card


@ACTIONS.route("round-board", _PROJECTOR)
def _board(caller: Caller, asked: requests.ShowBoard) -> Json:
    board = running.board(campus(), caller.person, asked.round)
    if board.round.step == asked.seen:
        return live.board(board)
    card, code = voting.projected(campus(), caller.person, asked.round), board.round.code
    return live.board(board) | {"card": live.card(card), "qr": code and live.qr_code(f"{asked.origin}/join/{code}")}


@ACTIONS.route("round-move", _PROJECTOR)
def _move(caller: Caller, asked: requests.Move) -> Json:
    running.move(campus(), caller.person, asked.round, asked.move, asked.step)
    return {}


@ACTIONS.route("round-spread", _PROJECTOR)
def _spread(caller: Caller, asked: requests.OfRound) -> Json:
    return live.spread(spread.of_round(campus(), caller.person, asked.round))
