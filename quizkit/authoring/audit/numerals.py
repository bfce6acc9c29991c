"""Reads the numbers that a student sees in Markdown and LaTeX."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

_FRACTION = re.compile(r"\\[dt]?frac\{(-?[\d.]+)\}\{([\d.]+)\}")
_POWER = re.compile(r"(?:(?<=\d) *(?:\\times|\\cdot|×) *|(?<![\d.])(?=10\^))10\^\{?(-?\d{1,3})\b\}?")
_NOT_NUMBERS = re.compile(r"(?<=\S)[\^_]\d(?!\d)|_|\\[a-zA-Z]+")  # the digits of x_1^2 are part of a name
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}(?:(?:,|\{,\}|\\,)\d{3})+(?!\d)")
_DECIMAL = r"(?:\d{1,99}(?:\.\d{1,99})?|\.\d{1,99})"
_NUMBER = re.compile(
    rf"((?<![\w)}}])-)?(?<![\w.])({_DECIMAL}(?:e[-+]?\d{{1,3}}\b)?)(?:/({_DECIMAL}))?(?!\d)( ?\\?%)?",
)


def readings(text: str) -> list[list[Fraction]]:
    """For each number in turn, the values that a student might copy: 25% is 25 or 0.25."""
    text = _NOT_NUMBERS.sub(" ", _plain(text))
    joined = _joined(text)
    # 100,200 may be one number or two.
    found = _NUMBER.findall(text if joined == text else f"{joined} {text}")
    return [_values(*each) for each in found]


def percentages(text: str) -> list[Fraction]:
    """The number before each percent sign."""
    found = _NUMBER.findall(_NOT_NUMBERS.sub(" ", _plain(text)).replace("$", ""))
    return [100 * _values(*each)[-1] for each in found if each[-1]]


def equal_pair(options: Iterable[str]) -> tuple[str, str] | None:
    """Two options that are one number written in two ways, such as 0.5 and 1/2."""
    first: dict[Fraction, str] = {}
    for option in options:
        if (value := _value_of(option)) is not None and first.setdefault(value, option) != option:
            return first[value], option
    return None


def sizes(options: Sequence[str]) -> list[Fraction] | None:
    """Each option's number, if they differ in nothing else, as "About 3 m" and "About 12 m" do."""
    plain = [_joined(_plain(option)).replace("$", "") for option in options]
    found = [_NUMBER.findall(text) for text in plain]
    if any(len(each) != 1 for each in found) or len({_NUMBER.sub("", text).strip(" s") for text in plain}) != 1:
        return None
    return [_values(*each[0])[-1] for each in found]


def rivals(options: Sequence[str], picked: Sequence[str]) -> list[str]:
    """The first picked option that has unpicked ones differing from it only in a number, followed by those."""
    for pick in picked:
        alike = [option for option in options if option != pick and sizes([pick, option])]
        if alike and set(alike).isdisjoint(picked):
            return [pick, *alike]
    return []


def _value_of(option: str) -> Fraction | None:
    """The number that an option is, if it is nothing else."""
    match = _NUMBER.fullmatch(_joined(_plain(option)).strip("$ "))
    return _values(*match.groups(""))[-1] if match else None


def _plain(text: str) -> str:
    def power(match: re.Match[str]) -> str:
        return f"1e{match[1]}" if match[0].startswith("10") else f"e{match[1]}"

    return _POWER.sub(power, _FRACTION.sub(r"\1/\2 ", text.replace("−", "-")))


def _joined(text: str) -> str:
    return _THOUSANDS.sub(lambda match: re.sub(r"\D", "", match[0]), text)


def _values(minus: str, digits: str, below: str, percent: str) -> list[Fraction]:
    """Each number that can be read in a numeral, ending with its value: 3/4 gives 3, 4 and 3/4."""
    values = [Fraction(minus + digits)]
    if below and (bottom := Fraction(below)):
        values += [bottom, values[0] / bottom]
    return [*values, values[-1] / 100] if percent else values
