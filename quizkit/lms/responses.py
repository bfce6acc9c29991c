"""Responses as a CSV file, written as they are read."""

import functools
import itertools
from collections.abc import Iterable, Iterator
from fractions import Fraction

from quizkit import spreadsheet
from quizkit.course.reports.responses import Response

HEADER = tuple("class" if field == "course" else field for field in Response._fields)

_TIME, _SCORE = HEADER.index("time"), HEADER.index("score")


def chunks(responses: Iterable[Response]) -> Iterator[bytes]:
    return spreadsheet.chunks(itertools.chain([HEADER], map(_cells, responses)))


@functools.lru_cache(maxsize=256)
def decimal(score: str) -> str:
    """A spreadsheet would take 2/3 for a date."""
    return f"{float(Fraction(score)):.6g}"


def _cells(response: Response) -> list[object]:
    cells: list[object] = list(response)
    cells[_TIME], cells[_SCORE] = response.time.isoformat(timespec="seconds"), decimal(response.score)
    return cells
