"""Which line of an exercise file made a thing. Found by running the code again, so only a fault pays for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, Self

from quizkit.authoring.declared import Location, in_exercise, location_in


@dataclass
class Origins:
    """The objects that one run made, each with its line, and the author's functions that it called."""

    fallback: Location
    made: list[tuple[object, Location]] = field(default_factory=list)
    functions: dict[CodeType, None] = field(default_factory=dict)

    @classmethod
    def trace(cls, run: Callable[[], object], fallback: Location) -> Self:
        origins = cls(fallback)

        def notice(frame: FrameType, event: str, _: object) -> None:
            if event == "call" and in_exercise(frame):
                origins.functions[frame.f_code] = None
            elif event == "return" and frame.f_code.co_name == "__init__" and _was_made(frame):
                origins.made.append((frame.f_locals["self"], location_in(frame, fallback)))

        with suppress(Exception):  # what it made before it failed is still worth knowing
            profile(run, notice)
        return origins

    def of(self, wanted: Callable[[object], object]) -> Location:
        """The line that made the first thing that is `wanted`."""
        return next((location for thing, location in self.made if wanted(thing)), self.fallback)


def profile(run: Callable[[], object], notice: Callable[[FrameType, str, Any], None]) -> None:
    """Call `run`, and tell `notice` of each call and return within it, as `sys.setprofile` does."""
    before = sys.getprofile()
    sys.setprofile(notice)
    try:
        run()
    finally:
        sys.setprofile(before)


def _was_made(frame: FrameType) -> bool:
    """Whether this `__init__` is the outermost of its object's, and not one that `super()` reached."""
    outer = frame.f_back
    return "self" in frame.f_locals and not (outer and outer.f_locals.get("self") is frame.f_locals["self"])
