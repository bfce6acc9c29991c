"""An instructor's classes: creating one, its join code, and when each topic is released."""

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import syllabus
from quizkit.course.answering.syllabus import TopicNote
from quizkit.course.people import classes
from quizkit.course.people.classes import Class
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import teaching


def show() -> None:
    person = visit.person()
    if person.role is Role.INSTRUCTOR and not classes.taught(campus(), person):
        ui.title("Create your first class")
        _create(person)
        return
    person, taught = teaching.chosen_class("Classes")
    _code(person, taught)
    _topics(person, taught)
    if Role.INSTRUCTOR in (person.role, taught.role):
        st.markdown("## Another class")
        with st.expander("Create a class"):
            _create(person)


def _create(person: Person) -> None:
    zones = times.zone_names()
    with st.form("create", border=False):
        title = st.text_input("Title", placeholder="Bayesian machine learning, spring term")
        slug = st.text_input("Short name", placeholder="stat-301", help="Used in commands and file names.")
        zone = st.selectbox("Time zone", zones, zones.index(str(visit.zone(person))), help="For opening and due times.")
        if st.form_submit_button("Create the class", type="primary"):
            with visit.explained():
                teaching.choose(classes.create(campus(), person, slug, title=title, timezone=zone))
                st.rerun()


def _code(person: Person, taught: Class) -> None:
    ui.numbers([("Class code", taught.join_code), ("Short name", taught.slug), ("Time zone", str(taught.zone))])
    st.markdown("Students create an account and type this code under **Account**.")
    with st.container(horizontal=True, vertical_alignment="center"):
        sitemap.link("roster", "Or import a roster", icon=":material/group:")
        if taught.role is Role.INSTRUCTOR and st.button("Replace the code", help="The old one stops working."):
            classes.renew_code(campus(), person, taught.id)
            st.rerun()


def _topics(person: Person, taught: Class) -> None:
    st.markdown("## Topics\n\nEvery topic is open for practice unless you hold it back until a date.")
    catalogue, notes = campus().catalogue, syllabus.topic_notes(campus(), person, taught.id)
    for topic, note in notes.items():
        dated = [f"released {times.shown(note.released_at, taught.zone)}"] if note.released_at else []
        if said := dated + [f"reading: {note.reading}"] * bool(note.reading):
            ui.note("; ".join(said), lead=f"{catalogue.topic_title(topic)}:")
    if taught.role is not Role.INSTRUCTOR:
        return
    topic = st.selectbox("Topic", catalogue.topics, format_func=catalogue.topic_title)
    note = notes.get(topic, TopicNote())
    with st.form(f"topic-{taught.id}-{topic}"):
        when = teaching.moment_input("Release on", note.released_at, taught, f"release-{taught.id}-{topic}")
        reading = st.text_input("Reading", note.reading, help="A reference or a link, shown with the illustration.")
        if st.form_submit_button("Save", type="primary"):
            with visit.explained():
                syllabus.note_topic(campus(), person, taught.id, topic, TopicNote(when, reading))
                st.rerun()
