"""Where things are in exercise files: what each file declares, and the line at which code runs or fails."""

import inspect
import re
from dataclasses import dataclass
from pathlib import Path
from types import FrameType, ModuleType

from quizkit.answers import AuthorError

PACKAGE = "_quizkit_exercises"  # the start of every exercise module's name

_SLUG = re.compile(r"[^\W_][\w.-]{0,79}")
_DECLARED = "__quizkit_declared__"


@dataclass(frozen=True)
class Location:
    """A line of an exercise file."""

    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Declaration:
    """A call in an exercise file that declares something. What it adds is kept on the file's module, for `load`."""

    def __init__(self, *slugs: str) -> None:
        for slug in slugs:
            check_id(slug)
        caller = inspect.currentframe().f_back.f_back  # type: ignore[union-attr]
        assert caller is not None
        caller = _file_being_loaded(caller) or caller
        self.location = Location(Path(caller.f_code.co_filename), caller.f_lineno)
        self._module = caller.f_globals

    def add(self, thing: object) -> None:
        self._module.setdefault(_DECLARED, []).append(thing)


def check_id(slug: object) -> None:
    if not isinstance(slug, str) or not _SLUG.fullmatch(slug):
        raise AuthorError(f"{slug!r} cannot be an id: use up to 80 letters, digits and hyphens", "bad-id")


def _file_being_loaded(frame: FrameType | None) -> FrameType | None:
    """What a helper's function declares belongs to the exercise file that called it."""
    while frame and not (frame.f_code.co_name == "<module>" and in_exercise(frame)):
        frame = frame.f_back
    return frame


def in_exercise(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(PACKAGE)


def declared_in(module: ModuleType) -> list[object]:
    return list(getattr(module, _DECLARED, []))


def location_in(frame: FrameType | None, fallback: Location) -> Location:
    """The line of an exercise file that is running, or that called what is."""
    while frame and not (in_exercise(frame) or Path(frame.f_code.co_filename) == fallback.file):
        frame = frame.f_back
    return Location(Path(frame.f_code.co_filename), frame.f_lineno or fallback.line) if frame else fallback


def location_of(error: BaseException, fallback: Location) -> Location:
    """The last line of an exercise file that `error` passed through."""
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        return Location(Path(error.filename), error.lineno or 1)
    found, trace = fallback, error.__traceback__
    while trace:
        file = Path(trace.tb_frame.f_code.co_filename)
        if in_exercise(trace.tb_frame) or file == fallback.file:
            found = Location(file, trace.tb_lineno)
        trace = trace.tb_next
    return found
