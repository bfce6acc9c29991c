"""A box for a date, with or without a time, which means what it would in a quiz file.

It is a text box, because Streamlit's date box sends nothing for a date with no time, or for one that is half typed.
"""

import re
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.course import times
from quizkit.errors import Refused
from quizkit.web.shell import ui


@dataclass(frozen=True)
class TypedDate:
    label: str
    text: str
    stored: datetime | None
    zone: ZoneInfo
    due: bool

    def moment(self) -> datetime | None:
        """Refuses what cannot be read. A time left alone keeps its seconds, and its offset when the clocks go back."""
        if self.text.strip() == written(self.stored, self.zone):
            return self.stored
        if not self.text.strip():
            return None
        return times.instant(times.typed(self.text, self.label, due=self.due), self.zone, self.label)


def ask(
    label: str, stored: datetime | None, zone: ZoneInfo, key: str, *, due: bool = False, empty: str, of: str = ""
) -> TypedDate:
    """A bare date is that day's start or, if it is a `due` time, its end. `empty` says what no date means.

    The box says how it is read as one types, so it cannot stand in a form. It starts afresh when `stored` changes.
    A refusal names the section that the date is `of`.
    """
    key = f"{key}-{stored and stored.timestamp()}"

    def picked() -> None:
        if day := st.session_state[f"calendar-{key}"]:
            clock = re.search(r"\d\d?:\d\d.*", st.session_state[key])
            st.session_state[key] = f"{day} {clock[0]}" if clock else str(day)

    start = written(stored, zone)
    with st.container(gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
            text = st.text_input(f"{label} ({zone})", start, key=key, placeholder="YYYY-MM-DD HH:MM", live=True)
            with st.popover("Calendar"):
                st.date_input("Day", None, key=f"calendar-{key}", on_change=picked, format="YYYY-MM-DD")
        typed = TypedDate(f"Section {of}, {label.lower()}" if of else label, text, stored, zone, due)
        try:
            moment = typed.moment()
            ui.small(f"Read as {times.shown(moment, zone)}" if moment else empty)
        except Refused as error:
            ui.small(str(error))
    return typed


def written(moment: datetime | None, zone: ZoneInfo) -> str:
    return times.in_figures(moment, zone) if moment else ""
