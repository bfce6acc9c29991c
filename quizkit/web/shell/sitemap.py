"""Every page: its address, and whose menu lists it. The course layer, not this list, decides who may use one."""

import importlib
from dataclasses import dataclass
from types import ModuleType
from typing import Literal

import streamlit as st
from streamlit.navigation.page import Page

from quizkit.web.shell import ui, visit


@dataclass(frozen=True)
class Entry:
    title: str
    menu: Literal["all", "members", "staff", "none"]
    wide: bool = False


# A page's address is its module's name, with hyphens. The staff's are in web.staff, and the others in web.pages.
PAGES = {
    "home": Entry("Home", "all"),
    "practice": Entry("Practice", "all"),
    "explore": Entry("Explore", "all", wide=True),
    "quizzes": Entry("Quizzes", "all"),
    "progress": Entry("Progress", "members"),
    "profile": Entry("Account", "members"),
    "practice-quiz": Entry("Practice quiz", "none"),
    "attempt": Entry("Quiz", "none"),
    "history": Entry("History", "none"),
    "results": Entry("Results", "staff", wide=True),
    "grades": Entry("Grades", "staff", wide=True),
    "quiz-builder": Entry("Quiz builder", "staff"),
    "roster": Entry("Roster", "staff", wide=True),
    "classes": Entry("Classes", "staff"),
    "templates": Entry("Templates", "staff", wide=True),
    "banks": Entry("Question banks", "staff"),
}


def module(name: str) -> ModuleType:
    """A page's module, which is imported only once somebody opens the page."""
    room = "staff" if PAGES[name].menu == "staff" else "pages"
    path = "results.page" if name == "results" else name.replace("-", "_")
    return importlib.import_module(f"quizkit.web.{room}.{path}")


def page(name: str, *, listed: bool = True) -> Page:
    def show() -> None:
        try:
            with visit.explained():
                module(name).show()
        except visit.SignedOut:
            _invite(name)

    visibility: Literal["visible", "hidden"] = "visible" if listed else "hidden"
    return st.Page(show, title=PAGES[name].title, url_path=name, default=name == "home", visibility=visibility)


def link(name: str, label: str, *, icon: str | None = None, **query: object) -> None:
    """`label` is Markdown."""
    st.page_link(page(name), label=label, icon=icon, query_params={key: str(value) for key, value in query.items()})


def go(name: str, **query: object) -> None:
    st.switch_page(page(name), query_params={key: str(value) for key, value in query.items()})


def _invite(name: str) -> None:
    ui.title(PAGES[name].title)
    for_staff = PAGES[name].menu == "staff"
    st.markdown("Sign in to go on." if for_staff else "Your answers are saved, so that you can come back to them.")
    visit.ways_in(f"/{name}", as_guest=not for_staff)
