"""One feature of a drawing against the key: whether it is met, and in what words it is not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

from quizkit.answers.kinds.drawn import measures
from quizkit.answers.kinds.drawn.axes import height_at, written
from quizkit.answers.kinds.drawn.features import Feature
from quizkit.answers.kinds.drawn.measures import Frame, Values
from quizkit.phrases import capitalized, listed, scientific

_ROUNDING = 1 + 1e-9  # so that float error cannot fail a value on the edge of its tolerance
_TIE = 0.04  # of the axis: heights this close are level, for "order"
_SAME_PLACE = 0.05  # of the axis: a position this close to a mistake's is that mistake, for "score"
_WOBBLE = 0.08  # of the axis: a smaller rise or fall is no part of a "shape"

_TURNS = {"peak": ("rises", "falls"), "dip": ("falls", "rises")}
_SIDEWAYS, _UPRIGHT, _WIDE = ("too far left", "too far right"), ("too low", "too high"), ("too narrow", "too wide")
_EXTREMES = {
    "highest": ("it does not go high enough", "it goes too high"),
    "lowest": ("it goes too low", "it does not go low enough"),
}
_SUBJECTS = {
    "place": "the position",
    "centre": "the centre",
    "width": "the width",
    "highest": "the greatest height",
    "lowest": "the least height",
    "peak": "the peak",
    "dip": "the dip",
    "crossing": "the crossing",
    "score": "the position",
    "overlap": "the span",
    "order": "the order",
    "shape": "the shape",
}


@dataclass(frozen=True)
class Finding:
    """How a drawing did on one feature."""

    subject: str  # what a sentence calls the feature
    credit: Fraction
    fault: str  # a clause for a miss, which never quotes the key
    gap: str  # a sentence that does quote the key, and so waits for the reveal


def judge(feature: Feature, frame: Frame, drawn: Values, key: Values, slack: int = 1) -> Finding:
    """`slack` multiplies the tolerance."""
    match feature.measure:
        case "height":
            return _heights(feature, frame, drawn, key, slack)
        case "order":
            return _order(feature, frame, drawn, key)
        case "shape":
            return _shape(feature, frame, drawn, key)
        case "score":
            return _score(feature, frame, drawn, key, slack)
        case "overlap":
            return _overlap(feature, frame, drawn, key, slack)
    return _single(feature, frame, drawn, key, slack)


def is_like(feature: Feature, frame: Frame, drawn: Values, slip: Values) -> bool:
    """Whether a drawing that misses a feature does so in the way that a mistake does."""
    if feature.measure == "score":  # places far apart can score the same, for different reasons
        return abs(frame.axis.share(drawn[0]) - frame.axis.share(slip[0])) <= _SAME_PLACE
    return feature.is_bound or judge(feature, frame, drawn, slip).credit == 1


def subject_of(feature: Feature, frame: Frame, at: float | str | None = None) -> str:
    """What a sentence calls the feature, or its height `at` one place."""
    if feature.measure != "height":
        return _SUBJECTS[feature.measure]
    noun = "reach of the band" if frame.mirrored else "height"
    if (place := feature.at if at is None else at) is not None:
        return f"the {noun} {at_places([place])}"
    return f"the {noun}" if frame.joined or len(frame.places) == 1 else f"every {noun}"


def summary(features: Sequence[Feature], frame: Frame, findings: Sequence[Finding]) -> str:
    """As in "The centre is right, but it is twice too wide." A subject of two features is named once."""
    faults = {finding.subject: finding.fault for finding in reversed(findings) if finding.credit < 1}
    subjects = list(dict.fromkeys(finding.subject for finding in findings))
    met: dict[str, list[str]] = {}
    for subject in (subject for subject in subjects if subject not in faults):
        said = {_praise(f, frame) for f, finding in zip(features, findings, strict=True) if finding.subject == subject}
        met.setdefault(said.pop() if len(said) == 1 else "right", []).append(subject)
    praise = [f"{listed(named)} {'are' if len(named) > 1 else 'is'} {words}" for words, named in met.items()]
    first, *others = (faults[subject] for subject in subjects if subject in faults)
    opening = f"{listed(praise)}, but {first}" if praise else first
    return " ".join(f"{capitalized(clause)}." for clause in (opening, *others))


def _praise(feature: Feature, frame: Frame) -> str:
    """What can be said of a feature that is met. On the right side of a bound, it may still be far from the key."""
    if not feature.is_bound:
        return "right"
    if _is_sideways(feature, frame):
        return "far enough left" if feature.above is None else "far enough right"
    return "small enough" if feature.above is None else "large enough"


def measured(feature: Feature, frame: Frame, values: Values) -> float | None:
    """None where the drawing has no such thing, as a level line has no peak."""
    match feature.measure:
        case "centre":
            return measures.centre(frame, values)
        case "width":
            return measures.width(frame, values)
        case "highest":
            return max(values)
        case "lowest":
            return min(values)
        case "peak" | "dip":
            return measures.peak(frame, values, upside_down=feature.measure == "dip")
        case "crossing":
            return next(iter(measures.crossings(frame, values, feature.of)), None)
    return values[0]


def at_places(places: Sequence[float | str]) -> str:
    """As in "at A and B" or "at x = 1 and 2". A bare "too low at 4" would read as if 4 were the height."""
    return f"at {'' if isinstance(places[0], str) else 'x = '}{listed(map(_name, places))}"


def _is_sideways(feature: Feature, frame: Frame) -> bool:
    return feature.measure in ("peak", "dip", "crossing") or (frame.along == "x" and feature.measure != "width")


def _side(feature: Feature, value: float, key: float, bound: float | None, slack: int) -> int:
    """-1 if the value is too small, 1 if it is too large, and 0 if it will do."""
    if bound is not None and feature.above is not None:
        return 0 if value > bound else -1
    if bound is not None:
        return 0 if value < bound else 1
    if value == key:
        return 0
    if feature.within is not None:
        near = abs(value - key) <= feature.within * slack * _ROUNDING
    else:
        near = value * key > 0 and max(value / key, key / value) <= feature.factor**slack * _ROUNDING
    return 0 if near else 1 if value > key else -1


def _bound(feature: Feature, frame: Frame, place: float | str | None = None) -> float | None:
    bound = feature.below if feature.above is None else feature.above
    return height_at(float(place or 0), bound[0], bound[1], frame.x, frame.y) if isinstance(bound, tuple) else bound


def _single(feature: Feature, frame: Frame, drawn: Values, key: Values, slack: int) -> Finding:
    """For a measure that is one number, such as the centre or the peak."""
    name, subject = feature.measure, _SUBJECTS[feature.measure]
    value, true = measured(feature, frame, drawn), measured(feature, frame, key)
    if value is None or true is None:
        lack = f"it never crosses y = {_shown(feature.of)}" if name == "crossing" else f"it has no {name}"
        gap = "" if true is None else f"{capitalized(subject)} is near {_shown(true, 2)}, and yours has none."
        return Finding(subject, Fraction(value is true), lack, gap)
    side = _side(feature, value, true, _bound(feature, frame), slack)
    if side and _turns(frame, key, name) and not _turns(frame, drawn, name):
        gap = f"{capitalized(subject)} is near {_shown(true, 2)}, and yours has no clear {name}."
        return Finding(subject, Fraction(0), f"it has no clear {name}", gap)
    if name == "width":
        fault = f"it is {_width_in_words(value, true, side)}"
    elif name in _EXTREMES:
        fault = _EXTREMES[name][side > 0]
    else:
        words = _SIDEWAYS if _is_sideways(feature, frame) else _UPRIGHT
        fault = f"{'it' if name == 'place' else subject} is {words[side > 0]}"
    if name in ("peak", "dip", "crossing"):
        gap = f"{capitalized(subject)} is near {_shown(true, 2)}, and yours is near {_shown(value, 2)}."
        return Finding(subject, Fraction(not side), fault, gap)
    return Finding(subject, Fraction(not side), fault, _compared(subject, value, true))


def _turns(frame: Frame, values: Values, measure: str) -> bool:
    """Whether a curve has a peak or a dip, as opposed to being highest or lowest at an end."""
    return measure in _TURNS and _TURNS[measure] in pairwise(measures.moves(list(map(frame.y.share, values)), _TIE))


def _width_in_words(width: float, true: float, side: int) -> str:
    ratio = width / true if true else 1
    if side > 0 and ratio >= 1.45:
        times = written(round(ratio, 1) if ratio < 1.85 else round(ratio * 2) / 2 if ratio < 3 else round(ratio))
        return f"{'twice' if times == '2' else f'{times} times'} too wide"
    if side < 0 and 0.22 <= ratio < 0.57:
        return f"only {'half' if ratio > 0.42 else 'a third' if ratio > 0.29 else 'a quarter'} as wide as it should be"
    return _WIDE[side > 0]


def _compared(subject: str, value: float, true: float) -> str:
    return f"{capitalized(subject)} is {_shown(true)}, and you drew {_shown(value)}."


def _shown(value: float, figures: int = 3) -> str:
    digits, _, power = written(value, figures).partition("e")
    return (scientific(float(digits), int(power)) if power else digits).replace("inf", "∞").replace("-", "−")


def _name(place: float | str) -> str:
    return " ".join(place.split()) if isinstance(place, str) else _shown(place)


def _heights(feature: Feature, frame: Frame, drawn: Values, key: Values, slack: int) -> Finding:
    """Separate heights each earn their share. A curve must be right all along."""
    places = frame.places[frame.given :] if feature.at is None else (feature.at,)
    pairs = {place: (frame.height(drawn, place), frame.height(key, place)) for place in places}
    sides = {place: _side(feature, *pair, _bound(feature, frame, place), slack) for place, pair in pairs.items()}
    words = _WIDE if frame.mirrored else _UPRIGHT
    off = {word: [p for p in places if sides[p] == side] for side, word in zip((-1, 1), words, strict=True)}
    wrong = [place for place in places if sides[place]]
    worst = max(wrong or places, key=lambda place: abs(frame.y.share(pairs[place][0]) - frame.y.share(pairs[place][1])))
    subject, gap = subject_of(feature, frame), _compared(subject_of(feature, frame, worst), *pairs[worst])
    if frame.joined and len(places) > 1:
        clauses = [f"{word} {_stretch(where, places)}" for word, where in off.items() if where]
        return Finding(subject, Fraction(not wrong), f"it is {' and '.join(clauses)}", gap)
    clauses = [f"{word} {at_places(where)}" for word, where in off.items() if where]
    credit = Fraction(len(places) - len(wrong), len(places))
    whole = "the band" if frame.mirrored else "the curve" if frame.joined and len(frame.places) > 2 else "it"
    return Finding(subject, credit, f"{whole} is {', and '.join(clauses)}", gap)


def _stretch(where: Sequence[float | str], places: Sequence[float | str]) -> str:
    if len(where) == len(places):
        return "all along"
    if len(where) == 1:
        return at_places(where)
    unbroken = places.index(where[-1]) - places.index(where[0]) == len(where) - 1
    return f"{'' if unbroken else 'in places '}from x = {_name(where[0])} to {_name(where[-1])}"


def _order(feature: Feature, frame: Frame, drawn: Values, key: Values) -> Finding:
    more = "wider" if frame.mirrored else "higher"
    for high, low, level in _misplaced(feature, frame, drawn, key):
        first, second = frame.places[high], frame.places[low]
        unequal = f"{more} {at_places([first])} than {at_places([second])}"
        relation = f"about the same {at_places([first, second])}" if level else unequal
        gap = f"{'The band' if frame.mirrored else 'It'} is really {relation}."
        return Finding("the order", Fraction(0), f"it should be {relation}", gap)
    return Finding("the order", Fraction(1), "", "")


def _misplaced(feature: Feature, frame: Frame, drawn: Values, key: Values) -> Iterator[tuple[int, int, bool]]:
    """Each pair that is out of order: the one that should be higher, the other, and whether they are really level."""
    tie = _TIE if feature.within is None else feature.within
    own, true = ([frame.y.share(v) if feature.within is None else v for v in each] for each in (drawn, key))
    for high, low in combinations(sorted(range(len(true)), key=lambda at: -true[at]), 2):
        lead, true_lead = own[high] - own[low], true[high] - true[low]
        level = true_lead <= tie
        if not ((lead > 0 and true_lead > 0) or (level and abs(lead) <= tie)):
            yield high, low, level


def _shape(feature: Feature, frame: Frame, drawn: Values, key: Values) -> Finding:
    own, true = (
        measures.moves([frame.y.share(value) for value in each], _WOBBLE)
        if feature.within is None
        else measures.moves(each, feature.within)
        for each in (drawn, key)
    )
    yours = _moves_in_words(own)
    gap = f"The true curve {_moves_in_words(true)}" + (", as yours does." if own == true else f". Yours {yours}.")
    return Finding("the shape", Fraction(own == true), f"the shape is wrong: yours {yours}", gap)


def _moves_in_words(moves: Sequence[str]) -> str:
    if len(moves) > 3:
        return f"turns {len(moves) - 1} times"
    return f"only {moves[0]}" if len(moves) == 1 else " and then ".join(moves) or "stays level"


def _score(feature: Feature, frame: Frame, drawn: Values, key: Values, slack: int) -> Finding:
    shortfall = (1 - feature.share) * slack * _ROUNDING
    own, true = (measures.score(frame, frame.axis.clipped(each[0]), feature.of) for each in (drawn, key))
    gap = f"{_compared('the best place', drawn[0], key[0])} Yours scores {own:.0%} of the way from worst to best."
    return Finding("the position", Fraction(abs(true - own) <= shortfall), "another place scores higher", gap)


def _overlap(feature: Feature, frame: Frame, drawn: Values, key: Values, slack: int) -> Finding:
    shortfall = (1 - feature.share) * slack * _ROUNDING
    shared = measures.overlap(frame, drawn, key)
    ends = [frame.axis.share(own) - frame.axis.share(true) for own, true in zip(drawn, key, strict=True)]
    end = int(abs(ends[1]) > abs(ends[0]))
    names, words = (("left", "right"), _SIDEWAYS) if frame.along == "x" else (("lower", "upper"), _UPRIGHT)
    true_ends = " to ".join(_shown(each) for each in key)
    gap = f"The true span runs from {true_ends}. Yours shares {shared:.0%} of what the two cover."
    fault = f"its {names[end]} end is {words[ends[end] > 0]}"
    return Finding("the span", Fraction(1 - shared <= shortfall), fault, gap)
