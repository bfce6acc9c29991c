"""Signing in someone whom an LMS or the campus vouches for, and giving them the roster places that are theirs.

Every write here takes the lock for signing in, and not a student's own, so a hall arriving holds up nobody's save.
"""

from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person, Role
from quizkit.course.campus import Campus
from quizkit.course.people import classes, guests, identities, members, sessions
from quizkit.course.people.identities import Identity
from quizkit.course.rosters import links, twins
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import all_corrections, people


def sign_in(
    campus: Campus, identity: Identity, current: Person | None, *, may_create: bool = True, claim: str | None = None
) -> str:
    """A session for the identity's account, which is made if need be. Of `current`, only a guest's history is kept.

    Unless it `may_create` one for anyone, a new account needs a roster place: one listed under its proven address, or
    the one whose claim link has the hashed token `claim`.
    """
    now = campus.now()
    with campus.db.write(AT_THE_DOOR) as connection:
        person = identities.holder(connection, identity)
        if person is None and not (may_create or claim or _waiting(connection, identity, None)):
            raise Forbidden("You have no account here, and no class's roster lists you. Ask your instructor.")
        person = person or identities.create(connection, identity, now, current)
        guests.absorb(connection, current, person.id)
        if claim:
            links.claim(connection, claim, person.id, now)
        claim_places(connection, identity, person.id, now)
        return sessions.begin(connection, person.id, now)


def link(campus: Campus, actor: Person, identity: Identity) -> None:
    """Let the identity sign in to the actor's account from now on. The actor must have asked for this."""
    with campus.db.write(AT_THE_DOOR) as connection:
        join(connection, actor, identity, campus.now())
        claim_places(connection, identity, actor.id, campus.now())


def join(connection: sa.Connection, person: Person, identity: Identity, now: datetime) -> None:
    """Link an identity to an account. An account that an earlier arrival made for it is folded in, with its work."""
    if person.guest:
        raise Forbidden("Sign in to the account that you want to link first.")
    earlier = identities.holder(connection, identity)
    if earlier and earlier.id == person.id:
        return
    if earlier and not identities.is_only_way_in(connection, earlier.id):
        raise Refused(f"That sign-in already belongs to another account here, {earlier.login}.")
    identities.attach(connection, identity, person.id, now)
    if earlier:
        _fold(connection, earlier, person, now)


def claim_places(
    connection: sa.Connection, identity: Identity, person_id: int, now: datetime, class_id: int | None = None
) -> None:
    """Take the unclaimed places, in one class or in all, that a roster lists under the identity's proven address."""
    for its_class_id, holder_id in _waiting(connection, identity, class_id):
        take(connection, its_class_id, holder_id, person_id, now)


def take(connection: sa.Connection, class_id: int, holder_id: int, person_id: int, now: datetime) -> None:
    """Give an account an unclaimed place, unless it teaches the class or the roster has it down as someone else."""
    place, own = (members.one(connection, class_id, id) for id in (holder_id, person_id))
    if place and place.account is None and not (own and twins.obstacle(place, own, vouched=True)):
        twins.combine(connection, class_id, place, person_id, now)


def _waiting(connection: sa.Connection, identity: Identity, class_id: int | None) -> list[tuple[int, int]]:
    """The class and the holder of each unclaimed place that is listed under the identity's proven address."""
    if not (email := identity.proven_email):
        return []
    place = tables.members.c
    query = sa.select(place.class_id, place.person_id).join_from(tables.members, people)
    query = query.where(people.c.login.is_(None), place.active, classes.not_archived(place.class_id))
    query = query.where(sa.func.lower(place.email) == sa.func.lower(email))
    rows = connection.execute(query.where(place.class_id == class_id) if class_id else query)
    return [(row.class_id, row.person_id) for row in rows]


def _fold(connection: sa.Connection, earlier: Person, person: Person, now: datetime) -> None:
    """Move the earlier account's places and work to `person`, and delete it. Of two roles, the higher stays."""
    place = tables.members.c
    for class_id in connection.scalars(sa.select(place.class_id).where(place.person_id == earlier.id)).all():
        [twin] = members.in_class(connection, class_id, place.person_id == earlier.id)
        own = members.one(connection, class_id, person.id)
        teaches_twice = own and Role.STUDENT not in (own.role, twin.role)
        if own and not teaches_twice and (reason := twins.obstacle(twin, own, vouched=True)):
            raise Refused(f"These two accounts cannot be joined. {reason}")
        theirs = classes.place_of(class_id, person.id)
        standing = sa.select(*place["role", "role_from_lms", "grants_extensions", "own_sections_only"]).where(theirs)
        had = connection.execute(standing).mappings().first()
        twins.combine(connection, class_id, twin, person.id, now)
        if own and had and teaches_twice and own.role.covers(twin.role):
            connection.execute(sa.update(tables.members).where(theirs).values(dict(had)))
    guests.move_work(connection, earlier.id, person.id)
    connection.execute(sa.update(all_corrections).filter_by(by_id=earlier.id).values(by_id=person.id))
    if earlier.role.covers(person.role):
        connection.execute(sa.update(people).where(people.c.id == person.id).values(role=earlier.role))
    connection.execute(sa.delete(people).where(people.c.id == earlier.id))
