"""Every page, whose menu lists it, and links to it. The course layer, not this list, decides who may use one."""

import importlib
from dataclasses import dataclass
from html import escape
from types import ModuleType
from typing import Literal
from urllib.parse import urlencode

import streamlit as st
from streamlit.navigation.page import Page

from quizkit.web.shell import ui, visit


@dataclass(frozen=True)
class Listing:
    title: str
    module: str  # within quizkit.web
    menu: Literal["all", "members", "staff", "none"]
    wide: bool = False


# By address.
PAGES = {
    "home": Listing("Home", "pages.home", "all"),
    "practice": Listing("Practice", "pages.practice", "all"),
    "explore": Listing("Explore", "pages.explore", "all", wide=True),
    "quizzes": Listing("Quizzes", "pages.quizzes", "all"),
    "progress": Listing("Progress", "pages.progress", "members"),
    "history": Listing("History", "pages.history", "members"),
    "profile": Listing("Account", "pages.profile", "members"),
    "practice-quiz": Listing("Practice quiz", "pages.practice_quiz", "none"),
    "attempt": Listing("Quiz", "pages.attempt", "none"),
    "live": Listing("Live round", "pages.live", "none"),
    "projector": Listing("Projector", "pages.projector", "none"),
    "results": Listing("Results", "staff.results.page", "staff", wide=True),
    "grades": Listing("Grades", "staff.grades.page", "staff", wide=True),
    "quiz-builder": Listing("Quiz builder", "staff.quiz_builder.page", "staff", wide=True),
    "syllabus": Listing("Syllabus", "staff.syllabus", "staff", wide=True),
    "lectures": Listing("Lectures", "staff.lectures", "staff"),
    "roster": Listing("Roster", "staff.roster.page", "staff", wide=True),
    "lms": Listing("LMS", "staff.lms", "staff", wide=True),
    "classes": Listing("Classes", "staff.classes", "staff"),
    "reports": Listing("Reports", "staff.flag_inbox", "staff"),
    "templates": Listing("Templates", "staff.templates", "staff", wide=True),
    "banks": Listing("Question banks", "staff.banks", "staff"),
}
SHOWN_CLASS = "shown-class"  # in the session, while a page shows a class that its address may not name yet


def module(name: str) -> ModuleType:
    """A page's module, which is imported only once somebody opens the page."""
    return importlib.import_module(f"quizkit.web.{PAGES[name].module}")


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
    st.page_link(page(name), label=label, icon=icon, query_params=_query(name, query))


def anchor(name: str, words: str, css_class: str, **query: object) -> str:
    """A link to put inside other HTML. assets/page.js follows it without loading the app again."""
    address = escape(f"/{name}?{urlencode(query)}" if query else f"/{name}")
    return f'<a class="qk-go {css_class}" href="{address}" target="_self">{escape(words)}</a>'


def go(name: str, **query: object) -> None:
    st.switch_page(page(name), query_params=_query(name, query))


def _query(name: str, given: dict[str, object]) -> dict[str, str]:
    """The class goes along to every staff page, and to a quiz's preview, which leads back to one."""
    slug = st.query_params.get("class") or st.session_state.get(SHOWN_CLASS)
    carried = slug and (PAGES[name].menu == "staff" or name == "attempt")
    return ({"class": str(slug)} if carried else {}) | {key: str(value) for key, value in given.items()}


def _invite(name: str) -> None:
    ui.title(PAGES[name].title)
    for_staff = PAGES[name].menu == "staff"
    st.markdown("Sign in to go on." if for_staff else "Your answers are saved, so that you can come back to them.")
    visit.ways_in(f"/{name}", as_guest=not for_staff)
