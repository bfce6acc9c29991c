"""What a sign-in through another site must remember between requests. Each is found by a secret, and spent once."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.campus import Campus
from quizkit.course.people.tokens import hashed, new_token
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import handshakes

LIFE = timedelta(minutes=10)

Facts = dict[str, Any]


def begin(campus: Campus, purpose: str, facts: Mapping[str, object], address: str) -> str:
    """Keep `facts` for a visitor whom nobody has vouched for yet. The token serves as OAuth's `state`."""
    with campus.db.write(AT_THE_DOOR) as connection:
        limits.HANDSHAKES.count(connection, address, campus.now())
        return keep(connection, purpose, facts, campus.now() + LIFE)


def keep(connection: sa.Connection, purpose: str, facts: Mapping[str, object], until: datetime) -> str:
    token = new_token()
    connection.execute(
        sa.insert(handshakes).values(token_hash=hashed(token), purpose=purpose, facts=facts, expires_at=until)
    )
    return token


def look(campus: Campus, purpose: str, token: str) -> Facts | None:
    """What was kept, or None if it is unknown, spent or expired."""
    with campus.db.read() as connection:
        kept = sa.select(handshakes.c.facts).where(_usable(purpose, token, campus.now()))
        facts: Facts | None = connection.scalar(kept)
        return facts


def spend(campus: Campus, purpose: str, token: str) -> Facts | None:
    """As `look`, but it deletes what was kept, so only one request gets it, whichever process serves that."""
    with campus.db.write(AT_THE_DOOR) as connection:
        spent = sa.delete(handshakes).where(_usable(purpose, token, campus.now()))
        facts: Facts | None = connection.scalar(spent.returning(handshakes.c.facts))
        return facts


def _usable(purpose: str, token: str, now: datetime) -> sa.ColumnElement[bool]:
    named = (handshakes.c.token_hash == hashed(token)) & (handshakes.c.purpose == purpose)
    return named & (handshakes.c.expires_at > now)
