"""The operator's settings, from the environment. The server and the commands both ask here, so they agree."""

import os
from pathlib import Path

from quizkit.errors import Refused

DEFAULT_DATABASE = "quizkit.db"

_MEANINGS = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)


def database(given: str | None = None, *, default: str = DEFAULT_DATABASE) -> str:
    """A file path or a URL."""
    return given or os.environ.get("QUIZKIT_DB") or default


def course_folder(given: str | None = None) -> Path | None:
    folder = given or os.environ.get("QUIZKIT_EXERCISES")
    return Path(folder).expanduser() if folder else None


def switch(name: str, *, default: bool) -> bool:
    """A mistyped value is refused, since guessing could leave open what the operator meant to close."""
    value = _word(name)
    if value and value not in _MEANINGS:
        raise Refused(f"{name} must be on or off, not {value!r}.")
    return _MEANINGS.get(value, default)


def ways_in() -> dict[str, bool]:
    """Which ways in are open, by their names in `Campus`."""
    return {
        "guests": _MEANINGS.get(_word("QUIZKIT_GUESTS"), True),  # not refused: released servers take any word
        "passwords": switch("QUIZKIT_PASSWORDS", default=True),
        "sign_up": switch("QUIZKIT_SIGN_UP", default=True),
    }


def _word(name: str) -> str:
    return os.environ.get(name, "").strip().lower()
