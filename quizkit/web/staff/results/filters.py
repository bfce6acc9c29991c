"""The quiz, the section and the days that a view is narrowed to. They live in the address, and nowhere else."""

from dataclasses import replace
from datetime import date

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.reports.insights import scope
from quizkit.course.reports.insights.scope import Selection
from quizkit.web.shell import picker, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices

NAMES = ("quiz", "section", "period", "from", "to")

_PERIODS = {"week": "Last active week", "term": "Whole term", "dates": "Choose dates"}
_EARLIEST, _LATEST = date(2000, 1, 1), date(2199, 12, 31)


def show(person: Person, taught: Class, *, recent: bool) -> Selection:
    """With `recent`, the last active week is shown unless the address asks for a quiz or for other days."""
    titles = choices.quiz_titles(person, taught)
    with st.container(horizontal=True, key="results-filters"):
        quiz_id = picker.optional("Quiz", titles, key="results-quiz", placeholder="All work", address="quiz")
        selection = Selection(taught.id, quiz_id, _section(person, taught))
        usual = "week" if recent and quiz_id is None else "term"
        start = "dates" if {"from", "to"} & st.query_params.keys() else usual
        period = picker.one(
            "Period", _PERIODS, key="results-period", start=start, address="period", on_change=_clear_dates
        )
        if period == "dates":
            selection = replace(selection, first_day=day_box("From", "from"), last_day=day_box("To", "to"))
    days = {"from": selection.first_day, "to": selection.last_day} if period == "dates" else {}
    _warn_of_ignored({"quiz": quiz_id, "section": selection.section, **days})
    return scope.last_week(campus(), person, selection) if period == "week" else selection


def section_only(person: Person, taught: Class) -> Selection:
    with st.container(width=320):
        section = _section(person, taught)
    _warn_of_ignored({"section": section})
    return Selection(taught.id, section=section)


def day_box(label: str, name: str) -> date | None:
    """A box for the day that the address gives as `name`."""
    key = f"results-{name}"

    def changed() -> None:
        if chosen := st.session_state[key]:
            st.query_params[name] = str(chosen)
        else:
            st.query_params.pop(name, None)

    st.session_state[key] = _read_day(st.query_params.get(name, ""))
    return st.date_input(label, None, _EARLIEST, _LATEST, key, on_change=changed, format="YYYY-MM-DD")


def period_in_words(selection: Selection) -> str:
    """As in "from 2 Mar 2027 to 8 Mar 2027"."""
    ends = (("from", selection.first_day), ("to" if selection.first_day else "up to", selection.last_day))
    return " ".join(f"{word} {day_in_words(end)}" for word, end in ends if end) or "over the whole term"


def day_in_words(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def _section(person: Person, taught: Class) -> str | None:
    names = {name: name or "No section" for name in scope.sections(campus(), person, taught.id)}
    if len(names) < 2 and st.query_params.get("section") not in names:
        return None
    return picker.optional("Section", names, key="results-section", placeholder="All sections", address="section")


def _read_day(text: str) -> date | None:
    try:
        found = date.fromisoformat(text.strip())
    except ValueError:
        return None
    return found if _EARLIEST <= found <= _LATEST else None


def _clear_dates() -> None:
    for name in ("from", "to"):
        st.query_params.pop(name, None)


def _warn_of_ignored(applied: dict[str, object]) -> None:
    """Name each filter in the address that was not applied, or the whole class's figures would pass for filtered."""
    with st.container():  # always one element, so that what follows keeps its place
        for name, value in applied.items():
            if value is None and (asked := st.query_params.get(name)):
                what = "day such as 2027-03-15" if name in ("from", "to") else f"{name} of yours in this class"
                ui.note(f"is not a {what}, so that filter is left out.", "warning", typed=f"{name}={asked[:60]}")
