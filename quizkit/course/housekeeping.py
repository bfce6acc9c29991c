"""What a server does by itself: closing quizzes at their deadlines, marking votes, and forgetting what has expired."""

import itertools
import logging
import threading

import sqlalchemy as sa

from quizkit.course import limits
from quizkit.course.answering import sittings
from quizkit.course.campus import Campus
from quizkit.course.corrections import staging
from quizkit.course.live import recording, running
from quizkit.course.quizzes import terms
from quizkit.course.rosters import staged
from quizkit.errors import Unavailable
from quizkit.store import tables

log = logging.getLogger(__name__)

PAUSE_SECONDS = 3
_TICKS_BETWEEN_SWEEPS = 1200


def keep_house(campus: Campus, stop: threading.Event) -> None:
    """Run until `stop` is set. Several processes may do so at once."""
    for tick in itertools.count():
        try:
            campus.shelf.current()  # so that a saved edit has been tried by the time that somebody asks
            sittings.settle(campus)
            staging.clear_up(campus)
            recording.settle(campus)
            running.lapse(campus)
            if tick % _TICKS_BETWEEN_SWEEPS == 0:
                sweep(campus)
            if tick == 0:
                retime(campus)
        except Unavailable:
            pass  # logged where it arose, and the next tick tries again
        except Exception:
            log.exception("Housekeeping failed")
        if stop.wait(PAUSE_SECONDS):
            return


def retime(campus: Campus) -> None:
    """Bring attempts under way to today's terms. In a database that was just upgraded, their deadlines may be stale."""
    with campus.db.write() as connection:
        now = campus.now()
        being_sat = sa.select(tables.sittings.c.quiz_id).where(terms.running(now)).distinct()
        for quiz_id in connection.scalars(being_sat).all():
            terms.refresh(connection, quiz_id, now)


def sweep(campus: Campus) -> None:
    staged.clear_up(campus)
    with campus.db.erase() as connection:
        limits.sweep(connection, campus.now())
        for table in (tables.sessions, tables.links, tables.handshakes):
            connection.execute(sa.delete(table).where(table.c.expires_at < campus.now()))
