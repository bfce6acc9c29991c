"""An instructor's classes: creating, copying, renaming and archiving one, and its join code."""

import streamlit as st

from quizkit.course import next_term, times
from quizkit.course.access import Person, Role
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.phrases import counted
from quizkit.web.shell import actions, number_box, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice


def show() -> None:
    person = visit.person()
    if person.role is Role.INSTRUCTOR and not classes.taught(campus(), person):
        ui.title("Create your first class")
        _create(person, "create")
        return
    person, taught = class_choice.chosen_class("Classes", list_archived=True)
    with st.container():
        for caution in st.session_state.get(f"copied-{taught.id}", ()):
            ui.note(caution, "warning")
    _code(taught)
    sitemap.link("syllabus", "Order, rename, date and hide its topics", icon=":material/list:")
    if taught.role is Role.INSTRUCTOR:
        _rename(person, taught)
        _archive(person, taught)
    if Role.INSTRUCTOR in (person.role, taught.role):
        st.markdown("## Another class")
        if taught.role is Role.INSTRUCTOR:
            with st.expander("Copy this class for next term", key=f"copy-of-{taught.id}"):
                _copy(person, taught)
        with st.expander("Create a class", key=f"create-after-{taught.id}"):
            _create(person, f"create-{taught.id}")


def _create(person: Person, key: str) -> None:
    zones = times.zone_names()
    with st.form(key, border=False):
        title = st.text_input("Title", placeholder="Bayesian machine learning, spring term")
        slug = st.text_input(
            "Short name",
            placeholder="stat-301",
            help="For addresses and commands. It stays fixed.",
        )
        zone = st.selectbox("Time zone", zones, zones.index(str(visit.zone(person))), help="For opening and due times.")
        if st.form_submit_button("Create the class", type="primary"):
            with visit.explained():
                created = classes.create(campus(), person, slug, title=title, timezone=zone)
                class_choice.choose(created)
                actions.done(f"Created {_named(created)}.")


def _copy(person: Person, taught: Class) -> None:
    st.markdown("The new class gets this one's syllabus and quizzes, and none of its students, staff or answers.")
    with st.form(f"copy-{taught.id}", border=False):
        title = st.text_input("Name that students see", taught.title, key=f"copy-title-{taught.id}-{taught.title}")
        slug = st.text_input("Name in addresses and commands", placeholder=f"{taught.slug}-next")
        kept = "Each keeps its weekday and its local time of day."
        shift = number_box.ask("Weeks to move every date by", 52, f"copy-weeks-{taught.id}", help=kept)
        if st.form_submit_button("Copy the class", type="primary"):
            with visit.explained():
                weeks = shift.whole(-next_term.MAX_WEEKS, next_term.MAX_WEEKS)
                copied = next_term.copy(campus(), person, taught.id, slug, weeks, title)
                st.session_state[f"copied-{copied.made.id}"] = copied.cautions
                class_choice.choose(copied.made)
                count = counted(len(copied.plans), "quiz", "quizzes")
                actions.done(f"Created {_named(copied.made)}, with {count}. {next_term.shift_in_words(weeks)}")


def _code(taught: Class) -> None:
    ui.numbers([("Class code", taught.join_code), ("Short name", taught.slug), ("Time zone", str(taught.zone))])
    if taught.archived:
        st.markdown("The code does not work while the class is archived.")
        return
    st.markdown("Students create an account and type this code under **Account**.")
    with st.container(horizontal=True, vertical_alignment="center"):
        sitemap.link("roster", "Or import a roster", icon=":material/group:")
        if taught.role is Role.INSTRUCTOR and st.button("Replace the code", f"replace-code-{taught.id}"):
            actions.confirm(
                f"Replace the code of {_named(taught)}?",
                f"The code {taught.join_code} stops working. Students who have joined with it stay in the class.",
                yes="Yes, replace the code",
                act=lambda asking: classes.renew_code(campus(), asking, taught.id),
                done=f"Replaced the code of {_named(taught)}.",
            )


def _rename(person: Person, taught: Class) -> None:
    st.markdown("## This class")
    with st.form(f"rename-{taught.id}", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        title = st.text_input("Rename to", taught.title, key=f"title-{taught.id}-{taught.title}")
        pressed = st.form_submit_button("Rename")
    with st.container(), visit.explained():
        if pressed:
            actions.done(f"The title of {taught.slug} is now “{classes.rename(campus(), person, taught.id, title)}”.")


def _archive(person: Person, taught: Class) -> None:
    if not taught.archived and st.button("Archive this class", f"archive-{taught.id}"):
        actions.confirm(
            f"Archive {_named(taught)}?",
            "Its code and claim links stop working, and students cannot begin its quizzes. "
            "Attempts under way can be finished, and students still see their own work.",
            "Nothing is deleted. It is listed only on this page, where you can bring it back.",
            yes="Yes, archive this class",
            act=lambda asking: classes.set_archived(campus(), asking, taught.id, True),
            done=f"Archived {_named(taught)}.",
        )
    if taught.archived and st.button("Bring this class back", f"restore-{taught.id}"):
        classes.set_archived(campus(), person, taught.id, False)
        actions.done(f"Brought back {_named(taught)}.")


def _named(taught: Class) -> str:
    """Two classes may share a title."""
    return taught.slug if taught.title == taught.slug else f"{taught.title} ({taught.slug})"
