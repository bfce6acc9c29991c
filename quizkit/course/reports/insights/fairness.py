"""Is any drawn parameter unfair: does a student's chance depend on the numbers that they happened to get?

Draws are random, and so independent of who gets them. Fisher's test is therefore exact here even though one student
may answer a template many times.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from numbers import Real
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.plain import readable
from quizkit.authoring.variant import read_draws
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import statistics
from quizkit.course.reports.insights.rates import FALSE_ALARM, Rate
from quizkit.course.reports.insights.scope import ALONE, Selection, reading
from quizkit.store.tables import results, variants

MATTERS = 0.1  # a huge class can prove a gap that is too small to care about
LEAST = 10  # answers on each side of a comparison
MOST_GROUPS = 6
RANGES = 4

# A comma before a name. A stored value has no object with two members, and only , : ] or } follows a closing quote.
_BETWEEN_DRAWS = re.compile(r',(?="[^\\",:\]}][^\\"]*":)')
_DECIMAL = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")

Value = tuple[Any, int, int]  # a drawn value, its right answers and all its answers


@dataclass(frozen=True)
class Group:
    """The answers with one value of a parameter, or one range. `p` allows for all the comparisons made."""

    label: str
    rate: Rate
    others: Rate
    p: float = 1

    @property
    def flagged(self) -> bool:
        return self.p < FALSE_ALARM


@dataclass(frozen=True)
class Parameter:
    template: str
    name: str
    groups: list[Group]

    @property
    def flagged(self) -> bool:
        return self.p < FALSE_ALARM

    @property
    def p(self) -> float:
        return min(group.p for group in self.groups)


@dataclass(frozen=True)
class Fairness:
    parameters: list[Parameter]  # the strongest evidence first
    comparisons: int


def of_class(campus: Campus, actor: Person, selection: Selection) -> Fairness:
    """Every parameter of every template, corrected as one family of comparisons."""
    draws = sa.func.aggregate_strings(sa.func.substr(variants.c.draws, 2, sa.func.length(variants.c.draws) - 2), ",")
    query = (
        sa.select(results.c.template, draws.filter(results.c.first_right), draws.filter(~results.c.first_right))
        .join_from(results, variants, variants.c.id == results.c.variant_id)
        .where(ALONE, variants.c.draws != "{}")
        .where(results.c.task_id > 0)  # always true, but makes SQLite read both tables in their stored order
        .group_by(results.c.template)
    )
    with reading(campus, actor, selection) as scope:
        parameters = [
            Parameter(template, name, groups)
            for template, right, wrong in scope.connection.execute(query.where(scope.counted_without_index))
            for drawn, values in _values(right, wrong).items()
            for name, groups in _grouped(drawn, values)
            if len(groups) > 1
        ]
    # With two groups, the second against the first is the same comparison again.
    made = [
        (each.groups, at, _evidence(group.rate, group.others))
        for each in parameters
        for at, group in enumerate(each.groups if len(each.groups) > 2 else each.groups[:1])
        if min(group.rate.count, group.others.count) >= LEAST
    ]
    for (groups, at, _), p in zip(made, statistics.holm([p for _, _, p in made]), strict=True):
        if p < 1:
            for position in [at] if len(groups) > 2 else [0, 1]:
                groups[position] = replace(groups[position], p=p)
    return Fairness(sorted(parameters, key=lambda each: (each.p, each.template)), len(made))


def _evidence(rate: Rate, others: Rate) -> float:
    if abs(rate.share - others.share) < MATTERS:
        return 1
    return statistics.fisher(rate.right, rate.count, others.right, others.count)


def _values(right: str | None, wrong: str | None) -> dict[str, list[Value]]:
    """Each draw's values, from the right and the wrong answers' stored draws, run together without their braces.

    Parsing every variant's JSON would be most of the view's work. So the `"name":value` members are counted as text,
    and only the distinct ones are parsed.
    """
    rights, wrongs = (Counter(_BETWEEN_DRAWS.split(text) if text else ()) for text in (right, wrong))
    found = defaultdict(list)
    for member, count in (rights + wrongs).items():
        for name, value in read_draws(f"{{{member}}}").items():
            found[name].append((_exact(value), rights[member], count))
    return {name: _merged(found[name]) for name in sorted(found)}


def _exact(value: Any) -> Any:
    """Authors often draw a decimal as text."""
    return Fraction(value) if isinstance(value, str) and _DECIMAL.fullmatch(value) else value


def _grouped(name: str, values: Sequence[Value]) -> Iterator[tuple[str, list[Group]]]:
    """Groups are cut by the draws alone, never by the outcomes. A tuple with many values is taken entry by entry."""
    lengths = {len(value) if isinstance(value, tuple) else 0 for value, _, _ in values}
    numeric = all(isinstance(value, Real) for value, _, _ in values)
    if len(values) > MOST_GROUPS and len(lengths) == 1 and 0 < (length := lengths.pop()) <= MOST_GROUPS:
        for at in range(length):
            entries = _merged((_exact(value[at]), right, count) for value, right, count in values)
            yield from _grouped(f"{name}, entry {at + 1}", entries)
        return
    ordered = sorted(values, key=lambda each: each[0] if numeric else (-each[2], repr(each[0])))
    if len(values) <= MOST_GROUPS:
        bunches = [(_label(each[0]), [each]) for each in ordered]
    elif numeric:
        bunches = [(_span(bunch[0][0], bunch[-1][0]), bunch) for bunch in _ranges(ordered)]
    else:
        own = [each for each in ordered[: 2 * MOST_GROUPS] if each[2] >= LEAST]
        bunches = [*((_label(each[0]), [each]) for each in own), ("any other", ordered[len(own) :])]
    totals = [(label, sum(each[1] for each in bunch), sum(each[2] for each in bunch)) for label, bunch in bunches]
    right, count = sum(each[1] for each in totals), sum(each[2] for each in totals)
    yield name, [Group(label, Rate.of(r, n), Rate.of(right - r, count - n)) for label, r, n in totals if n]


def _merged(values: Iterable[Value]) -> list[Value]:
    merged: dict[str, Value] = {}
    for value, right, count in values:
        _, earlier_right, earlier = merged.get(text := repr(value), (None, 0, 0))
        merged[text] = (value, earlier_right + right, earlier + count)
    return list(merged.values())


def _ranges(ordered: Sequence[Value]) -> list[list[Value]]:
    """Runs of neighbouring values, with about as many answers in each."""
    total, passed = sum(count for _, _, count in ordered), 0
    runs = defaultdict(list)
    for each in ordered:
        runs[(2 * passed + each[2]) * RANGES // (2 * total)].append(each)
        passed += each[2]
    return list(runs.values())


def _span(low: Any, high: Any) -> str:
    return _label(low) if low == high else f"{_label(low)} to {_label(high)}"


def _label(value: Any) -> str:
    if isinstance(value, Fraction) and value.denominator > 1 and 10_000 % value.denominator == 0:
        return str(float(value))
    return ", ".join(map(_label, value)) if isinstance(value, tuple) else str(readable(value))
