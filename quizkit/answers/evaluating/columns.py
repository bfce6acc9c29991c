"""A formula's values at the sample points, and whether two formulas' values agree."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal

from quizkit.answers.evaluating.evaluate import Budget, Column, Pass, work_of
from quizkit.answers.evaluating.precise import DIGITS, MORE_DIGITS, ONE
from quizkit.answers.limits import MAX_WORK
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import Unreadable

FEWEST_POINTS = 8
_FIRST_WORK, _SECOND_WORK = MAX_WORK * 3 // 4, MAX_WORK // 2

# Stands for a value that is out of range or spoiled by cancellation. It counts neither for a formula nor against it.
_UNSURE = Decimal("nan1")

# Two values agree when their ratio is 1 to this many digits. The ratio of 0 to anything else is never near 1.
CLOSELY, ROUGHLY = (Context(digits, "ROUND_HALF_EVEN", MIN_EMIN, MAX_EMAX, traps=[]) for digits in (40, 2))


def values_at(tree: Node, text: str, samples: Mapping[str, Sequence[Decimal]], points: int) -> Column:
    """The values at the sample points, or at as many of the first ones as a costly formula's budget allows."""
    steps = tree.steps()
    points = min(points, max(FEWEST_POINTS, _FIRST_WORK // (1 + sum(map(work_of, steps)))))
    first = Pass(text, {name: list(column[:points]) for name, column in samples.items()}, DIGITS, Budget(), points)
    values = first.column(steps)
    if delicate := range(points) if first.precise.delicate else sorted(first.delicate_points):
        _refine(values, delicate, steps, text, samples)
    for point in first.oversized_points:
        values[point] = _UNSURE
    if first.first_error and all(value.is_nan() for value in values):
        raise first.first_error
    return values


def _refine(
    values: Column, delicate: Sequence[int], steps: list[Node], text: str, samples: Mapping[str, Sequence[Decimal]]
) -> None:
    """Work the delicate points out again with more digits, as many of them as the budget allows."""
    again = delicate[: _SECOND_WORK // (1 + sum(work_of(step, MORE_DIGITS) for step in steps))]
    if not again:
        return
    columns = {name: [column[point] for point in again] for name, column in samples.items()}
    with suppress(Unreadable):  # the first values stand
        better = Pass(text, columns, MORE_DIGITS, Budget(_SECOND_WORK), len(again)).column(steps)
        for index, point in enumerate(delicate):
            values[point] = better[index] if index < len(better) else _UNSURE


def is_missing(value: Decimal) -> bool:
    return value.is_nan() and value is not _UNSURE


def agree(key: Column, typed: Column, precision: Context = CLOSELY) -> bool:
    """Points where the key has no value are passed over, but at least one must be left."""
    if all(map(ONE.__eq__, map(precision.divide, typed, key))):
        return True
    compared = False
    for a, b in zip(key, typed, strict=False):
        if not a.is_nan() and b is not _UNSURE:
            if a != b and precision.divide(b, a) != ONE:
                return False
            compared = True
    return compared
