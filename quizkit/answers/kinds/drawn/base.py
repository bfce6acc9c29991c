"""What the four drawn answers share: grading by features, and the figure's axes."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import cycle
from typing import Any, ClassVar, Self

from quizkit.answers.base import Answer
from quizkit.answers.descriptions import Blank
from quizkit.answers.evaluating.evaluate import values_of
from quizkit.answers.kinds.drawn import by_hand
from quizkit.answers.kinds.drawn.axes import Axis, as_data
from quizkit.answers.kinds.drawn.features import Feature
from quizkit.answers.kinds.drawn.judging import Finding, is_like, judge, measured, subject_of, summary
from quizkit.answers.kinds.drawn.measures import Frame, Values
from quizkit.answers.kinds.keys import shown_latex, to_float
from quizkit.answers.reading.grammar import parser
from quizkit.answers.reading.normalize import normalize
from quizkit.answers.reading.tree import Node
from quizkit.answers.verdict import RIGHT, AuthorError, Mistake, Reading, Status, Unreadable, Verdict, incorrect
from quizkit.phrases import listed

Axes = Mapping[str, Sequence[Any]]  # "x" and "y", each as its low end, its high end and whether it is logarithmic


class DrawnAnswer(Answer):
    """Earns the weighted share of its features that are met. An item puts it on its figure, which gives it `axes`."""

    noun = "A drawing"
    key: Values
    features: tuple[Feature, ...]
    start: Values | None
    axes: dict[str, Axis]
    measures: ClassVar[tuple[str, ...]]

    def __init__(
        self, key: Any, features: Iterable[Feature], start: Any, mistakes: Iterable[Mistake], axes: Axes | None
    ) -> None:
        parser()
        self._set(key=self._value(key), start=None if start is None else self._value(start), axes={})
        self._set(features=self._checked_features(features), mistakes=self._checked(mistakes))
        if axes:
            self._set_axes(axes)

    def on(self, axes: Axes) -> Self:
        """The same answer, drawn on these axes."""
        copy = self._changed()
        copy._set_axes(axes)
        return copy

    @cached_property
    def frame(self) -> Frame:
        return self._frame()

    @cached_property
    def truth(self) -> Values:
        """The key as it would be drawn."""
        return self.fitted(self.key)

    @property
    def input(self) -> dict[str, Any]:
        frame = self.frame
        axis = {"axis": frame.along, "range": [frame.axis.low, frame.axis.high], "log": frame.axis.log}
        return {"kind": self.kind, **axis, "start": as_data(self.starting), **self._handles()}

    @property
    def starting(self) -> Values:
        """Where the handles are at first. Unless the author sets `start`, that says nothing of the key."""
        return self.fitted(self._middle() if self.start is None else self.start)

    @property
    def shown_key(self) -> str:
        return self.text(self.key)

    @property
    def key_markdown(self) -> str:
        return self._markdown(self.key)

    def mistake_text(self, mistake: Mistake) -> str:
        return self.text(self.fitted(self._value(mistake.value)))

    def clashes(self) -> tuple[Mistake, ...]:
        """A hand is not exact, so a mistake within twice the tolerance could be marked right."""
        return tuple(m for m in self.mistakes if self.passes(self.fitted(m.value), slack=2))

    def drawing(self, typed: str) -> Values:
        """The drawing that a text stands for. Raises Unreadable."""
        values = self._parsed(normalize(typed))
        if self.axes and (outside := self._outside(values)):
            raise Unreadable("off-the-figure", outside)
        return self.fitted(values)

    def passes(self, drawn: Values, slack: int = 1) -> bool:
        """Whether the drawing meets every feature, with the tolerances multiplied by `slack`."""
        return all(judge(feature, self.frame, drawn, self.truth, slack).credit == 1 for feature in self.features)

    def gaps(self, text: str) -> list[str]:
        """How a drawing differs from the key, in plain sentences that quote both."""
        with suppress(Unreadable):
            findings = zip(self.features, self._findings(self.drawing(text)), strict=True)
            # A bound that is kept says nothing about the key.
            by_subject = {found.subject: found.gap for f, found in findings if found.credit < 1 or not f.is_bound}
            return [gap for gap in by_subject.values() if gap]
        return []

    def fitted(self, values: Values) -> Values:
        """The nearest drawing that the figure allows."""
        return tuple(map(self.frame.axis.clipped, values)) if self.axes else values

    def moved(self, drawn: Values, shares: Iterable[float]) -> Values:
        """The drawing with each handle moved by a share of the axis."""
        axis = self.frame.axis
        return self.fitted(
            tuple(axis.at(axis.share(axis.clipped(v)) + by) for v, by in zip(drawn, shares, strict=False))
        )

    @property
    def form(self) -> object:
        return self.kind, self.frame.along, self.frame.mirrored, () if self.frame.joined else self.frame.places

    def faults(self, text: str) -> list[str]:
        with suppress(Unreadable):
            missed = (finding.subject for finding in self._findings(self.drawing(text)) if finding.credit < 1)
            return [f"a miss on {subject.replace('every', 'a')}" for subject in dict.fromkeys(missed)]
        return []

    def stray_texts(self) -> Iterator[str]:
        yield self.text(self.starting)
        for shares in ([0.15], [-0.15], [-0.1, 0.1], [0.3], [-0.3]):
            yield self.text(self.moved(self.key, cycle(shares)))

    @property
    def blanks(self) -> tuple[Blank, ...]:
        slips = [(self.fitted(mistake.value), mistake) for mistake in self.mistakes]
        each = (blank for feature in self.features for blank in self._blanks(feature, slips))
        return by_hand.with_lone_blank_named(tuple({blank.label: blank for blank in each}.values()))

    @property
    def lost_in_blanks(self) -> str:
        lost = dict.fromkeys(subject_of(f, self.frame) for f in self.features if not self._blanks(f, ()))
        unjudged = f" A rule on {listed(lost)} is left out." if lost else ""
        return f"A drawing is typed instead, as numbers of equal weight that are read from the figure.{unjudged}"

    @property
    def written_instruction(self) -> str:
        return self.instruction.replace(", or type ", ", or write ")

    @property
    def marking_rule(self) -> str:
        total = sum(feature.weight for feature in self.features)
        return " ".join(f"**{f.weight / total:.0%}:** {by_hand.rule(f, self.frame, self.truth)}" for f in self.features)

    @property
    def listed_mistakes(self) -> tuple[Mistake, ...]:
        """One mistake is often given as several drawings, to catch it at several sizes. The first stands for all."""
        first: dict[tuple[str, str], Mistake] = {}
        for mistake in self.mistakes:
            first.setdefault((mistake.name, mistake.feedback), mistake)
        return tuple(first.values())

    def mistake_words(self, mistake: Mistake) -> str:
        return f"Drawing {self._markdown(self.fitted(mistake.value))}"

    def _blanks(self, feature: Feature, slips: Sequence[tuple[Values, Mistake]]) -> list[Blank]:
        return list(by_hand.blanks(feature, self.frame, self.truth, slips))

    def _markdown(self, values: Values) -> str:
        return f"${self._latex(values)}$"

    @abstractmethod
    def text(self, values: Values) -> str:
        """A drawing as it is stored, and as it could be typed."""

    @abstractmethod
    def _frame(self) -> Frame: ...

    @abstractmethod
    def _middle(self) -> Values:
        """A start that depends on the axes alone."""

    @abstractmethod
    def _parsed(self, text: str) -> Values: ...

    def _handles(self) -> dict[str, Any]:
        """What the input needs besides the axis and the start."""
        return {}

    def _outside(self, values: Iterable[float]) -> str:
        """What to say if any of these is off the figure."""
        axis = self.frame.axis
        if all(map(axis.holds, values)):
            return ""
        return f"Keep to the figure, which runs from {axis.text(axis.low)} to {axis.text(axis.high)}."

    def _latex(self, values: Values) -> str:
        return r",\ ".join(shown_latex(self.frame.axis.text(value)) for value in values)

    def _set_axes(self, axes: Axes) -> None:
        for cached in ("frame", "truth"):
            vars(self).pop(cached, None)
        self._set(axes={name: Axis(float(low), float(high), bool(log)) for name, (low, high, log) in axes.items()})
        for name, axis in self.axes.items():
            if not axis.low < axis.high or (axis.log and axis.low <= 0):
                raise AuthorError(f"The figure's {name}_range must rise, and be positive on a log axis.", "bad-figure")
        if self.frame.along not in self.axes:
            raise AuthorError(f"A {type(self).__name__} needs a figure with a {self.frame.along}_range.", "bad-figure")
        if outside := self._outside(self.key):
            raise AuthorError(f"The key cannot be drawn. {outside}")
        for feature in self.features:
            if feature.measure in ("peak", "dip", "crossing") and measured(feature, self.frame, self.key) is None:
                raise AuthorError(f"The key has no {feature.measure}.")

    def _checked_features(self, given: Iterable[Any]) -> tuple[Feature, ...]:
        each = [given] if isinstance(given, Feature) else given
        features = tuple(Feature(**feature) if isinstance(feature, Mapping) else feature for feature in each)
        if not features or not all(isinstance(f, Feature) and f.measure in self.measures for f in features):
            wanted = f"features=[Feature(...)], each one of {', '.join(self.measures)}"
            raise AuthorError(f"A {type(self).__name__} needs {wanted}.", "bad-feature")
        return features

    def _findings(self, drawn: Values) -> list[Finding]:
        return [judge(feature, self.frame, drawn, self.truth) for feature in self.features]

    def _weighted(self, findings: Sequence[Finding]) -> Fraction:
        """Two rules on one thing, such as the width, stand or fall together."""
        least = {found.subject: found.credit for found in sorted(findings, key=lambda found: -found.credit)}
        weights = [Fraction(str(feature.weight)) for feature in self.features]
        earned = (weight * least[finding.subject] for weight, finding in zip(weights, findings, strict=True))
        return sum(earned, Fraction()) / sum(weights)

    def _grade(self, text: str) -> Verdict:
        drawn = self.drawing(text)
        findings = self._findings(drawn)
        if (score := self._weighted(findings)) == 1:
            return RIGHT
        mistake = self._diagnosed(drawn, findings)
        advice = [f.feedback for f, finding in zip(self.features, findings, strict=True) if finding.credit < 1]
        message = " ".join(filter(None, [summary(self.features, self.frame, findings), *advice]))
        if score:
            return Verdict(Status.PARTIAL, score, "partial", message, mistake)
        return incorrect("mistake" if mistake else "incorrect", message, mistake)

    def _diagnosed(self, drawn: Values, findings: Sequence[Finding]) -> Mistake | None:
        """Of the mistakes that the drawing makes, the one that explains most of its misses, and then the nearest."""
        share = self.frame.axis.share

        def fit(mistake: Mistake) -> tuple[int, float]:
            slip = self.fitted(mistake.value)
            apart = sum(abs(share(own) - share(other)) for own, other in zip(drawn, slip, strict=True) if own != other)
            return self._explained(drawn, findings, slip), -apart

        best = max(self.mistakes, key=fit, default=None)
        return best if best and fit(best)[0] else None

    def _explained(self, drawn: Values, findings: Sequence[Finding], slip: Values) -> int:
        """How many features a mistake misses, if the drawing misses each of them in a like way. Otherwise 0."""
        alike = [
            own.credit < 1 and is_like(feature, self.frame, drawn, slip)
            for feature, own, slipped in zip(self.features, findings, self._findings(slip), strict=True)
            if slipped.credit < 1
        ]
        return len(alike) if all(alike) else 0

    def _read(self, text: str) -> Reading:
        drawn = self.drawing(text)
        return Reading("" if self.frame.joined else self._latex(drawn), drawing=tuple(map(as_data, drawn)))

    def _value_data(self, value: Any) -> Any:
        return as_data(value)

    def _shared_arguments(self) -> dict[str, Any]:
        return {
            "features": [feature.to_data() for feature in self.features],
            "start": None if self.start is None else self._value_data(self.start),
            "axes": {name: [axis.low, axis.high, axis.log] for name, axis in self.axes.items()},
        }


def evaluated(trees: Iterable[Node], text: str) -> Values:
    return tuple(map(to_float, values_of(trees, text, {})))
