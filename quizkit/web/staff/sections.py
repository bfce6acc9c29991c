"""Sections on the staff's pages: filtering by one, putting people in them, and limiting staff to theirs."""

from collections.abc import Callable, Sequence

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import members, sections, staff
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.people.staff import Powers
from quizkit.course.rosters import sectioning
from quizkit.phrases import counted
from quizkit.web.shell import actions, picker, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import taking_time

_SEVERAL = "Separate several with commas. Leave it empty for none."


def filter_box(person: Person, taught: Class, *, key: str, address: str | None = None) -> str | None:
    """The chosen section, or None for all. There is no box if there is nothing to choose."""
    options = _options(person, taught)
    with st.container(width=320):
        if len(options) < 2:
            return None
        return picker.optional("Section", options, key=f"section-{key}", placeholder="All sections", address=address)


def of_several(person: Person, taught: Class, everyone: Sequence[Member]) -> None:
    key = f"{taught.id}-{st.session_state.get('section-moves', 0)}"  # a new key empties the boxes
    sizes = sectioning.sizes(campus(), person, taught.id)
    ui.small(" · ".join(f"{name or 'No section'}: {counted(size, 'student')}" for name, size in sizes.items()))
    people = picker.several("People", members.labels(everyone), key=f"move-{key}", placeholder="Choose any number")
    whole = picker.several("And every student in", _options(person, taught), key=f"move-all-{key}", placeholder="None")
    listed = st.text_input("Put them in", key=f"move-to-{key}", placeholder="A section's name", help=_SEVERAL)
    if not st.button("Move them", f"move-them-{key}", type="primary"):
        return
    listings = set(sections.naming({place.details.section for place in everyone}, whole))
    chosen = [
        place
        for place in everyone
        if place.person_id in people or (place.role is Role.STUDENT and place.details.section in listings)
    ]

    def empty_the_boxes() -> None:
        st.session_state["section-moves"] = st.session_state.get("section-moves", 0) + 1

    _assign(person, taught, chosen, listed, then=empty_the_boxes)


def of_one(person: Person, taught: Class, place: Member) -> None:
    key = f"{taught.id}-{place.person_id}-{place.details.section}"
    with st.form(f"section-{key}"), st.container(horizontal=True, vertical_alignment="bottom"):
        listed = st.text_input("Their sections", place.details.section, key=f"listed-{key}", help=_SEVERAL)
        pressed = st.form_submit_button("Set the sections")
    with st.container(), visit.explained():
        if pressed:
            _assign(person, taught, [place], listed)


def rights(person: Person, taught: Class, place: Member) -> None:
    held = staff.powers(campus(), person, taught.id).get(place.person_id, Powers())
    key = f"{taught.id}-{place.person_id}-{held}"
    with st.form(f"rights-{key}"):
        wanted = Powers(
            st.checkbox(
                "Can grant extensions",
                held.grants_extensions,
                f"grants-{key}",
                help="Dates, minutes and reopening. Only an instructor gives a retake, or excuses a student.",
            ),
            st.checkbox("Sees only the students of their own sections", held.own_sections_only, f"limited-{key}"),
        )
        if st.form_submit_button("Set their rights"):
            staff.set_powers(campus(), person, taught.id, place.person_id, wanted)
            actions.done(f"Saved the rights of {place.details.name}.")


def _options(person: Person, taught: Class) -> dict[str, str]:
    return {name: name or "No section" for name in sectioning.sizes(campus(), person, taught.id)}


def _assign(
    person: Person, taught: Class, chosen: Sequence[Member], listed: str, then: Callable[[], None] = lambda: None
) -> None:
    who = chosen[0].details.name if len(chosen) == 1 else counted(len(chosen), "person", "people")
    where = f"section {listed.strip()}" if listed.strip(", ") else "no section"

    def change(asking: Person, warn: bool = False) -> None:
        sectioning.assign(campus(), asking, taught.id, [place.person_id for place in chosen], listed, warn=warn)
        then()

    news = f"Put {who} in {where}."
    if taking_time.made(change, person, f"Put {who} in {where}?", yes="Yes, move them", done=news):
        actions.done(news)
