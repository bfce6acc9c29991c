"""The roster: who is in the class, importing more, and the links that let them in."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people import members, staff
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Member
from quizkit.course.rosters import enrolment, links
from quizkit.lms import rosters
from quizkit.web.http import downloads
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices, class_choice
from quizkit.web.staff.roster import one_person, roster_import, roster_table, sections, student_quizzes


def show() -> None:
    person, taught = class_choice.chosen_class("Roster")
    everyone = enrolment.everyone(campus(), person, taught.id)
    enrolled = [place for place in everyone if place.role is Role.STUDENT]
    if taught.role is not Role.INSTRUCTOR:
        _people(everyone)
        if enrolled and staff.mine(campus(), person, taught.id).grants_extensions:
            ui.heading("One student")
            if place := choices.member("Student", enrolled, "Choose one, to extend quizzes", key=f"person-{taught.id}"):
                student_quizzes.show(person, taught, place, members.labels(enrolled)[place.person_id])
        return
    roster_import.show(person, taught, expanded=not enrolled)
    if enrolled:
        _claims(taught, enrolled)
    else:
        ui.note("Import a roster above, or have students join with the code", lead="No students yet.")
        st.code(taught.join_code, language=None, width="content")
    _people(everyone)
    if (expander := st.expander("Edit sections", key=f"sections-{taught.id}", on_change="rerun")).open:
        with expander, visit.explained():
            sections.of_several(person, taught, everyone)
    if others := [place for place in everyone if place.person_id != person.id]:
        ui.heading("One person")
        hint = "Choose someone, for links, extra time, sections, quizzes, a role or their data"
        if place := choices.member("Person", others, hint, key=f"person-{taught.id}"):
            name = members.labels(everyone)[place.person_id]
            one_person.show(person, taught, place, name, everyone)
            if place.role is Role.STUDENT:
                _quizzes(person, taught, place, name)


def _quizzes(person: Person, taught: Class, place: Member, name: str) -> None:
    key = f"their-quizzes-{taught.id}-{place.person_id}"
    if (expander := st.expander("Extend or excuse several quizzes", key=key, on_change="rerun")).open:
        with expander:
            student_quizzes.show(person, taught, place, name)


def _claims(taught: Class, enrolled: Sequence[Member]) -> None:
    active = [place for place in enrolled if place.active]
    waiting = sum(place.account is None for place in active)
    counts = {"Active students": len(active), "Yet to claim": waiting, "Inactive": len(enrolled) - len(active)}
    ui.counts(counts)
    if waiting:
        server = visit.origin()
        with st.container(horizontal=True, vertical_alignment="center"):
            downloads.button(
                "Download claim links",
                f"{taught.slug}-claim-links.csv",
                lambda asking: rosters.links_file(enrolment.claim_links(campus(), asking, taught.id), server),
            )
            ui.small(f"Send each student only their own. A link works once, within {links.LIFE['claim'].days} days.")


def _people(everyone: Sequence[Member]) -> None:
    roster_table.show(
        [place.details._replace(login=place.login) for place in everyone],
        Status=[place.status for place in everyone],
        **{"Extra time": [f"{place.extra_time_percent}%" if place.extra_time_percent else "" for place in everyone]},
    )
