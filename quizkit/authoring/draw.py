"""Named random draws: the only source of variety in a template."""

import hashlib
import operator
from collections.abc import Iterable, Mapping, Sequence, Set
from fractions import Fraction
from typing import Any, TypeVar, cast

from quizkit.answers import AuthorError
from quizkit.authoring.plain import from_plain, to_plain

T = TypeVar("T")

STORY = "story"
OUTCOME = "outcome"


class Redraw(Exception):
    """These draws do not meet a `require`."""


def lot(*words: object) -> int:
    """A large number fixed by `words`. A hash, unlike a library's generator, is the same everywhere and for ever."""
    return int.from_bytes(hashlib.blake2b("\x1f".join(map(str, words)).encode(), digest_size=16).digest())


class Draw:
    """Hands a template its random values, and records each under its name."""

    def __init__(self, seed: str, redraws: int = 0) -> None:
        self._seed = seed
        self._redraws = redraws
        self._values: dict[str, Any] = {}
        self._special: set[str] = set()  # an ordinary draw may be called "story" or "outcome" too

    def integer(self, name: str, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return self._pick(name, range(operator.index(low), operator.index(high) + 1))

    def decimal(self, name: str, low: float | Fraction, high: float | Fraction, step: float | Fraction) -> Fraction:
        """An exact multiple of `step` above `low`, up to and including `high`."""
        start, end, stride = (Fraction(str(bound)) for bound in (low, high, step))
        return self._record(name, start + stride * self._position(name, (end - start) // stride + 1))

    def choice(self, name: str, options: Iterable[T]) -> T:
        """One of `options`."""
        return self._pick(name, _in_order(options))

    def sample(self, name: str, options: Iterable[T], count: int) -> tuple[T, ...]:
        """`count` of `options`, none twice, in random order."""
        pool = _in_order(options)
        if count > len(pool):
            raise AuthorError(f"the draw {name!r} asks for {count} of only {len(pool)} options", "bad-draw")
        positions = sorted(range(len(pool)), key=lambda at: self._lot(name, at))[:count]
        self._record(name, tuple(_label(pool, at) for at in positions))
        return tuple(pool[at] for at in positions)

    def story(self, options: Iterable[T]) -> T:
        """The situation that dresses the numbers. The audit does not count another story as another variant."""
        self._special.add(STORY)
        return self.choice(STORY, options)

    def outcome(self, options: Iterable[T]) -> T:
        """The answer to aim for. It holds through redraws, so that each outcome is equally likely."""
        self._special.add(OUTCOME)
        return self.choice(OUTCOME, options)

    def require(self, condition: object) -> None:
        """Start again with fresh draws unless `condition` holds."""
        if not condition:
            raise Redraw

    def _pick(self, name: str, options: Sequence[T]) -> T:
        position = self._position(name, len(options))
        self._record(name, _label(options, position))
        return options[position]

    def _position(self, name: str, count: int) -> int:
        if count < 1:
            raise AuthorError(f"the draw {name!r} has nothing to choose from", "bad-draw")
        return self._lot(name) % count

    def _lot(self, name: str, *more: object) -> int:
        held = name == OUTCOME and name in self._special
        return lot(self._seed, 0 if held else self._redraws, name, *more)

    def _record(self, name: str, value: T) -> T:
        if not isinstance(name, str):
            raise AuthorError(f"a draw's first argument is its name, not {name!r}", "bad-draw")
        if name in self._values:
            raise AuthorError(f"two draws are named {name!r}", "bad-draw")
        self._values[name] = value
        return value


class Replay(Draw):
    """Hands a template the values that an earlier variant drew, even where its ranges have changed since."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        super().__init__("")
        self._stored = stored

    def integer(self, name: str, low: int, high: int) -> int:
        return cast(int, self._recall(name))

    def decimal(self, name: str, low: float | Fraction, high: float | Fraction, step: float | Fraction) -> Fraction:
        return cast(Fraction, self._recall(name))

    def choice(self, name: str, options: Iterable[T]) -> T:
        return _find(_in_order(options), self._recall(name))

    def sample(self, name: str, options: Iterable[T], count: int) -> tuple[T, ...]:
        pool = _in_order(options)
        return tuple(_find(pool, label) for label in self._recall(name))

    def require(self, condition: object) -> None:
        """The student has seen this variant, so a stricter rule cannot take it back."""

    def _recall(self, name: str) -> Any:
        if name not in self._stored:
            raise AuthorError(f"the template now draws {name!r}, which this variant never drew", "bad-draw")
        return self._record(name, self._stored[name])


def values_of(draw: Draw) -> dict[str, Any]:
    """What `draw` has handed out, by name."""
    return draw._values


def has_story(draw: Draw) -> bool:
    return STORY in draw._special


def _in_order(options: Iterable[T]) -> Sequence[T]:
    if isinstance(options, Set):  # a set's order differs from one process to the next
        return sorted(options, key=repr)
    return options if isinstance(options, Sequence) else list(options)


def _label(options: Sequence[Any], position: int) -> Any:
    """What is recorded for an option: its value where that is plain data, or else its place in the list."""
    try:
        return from_plain(to_plain(options[position]))
    except TypeError:
        return f"option {position + 1}"


def _find(options: Sequence[T], label: Any) -> T:
    return next((option for at, option in enumerate(options) if _label(options, at) == label), cast(T, label))
