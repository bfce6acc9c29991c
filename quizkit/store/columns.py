"""Column types that behave alike in SQLite and PostgreSQL."""

import functools
from datetime import UTC, datetime
from fractions import Fraction

from sqlalchemy import DateTime, Dialect, Text, TypeDecorator

_fraction = functools.lru_cache(maxsize=1024)(Fraction)  # a gradebook reads the same few many thousands of times


class Moment(TypeDecorator[datetime]):
    """An instant: stored in UTC, and read back with that zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is not None and value.tzinfo is None:
            raise ValueError("a stored time needs a zone")
        return None if value is None else value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)


class Exact(TypeDecorator[Fraction]):
    """A fraction, stored as text such as 2/3."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Fraction | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Fraction | None:
        return None if value is None else _fraction(value)


class Words(TypeDecorator[str]):
    """Text from a user. PostgreSQL cannot hold NUL, so both databases store its visible symbol."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else value.replace("\0", "␀")
