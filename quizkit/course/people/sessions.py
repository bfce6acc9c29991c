"""Signing in and out. A session is a token in a cookie."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import Person, Role, person_from
from quizkit.course.campus import Campus
from quizkit.course.people import credentials, guests
from quizkit.course.people.tokens import hashed, new_token
from quizkit.errors import Forbidden, Refused
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import people, sessions

ACCOUNT_LIFE = timedelta(days=30)
GUEST_LIFE = timedelta(days=180)  # a guest has no other way back to their history

_WHO = (
    sa.select(people.c.id, people.c.name, people.c.login, people.c.role)
    .join_from(sessions, people)
    .where(sessions.c.token_hash == sa.bindparam("hash"), sessions.c.expires_at > sa.bindparam("now"))
)


class WrongPassword(Refused):
    """Or no account has the login, which is not told apart."""


def who(campus: Campus, token: str | None) -> Person | None:
    if not token:
        return None
    row = campus.db.first(_WHO, {"hash": hashed(token), "now": campus.now()})
    return person_from(row) if row and (campus.guests or row.role != Role.GUEST) else None


def start_as_guest(campus: Campus, address: str) -> str:
    if not campus.guests:
        raise Forbidden("This server has no guests. Please sign in.")
    with campus.db.write(AT_THE_DOOR) as connection:
        limits.NEW_PEOPLE.count(connection, address, campus.now())
        guest = sa.insert(people).values(name="Guest", role=Role.GUEST, created_at=campus.now())
        guest_id = connection.execute(guest.returning(people.c.id)).scalar_one()
        return begin(connection, guest_id, campus.now(), GUEST_LIFE)


def sign_in(campus: Campus, login: str, password: str, address: str, guest: Person | None = None) -> str:
    """The account gains the history of `guest`."""
    require_passwords(campus)
    login = credentials.tidy_login(login)
    counts = [
        (limits.FAILURES_ON_LOGIN_FROM_ADDRESS, (login, address)),
        (limits.FAILURES_ON_LOGIN, login),
        (limits.FAILURES_FROM_ADDRESS, address),
    ]
    # Counted as a failure until it succeeds, so that guesses sent together cannot outrun the count.
    with campus.db.write(AT_THE_DOOR) as connection:
        for limit, key in counts:
            limit.count(connection, key, campus.now())
        row = connection.execute(sa.select(people).where(people.c.login == login)).first()
    if not credentials.password_matches(row.password_hash if row else None, password) or row is None:
        raise WrongPassword("That login and password do not match.")
    with campus.db.write(AT_THE_DOOR) as connection:
        for limit, key in counts:
            limit.uncount(connection, key)
        guests.absorb(connection, guest, row.id)
        return begin(connection, row.id, campus.now())


def require_passwords(campus: Campus) -> None:
    if not campus.passwords:
        raise Forbidden("This server does not use passwords. Sign in through your institution.")


def sign_out(campus: Campus, token: str) -> None:
    with campus.db.write(AT_THE_DOOR) as connection:
        connection.execute(sa.delete(sessions).where(sessions.c.token_hash == hashed(token)))


def begin(connection: sa.Connection, person_id: int, now: datetime, life: timedelta = ACCOUNT_LIFE) -> str:
    token = new_token()
    connection.execute(sa.insert(sessions).values(token_hash=hashed(token), person_id=person_id, expires_at=now + life))
    return token


def end_all(connection: sa.Connection, person_id: int, *, but: str = "") -> None:
    connection.execute(
        sa.delete(sessions).where(sessions.c.person_id == person_id, sessions.c.token_hash != hashed(but))
    )
