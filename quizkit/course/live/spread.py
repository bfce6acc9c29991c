"""How a hall voted. It holds counts, numbers and the author's words: no name, and nothing that a student typed."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

import sqlalchemy as sa

from quizkit.answers import Answer, Status
from quizkit.answers.evaluating.evaluate import Real
from quizkit.answers.verdict import Unreadable
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.live import rounds, voting
from quizkit.course.live.rounds import Phase
from quizkit.errors import Refused
from quizkit.store.tables import votes

MOST_GROUPS = 5

Ballot = Counter[str]  # how many gave each text


@dataclass(frozen=True)
class Bar:
    label: str  # Markdown
    votes: tuple[int, ...]  # in each ballot
    right: bool | None = None  # not known before the reveal


@dataclass(frozen=True)
class Strip:
    """One number of the answer. Each ballot's values are in order of size, which says nothing of who voted when."""

    label: str
    values: tuple[list[float], ...]
    key: float | None = None


@dataclass(frozen=True)
class PartSpread:
    form: Literal["bars", "orders", "dots", "drawings"]  # orders are bars that name the options by letter
    bars: Sequence[Bar] = ()
    strips: Sequence[Strip] = ()
    drawings: tuple[list[tuple[float | str, ...]], ...] = ()


@dataclass(frozen=True)
class Spread:
    turnout: tuple[int, ...]
    parts: tuple[PartSpread, ...]
    right: tuple[int, ...] | None  # how many were wholly right in each ballot, after the reveal


class _Group(NamedTuple):
    """The votes that share one bar."""

    label: str
    right: bool | None


def of_round(campus: Campus, actor: Person, round_id: int) -> Spread:
    with campus.db.read() as connection:
        found = rounds.taught(connection, actor, round_id)
        if found.phase not in (Phase.SPREAD, Phase.REVEALED):
            raise Refused("The votes are not being shown just now.")
        rows = connection.execute(sa.select(*votes.c["ballot", "texts"]).where(votes.c.round_id == round_id)).all()
    cast = [[tuple(row.texts) for row in rows if row.ballot == at + 1] for at in range(found.ballot)]
    revealed = found.phase is Phase.REVEALED
    parts = tuple(
        _part(part.answer, [Counter(texts[at] for texts in ballot) for ballot in cast], revealed)
        for at, part in enumerate(found.variant.item.parts)
    )
    right = None
    if revealed:
        verdicts = {texts: voting.verdicts(found, texts) for texts in set().union(*cast)}
        wholly = {texts for texts, each in verdicts.items() if all(v.status is Status.CORRECT for v in each)}
        right = tuple(sum(texts in wholly for texts in ballot) for ballot in cast)
    return Spread(tuple(map(len, cast)), parts, right)


def _part(answer: Answer, ballots: list[Ballot], revealed: bool) -> PartSpread:
    if "axis" in answer.input:
        drawn = {text: answer.read(text).drawing for text in set().union(*ballots)}
        drawings = tuple(sorted((drawn[text] for text in each.elements()), key=_by_position) for each in ballots)
        return PartSpread("drawings", drawings=drawings)
    if answer.ticks:
        return PartSpread("bars", bars=_options(answer, ballots, revealed))
    if answer.targets:
        return PartSpread("dots", strips=_strips(answer, ballots, revealed))
    return PartSpread("orders" if answer.options else "bars", bars=_groups(answer, ballots, revealed))


def _by_position(drawing: Sequence[float | str]) -> tuple[float, str]:
    """An order that says nothing of who voted when."""
    return sum(value for value in drawing if not isinstance(value, str)), str(drawing)


def _options(answer: Answer, ballots: list[Ballot], revealed: bool) -> list[Bar]:
    picks = [Counter(option for text in ballot.elements() for option in answer.picked(text)) for ballot in ballots]
    keys = answer.picked(answer.shown_key)
    return [
        Bar(option, tuple(each[option] for each in picks), option in keys if revealed else None)
        for option in answer.options
    ]


def _strips(answer: Answer, ballots: list[Ballot], revealed: bool) -> list[Strip]:
    values = {}
    for text in set().union(*ballots):
        with suppress(Unreadable):
            values[text] = list(map(_real, answer.values(text)))
    labels = [blank.label for blank in answer.blanks] or [""] * len(answer.targets)
    return [
        Strip(
            label,
            tuple(sorted(values[text][at] for text in ballot.elements() if text in values) for ballot in ballots),
            _real(target.value) if revealed else None,
        )
        for at, (label, target) in enumerate(zip(labels, answer.targets, strict=True))
    ]


def _real(value: Real) -> float:
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def _groups(answer: Answer, ballots: list[Ballot], revealed: bool) -> list[Bar]:
    """The commonest answers. One that is made of options is named by their letters.

    Any other is in a student's words, so it is only numbered until the reveal, and then goes by its verdict.
    """
    named = {text: _group(answer, text, revealed) for text in set().union(*ballots)}
    counts = [Counter(named[text] for text in ballot.elements()) for ballot in ballots]
    total = sum(counts, Counter())
    shown = sorted(total, key=lambda group: (not group.right, -total[group], group.label))[:MOST_GROUPS]
    bars = []
    for number, group in enumerate(shown, 1):
        label = group.label if revealed or answer.options else f"Answer {number}"
        bars.append(Bar(label, tuple(each[group] for each in counts), group.right))
    rest = tuple(each.total() - sum(each[group] for group in shown) for each in counts)
    return [*bars, Bar("All the others", rest)] if any(rest) else bars


def _group(answer: Answer, text: str, revealed: bool) -> _Group:
    verdict = answer.grade(text) if revealed else None
    right = verdict.status is Status.CORRECT if verdict else None
    if picked := answer.picked(text):
        return _Group(" → ".join(_letter(answer.options.index(option)) for option in picked), right)
    if verdict is None:
        return _Group(answer.read(text).latex or answer.canonical(text), None)
    if verdict.mistake:
        return _Group(answer.mistake_words(verdict.mistake), False)
    return _Group("A right answer" if right else "Another answer", right)


def _letter(at: int) -> str:
    """As a browser letters a list: A to Z, and then AA."""
    return (_letter(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
