"""Putting people in sections."""

from collections.abc import Callable, Sequence

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import members, sections
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.rosters import sectioning
from quizkit.phrases import counted
from quizkit.web.shell import actions, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices, time_loss

_SEVERAL = "Separate several with commas. Leave it empty for none."


def of_several(person: Person, taught: Class, everyone: Sequence[Member]) -> None:
    key = f"{taught.id}-{st.session_state.get('section-moves', 0)}"  # a new key empties the boxes
    sizes = sectioning.sizes(campus(), person, taught.id)
    ui.small(" · ".join(f"{name or 'No section'}: {counted(size, 'student')}" for name, size in sizes.items()))
    names = members.labels(everyone)
    people = picker.several("People", names, key=f"move-{key}", placeholder="Choose any number")
    whole = picker.several(
        "And every student in", choices.section_names(person, taught), key=f"move-all-{key}", placeholder="None"
    )
    listed = st.text_input("Put them in", key=f"move-to-{key}", placeholder="A section's name", help=_SEVERAL)
    if not st.button("Move them", f"move-them-{key}", type="primary"):
        return
    listings = set(sections.naming({place.details.section for place in everyone}, whole))
    chosen = [
        place.person_id
        for place in everyone
        if place.person_id in people or (place.role is Role.STUDENT and place.details.section in listings)
    ]

    def empty_the_boxes() -> None:
        st.session_state["section-moves"] = st.session_state.get("section-moves", 0) + 1

    who = names[chosen[0]] if len(chosen) == 1 else counted(len(chosen), "person", "people")
    _assign(person, taught, chosen, who, listed, then=empty_the_boxes)


def of_one(person: Person, taught: Class, place: Member, name: str) -> None:
    key = f"{taught.id}-{place.person_id}-{place.details.section}"
    with st.form(f"section-{key}"), st.container(horizontal=True, vertical_alignment="bottom"):
        listed = st.text_input("Their sections", place.details.section, key=f"listed-{key}", help=_SEVERAL)
        pressed = st.form_submit_button("Set the sections")
    with st.container(), visit.explained():
        if pressed:
            _assign(person, taught, [place.person_id], name, listed)


def _assign(
    person: Person, taught: Class, chosen: Sequence[int], who: str, listed: str, then: Callable[[], None] = lambda: None
) -> None:
    where = f"section {listed.strip()}" if listed.strip(", ") else "no section"

    def change(asking: Person, warn: bool = False) -> None:
        sectioning.assign(campus(), asking, taught.id, chosen, listed, warn=warn)
        then()

    news = f"Put {who} in {where}."
    if time_loss.made_at_once(change, person, f"Put {who} in {where}?", yes="Yes, move them", done=news):
        actions.done(news)
