"""A round as a student takes part in it. They join by its code, and nothing is graded before the reveal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.answers import Reading, Verdict
from quizkit.course.access import Person, Role, role_in
from quizkit.course.campus import Campus
from quizkit.course.live import rounds
from quizkit.course.live.rounds import Phase, Round
from quizkit.course.people import classes
from quizkit.course.quizzes.release import EVERYTHING, NOTHING
from quizkit.course.work import cards, drafts, marking, tasks
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Draft, Task, Try
from quizkit.errors import Forbidden, Refused
from quizkit.store import prepared, tables
from quizkit.store.tables import votes

MEMBERS_ONLY = "This round is only for the class's own students."

_BY_CODE = rounds.ROUNDS.where(tables.rounds.c.code == sa.bindparam("code"))
_THEIRS = (votes.c.round_id == sa.bindparam("round")) & (votes.c.person_id == sa.bindparam("person"))
_OWN = sa.select(*votes.c["ballot", "texts", "at"]).where(_THEIRS).order_by(votes.c.ballot)
_NEW = sa.insert(votes)
_CHANGE = sa.update(votes).where(_THEIRS, votes.c.ballot == sa.bindparam("number"))


class NoSuchCode(Refused):
    """No round is up under that code."""


class Closed(Refused):
    """The vote came too late."""


@dataclass(frozen=True)
class Seat:
    """Where a lecture has got to, and whether this person has a place in its class."""

    step: int
    member: bool


@dataclass(frozen=True)
class Screen:
    """What is the same on every phone."""

    round_id: int
    step: int
    phase: Phase
    ballot: int
    guests: bool
    counts: bool
    voters: int
    card: Card


@dataclass(frozen=True)
class Own:
    """One person's part in a round. The card has their latest vote as its draft, and verdicts after the reveal."""

    round_id: int
    ballots: tuple[int, ...]  # those that they voted in
    member: bool
    card: Card


def takes_guests(campus: Campus, code: str) -> bool:
    with campus.db.read() as connection:
        return _by_code(connection, code).guests and campus.guests


def seat(campus: Campus, actor: Person, code: str) -> Seat:
    with campus.db.read() as connection:
        found = _by_code(connection, code)
        return Seat(found.step, role_in(connection, actor, found.class_id) is not None)


def screen(campus: Campus, code: str) -> Screen:
    """This checks nobody. Unless the round takes `guests`, the caller must show it only to a `seat` of a member."""
    with campus.db.read() as connection:
        found = _by_code(connection, code)
        voters, card = rounds.voters(connection, found.id), _card(connection, found, campus)
    return Screen(found.id, found.step, found.phase, found.ballot, found.guests, found.counts, voters, card)


def projected(campus: Campus, actor: Person, round_id: int) -> Card:
    """The card for the projector, which is sent the key no sooner than the phones are."""
    with campus.db.read() as connection:
        return _card(connection, rounds.taught(connection, actor, round_id), campus)


def own(campus: Campus, actor: Person, code: str) -> Own:
    with campus.db.read() as connection:
        found, role = _admitted(connection, actor, code)
        cast = prepared.run(connection, _OWN, {"round": found.id, "person": actor.id})
        task = _task(found, actor.id, campus.now(), cast[-1].texts if cast else None)
        if found.phase is Phase.REVEALED:
            task = replace(task, tries=tuple(_try(found, vote.texts, vote.at) for vote in cast))
        card = _card(connection, found, campus, task)
    return Own(found.id, tuple(vote.ballot for vote in cast), role is not None, card)


def read(campus: Campus, actor: Person, code: str, round_id: int, texts: Sequence[str]) -> tuple[Reading, ...]:
    """How each text is understood. Nothing is stored."""
    with campus.db.read() as connection:
        found, _ = _admitted(connection, actor, code)
    if found.id != round_id:
        raise Closed("The lecture has moved on to another question.")
    task = _task(found, actor.id, campus.now(), texts)
    drafts.check(task, texts, None)
    return task.readings


def vote(
    campus: Campus,
    actor: Person,
    code: str,
    round_id: int,
    ballot: int,
    texts: Sequence[str],
    arrived: datetime | None = None,
) -> tuple[str, ...]:
    """Store a vote in place of any earlier one in that ballot. If it cannot be read, give why, for each part.

    One that `arrived` before the close counts, even if it was still waiting its turn then.
    """
    arrived = arrived or campus.now()
    readings = zip(texts, read(campus, actor, code, round_id, texts), strict=True)
    problems = tuple(reading.problem if text.strip() else marking.BLANK.message for text, reading in readings)
    if any(problems):
        return problems
    with campus.db.write(actor.id) as connection:
        found = rounds.load(connection, round_id)
        if found is None or found.ballot != ballot or not _in_time(found, arrived):
            raise Closed("The vote had closed.")
        theirs, values = {"round": round_id, "person": actor.id}, {"texts": list(texts), "at": arrived}
        earlier = next((each for each in prepared.run(connection, _OWN, theirs) if each.ballot == ballot), None)
        if earlier is None:
            prepared.run(connection, _NEW, {"round_id": round_id, "ballot": ballot, "person_id": actor.id, **values})
        elif earlier.at <= arrived:
            prepared.run(connection, _CHANGE, {**theirs, "number": ballot, **values})
    return ()


def verdicts(revealed: Round, texts: Sequence[str]) -> list[Verdict]:
    try:
        return marking.judged(revealed.variant, texts, marked=True)
    except Exception:  # logged when the vote is recorded
        return [marking.OUR_FAULT] * len(texts)


def _in_time(found: Round, arrived: datetime) -> bool:
    if found.phase is Phase.VOTING:
        return True
    return found.phase is not Phase.REVEALED and found.closed_at is not None and arrived < found.closed_at


def _by_code(connection: sa.Connection, code: str) -> Round:
    for row in prepared.run(connection, _BY_CODE, {"code": classes.tidy_code(code)}):
        return rounds.from_row(row)
    raise NoSuchCode("No round has that code just now. Check it against the screen.")


def _admitted(connection: sa.Connection, actor: Person, code: str) -> tuple[Round, Role | None]:
    found = _by_code(connection, code)
    role = role_in(connection, actor, found.class_id)
    if role is None and not found.guests:
        raise Forbidden(MEMBERS_ONLY)
    return found, role


def _task(found: Round, person_id: int, now: datetime, texts: Sequence[str] | None = None) -> Task:
    task = tasks.unstored(found.variant, person_id, now)
    return task if texts is None else replace(task, draft=Draft(tuple(texts)))


def _try(found: Round, texts: Sequence[str], at: datetime) -> Try:
    return Try(tuple(texts), tuple(marking.grade_of(verdict, 0, 0) for verdict in verdicts(found, texts)), 0, None, at)


def _card(connection: sa.Connection, found: Round, campus: Campus, task: Task | None = None) -> Card:
    now = campus.now()
    task = task or _task(found, 0, now)
    if found.phase is Phase.REVEALED:
        return cards.card(connection, replace(task, finished_at=now), now, EVERYTHING)
    return cards.card(connection, task, now, NOTHING)
