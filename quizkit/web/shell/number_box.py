"""A box for a number, which gives what it shows or else a refusal.

It is a text box, because Streamlit's number box does not send a number that is out of range: the page would save the
previous one instead. That box also cuts 7.5 down to 7.
"""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

import streamlit as st

from quizkit.errors import Refused

_PLAIN = re.compile(r"[+-]?(\d{1,18}(\.\d{0,18})?|\.\d{1,18})")


@dataclass(frozen=True)
class TypedNumber:
    """A quiz's own settings take the `text`, and read it as they would in a file."""

    label: str
    text: str

    def exact(self) -> Fraction:
        if not _PLAIN.fullmatch(self.text):
            raise Refused(f"{self.label}: write a number, such as 2 or 0.5.")
        return Fraction(Decimal(self.text))

    def whole(self, least: int, most: int) -> int:
        text = self.text.removesuffix("%").strip() if "%" in self.label else self.text
        if _PLAIN.fullmatch(text) and (number := Fraction(Decimal(text))).denominator == 1 and least <= number <= most:
            return int(number)
        raise Refused(f"{self.label}: write a whole number from {least} to {most}.")

    def whole_or_none(self, least: int, most: int) -> int | None:
        return self.whole(least, most) if self.text else None


def ask(
    label: str,
    stored: int | Decimal | None,
    key: str,
    *,
    placeholder: str | None = None,
    help: str | None = None,
    disabled: bool = False,
    width: int | None = None,
) -> TypedNumber:
    start = "" if stored is None else f"{Decimal(stored).normalize():f}"
    text = st.text_input(
        label,
        start,
        key=key,
        help=help,
        autocomplete="off",
        placeholder=placeholder,
        disabled=disabled,
        width=width or "stretch",
    )
    return TypedNumber(label, text.strip().replace("\N{MINUS SIGN}", "-"))
