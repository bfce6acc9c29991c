"""Finds where a template reads the clock or sleeps. Building twice cannot: the date is the same both times."""

from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from quizkit.authoring.audit.report import Fault
from quizkit.authoring.declared import Location, in_exercise
from quizkit.authoring.origins import profile
from quizkit.authoring.template import Template

_CLOCKS = {
    *(f"time.{name}" for name in ("time", "time_ns", "localtime", "gmtime", "strftime", "ctime")),
    *("datetime.now", "datetime.utcnow", "datetime.today", "date.today"),
}


def watched(template: Template, seed: int, build: Callable[[], object]) -> list[Fault]:
    """Run `build`, noting where the template's own code reads the clock or sleeps."""
    faults = []

    def notice(frame: FrameType, event: str, function: Any) -> None:
        if event != "c_call":
            return
        name = f"time.{function.__name__}" if function.__module__ == "time" else function.__qualname__
        if name in _CLOCKS or name == "time.sleep":
            location = Location(Path(frame.f_code.co_filename), frame.f_lineno)
            if in_exercise(frame) or location.file == template.location.file:
                code, what = ("unrepeatable", "reads the clock") if name in _CLOCKS else ("slow", "waits")
                faults.append(Fault(code, f"it {what} with {name}()", seed, location))

    profile(build, notice)
    return faults
