"""Making accounts and looking after them."""

from datetime import datetime

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.access import Person, Role, person_from, require_operator
from quizkit.course.campus import Campus
from quizkit.course.people import credentials, sessions
from quizkit.errors import Forbidden, Refused
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import links, people


def sign_up(campus: Campus, current: Person | None, login: str, name: str, password: str, address: str) -> str:
    """Make a student's account, and sign them in. A guest keeps their history."""
    sessions.require_passwords(campus)
    if not campus.sign_up:
        raise Forbidden(
            "This server gives accounts only to people on a class's roster. Ask your instructor for a link."
        )
    with campus.db.write(AT_THE_DOOR) as connection:
        limits.NEW_PEOPLE.count(connection, address, campus.now())
    password_hash = credentials.hash_password(password)
    with campus.db.write(AT_THE_DOOR) as connection:
        person = create(connection, login, name, password_hash, Role.STUDENT, campus.now(), guest=current)
        return sessions.begin(connection, person.id, campus.now())


def add(campus: Campus, actor: Person, login: str, name: str, password: str, role: Role) -> Person:
    require_operator(actor)
    password_hash = credentials.hash_password(password)
    with campus.db.write() as connection:
        return create(connection, login, name, password_hash, role, campus.now())


def everyone(campus: Campus, actor: Person) -> list[Person]:
    """Everyone who has a login."""
    require_operator(actor)
    with campus.db.read() as connection:
        rows = connection.execute(sa.select(people).where(people.c.login.is_not(None)).order_by(people.c.login))
        return [person_from(row) for row in rows]


def set_server_role(campus: Campus, actor: Person, login: str, role: Role) -> None:
    require_operator(actor)
    with campus.db.write() as connection:
        connection.execute(sa.update(people).where(people.c.id == by_login(connection, login).id).values(role=role))


def set_password(campus: Campus, actor: Person, login: str, password: str) -> None:
    require_operator(actor)
    password_hash = credentials.hash_password(password)
    with campus.db.write() as connection:
        store_password(connection, by_login(connection, login).id, password_hash)


def change_password(campus: Campus, actor: Person, old: str, new: str, address: str) -> str:
    """Sign out everywhere, and give a fresh session for the browser that asked."""
    try:
        sessions.sign_in(campus, actor.login or "", old, address)
    except sessions.WrongPassword:
        raise Refused("That is not your current password.") from None
    password_hash = credentials.hash_password(new)
    with campus.db.write(AT_THE_DOOR) as connection:
        store_password(connection, actor.id, password_hash)
        return sessions.begin(connection, actor.id, campus.now())


def uses_password(campus: Campus, actor: Person) -> bool:
    with campus.db.read() as connection:
        stored = connection.scalar(sa.select(people.c.password_hash).where(people.c.id == actor.id))
    return campus.passwords and stored is not None


def by_login(connection: sa.Connection, login: str) -> Person:
    row = connection.execute(sa.select(people).where(people.c.login == credentials.tidy_login(login))).first()
    if row is None:
        raise Refused(f"No account has the login {login!r}.")
    return person_from(row)


def create(
    connection: sa.Connection,
    login: str,
    name: str,
    password_hash: str | None,
    role: Role,
    now: datetime,
    *,
    guest: Person | None = None,
) -> Person:
    """A new account. Where `guest` is still a guest, the account takes over their row and so their history."""
    login, name = credentials.free_login(connection, login), limits.short_text(name, "a name")
    account = {"login": login, "name": name, "password_hash": password_hash, "role": role}
    if guest:
        takeover = sa.update(people).where(people.c.id == guest.id, people.c.role == Role.GUEST).values(account)
        if connection.execute(takeover).rowcount:
            sessions.end_all(connection, guest.id)
            return Person(guest.id, name, login, role)
    inserted = connection.execute(sa.insert(people).values(**account, created_at=now).returning(people.c.id))
    return Person(inserted.scalar_one(), name, login, role)


def store_password(connection: sa.Connection, person_id: int, password_hash: str) -> None:
    """Every earlier way into the account ends with the old password."""
    connection.execute(sa.update(people).where(people.c.id == person_id).values(password_hash=password_hash))
    connection.execute(sa.delete(links).where(links.c.person_id == person_id))
    sessions.end_all(connection, person_id)
