"""What the teaching pages share: which class they are about."""

from datetime import date, datetime

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.errors import Forbidden
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus


def chosen_class(title: str) -> tuple[Person, Class]:
    """Show the page's title, and the class that it is about. With no class to show, the page ends here."""
    person = visit.person()
    theirs = {each.slug: each for each in classes.taught(campus(), person)}
    if not theirs and person.role is not Role.INSTRUCTOR:
        raise Forbidden("This page is for a class's staff and instructors.")
    ui.title(title)
    if not theirs:
        st.markdown("You have no class yet.")
        sitemap.link("classes", "Create a class", icon=":material/add:")
        st.stop()
    remembered = st.session_state.get("class")
    slug = remembered if remembered in theirs else next(reversed(theirs))
    if len(theirs) > 1:
        slug = st.selectbox("Class", theirs, list(theirs).index(slug), lambda each: theirs[each].title, "class-box")
    else:
        ui.small(theirs[slug].title)
    st.session_state["class"] = slug  # a widget's own state does not outlast its page
    return person, theirs[slug]


def choose(chosen: Class) -> None:
    st.session_state["class"] = chosen.slug
    st.session_state.pop("class-box", None)


def moment_input(label: str, now_set: datetime | None, within: Class, key: str) -> datetime | None:
    """A time local to the class, or None. One left alone keeps its seconds, and its offset when the clocks go back."""
    local = now_set and now_set.astimezone(within.zone).replace(tzinfo=None, second=0, microsecond=0)
    st.session_state.setdefault(key, local)  # a box that is given a value of its own cannot be emptied
    year = (local or campus().now()).year
    span = (date(year - 10, 1, 1), date(year + 10, 12, 31))
    chosen = st.datetime_input(f"{label} ({within.zone})", None, *span, key=key, format="YYYY-MM-DD")
    return now_set if chosen == local else chosen


def address(path: str) -> str:
    """The full address of a path on this server, as the browser reaches it."""
    return "/".join((st.context.url or "").split("/")[:3]) + path
