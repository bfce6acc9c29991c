"""Which class a staff page is about. The address names it, and a box changes it."""

from collections.abc import Mapping
from html import escape

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import classes, staff
from quizkit.course.people.classes import Class
from quizkit.course.work import locating
from quizkit.errors import Forbidden
from quizkit.phrases import some
from quizkit.web.shell import picker, sitemap, ui, visit
from quizkit.web.shell.server import campus


def chosen_class(title: str, *, list_archived: bool = False) -> tuple[Person, Class]:
    """Show the page's title, and the class that its address names. With no class to show, the page ends here."""
    person = visit.person()
    theirs = {each.slug: each for each in classes.taught(campus(), person)}
    if not theirs and person.role is not Role.INSTRUCTOR:
        raise Forbidden("This page is for a class's staff and instructors.")
    ui.title(title)
    if not theirs:
        st.markdown("You have no class yet.")
        sitemap.link("classes", "Create a class", icon=":material/add:")
        st.stop()
    slug = _addressed(person, theirs)
    listed = [each for each in theirs.values() if list_archived or not each.archived or each.slug == slug]
    options = {each.slug: _label(each) for each in sorted(listed, key=lambda each: each.archived)}
    if slug not in theirs:  # to show another class in its stead would invite changes to the wrong one
        ui.note("This address is for a class that you do not teach.", "bad")
        every = {each.slug: _label(each) for each in theirs.values()}
        picker.optional("Class", every, key="class-instead", address="class", on_change=_leave_class)
        st.stop()
    with st.container():  # always one element, so that what follows keeps its place
        if len(options) > 1:
            with st.container(key="class-choice"):
                picker.one("Class", options, key="class", start=slug, address="class", on_change=_leave_class)
        else:
            ui.small(options[slug])
        if theirs[slug].archived:
            ui.note("Students cannot join it or begin its quizzes. Its records are all kept.", lead="Archived.")
        if theirs[slug].role is Role.STAFF and (own := staff.mine(campus(), person, theirs[slug].id).sections):
            ui.small(f"You see only the students of section {some(own)}.")
    return person, theirs[slug]


def carry_class(person: Person) -> None:
    """Keep the class in the address of a page that has no use for it, so that the next page opens on the same one."""
    if theirs := {each.slug: each for each in classes.taught(campus(), person)}:
        _addressed(person, theirs)


def choose(chosen: Class) -> None:
    st.query_params.from_dict({"class": chosen.slug})


def _addressed(person: Person, theirs: Mapping[str, Class]) -> str:
    """The slug in the address, which is given one if it has none. The menu's links have none."""
    slug = st.query_params.get("class", "").strip().lower() or _likeliest(person, theirs)
    # assets/address.js adds it. Set from here, it would add an entry to the browser's history.
    st.html(f'<div class="qk-script" data-class="{escape(slug)}"></div>')
    if slug in theirs:
        st.session_state["last-class"] = st.session_state[sitemap.SHOWN_CLASS] = slug
    return slug


def _likeliest(person: Person, theirs: Mapping[str, Class]) -> str:
    """Among the classes that have what the address names: the one last open in this tab, or else the newest."""
    named = (visit.number(name) for name in ("edit", "task", "student"))
    fitting = locating.classes_with(campus(), person, *named) or theirs.values()
    last = st.session_state.get("last-class")
    return max(fitting, key=lambda each: (each.slug == last, not each.archived, each.id)).slug


def _leave_class() -> None:
    """The quiz, task or student in the address was the former class's."""
    st.query_params.from_dict({name: st.query_params[name] for name in ("class", "view") if name in st.query_params})


def _label(taught: Class) -> str:
    return f"{taught.label} (archived)" if taught.archived else taught.label
