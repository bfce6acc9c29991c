"""Writing many places at once. They are set aside a batch at a time, and one last transaction puts them all in."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from quizkit.course.access import Role
from quizkit.course.campus import Campus
from quizkit.course.people.members import Details
from quizkit.course.quizzes import terms
from quizkit.errors import Unavailable
from quizkit.store.database import batches, upsert
from quizkit.store.tables import members, people, staged_members

BATCH = 1000
LIFE = timedelta(hours=1)  # what is older was left by a process that died


class StagedMember(NamedTuple):
    person_id: int | None  # none for a new one
    active: bool
    details: Details


def stamp(connection: sa.Connection, class_id: int) -> tuple[object, ...]:
    """It changes when a place is added, claimed, merged or erased, and takes no time to read."""
    query = sa.select(sa.func.count(), sa.func.sum(members.c.person_id)).where(members.c.class_id == class_id)
    return tuple(connection.execute(query).one())


def write(
    campus: Campus,
    class_id: int,
    places: Sequence[StagedMember],
    still_right: Callable[[sa.Connection], bool],
    then: Callable[[sa.Connection, Sequence[int]], None],
) -> bool:
    """Write all the places, if that is `still_right` at the last moment, or else none. Tells which.

    `then` shares the last transaction, and is given the person id of each place.
    """
    job, ids = secrets.token_hex(8), []
    ours = staged_members.c.job == job
    try:
        for some in batches(places, BATCH):
            with campus.db.batch() as connection:
                if not still_right(connection):
                    return False
                ids += set_aside(connection, job, some, campus.now())
        with campus.db.batch() as connection:
            if connection.scalar(sa.select(sa.func.count()).where(ours)) != len(places) or not still_right(connection):
                return False
            changed = ("active", *Details._fields)
            rows = sa.select(sa.literal(class_id), sa.literal(Role.STUDENT.value), staged_members.c.person_id)
            rows = rows.add_columns(*staged_members.c[changed]).where(ours)
            new = upsert(connection, members).from_select(["class_id", "role", "person_id", *changed], rows)
            again = {name: new.excluded[name] for name in changed}
            connection.execute(new.on_conflict_do_update(index_elements=["class_id", "person_id"], set_=again))
            terms.refresh_class(connection, class_id, campus.now())
            then(connection, ids)
        return True
    finally:
        with suppress(Unavailable):  # housekeeping will see to it
            _clear(campus, ours)


def clear_up(campus: Campus) -> None:
    _clear(campus, staged_members.c.at < campus.now() - LIFE)


def set_aside(connection: sa.Connection, job: str, places: Sequence[StagedMember], now: datetime) -> list[int]:
    """A new place is held by a stand-in, who cannot sign in, until its link is used. Gives each place's holder."""
    stand_ins = [{"name": p.details.name, "role": Role.STUDENT, "created_at": now} for p in places if not p.person_id]
    # Paired up by name: to return ids in order, SQLite would need a statement for each row.
    ids = defaultdict(list)
    if stand_ins:
        made = connection.execute(sa.insert(people).returning(people.c.id, people.c.name), stand_ins)
        for person_id, name in sorted(map(tuple, made), reverse=True):
            ids[name].append(person_id)
    holders = [place.person_id or ids[place.details.name].pop() for place in places]
    rows = [
        {"person_id": holder, "new": not id, "active": active, **details._asdict()}
        for holder, (id, active, details) in zip(holders, places, strict=True)
    ]
    connection.execute(sa.insert(staged_members).values(job=job, at=now), rows)
    return holders


def _clear(campus: Campus, which: sa.ColumnElement[bool]) -> None:
    """Delete these rows, and any stand-in that was made for one and never given its place."""
    some = sa.select(*staged_members.c["job", "person_id", "new"]).where(which).limit(BATCH)
    while campus.db.first(some, {}):
        with campus.db.batch() as connection:
            rows = connection.execute(some).all()
            unplaced = people.c.login.is_(None) & ~sa.exists().where(members.c.person_id == people.c.id)
            stand_ins = people.c.id.in_([row.person_id for row in rows if row.new])
            connection.execute(sa.delete(people).where(stand_ins, unplaced))
            listed = staged_members.c.person_id.in_([row.person_id for row in rows])
            connection.execute(sa.delete(staged_members).where(which, listed))
