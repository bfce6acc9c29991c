"""An illustration: a pure function from its controls' settings to a scene."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

from quizkit.answers import AuthorError
from quizkit.authoring.declared import Declaration, Location
from quizkit.authoring.figure import Figure
from quizkit.authoring.text import Real, tidy
from quizkit.authoring.time_limit import TimeLimit


class SettingError(ValueError):
    """A setting that an illustration's controls do not offer."""


@dataclass(frozen=True)
class Slider:
    """A number from `low` to `high`: an int where `low` and `step` are ints, and otherwise a float."""

    name: str
    label: str
    low: float
    high: float
    _: KW_ONLY
    default: float
    step: float = 1
    log: bool = False

    @property
    def whole(self) -> bool:
        return isinstance(self.low, int) and isinstance(self.step, int) and not self.log

    def read(self, given: Any) -> float:
        try:
            value = float(given if "/" not in str(given) else Fraction(given))
        except (ValueError, TypeError, ZeroDivisionError, OverflowError):
            value = math.nan
        if not self.low <= value <= self.high or (self.whole and not value.is_integer()):
            kind = "a whole number" if self.whole else "a number"
            low, high = (f"{Decimal(str(float(end))).normalize():f}" for end in (self.low, self.high))  # no 1e-05
            raise SettingError(f"{self.name} must be {kind} from {low} to {high}, not {given}.")
        return int(value) if self.whole else value


@dataclass(frozen=True)
class Select:
    """One of a few named options; `options` maps each name to the words shown for it."""

    name: str
    label: str
    options: Mapping[str, str]
    _: KW_ONLY
    default: str

    def read(self, given: Any) -> str:
        for option in self.options:
            if option.casefold() == str(given).casefold():
                return option
        raise SettingError(f"{self.name} must be one of {', '.join(self.options)}, not {given}.")


Control = Slider | Select


@dataclass(frozen=True)
class Readout:
    """A number that a scene reports; None where it is undefined."""

    name: str
    label: str
    value: Real | None


@dataclass(frozen=True, kw_only=True)
class Scene:
    """What one setting shows. `summary` is a sentence, and `calculation` the working behind it, in Markdown."""

    readouts: Sequence[Readout]
    figures: Sequence[Figure]
    summary: str
    calculation: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "summary", tidy(self.summary))
        object.__setattr__(self, "calculation", tidy(self.calculation))


@dataclass(frozen=True)
class Illustration:
    id: str
    setup: str
    controls: tuple[Control, ...]
    build: Callable[..., Scene]
    location: Location
    limit: TimeLimit = field(default_factory=TimeLimit, compare=False, repr=False)

    def settings(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every control's value, checked. Other names, such as a variant's data, pass through."""
        checked = {control.name: control.read(given.get(control.name, control.default)) for control in self.controls}
        return {**given, **checked}

    def scene(self, given: Mapping[str, Any]) -> Scene:
        settings = self.settings(given)
        try:
            scene = self.limit.run(lambda: self.build(**settings), repr(settings))
        except SystemExit as error:
            raise AuthorError("an illustration must not exit", "crash").with_traceback(error.__traceback__) from None
        if not isinstance(scene, Scene):
            raise AuthorError(f"an illustration must return a Scene, not {type(scene).__name__}", "bad-figure")
        return scene


def illustration(
    id: str, *, controls: Sequence[Control], setup: str = ""
) -> Callable[[Callable[..., Scene]], Callable[..., Scene]]:
    """Declare an illustration. One with a topic's id is that topic's own; others serve a prediction's reveal."""
    declaration = Declaration(id)

    def declare(build: Callable[..., Scene]) -> Callable[..., Scene]:
        declaration.add(Illustration(id, tidy(setup), tuple(controls), build, declaration.location))
        return build

    return declare
