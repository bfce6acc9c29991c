"""What every view is given, and how one leads to another. The place is kept in the address, so it can be shared."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.reports.insights import scope
from quizkit.course.reports.insights.scope import Selection
from quizkit.web.shell import picker
from quizkit.web.shell.server import campus
from quizkit.web.staff import teaching

Id = TypeVar("Id", int, str)


@dataclass(frozen=True)
class Viewing:
    person: Person
    taught: Class
    selection: Selection


def filters(person: Person, taught: Class) -> Selection:
    sections = {name: name or "No section" for name in scope.sections(campus(), person, taught.id)}
    key = f"results-{taught.id}"
    with st.container(horizontal=True, key="results-filters"):
        titles = teaching.quiz_titles(person, taught)
        quiz_id = picker.optional("Quiz", titles, key=f"{key}-quiz", placeholder="All quizzes and practice")
        section = None
        if len(sections) > 1:
            section = picker.optional("Section", sections, key=f"{key}-section", placeholder="All sections")
        first, last = (st.date_input(end, None, key=f"{key}-{end}", format="YYYY-MM-DD") for end in ("From", "To"))
    return Selection(taught.id, quiz_id, section, first, last)


def choice(label: str, name: str, options: Mapping[Id, str]) -> Id:
    """A select box that follows the address's `name`, and starts from its first option."""
    return picker.one(label, options, key=f"results-{name}", address=name)


def go(**place: object) -> None:
    """To another place in the same class."""
    kept = {name: value for name, value in st.query_params.items() if name == "class"}
    st.query_params.from_dict(kept | {name: str(value) for name, value in place.items()})


def open_student(person_id: int, key: str) -> None:
    place = {"view": "students", "student": person_id}
    st.button("Attempts", key=f"open-{key}-{person_id}", type="tertiary", on_click=go, kwargs=place)


def open_task(task_id: int, key: str) -> None:
    place = {**st.query_params.to_dict(), "task": task_id}
    st.button("Open", key=f"open-{key}-{task_id}", type="tertiary", on_click=go, kwargs=place)


@dataclass(frozen=True)
class Pager:
    """The page reached in a list. It starts again whenever what the list is `of` changes."""

    size: int
    of: object

    @property
    def page(self) -> int:
        of, page = st.session_state.get("results-page", (None, 0))
        return int(page) if of == repr(self) else 0

    def show(self, total: int) -> None:
        page = self.page
        if page or total > self.size:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.button("Previous", disabled=not page, on_click=self._turn, args=[page - 1])
                st.button("Next", disabled=(page + 1) * self.size >= total, on_click=self._turn, args=[page + 1])
                st.caption(f"{page * self.size + 1:,} to {min(total, (page + 1) * self.size):,} of {total:,}")

    def _turn(self, page: int) -> None:
        st.session_state["results-page"] = (repr(self), page)
