"""A quicker way to run the few statements that every answer needs.

SQLAlchemy spends several times as long on running a statement as SQLite does, and that decides how large a hall one
process holds. Here SQLAlchemy compiles a statement once, and the driver runs it. PostgreSQL takes the usual way: it
needs SQLAlchemy's handling of lost connections, and its users add processes instead.
"""

import functools
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

Values = Mapping[str, Any]

_LONGEST_LIST = 50  # each length of list is compiled apart, which pays only for short ones


def run(connection: sa.Connection, statement: sa.Executable, values: Values) -> Sequence[Any]:
    """Every row that `statement` gives. It must be a constant, or it would be compiled each time.

    A list among the values is for an IN, and cannot be a column's value.
    """
    shape = tuple((name, len(value) if type(value) is list else None) for name, value in values.items())
    if connection.dialect.name == "sqlite" and all(size is None or 0 < size <= _LONGEST_LIST for _, size in shape):
        return _prepared(statement, connection.dialect, shape).run(connection.connection.driver_connection, values)
    result = connection.execute(statement, values)
    return result.all() if result.returns_rows else []


def run_each(connection: sa.Connection, statement: sa.Executable, many: Sequence[Values]) -> None:
    if connection.dialect.name == "sqlite":
        for values in many:
            run(connection, statement, values)
    elif many:
        connection.execute(statement, many)


class _Prepared:
    """A statement compiled for one `shape`: the names of its values, each with its length if it is a list."""

    def __init__(self, statement: Any, dialect: sa.Dialect, shape: tuple[tuple[str, int | None], ...]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=[name for name, _ in shape])
        state = compiled.construct_expanded_state(
            {name: None if size is None else [None] * size for name, size in shape}
        )
        defaults = {column.key: column.default.arg for column in compiled.insert_prefetch}
        self._sql, self._fixed = state.statement, {**state.parameters, **defaults}
        # Each ? takes a whole value, or one entry of a list that is given.
        given = dict(shape)
        lists = {key: (name, at) for name, keys in state.parameter_expansion.items() for at, key in enumerate(keys)}
        self._placeholders: list[tuple[str, int | None, Callable[[Any], Any] | None]] = []
        for key in state.positiontup:
            name, at = lists.get(key, (key, None))
            write = compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect)
            self._placeholders.append((name, at, write) if name in given else (key, None, write))
        columns = getattr(statement, "exported_columns", ())
        self._readers = [column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns]
        self._row: Any = None

    def run(self, driver: Any, values: Values) -> list[Any]:
        given = []
        for name, at, write in self._placeholders:
            value = self._fixed[name] if name not in values else values[name] if at is None else values[name][at]
            given.append(write(value) if write else value)
        cursor = driver.execute(self._sql, given)
        rows = cursor.fetchall()
        if not self._readers:  # SQLAlchemy may have had an insert return its key, unasked
            return []
        if rows and self._row is None:
            self._row = namedtuple("Row", [column[0] for column in cursor.description], rename=True)  # type: ignore[misc]
        return [
            self._row._make([read(cell) if read else cell for read, cell in zip(self._readers, row, strict=True)])
            for row in rows
        ]


_prepared = functools.lru_cache(maxsize=512)(_Prepared)
