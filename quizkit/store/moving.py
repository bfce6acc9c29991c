"""Copies a SQLite course into PostgreSQL, whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import Any

import sqlalchemy as sa

from quizkit.errors import Refused
from quizkit.store import backups, migrating
from quizkit.store.connecting import connect
from quizkit.store.postgresql import PostgreSQL
from quizkit.store.sqlite import SQLite
from quizkit.store.tables import metadata

BATCH = 2000


def move(source: str, url: str, on_table: Callable[[str, int], None]) -> None:
    """`on_table` is told of each table that has been copied and compared, with its number of rows."""
    with closing(connect(source)) as old, closing(connect(url)) as new:
        if not isinstance(old, SQLite):
            raise Refused("Only a SQLite course can be moved. Give its file with --db.")
        if not isinstance(new, PostgreSQL):
            raise Refused("Give the PostgreSQL database to move to, as postgresql://user@host/name.")
        backups.require_course(old)
        backups.require_unused(old)  # an answer given during the move would be left behind
        migrating.upgrade(new)
        migrating.upgrade(old)
        with old.locked(), old.read() as reading, new.write() as writing:
            for table in metadata.sorted_tables:
                if writing.execute(sa.select(table).limit(1)).first():
                    raise Refused(f"{new.name} already has rows in {table.name}. Move into a new, empty database.")
            for table in metadata.sorted_tables:
                on_table(table.name, _copy(table, reading, writing))
            _continue_ids(reading, writing)
            writing.exec_driver_sql(f"ANALYZE {', '.join(metadata.tables)}")  # or the first reports are planned blind


def _copy(table: sa.Table, reading: sa.Connection, writing: sa.Connection) -> int:
    count = checksum = 0
    for rows in _batches(table, reading):
        try:
            writing.execute(sa.insert(table), [row._asdict() for row in rows])
        except (sa.exc.DataError, sa.exc.IntegrityError) as error:
            cause = str(error.orig).partition("\n")[0]
            raise Refused(f"PostgreSQL refused a row of {table.name} ({cause}), so nothing was moved.") from error
        count, checksum = count + len(rows), checksum + _checksum(rows)
    if checksum != sum(map(_checksum, _batches(table, writing))):
        raise Refused(f"The copy of {table.name} differs from the original, so nothing was moved.")
    return count


def _batches(table: sa.Table, connection: sa.Connection) -> Iterator[Sequence[sa.Row[*tuple[Any, ...]]]]:
    # In order of id, since a reversal refers to an earlier row of its own table.
    query = sa.select(table).order_by(*table.primary_key).execution_options(yield_per=BATCH)
    with connection.execute(query) as result:
        yield from result.partitions(BATCH)


def _checksum(rows: Sequence[Sequence[object]]) -> int:
    """A sum, because the two databases sort text differently."""
    return sum(hash(repr(tuple(row))) for row in rows)


def _continue_ids(reading: sa.Connection, writing: sa.Connection) -> None:
    """Go on from the highest id ever given, which may be that of an erased row."""
    for table, last in reading.exec_driver_sql("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
        if table in metadata.tables:
            writing.execute(sa.text("SELECT setval(pg_get_serial_sequence(:t, 'id'), :n)"), {"t": table, "n": last})
