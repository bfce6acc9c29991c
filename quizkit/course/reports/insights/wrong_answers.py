"""Which wrong answers does no mistake explain yet?

Every student has other numbers, so one slip gives many texts. A number is therefore described by its relation to the
key, or to a draw, and answers are grouped by that.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real
from typing import Any

import sqlalchemy as sa

from quizkit.answers import Answer, Status
from quizkit.answers.verdict import Unreadable
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.reports.insights import unreadable
from quizkit.course.reports.insights.examples import Example
from quizkit.course.reports.insights.scope import NEWEST_GRADE, NOT_REPLACED, Scope, Selection, reading
from quizkit.course.work import variants
from quizkit.course.work.tasks import MARKED_TEXT
from quizkit.store import tables
from quizkit.store.tables import grades, responses, results, snapshots

LATEST = 300  # each must be parsed again
SHOWN = 8

_CLOSE = 0.01
_NEAR = 0.05


@dataclass(frozen=True)
class Pattern:
    """Wrong answers to one `part` that share a `relation` to the key or, with none, the text of the examples."""

    part: str  # empty where the item has only one
    relation: str
    students: int
    times: int
    examples: tuple[Example, ...]


@dataclass(frozen=True)
class WrongAnswers:
    examined: int
    patterns: list[Pattern]
    unreadable: list[tuple[str, int]]  # each text, and how many students sent it


def by_template(campus: Campus, actor: Person, selection: Selection) -> dict[str, int]:
    """For each template tried, how many exercises went wrong with no mistake diagnosed. The most come first."""
    unexplained = sa.func.count().filter(results.c.tried, ~results.c.first_right, results.c.mistake.is_(None))
    query = sa.select(results.c.template, unexplained).group_by(results.c.template)
    with reading(campus, actor, selection) as scope:
        rows = scope.connection.execute(query.where(scope.counted).order_by(unexplained.desc(), results.c.template))
        counts = dict(rows.all())
        misread = scope.connection.scalars(sa.select(unreadable.inputs(scope).c.template).distinct())
        return counts | {template: 0 for template in misread if template not in counts}


def of_template(campus: Campus, actor: Person, selection: Selection, template: str) -> WrongAnswers:
    with reading(campus, actor, selection) as scope:
        rows, inputs = _latest(scope, template), unreadable.inputs(scope)
        students = sa.func.count(inputs.c.person_id.distinct())
        query = sa.select(inputs.c.text, students).where(inputs.c.template == template).group_by(inputs.c.text)
        misread = scope.connection.execute(query.order_by(students.desc(), inputs.c.text).limit(SHOWN))
        return WrongAnswers(len(rows), _patterns(rows), [(text, count) for text, count in misread])


def _latest(scope: Scope, template: str) -> list[sa.Row[*tuple[Any, ...]]]:
    wrong = (
        sa.select(results.c.person_id, *responses.c["id", "task_id", "part"], MARKED_TEXT, grades.c.variant_id)
        .select_from(results.join(responses, responses.c.task_id == results.c.task_id).join(grades))
        .where(scope.counted, results.c.template == template, ~results.c.first_right, NOT_REPLACED)
        .where(grades.c.status.in_([Status.INCORRECT, Status.PARTIAL]), grades.c.mistake.is_(None))
        .where(NEWEST_GRADE)
        .order_by(responses.c.id.desc())
        .limit(LATEST)
        .subquery()
    )
    keyed = wrong.join(tables.variants, tables.variants.c.id == wrong.c.variant_id).join(snapshots)
    query = sa.select(wrong, *variants.COLUMNS).select_from(keyed).order_by(wrong.c.id.desc())
    return list(scope.connection.execute(query))


def _patterns(rows: list[sa.Row[*tuple[Any, ...]]]) -> list[Pattern]:
    """An answer may fit several descriptions by chance, so it goes to the one that most students share."""
    fitting: dict[tuple[str, str, str], dict[int, int]] = defaultdict(dict)  # for each, its rows and their students
    for at, row in enumerate(rows):
        variant = variants.from_row(row)
        part = variant.item.parts[row.part]
        name = part.name if len(variant.item.parts) > 1 else ""
        for relation in _relations(part.answer, row.text, variant.draws):
            fitting[name, relation, ""][at] = row.person_id
        fitting[name, "", "".join(part.answer.canonical(row.text).split())][at] = row.person_id
    found: list[Pattern] = []
    while fitting and len(found) < SHOWN:
        best = max(fitting, key=lambda each: len(set(fitting[each].values())))
        taken = fitting[best]
        if (students := len(set(taken.values()))) < 2:
            break
        shown = [rows[at] for at in list(taken)[:2]]
        examples = tuple(Example.of(row.task_id, variants.from_row(row), row.part, row.text) for row in shown)
        found.append(Pattern(*best[:2], students, len(taken), examples))
        fitting = {each: {at: id for at, id in held.items() if at not in taken} for each, held in fitting.items()}
    return found


def _relations(answer: Answer, text: str, draws: Mapping[str, Any]) -> list[str]:
    """Every description that fits all the numbers typed."""
    if answer.targets:
        with suppress(Unreadable, OverflowError):
            pairs = zip(answer.values(text), answer.targets, strict=True)
            first, *others = [list(_fits(float(typed), float(target.value), draws)) for typed, target in pairs]
            return [relation for relation in first if all(relation in other for other in others)]
    return answer.faults(text)


def _fits(typed: float, key: float, draws: Mapping[str, Any]) -> Iterator[str]:
    candidates = {
        "the key with the wrong sign": -key,
        "twice the key": 2 * key,
        "half the key": key / 2,
        "1 minus the key": 1 - key,
        "1 over the key": 1 / key if key else math.nan,
        "the key squared": key * key,
        "the key's square root": math.sqrt(key) if key > 0 else math.nan,
        "100 times the key": 100 * key,
        "a hundredth of the key": key / 100,
        "10 times the key": 10 * key,
        "a tenth of the key": key / 10,
        **{f"the drawn value {name}": float(value) for name, value in draws.items() if isinstance(value, Real)},
    }
    if typed:  # 0 is a multiple of a key of 0, and says more as itself
        yield from (name for name, value in candidates.items() if math.isclose(typed, value, rel_tol=_CLOSE))
    for name, step in (("the key plus 1", 1), ("the key minus 1", -1)):
        if math.isclose(typed - key, step, rel_tol=_CLOSE):
            yield name
    if math.isclose(typed, key, rel_tol=_NEAR):
        yield f"within {_NEAR:.0%} of the key"
