"""Small pieces of wording that pages, commands and exports share."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from string import ascii_lowercase

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def minutes(span: timedelta) -> str:
    """As in "37.5 minutes". It keeps a tenth, since extra time is a percentage."""
    count = round(span / timedelta(minutes=1), 1)
    return f"{count:,g} minute{'' if count == 1 else 's'}"


def scientific(factor: float, power: int) -> str:
    """2×10⁶, or just 10⁶."""
    return ("" if factor == 1 else f"{factor:g}×") + "10" + str(power).translate(_SUPERSCRIPT)


def listed(things: Iterable[str]) -> str:
    """As in "A, B and C"."""
    *most, last = things
    return f"{', '.join(most)} and {last}" if most else last


def some(things: Sequence[str], most: int = 10) -> str:
    """As in "Ada, Bo and 3 more"."""
    more = f" and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(things[:most]) + more


def in_words(slug: str) -> str:
    """As in "Ignores prior" for ignores-prior."""
    return slug.replace("-", " ").capitalize()


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def letter(at: int) -> str:
    """a to z, and then aa, bb and so on."""
    repeats, index = divmod(at, len(ascii_lowercase))
    return ascii_lowercase[index] * (repeats + 1)


class MadeText(str):
    """Text made from something else that an author gave where text belongs. It can be shown; the audit reports it."""


def as_text(given: object) -> str:
    if isinstance(given, str):
        return given
    if isinstance(given, tuple | list):
        return MadeText(" ".join(map(str, given)))
    return MadeText("" if given is None else given)
