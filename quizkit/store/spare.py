"""Connections kept open between transactions, since taking one from SQLAlchemy's pool costs more than a small query."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from quizkit.store import prepared

_MOST = 16


class Spare:
    """For SQLite, whose connections cannot go stale. `begin` is the SQL that starts each transaction."""

    def __init__(self, engine: sa.Engine, begin: str) -> None:
        self._engine, self._begin = engine, sa.text(begin)
        self._idle: deque[sa.Connection] = deque()

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._engine.connect()
        try:
            with connection.begin():
                prepared.run(connection, self._begin, {})
                yield connection
        except BaseException:
            connection.close()
            raise
        if len(self._idle) < _MOST:
            self._idle.append(connection)
        else:
            connection.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        self._engine.dispose()
