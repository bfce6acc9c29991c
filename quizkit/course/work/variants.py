"""Drawing variants for people, and keeping each distinct one once."""

import functools
import hashlib
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.template import Template
from quizkit.authoring.variant import Variant
from quizkit.store.tables import snapshots, variants

_LOOKS = 12  # a template with few variants must repeat one in the end

COLUMNS = (variants.c.template, variants.c.topic, variants.c.kind, variants.c.draws, snapshots.c.content)

_restore = functools.lru_cache(maxsize=1024)(Variant.restore)
_ONE = sa.select(*COLUMNS).join_from(variants, snapshots).where(variants.c.id == sa.bindparam("id"))


def fresh(template: Template, suits: Callable[[Variant], bool]) -> Variant:
    """A variant from a seed that nobody can learn or choose, and if possible one that `suits`."""
    for _ in range(_LOOKS):
        variant = template.variant(secrets.randbits(48))
        if suits(variant):
            break
    return variant


def store(connection: sa.Connection, drawn: Sequence[Variant]) -> list[int]:
    snapshot_ids = _keep(connection, snapshots, [{"content": variant.snapshot()} for variant in drawn])
    rows = [
        {"template": v.template, "topic": v.topic, "kind": v.kind, "draws": v.stored_draws(), "snapshot_id": id}
        for v, id in zip(drawn, snapshot_ids, strict=True)
    ]
    return _keep(connection, variants, rows)


def load(connection: sa.Connection, variant_id: int) -> Variant:
    return from_row(connection.execute(_ONE, {"id": variant_id}).one())


def from_row(row: sa.Row[*tuple[Any, ...]]) -> Variant:
    """The variant in a row that holds `COLUMNS`."""
    return _restore(row.template, row.topic, row.kind, row.draws, row.content)


def _keep(connection: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, object]]) -> list[int]:
    """Each row's id, adding the rows that are new."""
    digests = [hashlib.sha256("\n".join(map(str, row.values())).encode()).hexdigest() for row in rows]
    # In one order, so that two people who add the same rows in PostgreSQL cannot deadlock.
    distinct = [{**row, "digest": digest} for digest, row in sorted(dict(zip(digests, rows, strict=True)).items())]
    insert, select = _statements(table)
    if distinct:
        connection.execute(insert, distinct)
    found = connection.execute(select, {"digests": digests})
    ids = {row.digest: row.id for row in found}
    return [ids[digest] for digest in digests]


@functools.cache
def _statements(table: sa.Table) -> tuple[sa.Executable, sa.Executable]:
    """The insert is written out, because SQLAlchemy compiles its own ON CONFLICT afresh each time."""
    names = [column.name for column in table.c if not column.primary_key]
    insert = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) ON CONFLICT DO NOTHING"
    return sa.text(insert), sa.select(table.c.digest, table.c.id).where(table.c.digest.in_(sa.bindparam("digests")))
