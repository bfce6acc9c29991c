"""What every view is given, and how one leads to another. The view is kept in the address, so it can be shared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st

from quizkit.authoring.catalogue import Catalogue
from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.reports.insights.scope import Selection
from quizkit.web.shell import picker
from quizkit.web.staff.results import filters

T = TypeVar("T")


@dataclass(frozen=True)
class Viewing:
    person: Person
    taught: Class
    selection: Selection
    catalogue: Catalogue  # under the class's own names


def choice(label: str, name: str, options: Mapping[picker.Id, str]) -> picker.Id:
    """A select box that follows the address's `name`, and starts from its first option."""
    return picker.one(label, options, key=f"results-{name}", address=name)


def go(**address: object) -> None:
    """To another view of the same class, under the same filters unless it names a period of its own."""
    kept = {"class", *filters.NAMES} - ({"quiz", "from", "to"} if "period" in address else set())
    query = {name: value for name, value in st.query_params.items() if name in kept}
    st.query_params.from_dict(query | {name: str(value) for name, value in address.items()})


def link(label: str, key: str, /, **address: object) -> None:
    def follow() -> None:
        st.session_state["results-links"] = st.session_state.get("results-links", 0) + 1
        go(**address)

    st.button(label, key=f"open-{key}", type="tertiary", on_click=follow)


def mark_links_followed() -> None:
    """A link may be far down the page. Once one is followed, this has assets/page.js scroll back to the top."""
    st.html(f'<div class="qk-script" data-links-followed="{st.session_state.get("results-links", "")}"></div>')


def open_task(task_id: int, key: str) -> None:
    link("Open", f"{key}-{task_id}", **{**st.query_params.to_dict(), "task": task_id})


@dataclass(frozen=True)
class Pager:
    """The page reached in a list. It starts again whenever what the list is `of` changes."""

    size: int
    of: object

    @property
    def page(self) -> int:
        of, page = st.session_state.get("results-page", (None, 0))
        return int(page) if of == repr(self) else 0

    def in_view(self, listed: Sequence[T]) -> Sequence[T]:
        return listed[self.page * self.size :][: self.size]

    def show(self, total: int) -> None:
        page = self.page
        if page or total > self.size:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.button("Previous", disabled=not page, on_click=self._turn, args=[page - 1])
                st.button("Next", disabled=(page + 1) * self.size >= total, on_click=self._turn, args=[page + 1])
                st.caption(f"{page * self.size + 1:,} to {min(total, (page + 1) * self.size):,} of {total:,}")

    def _turn(self, page: int) -> None:
        st.session_state["results-page"] = (repr(self), page)
