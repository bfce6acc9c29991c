"""The log of templates that failed, for staff."""

import logging
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.answers import AuthorError
from quizkit.authoring.declared import location_of
from quizkit.authoring.illustration import Illustration
from quizkit.authoring.template import TemplateFault
from quizkit.course.access import Person, Role, require_on_server, server_role
from quizkit.course.campus import Campus
from quizkit.store.database import upsert
from quizkit.store.tables import faults

log = logging.getLogger(__name__)

_LONGEST = 600  # characters of a detail. A longer one loses its middle, since its end names the file and the line.


@dataclass(frozen=True)
class Failure:
    template: str
    detail: str
    seed: str | None
    count: int  # of the times that a student met it
    at: datetime


def record(
    connection: sa.Connection, template: str, detail: str, now: datetime, seed: int | None = None, *, count: int = 1
) -> None:
    log.error("The template %s failed%s: %s", template, "" if seed is None else f" at seed {seed}", detail)
    latest = {"seed": None if seed is None else str(seed), "at": now}
    shortened = detail if len(detail) <= _LONGEST else f"{detail[: _LONGEST // 2 - 1]}…{detail[-_LONGEST // 2 :]}"
    new = upsert(connection, faults).values(template=template, detail=shortened, count=count, **latest)
    again = {"count": faults.c["count"] + count, **latest}
    connection.execute(new.on_conflict_do_update(index_elements=["template", "detail"], set_=again))


def note(campus: Campus, template: str, detail: str, seed: int | None = None, *, met_by: Person | None = None) -> None:
    """`record` in a transaction of its own. A fault that staff meet in a preview is listed, but not counted."""
    with campus.db.write() as connection:
        staff = met_by is not None and server_role(connection, met_by.id).covers(Role.STAFF)
        record(connection, template, detail, campus.now(), seed, count=0 if staff else 1)


def report(campus: Campus, fault: TemplateFault, met_by: Person) -> None:
    note(campus, fault.template, f"{fault.detail} ({fault.location})", fault.seed, met_by=met_by)


def report_scene(campus: Campus, illustration: Illustration, error: Exception, met_by: Person | None) -> None:
    reason = error if isinstance(error, AuthorError) else f"{type(error).__name__}: {error}"
    detail = f"its illustration failed: {reason} ({location_of(error, illustration.location)})"
    note(campus, illustration.id, detail, met_by=met_by)


def clear(campus: Campus, actor: Person, template: str, detail: str) -> None:
    """Take an entry off the list. It comes back if the failure does."""
    with campus.db.write() as connection:
        require_on_server(connection, actor, Role.STAFF)
        connection.execute(sa.delete(faults).filter_by(template=template, detail=detail))


def recent(campus: Campus, actor: Person) -> list[Failure]:
    with campus.db.read() as connection:
        require_on_server(connection, actor, Role.STAFF)
        columns = faults.c["template", "detail", "seed", "count", "at"]
        return [
            Failure(*row) for row in connection.execute(sa.select(*columns).order_by(faults.c.at.desc()).limit(200))
        ]
