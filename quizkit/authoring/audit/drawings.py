"""The checks on a drawn answer: a shaky hand must pass, and a drawing that takes no thought must not."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, cycle
from typing import Any

from quizkit.answers import DrawnAnswer
from quizkit.answers.kinds.drawn.axes import height_at
from quizkit.answers.kinds.drawn.measures import Frame, Values
from quizkit.authoring.figure import Figure

Drawings = Mapping[int, tuple[DrawnAnswer, Figure]]  # of one part, by seed
Wins = tuple[str, list[int]]  # a way to draw, and the seeds at which it passes

SHAKE = 0.01  # of an axis: about three pixels on a phone
_TREMORS = ((1,), (-1,), (1, -1), (-1, 1), (1, 1, -1, 0, -1))
_LEVELS = 5  # flat lines are tried at every fifth of the axis
_BORROWED = 8  # variants whose keys are tried on the others


def shaky_miss(answer: DrawnAnswer) -> str | None:
    """The text of a drawing that is marked wrong though it is within a tremor of the key."""
    for tremor in _TREMORS:
        drawn = answer.moved(answer.key, (SHAKE * sign for sign in cycle(tremor)))
        if not answer.passes(drawn):
            return answer.text(drawn)
    return None


def thoughtless(drawings: Drawings, heartbeat: Callable[[int], None]) -> Wins:
    """The most successful of the untouched start, a flat line and the tracings of what is shown."""
    wins: dict[str, list[int]] = defaultdict(list)
    for seed, (answer, figure) in drawings.items():
        heartbeat(seed)
        for name in {name for name, drawn in _cheap(answer, figure) if answer.passes(answer.fitted(drawn))}:
            wins[name].append(seed)
    return max(sorted(wins.items()), key=lambda each: len(each[1]), default=("", []))


def given_away(drawings: Drawings, heartbeat: Callable[[int], None]) -> Wins:
    """The best way to reuse another variant's key: at its place in the frame, or by its move from the start."""
    found: list[Wins] = []
    first = dict(list(drawings.items())[: 4 * _BORROWED])
    for words, copy in (("at the same place on the axes", _same_place), ("the same way from the start", _same_move)):
        lenders = [answer for answer, _ in list(first.values())[:_BORROWED]]
        best = max(lenders, key=lambda lender: len(_wins(lender, copy, first, heartbeat)))
        found.append((f"drawing {words} every time", _wins(best, copy, drawings, heartbeat)))
    return max(found, key=lambda each: len(each[1]))


def _wins(
    lender: DrawnAnswer,
    copy: Callable[[DrawnAnswer, DrawnAnswer], Values],
    drawings: Drawings,
    heartbeat: Callable[[int], None],
) -> list[int]:
    wins = []
    for seed, (answer, _) in drawings.items():
        heartbeat(seed)
        alike = (answer.kind, len(answer.key)) == (lender.kind, len(lender.key))
        if alike and answer.passes(copy(lender, answer)):
            wins.append(seed)
    return wins


def _shares(answer: DrawnAnswer, values: Values) -> list[float]:
    axis = answer.frame.axis
    return [axis.share(axis.clipped(value)) for value in values]


def _same_place(lender: DrawnAnswer, answer: DrawnAnswer) -> Values:
    return answer.fitted(tuple(map(answer.frame.axis.at, _shares(lender, lender.key))))


def _same_move(lender: DrawnAnswer, answer: DrawnAnswer) -> Values:
    ends = zip(_shares(lender, lender.starting), _shares(lender, lender.key), strict=True)
    return answer.moved(answer.starting, (key - start for start, key in ends))


def _cheap(answer: DrawnAnswer, figure: Figure) -> Iterator[tuple[str, Values]]:
    """Each drawing that takes no thought, with its name."""
    frame, count = answer.frame, len(answer.key)
    yield "the untouched start", answer.starting
    if len(frame.places) - frame.given > 1:
        mean = frame.y.at(sum(_shares(answer, answer.key)) / count)
        middle = (min(answer.key) + max(answer.key)) / 2
        for level in (mean, middle, *(frame.y.at(at / _LEVELS) for at in range(_LEVELS + 1))):
            yield "a flat line", (level,) * count
    marks = figure.to_data()["marks"]
    for at, mark in enumerate(marks):
        name = f"a tracing of {repr(mark['label']) if mark['label'] else f'mark {at + 1}'}"
        tracings = _heights_of(mark, answer) if frame.places else _places_of(mark, frame, count)
        yield from ((name, drawn) for drawn in tracings)
    if count == 2 and not frame.places:
        rules = sorted(mark[frame.along] for mark in marks if mark["mark"] == "rule" and mark[frame.along] is not None)
        yield from (("the span between two rules", ends) for ends in combinations(rules, 2))
        yield "the whole axis", (frame.axis.low, frame.axis.high)


def _series(mark: Mapping[str, Any]) -> Iterator[dict[Any, float]]:
    """Each edge of a mark, as its heights by x."""
    for name in ("y", "low", "high"):
        if isinstance(mark.get(name), list):
            pairs = ((x, y) for x, y in zip(mark["x"], mark[name], strict=True) if x is not None and y is not None)
            if series := dict(pairs):
                yield series


def _heights_of(mark: Mapping[str, Any], answer: DrawnAnswer) -> Iterator[Values]:
    frame, around = answer.frame, answer.input.get("around")
    edges = [(mark["y"],) * len(frame.places)] if mark["mark"] == "rule" and mark["y"] is not None else []
    for series in _series(mark):
        if all(place in series for place in frame.places):
            edges.append(tuple(series[place] for place in frame.places))
        elif not isinstance(frame.places[0], str):
            xs = sorted(x for x in series if x > 0 or not frame.x.log)
            ys = [frame.y.clipped(series[x]) for x in xs]
            edges += [tuple(height_at(x, xs, ys, frame.x, frame.y) for x in frame.xs)] if xs else []
    for edge in edges:
        yield tuple(abs(y - middle) for y, middle in zip(edge, around, strict=True)) if around else edge


def _places_of(mark: Mapping[str, Any], frame: Frame, count: int) -> Iterator[Values]:
    """What stands out along the axis: a rule, a lone point, the highest and lowest points, and a mark's extent."""
    if mark["mark"] == "rule":
        yield from [(mark[frame.along],)] if count == 1 and mark[frame.along] is not None else []
        return
    edges = list(_series(mark))
    along = [place for edge in edges for place in (edge if frame.along == "x" else edge.values())]
    if not along or isinstance(along[0], str):
        return
    if count == 2:
        yield min(along), max(along)
    elif frame.along == "y":
        yield from ((min(along),), (max(along),))
    else:
        yield from ((pick(edge, key=edge.__getitem__),) for edge in edges for pick in (min, max))
