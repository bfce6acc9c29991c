"""The keys with which quizkit signs what it sends to an LMS. They are in the database, so every process has them."""

import functools
import json
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from joserfc import jwt
from joserfc.jwk import RSAKey

from quizkit.course.access import Person, require_operator
from quizkit.course.campus import Campus
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.tables import lti_keys

OVERLAP = timedelta(days=7)  # for which a retired key is still published

_CURRENT = sa.select(lti_keys.c.private).where(lti_keys.c.retired_at.is_(None))


def sign(campus: Campus, claims: dict[str, Any]) -> str:
    key = _current(campus)
    return jwt.encode({"alg": "RS256", "kid": key.kid}, claims, key)


def validity(now: datetime) -> dict[str, int]:
    """The claims that make a token good for five minutes."""
    issued = int(now.timestamp()) - 5  # for an LMS whose clock is a little behind
    return {"iat": issued, "exp": issued + 300}


def published(campus: Campus) -> dict[str, list[dict[str, Any]]]:
    """The public halves, as a JSON Web Key Set."""
    keys = [_current(campus)]
    with campus.db.read() as connection:
        recent = lti_keys.c.retired_at > campus.now() - OVERLAP
        keys += map(_loaded, connection.scalars(sa.select(lti_keys.c.private).where(recent)))
    return {"keys": [dict(key.as_dict(private=False)) for key in keys]}


def rotate(campus: Campus, actor: Person, *, revoke: bool = False) -> str:
    """Sign with a new key, and give its id. Only the old one's public half is kept, and to `revoke` drops that too."""
    require_operator(actor)
    new, now = _generated(), campus.now()
    with campus.db.erase() as connection:
        connection.execute(sa.delete(lti_keys).where(sa.true() if revoke else lti_keys.c.retired_at <= now - OVERLAP))
        if old := connection.scalar(_CURRENT):
            public = json.dumps(_loaded(old).as_dict(private=False))
            connection.execute(sa.update(lti_keys).filter_by(retired_at=None).values(private=public, retired_at=now))
        connection.execute(sa.insert(lti_keys).values(private=new, made_at=now))
    return str(_loaded(new).kid)


def _current(campus: Campus) -> RSAKey:
    if row := campus.db.first(_CURRENT, {}):
        return _loaded(row.private)
    new = _generated()
    with campus.db.write(AT_THE_DOOR) as connection:
        if not (stored := connection.scalar(_CURRENT)):
            connection.execute(sa.insert(lti_keys).values(private=new, made_at=campus.now()))
    return _loaded(stored or new)


def _generated() -> str:
    key = RSAKey.generate_key(2048, {"alg": "RS256", "use": "sig"}, auto_kid=True)
    return json.dumps(key.as_dict(private=True))


@functools.lru_cache(maxsize=8)  # checking a private key takes far longer than signing with it
def _loaded(stored: str) -> RSAKey:
    return RSAKey.import_key(json.loads(stored))
