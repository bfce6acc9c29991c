"""The roster: who is in the class, importing more, and the links that let them in."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.access import Person, Role
from quizkit.course.people.classes import Class
from quizkit.course.people.members import Details, Member
from quizkit.course.rosters import enrolment, links
from quizkit.course.rosters.enrolment import Changes
from quizkit.lms import rosters
from quizkit.phrases import counted
from quizkit.web.http import downloads
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import students, teaching

_FACTS = {"name": "Name", "email": "Email", "login": "Login", "student_id": "Student ID", "section": "Section"}


def show() -> None:
    person, taught = teaching.chosen_class("Roster")
    news = st.container()  # always there, so that what follows keeps its place and its state
    if message := st.session_state.pop("roster-news", ""):
        with news:
            ui.note(message, "good")
    everyone = enrolment.everyone(campus(), person, taught.id)
    enrolled = [place for place in everyone if place.role is Role.STUDENT]
    if taught.role is not Role.INSTRUCTOR:
        _people(everyone)
        return
    imports = st.session_state.get("imports", 0)  # in the keys, so that an import empties and closes its box
    with st.expander("Import a roster", expanded=not enrolled, key=f"import-{taught.id}-{imports}"), visit.explained():
        _import(person, taught, imports)
    if enrolled:
        _claims(taught, enrolled)
    else:
        ui.note("Import a roster above, or have students join with the code", lead="No students yet.")
        st.code(taught.join_code, language=None, width="content")
    _people(everyone)
    if others := [place for place in everyone if place.person_id != person.id]:
        ui.heading("One person")
        if place := students.choose("Person", others, "Choose someone, for links, extra time, a role or their data"):
            students.manage(person, taught, place)


def _import(person: Person, taught: Class, imports: int) -> None:
    file = st.file_uploader(
        f"An export from Canvas, Moodle, Blackboard or Brightspace, or a list of names and emails: CSV, TSV or xlsx, "
        f"up to {rosters.MAX_ROWS:,} rows",
        key=f"file-{taught.id}-{imports}",
        max_upload_size=rosters.MAX_BYTES // 2**20,
    )
    if file is None:
        st.session_state.pop("roster-read", None)
        return
    if st.session_state.get("roster-read", [None])[0] != file.file_id:
        st.session_state["roster-read"] = file.file_id, rosters.read(file.getvalue())
    roster = st.session_state["roster-read"][1]
    changes = enrolment.preview(campus(), person, taught.id, roster)
    _preview(changes)
    deactivate = bool(changes.missing) and st.checkbox(
        f"Mark the {counted(len(changes.missing), 'student')} not in this file as inactive. Their grades are kept."
    )
    if not (changes.added or changes.updated or deactivate):
        ui.note("Importing this file would change nothing.")
    elif st.button("Import", type="primary"):
        changes = enrolment.apply(campus(), person, taught.id, roster, deactivate_missing=deactivate)
        st.session_state["imports"] = imports + 1
        inactive = f", {len(changes.missing):,} marked inactive" if deactivate else ""
        students.done(f"Imported: {changes.summary}{inactive}.")


def _preview(changes: Changes) -> None:
    counts = {
        "New": len(changes.added),
        "Updated": len(changes.updated),
        "Unchanged": changes.unchanged,
        "Not in this file": len(changes.missing),
        "Rows skipped": len(changes.skipped),
    }
    ui.numbers((label, f"{count:,}") for label, count in counts.items())
    rows = [(_difference(place, details), details) for place, details in changes.updated]
    rows += [("New", details) for details in changes.added]
    rows += [("Not in this file", place.details) for place in changes.missing]
    if rows:
        _table([details for _, details in rows], Change=[change for change, _ in rows])
    if changes.skipped:
        with st.container(height=200 if len(changes.skipped) > 8 else "content", border=False):
            ui.small("\n".join(f"Skipped row {number}: {reason}." for number, reason in changes.skipped.items()))


def _difference(place: Member, details: Details) -> str:
    changed = [
        f"{label} was {getattr(place.details, fact) or 'blank'}"
        for fact, label in (_FACTS | {"lms_id": "Canvas ID"}).items()
        if getattr(place.details, fact) != getattr(details, fact)
    ]
    return "; ".join(changed if place.active else ["Active again", *changed])


def _claims(taught: Class, enrolled: Sequence[Member]) -> None:
    active = [place for place in enrolled if place.active]
    waiting = sum(place.account is None for place in active)
    counts = {"Active students": len(active), "Yet to claim": waiting, "Inactive": len(enrolled) - len(active)}
    ui.numbers((label, f"{count:,}") for label, count in counts.items())
    if waiting:
        server = teaching.address("")
        with st.container(horizontal=True, vertical_alignment="center"):
            downloads.button(
                "Download claim links",
                f"{taught.slug}-claim-links.csv",
                lambda asking: rosters.links_file(enrolment.claim_links(campus(), asking, taught.id), server),
            )
            ui.small(f"Send each student only their own. A link works once, within {links.LIFE['claim'].days} days.")


def _people(everyone: Sequence[Member]) -> None:
    _table(
        [place.details._replace(login=place.login) for place in everyone],
        Status=[_status(place) for place in everyone],
        **{"Extra time": [f"{place.extra_time_percent}%" if place.extra_time_percent else "" for place in everyone]},
    )


def _status(place: Member) -> str:
    if not place.active:
        return "Inactive"
    if place.role is not Role.STUDENT:
        return place.role.title()
    return "Yet to claim" if place.account is None else "Claimed" if place.details.identified else "Joined by code"


def _table(entries: Sequence[Details], **more: list[str]) -> None:
    """The entries, with `more` columns after the name and without the columns that are empty."""
    facts = {label: [getattr(details, fact) for details in entries] for fact, label in _FACTS.items()}
    columns = {"Name": facts["Name"], **more, **facts}
    st.dataframe({label: cells for label, cells in columns.items() if any(cells)}, hide_index=True)
