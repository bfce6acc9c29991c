"""A course on a PostgreSQL server."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import sqlalchemy as sa

from quizkit.errors import Refused
from quizkit.store.database import WAIT_SECONDS, Database

CONNECTIONS = 10  # to PostgreSQL from one process; by default a server allows 97 in all


class PostgreSQL(Database):
    """Different people's writes run side by side; a write that names nobody runs alone."""

    def __init__(self, url: sa.URL) -> None:
        driven = url.set(drivername="postgresql+psycopg")
        options = {"connect_timeout": 5, "client_encoding": "utf8"}
        try:
            engine = sa.create_engine(
                driven,
                # Under a stricter default, a writer would go on seeing the data as it was before it got its lock.
                isolation_level="READ COMMITTED",
                hide_parameters=True,
                pool_pre_ping=True,
                pool_size=CONNECTIONS,
                max_overflow=0,
                connect_args=options,
            )
        except ImportError as error:
            raise Refused("PostgreSQL needs its driver: install quizkit with the postgres extra.") from error
        super().__init__(url, engine)
        self._reader = engine.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)

    def _reading(self) -> AbstractContextManager[sa.Connection]:
        return self._reader.connect()

    @contextmanager
    def _writing(self, person: int | None) -> Iterator[sa.Connection]:
        locks = "pg_advisory_xact_lock(0, 0)"
        if person is not None:
            locks = f"pg_advisory_xact_lock_shared(0, 0), pg_advisory_xact_lock(1, {person:d})"
        with self.engine.begin() as connection:
            # After a read, SQLAlchemy leaves the driver insisting on READ WRITE, which a standby takes as bad SQL.
            driver: Any = connection.connection.driver_connection
            driver.read_only = None
            connection.exec_driver_sql(f"SELECT set_config('lock_timeout', '{WAIT_SECONDS}s', true), {locks}")
            yield connection
