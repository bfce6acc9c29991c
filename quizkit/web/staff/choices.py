"""Choosing among the students, sections and quizzes of a class."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people import members
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import sectioning
from quizkit.web.shell import picker
from quizkit.web.shell.server import campus

_MOST_OPTIONS = 2000  # a longer list makes a select box slow


def member(label: str, places: Sequence[Member], placeholder: str, *, key: str) -> Member | None:
    names = members.labels(places)
    if len(places) > _MOST_OPTIONS:
        hint = "Part of a name, a login or an id"
        wanted = st.text_input("Narrow the list", placeholder=hint, key=f"{key}-narrow").strip().casefold()
        places = [place for place in places if wanted in " ".join((*place.details, place.login)).casefold()]
    by_id = {place.person_id: place for place in places[:_MOST_OPTIONS]}
    chosen = picker.optional(label, {id: names[id] for id in by_id}, key=key, placeholder=placeholder)
    return None if chosen is None else by_id[chosen]


def section(person: Person, taught: Class, *, key: str, address: str | None = None) -> str | None:
    """The chosen section, or None for all. There is no box if there is nothing to choose."""
    options = section_names(person, taught)
    with st.container(width=320):
        if len(options) < 2:
            return None
        return picker.optional("Section", options, key=f"section-{key}", placeholder="All sections", address=address)


def section_names(person: Person, taught: Class) -> dict[str, str]:
    return {name: name or "No section" for name in sectioning.sizes(campus(), person, taught.id)}


def quiz_titles(person: Person, taught: Class) -> dict[int, str]:
    """By quiz id. Quizzes that share a title are told apart by the ids in their files, which staff know."""
    listed = quizzes.listed(campus(), person, taught.id)
    titles = picker.distinct({quiz.plan.id: quiz.plan.title for quiz in listed})
    return {quiz.id: titles[quiz.plan.id] for quiz in listed}
