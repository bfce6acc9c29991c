"""Choosing one person in a class, and what an instructor can do for them."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import enrolment, links, privacy
from quizkit.web.http import downloads
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import teaching

_MOST_OPTIONS = 2000  # a longer list makes a select box slow


def choose(label: str, places: Sequence[Member], placeholder: str) -> Member | None:
    if len(places) > _MOST_OPTIONS:
        wanted = st.text_input("Narrow the list", placeholder="Part of a name, a login or an id").strip().casefold()
        places = [place for place in places if wanted in " ".join((*place.details, place.login)).casefold()]
    by_id = {place.person_id: place for place in places[:_MOST_OPTIONS]}
    chosen = st.selectbox(label, list(by_id), None, lambda id: by_id[id].label, label, placeholder=placeholder)
    return None if chosen is None else by_id.get(chosen)


def done(message: str) -> None:
    """Draw the page again, with `message` at its top."""
    st.session_state["roster-news"] = message
    st.rerun()


def manage(person: Person, taught: Class, place: Member) -> None:
    with visit.explained():
        _settings(person, taught, place)
    if place.role is not Role.STUDENT:
        return
    with st.container(horizontal=True):
        make_link = st.button("Make a password-reset link" if place.account else "Make a claim link")
        downloads.button(
            "Download their data",
            f"{taught.slug}-student-{place.person_id}.json",
            lambda asking: privacy.export(campus(), asking, taught.id, place.person_id),
        )
    with st.container(), visit.explained():  # always there, or the box below would move and so close
        if make_link:
            _link(person, taught, place)
    with st.expander("Erase this student"):
        _erase(person, taught, place)


def _settings(person: Person, taught: Class, place: Member) -> None:
    # The keys hold the person and the stored values, so that the form starts afresh when either changes.
    key = f"{taught.id}-{place.person_id}-{place.role}-{place.active}-{place.extra_time_percent}"
    with st.form(f"settings-{key}"):
        left, right = st.columns(2)
        roles = [Role.STUDENT, Role.STAFF, Role.INSTRUCTOR]
        role = left.selectbox(
            "Role",
            roles,
            roles.index(place.role),
            str.title,
            f"role-{key}",
            help="Staff see results. Instructors also change grades and rosters. A place must be claimed first.",
            disabled=place.account is None,
        )
        percent = right.number_input(
            "Extra time on every quiz (%)",
            0,
            quizzes.MAX_EXTRA_PERCENT,
            place.extra_time_percent,
            25,
            key=f"time-{key}",
        )
        active = st.checkbox(
            "Active", place.active, f"active-{key}", help="Someone inactive loses the class, and keeps their grades."
        )
        if not st.form_submit_button("Save", type="primary"):
            return
    if role != place.role and place.account:
        classes.set_role(campus(), person, taught.id, place.account, role)
    if role != place.role or active != place.active:
        classes.set_active(campus(), person, taught.id, place.person_id, active)
    if percent != place.extra_time_percent:
        quizzes.give_extra_time(campus(), person, taught.id, place.person_id, percent)
    done(f"Saved the settings of {place.details.name}.")


def _link(person: Person, taught: Class, place: Member) -> None:
    if place.account:
        path, life = links.path(links.reset_link(campus(), person, taught.id, place.person_id)), links.LIFE["reset"]
    elif issued := enrolment.claim_links(campus(), person, taught.id, place.person_id):
        path, life = issued[0][1], links.LIFE["claim"]
    else:
        ui.note("Make this place active first.", "warning")
        return
    st.code(teaching.address(path), language=None, wrap_lines=True)
    ui.small(f"Send it to {place.details.name} alone. It works once, within {life.days} days.")


def _erase(person: Person, taught: Class, place: Member) -> None:
    st.markdown(
        "This deletes their place, quiz answers and grades for good. Their account and practice go too, unless they "
        "are in another class. For a student who has only left, untick **Active** instead."
    )
    sure = st.checkbox("I understand that this cannot be undone", key=f"sure-{taught.id}-{place.person_id}")
    if st.button("Erase", disabled=not sure, key=f"erase-{taught.id}-{place.person_id}") and sure:
        whole = privacy.erase(campus(), person, taught.id, place.person_id)
        done("The student is erased." if whole else "The student is erased from this class. Their account stays.")
