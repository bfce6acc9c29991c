"""Limits on rate and size. The counts live in the database, so every process shares them."""

import hashlib
import math
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from quizkit.errors import Refused
from quizkit.phrases import counted
from quizkit.store import prepared
from quizkit.store.tables import throttles

SLUG = re.compile(r"[^\W_][\w.-]{0,59}")  # the short name of a class, or the id in a quiz's file


def slug_from(title: str) -> str:
    """A `SLUG` with room for a suffix, or nothing if the title has no letter or digit."""
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:50]


class TooFast(Refused):
    """A rate limit was reached."""


# Written out, because SQLAlchemy compiles its own ON CONFLICT inserts afresh each time and this runs on every submit.
_COUNT = sa.text(
    """
    INSERT INTO throttles (key, count, resets_at) VALUES (:key, 1, :resets_at)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN throttles.resets_at <= :now THEN 1 ELSE throttles.count + 1 END,
        resets_at = CASE WHEN throttles.resets_at <= :now THEN :resets_at ELSE throttles.resets_at END
    RETURNING count, resets_at
    """
).bindparams(*(sa.bindparam(name, type_=throttles.c.resets_at.type) for name in ("now", "resets_at")))
_COUNTED = _COUNT.columns(throttles.c.count, throttles.c.resets_at)


@dataclass(frozen=True)
class Limit:
    what: str
    most: int
    seconds: int

    def count(self, connection: sa.Connection, who: object, now: datetime) -> None:
        """Count one more for `who`, or refuse."""
        values = {"key": self._key(who), "now": now, "resets_at": now + timedelta(seconds=self.seconds)}
        [(count, resets_at)] = prepared.run(connection, _COUNTED, values)
        if count > self.most:
            wait = math.ceil((resets_at - now).total_seconds())
            raise TooFast(f"There have been too many {self.what}. Try again in {counted(wait, 'second')}.")

    def uncount(self, connection: sa.Connection, who: object) -> None:
        connection.execute(
            sa.update(throttles).where(throttles.c.key == self._key(who)).values(count=throttles.c.count - 1)
        )

    def _key(self, who: object) -> str:
        # Hashed, because people type their password into the login box.
        return hashlib.sha256(f"{self.what}:{who}".encode()).hexdigest()[:32]


# A limit on an address allows for a whole lecture hall behind it.
NEW_PEOPLE = Limit("new visitors from this address", 3000, 600)
HANDSHAKES = Limit("sign-ins begun from this address", 6000, 600)
FAILURES_FROM_ADDRESS = Limit("failed sign-ins from this address", 2000, 600)
FAILURES_ON_LOGIN = Limit("failed sign-ins to this account", 50, 600)
FAILURES_ON_LOGIN_FROM_ADDRESS = Limit("failed sign-ins", 5, 60)
JOIN_CODES = Limit("join codes tried", 10, 600)
ACCESS_CODES = Limit("wrong access codes", 10, 300)
SUBMITS = Limit("answers in one minute", 120, 60)
NEW_ITEMS = Limit("new exercises in one minute", 120, 60)


def sweep(connection: sa.Connection, now: datetime) -> None:
    connection.execute(sa.delete(throttles).where(throttles.c.resets_at < now))


def short_text(text: str, what: str, most: int = 200) -> str:
    """`text` without its outer spaces, refused if it is empty or too long."""
    text = text.strip()
    if not text:
        raise Refused(f"Please give {what}.")
    if len(text) > most:
        raise Refused(f"Please keep {what} to {most} characters; this has {len(text)}.")
    return text
