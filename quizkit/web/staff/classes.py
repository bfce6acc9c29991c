"""An instructor's classes: creating, renaming and archiving one, its join code, and when its topics are released."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import syllabus
from quizkit.course.answering.outline import Note
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.web.shell import actions, picker, sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import date_box, teaching


def show() -> None:
    person = visit.person()
    if person.role is Role.INSTRUCTOR and not classes.taught(campus(), person):
        ui.title("Create your first class")
        _create(person, "create")
        return
    person, taught = teaching.chosen_class("Classes", list_archived=True)
    _code(taught)
    _topics(person, taught)
    if taught.role is Role.INSTRUCTOR:
        _rename(person, taught)
        _archive(person, taught)
    if Role.INSTRUCTOR in (person.role, taught.role):
        st.markdown("## Another class")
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
                teaching.choose(created)
                actions.done(f"Created {_named(created)}.")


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


def _topics(person: Person, taught: Class) -> None:
    st.markdown("## Topics\n\nEvery topic is open for practice unless you hold it back until a date.")
    catalogue, notes = campus().catalogue, syllabus.of_class(campus(), person, taught.id).topics
    for topic, note in notes.items():
        dated = [f"released {times.shown(note.released_at, taught.zone)}"] if note.released_at else []
        if said := dated + [f"reading: {note.reading}"] * bool(note.reading):
            ui.note("; ".join(said), lead=f"{catalogue.topic_title(topic)}:")
    if taught.role is not Role.INSTRUCTOR:
        return
    topic = picker.one("Topic", {id: catalogue.topic_title(id) for id in catalogue.topics}, key="topic")
    note = notes.get(topic, Note())
    key = f"{taught.id}-{topic}"
    with st.container(border=True):
        when = date_box.ask("Release on", note.released_at, taught.zone, f"release-{key}", empty="Open now")
        reading = st.text_input(
            "Reading",
            note.reading,
            key=f"reading-{key}-{note.reading}",
            help="A reference or a link, shown with the illustration.",
        )
        if st.button("Save", f"save-{key}", type="primary"):
            with visit.explained():
                syllabus.note_topic(campus(), person, taught.id, topic, Note(when.moment(), reading))
                actions.done(f"Saved {catalogue.topic_title(topic)} for {_named(taught)}.")
