"""What surrounds every page: the menu, the style, the class's name, and the notice on a simulated class."""

from contextlib import suppress
from html import escape

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.answering import sittings
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.errors import Refused, Unavailable
from quizkit.web.shell import actions, modules, sitemap, ui, visit
from quizkit.web.shell.server import campus


def main() -> None:
    try:
        person = visit.someone()
        theirs = classes.mine(campus(), person) if person else []
    except Unavailable:  # the page itself will say so
        person, theirs = None, []
    teaches = person is not None and any(role.covers(Role.STAFF) for role in (person.role, *(c.role for c in theirs)))
    menus = {"all": True, "members": person is not None, "staff": teaches, "none": False}
    groups: dict[str, list[st.Page]] = {"": [], "Teaching": []}
    for name, entry in sitemap.PAGES.items():
        groups["Teaching" if entry.menu == "staff" else ""].append(sitemap.page(name, listed=menus[entry.menu]))
    current = st.navigation(groups, position="top")
    entry = sitemap.PAGES[current.url_path or "home"]
    heading = "" if entry.menu == "staff" else _class_heading(theirs, _class_in_address(person, theirs, current))
    st.set_page_config(page_title=f"{entry.title} · {heading or 'quizkit'}", page_icon=ui.LOGO, layout="wide")
    st.logo(ui.LOGO, size="large")
    facts = f'data-person="{person.id if person else ""}" data-modules="{modules.ADDRESS}"'
    marker = f'<div class="qk-script{" qk-wide" if entry.wide else ""}" {facts}></div>'
    st.html(f"{marker}<style>{ui.STYLE}</style><script>{ui.SCRIPT}</script>", unsafe_allow_javascript=True)
    if teaches:
        _keep_class_in_address()
    actions.show_news()
    if any(each.simulated for each in theirs):
        ui.note("The people and answers in the demo class are made up.", lead="Simulated data.")
    if heading:
        st.html(f'<p class="qk-text qk-course"><strong>{escape(heading)}</strong></p>')
    st.session_state.pop(sitemap.SHOWN_CLASS, None)
    current.run()


def _class_in_address(person: Person | None, theirs: list[Class], page: st.Page) -> Class | None:
    """The class of an attempt, or the one that a page such as the projector names."""
    if person and len(theirs) > 1 and page.url_path == "attempt":
        with suppress(Refused):  # the page itself will say so
            class_id = sittings.class_of(campus(), person, visit.number("id") or 0)
            return next((each for each in theirs if each.id == class_id), None)
    return next((each for each in theirs if each.slug == st.query_params.get("class")), None)


def _class_heading(theirs: list[Class], addressed: Class | None) -> str:
    """What heads a student's pages: their classes, newest first. Staff get only their newest class."""
    if addressed:
        return addressed.label
    current = [each for each in reversed(theirs) if not each.archived]
    return " · ".join(each.label for each in [each for each in current if each.role is Role.STUDENT] or current[:1])


def _keep_class_in_address() -> None:
    pages = " ".join(name for name, entry in sitemap.PAGES.items() if entry.menu == "staff")
    marker = f'<div class="qk-script" data-staff-pages="{pages}"></div>'
    st.html(f"{marker}<script>{ui.ADDRESS_SCRIPT}</script>", unsafe_allow_javascript=True)


def apologize(_: Exception) -> bool:
    """Streamlit has logged the error. This replaces its own display of it."""
    ui.note("It has been logged. Nothing that you submitted is lost.", "bad", lead="Something went wrong on our side.")
    return True
