"""Finds keys that floating-point arithmetic has spoiled."""

import math
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from quizkit.answers import Answer, Target
from quizkit.answers.kinds.keys import rounded
from quizkit.authoring.declared import Location, location_of

_TINY, _HUGE = 1e-11, 1e11
_GAP = 1e8  # noise is this many times smaller or larger than every other key; keys that are meant leave no such gap

Entries = dict[int, Target]  # one number of a part's key, by seed


def find(answers: Mapping[int, Answer]) -> Iterator[tuple[int, str]]:
    """The seed and a description of each spoiled key among one part's answers."""
    entries: dict[int, Entries] = defaultdict(dict)
    for seed, answer in answers.items():
        for at, target in enumerate(answer.targets):
            if not target.value or 1e-300 < target.value < 1e300 or -1e300 < target.value < -1e-300:
                entries[at][seed] = target
    for targets in entries.values():
        yield from _for_zero(targets)
        yield from _for_infinity(targets)
        yield from _for_exact(targets)


def _for_zero(targets: Entries) -> Iterator[tuple[int, str]]:
    sizes = {seed: abs(float(target.value)) for seed, target in targets.items()}
    tiny = {seed: size for seed, size in sizes.items() if 0 < size < _TINY}
    if not tiny:
        return
    apart = min((size for size in sizes.values() if size >= _TINY), default=0) > _GAP * max(tiny.values())
    # What is left of a cancellation has only a few bits, and either sign.
    few_bits = all((math.frexp(size)[0] * 2**10).is_integer() for size in tiny.values())
    both_signs = 0 in sizes.values() or len({targets[seed].value > 0 for seed in tiny}) > 1
    for seed in tiny if apart or (few_bits and both_signs) else ():
        if _from_float(targets[seed]) and not targets[seed].accepts(Fraction(0)):
            shown = f"{float(targets[seed].value):.4g}"
            yield seed, f"the key {shown} is float noise, and 0 is marked wrong (compute with Fraction, or give atol)"


def _for_infinity(targets: Entries) -> Iterator[tuple[int, str]]:
    sizes = {seed: abs(float(target.value)) for seed, target in targets.items()}
    huge = {seed: size for seed, size in sizes.items() if size > _HUGE}
    rest = max((size for size in sizes.values() if size <= _HUGE), default=0)
    if huge and rest and min(huge.values()) > _GAP * rest:
        for seed in (seed for seed in huge if _from_float(targets[seed])):
            fix = "rule these draws out with draw.require"
            yield seed, f"the key {float(targets[seed].value):.4g} comes of dividing by float noise ({fix})"


def _for_exact(targets: Entries) -> Iterator[tuple[int, str]]:
    exact = {seed: Fraction(each.value) for seed, each in targets.items() if _is_exact(each)}
    fix = "compute with Fraction, or give a tolerance"
    for seed, value in exact.items():
        if (meant := _meant(value)) is not None and not targets[seed].accepts(Fraction(meant)):
            yield seed, f"the key {float(value)!r} is float noise, and {meant} is marked wrong ({fix})"
    # An exact key may happen to have as many digits as a float, but not in most variants.
    long = [seed for seed, value in exact.items() if value.denominator > 1 and _from_float(targets[seed])]
    if len(long) > max(0.6 * len(targets), 5):
        yield long[0], f"the key {float(exact[long[0]])!r} is a float, and must be typed to its last digit ({fix})"


def _is_exact(target: Target) -> bool:
    return target.margin * 10**12 < abs(Fraction(target.value))


def _meant(value: Fraction) -> str | None:
    """The short decimal or simple fraction that `value` misses by a float's last digits."""
    if value.denominator < 10**6:
        return None
    for near, within in ((rounded(value, 6), 10**12), (rounded(value, 10), 10**15)):
        if 0 < abs(Fraction(near) - value) * within < abs(value):
            return f"{near.normalize():f}"
    simple = value.limit_denominator(1000)
    return str(simple) if 0 < abs(simple - value) * 10**15 < abs(value) else None


def _from_float(target: Target) -> bool:
    """Whether the key was given as a float, judged by its having all of a float's digits."""
    value = Fraction(target.value)
    return Fraction(repr(float(value))) == value and rounded(value, 13) != value


def first_warning(build: Callable[[], object], fallback: Location) -> tuple[str, Location] | None:
    """The first warning about arithmetic that `build` gives. NumPy only warns where Python would raise."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)
        try:
            build()
        except RuntimeWarning as warning:
            return str(warning), location_of(warning, fallback)
    return None
