"""Running a round from the projector. All of its state is one row, so any process can take the next move."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa

from quizkit.course.access import OPERATOR, Person
from quizkit.course.campus import Campus
from quizkit.course.live import recording, rounds
from quizkit.course.live.rounds import Phase, Round
from quizkit.course.people import classes
from quizkit.course.work import secrecy
from quizkit.errors import Refused, Unavailable
from quizkit.store import prepared, tables
from quizkit.store.tables import votes

Move = Literal["open", "close", "reopen", "spread", "hide", "again", "reveal", "end"]

CODE_LENGTH = 6
IDLE = timedelta(hours=3)  # after which a round leaves the projector, and its exercise returns to practice

_ROW = tables.rounds.c
_LEADS_TO: Mapping[Move, Phase] = {
    "close": Phase.CLOSED,
    "reopen": Phase.VOTING,
    "spread": Phase.SPREAD,
    "hide": Phase.CLOSED,
    "again": Phase.VOTING,
    "reveal": Phase.REVEALED,
}
_STEPS = sa.select(_ROW.code, _ROW.step).where(_ROW.code.is_not(None))
_TURNOUT = (
    sa.select(votes.c.ballot, sa.func.count().label("votes"))
    .where(votes.c.round_id == sa.bindparam("round"))
    .group_by(votes.c.ballot)
)
_NEXT = (
    sa.select(_ROW.id)
    .where(_ROW.class_id == sa.bindparam("class"), _ROW.phase == Phase.QUEUED, _ROW.id != sa.bindparam("round"))
    .order_by(_ROW.position)
)


@dataclass(frozen=True)
class Board:
    """A round as its projector needs it."""

    round: Round
    turnout: tuple[int, ...]  # of each ballot so far
    queue: tuple[int, ...]  # the class's other rounds that are waiting


def board(campus: Campus, actor: Person, round_id: int) -> Board:
    with campus.db.read() as connection:
        found = rounds.taught(connection, actor, round_id)
        counts = {row.ballot: row.votes for row in prepared.run(connection, _TURNOUT, {"round": round_id})}
        queue = prepared.run(connection, _NEXT, {"class": found.class_id, "round": round_id})
    return Board(found, tuple(counts.get(at + 1, 0) for at in range(found.ballot)), tuple(row.id for row in queue))


def moves(found: Round) -> list[Move]:
    """What can be done next. A reveal cannot be taken back."""
    if found.phase is Phase.REVEALED:
        return ["end"] if found.code else []
    if found.code is None:
        return ["open"] if found.phase is Phase.QUEUED else ["open", "reveal"]
    if found.phase is Phase.VOTING:
        return ["close", "reveal", "end"]
    between: list[Move] = ["spread", "reopen"] if found.phase is Phase.CLOSED else ["hide"]
    return [*between, "again", "reveal", "end"] if found.ballot == 1 else [*between, "reveal", "end"]


def move(campus: Campus, actor: Person, round_id: int, wanted: Move, step: int | None = None) -> None:
    """`step` is the one that the actor was looking at. If the round has gone on since, nothing is done."""
    with campus.db.write() as connection:
        found, now = rounds.taught(connection, actor, round_id), campus.now()
        if step not in (None, found.step) or (wanted == "open" and found.code):
            return
        if wanted not in moves(found):
            raise Refused("That cannot be done at this point in the round.")
        if wanted != "end":  # its template may have become secret since it was queued
            secrecy.check_for_lecture(campus.catalogue, found.variant.template)
        if wanted == "open":
            _open(connection, actor, found, now)
        elif wanted == "end":
            _take_down(connection, _ROW.id == round_id, now)
        else:
            _advance(connection, found, wanted, now)
    if wanted == "reveal":
        with suppress(Unavailable):  # the reveal has happened, and housekeeping records whatever is left
            recording.settle_if_small(campus, round_id)


def steps(campus: Campus) -> dict[str, int]:
    """The step that each code in use has reached. It only ever rises, from one round of a lecture to the next too."""
    with campus.db.read() as connection:
        return {row.code: row.step for row in prepared.run(connection, _STEPS, {})}


def lapse(campus: Campus) -> None:
    """Take down the rounds that were left running."""
    idle = (_ROW.code.is_not(None) | _ROW.withholds) & (_ROW.changed_at <= campus.now() - IDLE)
    with campus.db.read() as connection:
        if not connection.scalar(sa.select(sa.exists().where(idle))):
            return
    with campus.db.write() as connection:
        _take_down(connection, idle, campus.now())
        connection.execute(sa.update(tables.rounds).where(idle).values(withholds=False))


def _open(connection: sa.Connection, actor: Person, found: Round, now: datetime) -> None:
    """It takes over the code of the round that the actor has up in this class, so the hall's phones follow."""
    if classes.is_archived(connection, found.class_id):
        raise Refused(classes.ARCHIVED)
    host = None if actor is OPERATOR else actor.id
    up = (_ROW.class_id == found.class_id) & (_ROW.host_id == host) & _ROW.code.is_not(None)
    last = connection.execute(sa.select(_ROW.code, _ROW.step).where(up)).first()
    _take_down(connection, up, now)
    opened = rounds.change(found.id).values(
        code=last.code if last else _unused_code(connection),
        step=max(found.step, last.step if last else 0) + 1,
        phase=Phase.VOTING if found.phase is Phase.QUEUED else found.phase,
        host_id=host,
        withholds=True,
        opened_at=found.opened_at or now,
        changed_at=now,
    )
    connection.execute(opened)


def _advance(connection: sa.Connection, found: Round, wanted: Move, now: datetime) -> None:
    values: dict[str, object] = {"phase": _LEADS_TO[wanted], "step": found.step + 1, "changed_at": now}
    if found.phase is Phase.VOTING:
        values["closed_at"] = now
    if wanted == "again":
        values["ballot"] = 2
    if wanted == "reveal":
        values |= {"revealed_at": now, "withholds": False}
    connection.execute(rounds.change(found.id).values(values))


def _take_down(connection: sa.Connection, which: sa.ColumnElement[bool], now: datetime) -> None:
    chosen = sa.update(tables.rounds).where(which)
    connection.execute(chosen.where(_ROW.phase == Phase.VOTING).values(phase=Phase.CLOSED, closed_at=now))
    connection.execute(chosen.values(code=None, step=_ROW.step + 1))


def _unused_code(connection: sa.Connection) -> str:
    while True:
        code = classes.new_code(CODE_LENGTH)
        if not connection.scalar(sa.select(_ROW.id).where(_ROW.code == code)):
            return code
