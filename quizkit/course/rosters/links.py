"""One-time links: setting up the first instructor, claiming a roster place, and getting back into an account."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa

from quizkit.course.access import OPERATOR, Person, Role, require, require_operator, server_role
from quizkit.course.campus import Campus
from quizkit.course.people import accounts, credentials, guests, sessions
from quizkit.course.people.members import in_class
from quizkit.course.people.tokens import hashed, new_token
from quizkit.course.rosters import twins
from quizkit.errors import Forbidden, Refused
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import classes, links, members, people

Purpose = Literal["setup", "claim", "reset", "entry"]

LIFE: dict[Purpose, timedelta] = {
    "setup": timedelta(days=1),
    "claim": timedelta(days=60),
    "reset": timedelta(days=2),
    "entry": timedelta(minutes=15),
}

_SPENT = "This link has been used or has expired. Ask for a new one."


@dataclass(frozen=True)
class Invitation:
    """What the holder of a link is shown."""

    purpose: Purpose
    person_id: int | None
    name: str = ""
    login: str = ""
    class_title: str = ""


def path(token: str) -> str:
    """Where on the server a link leads."""
    return f"/account/link?token={token}"


def setup_link(campus: Campus) -> str | None:
    """A token that makes the first instructor, or None once there is one."""
    with campus.db.write() as connection:
        return None if _has_instructor(connection) else _issue(connection, "setup", [None], OPERATOR, campus.now())[0]


def claim_links(connection: sa.Connection, actor: Person, person_ids: Sequence[int], now: datetime) -> list[str]:
    """A token for each unclaimed place. Links issued before go on working until one is used."""
    return _issue(connection, "claim", person_ids, actor, now)


def reset_link(campus: Campus, actor: Person, class_id: int, person_id: int) -> str:
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        place = sa.select(people.c.login).join(members).where(members.c.class_id == class_id, people.c.id == person_id)
        if not connection.scalar(place):
            raise Forbidden("That student has no account in this class. An unclaimed place needs its claim link.")
        _check_reset(connection, None if actor is OPERATOR else actor.id, person_id)
        return _issue(connection, "reset", [person_id], actor, campus.now())[0]


def entry_link(campus: Campus, actor: Person, login: str) -> str:
    """A token that signs an account in once. It is the operator's way in, whatever is switched off or down."""
    require_operator(actor)
    with campus.db.write(AT_THE_DOOR) as connection:
        return _issue(connection, "entry", [accounts.by_login(connection, login).id], actor, campus.now())[0]


def invitation(campus: Campus, token: str) -> Invitation:
    with campus.db.read() as connection:
        return _invitation(connection, hashed(token), campus.now())


def redeem(campus: Campus, token: str, current: Person | None, login: str, name: str, password: str) -> str:
    """Use a link, and sign its holder in. Someone who claims a place while signed in adds it to that account.

    Where passwords are switched off, a link sets none: a reset link only signs its holder in.
    """
    purpose = invitation(campus, token).purpose
    joins_account = purpose == "claim" and current is not None and not current.guest
    if purpose == "claim" and not joins_account:
        sessions.require_passwords(campus)
    sets_password = campus.passwords and purpose != "entry" and not joins_account
    password_hash = credentials.hash_password(password) if sets_password else None
    now = campus.now()
    with campus.db.write(AT_THE_DOOR) as connection:
        link = _invitation(connection, hashed(token), now)
        if link.person_id is None:
            person_id = accounts.create(connection, login, name, password_hash, Role.INSTRUCTOR, now, guest=current).id
            _adopt_classes(connection, person_id, name.strip())
        elif link.purpose == "claim":
            if current is None or not joins_account:
                current = accounts.create(connection, login, link.name, password_hash, Role.STUDENT, now, guest=current)
            person_id = current.id
            _take_place(connection, link.person_id, person_id, now)
        else:
            person_id = link.person_id
            connection.execute(sa.delete(links).where(links.c.token_hash == hashed(token)))
            if password_hash:
                accounts.store_password(connection, person_id, password_hash)
            guests.absorb(connection, current, person_id)
        return sessions.begin(connection, person_id, now)


