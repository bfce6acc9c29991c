"""The campus that the demo plays on: one transaction, a clock that it sets, and one template with a fault."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.answers import Number
from quizkit.authoring.catalogue import Catalogue, Shelf
from quizkit.authoring.draw import Draw
from quizkit.authoring.item import Item
from quizkit.course.campus import Campus
from quizkit.store.database import Database

# Served with too tight a tolerance, as if its author had mended it since, so that there is something to regrade.
STRICT_TEMPLATE = "variance-weighted-sd"


@dataclass
class Clock:
    time: datetime

    def __call__(self) -> datetime:
        return self.time


@contextmanager
def campus_at(campus: Campus, clock: Clock) -> Iterator[Campus]:
    """All that is done on the campus yielded is committed together, so an interrupted demo leaves nothing behind."""
    with campus.db.write() as connection:
        yield Campus(_Transaction(connection), _EarlierShelf(campus.catalogue), clock)


class _Transaction(Database):
    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection.engine.url, connection.engine)
        self._connection = connection

    def _reading(self) -> AbstractContextManager[sa.Connection]:
        return nullcontext(self._connection)

    def _writing(self, person: int | None) -> AbstractContextManager[sa.Connection]:
        return nullcontext(self._connection)


class _EarlierShelf(Shelf):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__([])
        mended = catalogue.template(STRICT_TEMPLATE)

        def strict(draw: Draw) -> Item:
            item = mended.run(draw)
            return item.with_answers([Number(item.answer.targets[0].value, rtol=0.001, mistakes=item.answer.mistakes)])

        self._earlier = replace(catalogue, templates={**catalogue.templates, mended.id: replace(mended, build=strict)})

    def current(self, *, at_once: bool = False) -> Catalogue:
        return self._earlier
