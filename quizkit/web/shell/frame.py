"""What surrounds every page: the menu, the style, the class's name, and the notice on a simulated class."""

from contextlib import suppress
from html import escape

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.course.study import origins
from quizkit.errors import Unavailable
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
    heading = ""
    if person and entry.menu != "staff":
        heading = _work_heading(person, theirs, current.url_path) or _class_heading(theirs)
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


def _work_heading(person: Person, theirs: list[Class], page: str) -> str:
    """The class of the attempt or past exercise in the address, and what its own title leaves unsaid."""
    origin, detail = None, ""
    with suppress(Unavailable):  # the page itself will say so
        if page == "attempt":
            origin = origins.of_attempts(campus(), person).get(visit.number("id") or 0)
            detail = f"Attempt {origin.attempt}" if origin and origin.attempt else ""
        elif page == "history" and (task_id := visit.number("task")):
            origin = origins.of_task(campus(), person, task_id)
            detail = origin.in_words if origin else ""
    label = next((each.label for each in theirs if origin and each.id == origin.class_id), "")
    return " · ".join(filter(None, (label, detail)))


def _class_heading(theirs: list[Class]) -> str:
    """A student's classes, newest first. Staff get only their newest, or the one that the projector's address names."""
    if addressed := [each for each in theirs if each.slug == st.query_params.get("class")]:
        return addressed[0].label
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
