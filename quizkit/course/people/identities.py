"""People whom another site vouches for. A person is an issuer and a subject, never a name or an email address.

These are the steps. `course.rosters.arrivals` joins them into signing in and linking, and claims roster places.
"""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person, Role, person_from, require_operator
from quizkit.course.campus import Campus
from quizkit.course.people import accounts, credentials, sessions
from quizkit.course.people.tokens import hashed
from quizkit.errors import Forbidden, Refused
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import identities, people

MAX_SUBJECT = 255  # OpenID Connect's own limit


@dataclass(frozen=True)
class Identity:
    """What an issuer has signed. `verified` means that the address is verified and the operator trusts the issuer."""

    issuer: str
    subject: str
    name: str = ""
    email: str = ""
    verified: bool = False

    def __post_init__(self) -> None:
        if not (0 < len(self.subject) <= MAX_SUBJECT and self.subject.isprintable()):
            raise Refused("The site that sent you here did not say who you are.")

    @property
    def digest(self) -> str:
        return hashed(f"{self.issuer} {self.subject}")

    @property
    def proven_email(self) -> str:
        return self.email.strip() if self.verified and "@" in self.email else ""

    @property
    def shown_name(self) -> str:
        return (self.name.strip() or self.email.strip() or "Unnamed")[:200]


def issuers(campus: Campus, actor: Person) -> list[str]:
    """The sites that can sign the actor in."""
    with campus.db.read() as connection:
        return issuers_of(connection, actor.id)


def signs_in(campus: Campus, actor: Person, digest: str) -> bool:
    """Whether the identity with that `digest` is one of the actor's."""
    with campus.db.read() as connection:
        theirs = connection.execute(sa.select(*identities.c["issuer", "subject"]).filter_by(person_id=actor.id))
        return any(Identity(*row).digest == digest for row in theirs)


def unlink(campus: Campus, actor: Person, issuer: str, session: str) -> None:
    """Stop an issuer from signing the actor in, and end every session but the one that asks."""
    if not accounts.uses_password(campus, actor):
        raise Forbidden("This account has no password, so unlinking would lock you out.")
    with campus.db.write(AT_THE_DOOR) as connection:
        connection.execute(sa.delete(identities).filter_by(person_id=actor.id, issuer=issuer))
        sessions.end_all(connection, actor.id, but=session)


def unlink_all(campus: Campus, actor: Person, login: str) -> list[str]:
    """For an account that was linked to the wrong person. It is signed out everywhere. Gives the issuers."""
    require_operator(actor)
    with campus.db.write(AT_THE_DOOR) as connection:
        person_id = accounts.by_login(connection, login).id
        if not (linked := issuers_of(connection, person_id)):
            raise Refused(f"The account {login} is not linked to any other site.")
        connection.execute(sa.delete(identities).filter_by(person_id=person_id))
        sessions.end_all(connection, person_id)
        return linked


def issuers_of(connection: sa.Connection, person_id: int) -> list[str]:
    return sorted(connection.scalars(sa.select(identities.c.issuer).where(identities.c.person_id == person_id)))


def holder(connection: sa.Connection, identity: Identity) -> Person | None:
    row = connection.execute(sa.select(people).join(identities).where(_is(identity))).first()
    return person_from(row) if row else None


def create(connection: sa.Connection, identity: Identity, now: datetime, guest: Person | None = None) -> Person:
    """A student's account with no password. A guest keeps their history."""
    login = _free_login(connection, identity)
    person = accounts.create(connection, login, identity.shown_name, None, Role.STUDENT, now, guest=guest)
    attach(connection, identity, person.id, now)
    return person


def attach(connection: sa.Connection, identity: Identity, person_id: int, now: datetime) -> None:
    if identity.issuer in issuers_of(connection, person_id):
        raise Refused(f"This account is already linked to someone else at {identity.issuer}.")
    connection.execute(sa.delete(identities).where(_is(identity)))
    row = {"issuer": identity.issuer, "subject": identity.subject, "person_id": person_id, "linked_at": now}
    connection.execute(sa.insert(identities).values(row))


def is_only_way_in(connection: sa.Connection, person_id: int) -> bool:
    """Whether an account has one identity and no password, as when an arrival made it."""
    password = connection.scalar(sa.select(people.c.password_hash).where(people.c.id == person_id))
    return password is None and len(issuers_of(connection, person_id)) == 1


def _is(identity: Identity) -> sa.ColumnElement[bool]:
    return (identities.c.issuer == identity.issuer) & (identities.c.subject == identity.subject)


def _free_login(connection: sa.Connection, identity: Identity) -> str:
    """Their email address if it is proven and free, or else one made from their name.

    An address that nobody has proved must not become a login, since staff and grade files would believe it.
    """
    try:
        return credentials.free_login(connection, identity.proven_email)
    except Refused:
        words = re.findall(r"\w+", credentials.tidy_login(identity.name))
        return f"{'.'.join(words)[:40] or 'user'}-{secrets.token_hex(3)}"