def claim(connection: sa.Connection, token_hash: str, person_id: int, now: datetime) -> None:
    """Use a claim link for someone whom another site has just signed in."""
    link = _invitation(connection, token_hash, now)
    if link.purpose != "claim" or link.person_id is None:
        raise Forbidden("That link is not for a place in a class.")
    _take_place(connection, link.person_id, person_id, now)


def _issue(
    connection: sa.Connection, purpose: Purpose, person_ids: Sequence[int | None], actor: Person, now: datetime
) -> list[str]:
    tokens = [new_token() for _ in person_ids]
    shared = {
        "purpose": purpose,
        "issuer_id": None if actor is OPERATOR else actor.id,
        "expires_at": now + LIFE[purpose],
    }
    rows = [
        {"token_hash": hashed(token), "person_id": id, **shared} for token, id in zip(tokens, person_ids, strict=True)
    ]
    if rows:
        connection.execute(sa.insert(links), rows)
    return tokens


def _invitation(connection: sa.Connection, token_hash: str, now: datetime) -> Invitation:
    link = connection.execute(
        sa.select(links).where(links.c.token_hash == token_hash, links.c.expires_at > now)
    ).first()
    if link is None or (link.purpose == "setup" and _has_instructor(connection)):
        raise Forbidden(_SPENT)
    if link.purpose == "setup":
        return Invitation("setup", None)
    person = connection.execute(sa.select(people).where(people.c.id == link.person_id)).one()
    if link.purpose == "entry":
        return Invitation("entry", person.id, person.name, person.login)
    if link.purpose == "reset":
        _check_reset(connection, link.issuer_id, person.id)  # again: roles may have changed since it was issued
        return Invitation("reset", person.id, person.name, person.login)
    places = sa.select(members, *classes.c["title", "archived_at"]).join(classes)
    place = connection.execute(places.where(members.c.person_id == person.id, members.c.active)).first()
    if place is None or person.login is not None:
        raise Forbidden(_SPENT)
    if place.archived_at:
        raise Forbidden("This link is for a class that is archived. Ask your instructor for a new one.")
    return Invitation("claim", person.id, place.name, place.login or place.email, place.title)


def _check_reset(connection: sa.Connection, issuer_id: int | None, person_id: int) -> None:
    """A reset opens the whole account, so it may open nothing that the issuer could not already see."""
    if server_role(connection, person_id).covers(Role.STAFF):
        raise Forbidden("A staff member's or instructor's password can be reset only with `quizkit user password`.")
    if issuer_id is None:
        return
    theirs = sa.select(members.c.class_id).where(members.c.person_id == person_id)
    taught = sa.select(members.c.class_id).where(
        members.c.person_id == issuer_id, members.c.role == Role.INSTRUCTOR, members.c.active
    )
    if connection.execute(theirs.except_(taught)).first():
        raise Forbidden(
            "This student is also in another instructor's class. Use `quizkit user password` on the server."
        )


def _has_instructor(connection: sa.Connection) -> bool:
    holders = [sa.select(table.c.role).where(table.c.role == Role.INSTRUCTOR) for table in (people, members)]
    return connection.execute(sa.union(*holders)).first() is not None


def _adopt_classes(connection: sa.Connection, person_id: int, name: str) -> None:
    """Classes made by command before there was any instructor go to the first."""
    for class_id in connection.scalars(sa.select(classes.c.id)).all():
        connection.execute(sa.delete(members).where(members.c.class_id == class_id, members.c.person_id == person_id))
        connection.execute(
            sa.insert(members).values(class_id=class_id, person_id=person_id, role=Role.INSTRUCTOR, name=name)
        )


def _take_place(connection: sa.Connection, holder_id: int, person_id: int, now: datetime) -> None:
    """Move a roster place from the stand-in that held it to a real account, which may have joined by code already."""
    class_id = connection.execute(sa.select(members.c.class_id).where(members.c.person_id == holder_id)).scalar_one()
    [place] = in_class(connection, class_id, members.c.person_id == holder_id)
    for own in in_class(connection, class_id, members.c.person_id == person_id):
        if reason := twins.obstacle(place, own):
            raise Refused(f"{reason} This link is for {place.details.name}. Sign out first.")
    twins.combine(connection, class_id, place, person_id, now)
