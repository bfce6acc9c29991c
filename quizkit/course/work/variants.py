"""Drawing variants for people, and keeping each distinct one once."""

import functools
import hashlib
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import sqlalchemy as sa

from quizkit.authoring.chart import can_be_drawn
from quizkit.authoring.figure import Figure, Line
from quizkit.authoring.template import Template, TemplateFault
from quizkit.authoring.variant import Kind, Variant
from quizkit.course import faults
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.work import files
from quizkit.store import prepared
from quizkit.store.tables import snapshots, variants

_MOST_SEEDS = 12  # a template with few variants must repeat one in the end
_MOST_FAULTS = 4
_REST_SECONDS = 60

COLUMNS = (variants.c.template, variants.c.topic, variants.c.kind, variants.c.draws, snapshots.c.content)

# A template that has only ever run out of time would keep every student waiting, and a core busy. So it is left alone
# for a while, and its fault is given in place of running it.
_resting: WeakKeyDictionary[Template, tuple[float, TemplateFault]] = WeakKeyDictionary()  # until when, and why
_has_worked: WeakSet[Template] = WeakSet()
_ONE = sa.select(*COLUMNS).join_from(variants, snapshots).where(variants.c.id == sa.bindparam("id"))


class _LostFigure(Figure):
    """Stands in for a stored figure that cannot be drawn."""


def fresh(campus: Campus, actor: Person, template: Template, suits: Callable[[Variant], bool]) -> Variant | None:
    """A variant from a seed that nobody can learn or choose, and if possible one that `suits`. Faults are logged."""
    variant, fault = _fresh(template, suits)
    if fault:
        faults.report(campus, fault, actor)
    return variant


def spoiled(variant: Variant) -> bool:
    """Whether a stored variant has lost its figure, so that it is no fair question."""
    return isinstance(variant.item.figure, _LostFigure)


def store(connection: sa.Connection, drawn: Sequence[Variant]) -> list[int]:
    files.store(connection, (file for variant in drawn for file in variant.item.files))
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


def _fresh(template: Template, suits: Callable[[Variant], bool]) -> tuple[Variant | None, TemplateFault | None]:
    """A seed that fails is passed over, since a fault may be in only some draws."""
    variant, failed = None, []
    if template not in _has_worked and template in _resting:
        until, known = _resting[template]
        if time.monotonic() < until:
            return None, known
    for _ in range(_MOST_SEEDS):
        try:
            variant = template.variant(secrets.randbits(48))
        except TemplateFault as fault:
            failed.append(fault)
            if variant or len(failed) == _MOST_FAULTS:
                break
        else:
            _has_worked.add(template)
            if suits(variant):
                break
    if template not in _has_worked and failed[0].code == "slow":
        _resting[template] = (time.monotonic() + _REST_SECONDS, failed[0])
    return variant, failed[0] if failed else None


@functools.lru_cache(maxsize=1024)
def _restore(template: str, topic: str, kind: Kind, draws: str, snapshot: str) -> Variant:
    """A figure that cannot be drawn gets a stand-in. Earlier releases stored figures without trying them."""
    variant = Variant.restore(template, topic, kind, draws, snapshot)
    if (figure := variant.item.figure) is None or can_be_drawn(figure):
        return variant
    title = "This figure cannot be drawn. That is our fault, so any answer to this question has full credit."
    lost = _LostFigure(title, [Line([], [])], x_label="", y_label="", description=str(figure.description))
    return replace(variant, item=variant.item.with_figure(lost))


def _keep(connection: sa.Connection, table: sa.Table, rows: Sequence[Mapping[str, object]]) -> list[int]:
    """Each row's id, adding the rows that are new."""
    digests = [hashlib.sha256("\n".join(map(str, row.values())).encode()).hexdigest() for row in rows]
    # In one order, so that two people who add the same rows in PostgreSQL cannot deadlock.
    distinct = [{**row, "digest": digest} for digest, row in sorted(dict(zip(digests, rows, strict=True)).items())]
    insert, select = _statements(table)
    prepared.run_each(connection, insert, distinct)
    found = prepared.run(connection, select, {"digests": digests})
    ids = {row.digest: row.id for row in found}
    return [ids[digest] for digest in digests]


@functools.cache
def _statements(table: sa.Table) -> tuple[sa.Executable, sa.Executable]:
    """The insert is written out, because SQLAlchemy compiles its own ON CONFLICT afresh each time."""
    names = [column.name for column in table.c if not column.primary_key]
    insert = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) ON CONFLICT DO NOTHING"
    return sa.text(insert), sa.select(table.c.digest, table.c.id).where(table.c.digest.in_(sa.bindparam("digests")))
