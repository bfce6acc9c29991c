"""The log of templates that failed, for staff."""

import logging
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.authoring.template import TemplateFault
from quizkit.course.access import Person, Role, require_on_server
from quizkit.course.campus import Campus
from quizkit.store.database import upsert
from quizkit.store.tables import faults

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Failure:
    template: str
    detail: str
    seed: str | None
    count: int
    at: datetime


def record(connection: sa.Connection, template: str, detail: str, now: datetime, seed: int | None = None) -> None:
    log.error("The template %s failed: %s", template, detail)
    latest = {"seed": None if seed is None else str(seed), "at": now}
    new = upsert(connection, faults).values(template=template, detail=detail[:600], count=1, **latest)
    again = {"count": faults.c["count"] + 1, **latest}
    connection.execute(new.on_conflict_do_update(index_elements=["template", "detail"], set_=again))


def note(campus: Campus, template: str, detail: str, seed: int | None = None) -> None:
    with campus.db.write() as connection:
        record(connection, template, detail, campus.now(), seed)


def report(campus: Campus, fault: TemplateFault) -> None:
    note(campus, fault.template, f"{fault.detail} ({fault.location})", fault.seed)


def recent(campus: Campus, actor: Person) -> list[Failure]:
    with campus.db.read() as connection:
        require_on_server(connection, actor, Role.STAFF)
        columns = faults.c["template", "detail", "seed", "count", "at"]
        return [
            Failure(*row) for row in connection.execute(sa.select(*columns).order_by(faults.c.at.desc()).limit(200))
        ]
