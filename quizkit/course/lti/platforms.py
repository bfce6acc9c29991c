"""The LMSs that the operator has registered. Schools share issuers and client ids, so the deployment counts too."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from quizkit.course.access import Person, require_operator
from quizkit.course.campus import Campus
from quizkit.course.lti.addresses import origin
from quizkit.course.people import handshakes
from quizkit.errors import Forbidden, Refused
from quizkit.store.tables import lti_courses, lti_platforms

INVITATION_LIFE = timedelta(days=7)
_INVITATION = "lti-registration"
_SPENT = "This registration link has been used or has expired. Whoever runs quizkit can make a new one."


@dataclass(frozen=True)
class Platform:
    """`audience` is whom our requests for a token are addressed to, and `own_url` where this LMS reaches quizkit."""

    name: str
    issuer: str
    client_id: str
    deployment_id: str  # blank until the LMS has given one, and until then nobody can launch
    auth_url: str
    token_url: str
    keys_url: str
    audience: str
    own_url: str
    hosts: Sequence[str]  # the only origins that may be called for it
    trusted: bool = False  # whether its email addresses may claim places on a roster
    id: int = 0


@dataclass(frozen=True)
class PlatformInvitation:
    """What the operator has settled for an LMS that will register itself."""

    name: str
    issuers: Sequence[str]  # the origins that it may call its own
    own_url: str
    hosts: Sequence[str]
    trusted: bool = False


def add(campus: Campus, actor: Person, platform: Platform) -> Platform:
    require_operator(actor)
    with campus.db.write() as connection:
        return _insert(connection, platform)


def add_deployment(campus: Campus, actor: Person, platform_id: int, deployment_id: str) -> Platform:
    """Give a registration its first deployment, or copy it for a further one."""
    require_operator(actor)
    if not deployment_id.strip():
        raise Refused("Please give the deployment id.")
    with campus.db.write() as connection:
        platform = load(connection, platform_id)
        deployed = replace(platform, deployment_id=deployment_id.strip())
        if platform.deployment_id:
            return _insert(connection, deployed)
        _require_new(connection, deployed)
        connection.execute(_change(platform_id).values(deployment_id=deployed.deployment_id))
        return deployed


def amend(
    campus: Campus, actor: Person, platform_id: int, *, trusted: bool | None = None, hosts: Sequence[str] = ()
) -> Platform:
    """Allow more `hosts`, or settle whether its email addresses are `trusted`."""
    require_operator(actor)
    with campus.db.write() as connection:
        old = load(connection, platform_id)
        allowed = sorted({*old.hosts, *map(origin, hosts)})
        connection.execute(
            _change(platform_id).values(hosts=allowed, trusted=old.trusted if trusted is None else trusted)
        )
        return load(connection, platform_id)


def remove(campus: Campus, actor: Person, platform_id: int) -> None:
    """Its courses are unlinked. Classes, people and their work stay."""
    require_operator(actor)
    with campus.db.write() as connection:
        connection.execute(sa.delete(lti_platforms).filter_by(id=load(connection, platform_id).id))


def listed(campus: Campus, actor: Person) -> list[tuple[Platform, int]]:
    """Each with its number of linked courses."""
    require_operator(actor)
    linked = sa.select(sa.func.count()).where(lti_courses.c.platform_id == lti_platforms.c.id).scalar_subquery()
    with campus.db.read() as connection:
        rows = connection.execute(sa.select(lti_platforms, linked.label("linked")).order_by(lti_platforms.c.id))
        return [(_platform(row), row.linked) for row in rows]


def invite(campus: Campus, actor: Person, invitation: PlatformInvitation) -> str:
    """The token of a link with which an LMS can register itself, once."""
    require_operator(actor)
    with campus.db.write() as connection:
        return handshakes.keep(connection, _INVITATION, asdict(invitation), campus.now() + INVITATION_LIFE)


def invitation(campus: Campus, token: str) -> PlatformInvitation:
    if (facts := handshakes.look(campus, _INVITATION, token)) is None:
        raise Forbidden(_SPENT)
    return PlatformInvitation(**facts)


def accept(campus: Campus, token: str, platform: Platform) -> Platform:
    """Spend an invitation on the LMS that answered it."""
    if handshakes.spend(campus, _INVITATION, token) is None:
        raise Forbidden(_SPENT)
    with campus.db.write() as connection:
        return _insert(connection, platform)


def check_signer(campus: Campus, issuer: str, keys_url: str) -> None:
    """Call this before registering with an LMS, so that it is not left with a registration that we then refuse."""
    with campus.db.read() as connection:
        _require_one_signer(connection, issuer, keys_url)


def of_issuer(campus: Campus, issuer: str) -> list[Platform]:
    with campus.db.read() as connection:
        return [_platform(row) for row in connection.execute(sa.select(lti_platforms).filter_by(issuer=issuer))]


def load(connection: sa.Connection, platform_id: int) -> Platform:
    row = connection.execute(sa.select(lti_platforms).filter_by(id=platform_id)).first()
    if row is None:
        raise Refused(f"No LMS is registered here under the number {platform_id}.")
    return _platform(row)


def _insert(connection: sa.Connection, platform: Platform) -> Platform:
    if not (platform.issuer and platform.client_id):
        raise Refused("A registration needs an issuer and a client id.")
    _require_new(connection, platform)
    _require_one_signer(connection, platform.issuer, platform.keys_url)
    endpoints = (platform.auth_url, platform.token_url, platform.keys_url)
    hosts = sorted({origin(url) for url in (*platform.hosts, *endpoints)})
    row = asdict(replace(platform, hosts=hosts, own_url=origin(platform.own_url)))
    del row["id"]
    return _platform(connection.execute(sa.insert(lti_platforms).values(row).returning(lti_platforms)).one())


def _require_new(connection: sa.Connection, platform: Platform) -> None:
    same = {name: getattr(platform, name) for name in ("issuer", "client_id", "deployment_id")}
    if known := connection.scalar(sa.select(lti_platforms.c.id).filter_by(**same)):
        raise Refused(f"That issuer, client id and deployment are already registered, under the number {known}.")


def _require_one_signer(connection: sa.Connection, issuer: str, keys_url: str) -> None:
    """A person is an issuer and a subject, so whoever holds one of an issuer's keys can be any of its people."""
    for row in connection.execute(sa.select(lti_platforms).filter_by(issuer=issuer).order_by(lti_platforms.c.id)).all():
        if origin(keys_url) not in row.hosts:
            raise Refused(
                f"The issuer {issuer} is already registered, under the number {row.id}, with its keys at "
                f"{origin(row.keys_url)}. This LMS has its keys at {origin(keys_url)}, so each could sign in as the "
                "other's people. Give this one an issuer of its own or, if they are one system, first run: "
                f"quizkit lti change {row.id} --host {origin(keys_url)}"
            )


def _change(platform_id: int) -> sa.Update:
    return sa.update(lti_platforms).filter_by(id=platform_id)


def _platform(row: Any) -> Platform:
    return Platform(**{field.name: getattr(row, field.name) for field in fields(Platform)})
