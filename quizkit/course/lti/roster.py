"""The LMS's list of its courses' users, as a roster. It is previewed and imported as a file's is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.lti import courses
from quizkit.course.people.members import Details
from quizkit.course.rosters import enrolment
from quizkit.course.rosters.enrolment import Changes, Roster
from quizkit.errors import Refused
from quizkit.phrases import some
from quizkit.store.database import upsert
from quizkit.store.tables import lti_members


@dataclass(frozen=True)
class User:
    course_id: int
    subject: str
    details: Details
    role: Role | None
    active: bool = True


def preview(campus: Campus, actor: Person, class_id: int, users: Sequence[User]) -> Changes:
    roster, trusted = _roster(campus, actor, class_id, users)
    changes = enrolment.preview(campus, actor, class_id, roster)
    unproven = [
        users[number - 1].details.name
        for number, person_id in changes.rows.items()
        if person_id and number not in roster.places and users[number - 1].course_id not in trusted
    ]
    warning = (
        "These are on the roster already, but this server does not let the LMS's word claim a place. Unless they "
        f"link their account, each gets a second place on arriving, which you can merge: {some(unproven)}."
    )
    return replace(changes, warnings=[*changes.warnings, warning]) if unproven else changes


def apply(
    campus: Campus, actor: Person, class_id: int, users: Sequence[User], *, deactivate_missing: bool = False
) -> Changes:
    """Each user is noted as the holder of the place made for them or, from a trusted LMS, found for them."""
    roster, trusted = _roster(campus, actor, class_id, users)

    def note_holders(connection: sa.Connection, made: Mapping[int, int], found: Mapping[int, int]) -> None:
        believed = {number: id for number, id in found.items() if users[number - 1].course_id in trusted}
        places = {_who(users[number - 1]): id for number, id in {**believed, **made}.items()}
        linked = {course.id for course in courses.where(connection, class_id=class_id)}
        rows = [
            {"course_id": user.course_id, "subject": user.subject, "person_id": places[_who(user)]}
            for user in users
            if _who(user) in places and user.course_id in linked
        ]
        if rows:
            connection.execute(upsert(connection, lti_members).on_conflict_do_nothing(), rows)

    return enrolment.apply(campus, actor, class_id, roster, deactivate_missing=deactivate_missing, then=note_holders)


def _who(user: User) -> tuple[str, Details]:
    """The same for a student who is in two of the class's courses."""
    return user.subject, user.details


def _roster(campus: Campus, actor: Person, class_id: int, users: Sequence[User]) -> tuple[Roster, set[int]]:
    """The users as a roster, and the ids of the courses whose LMS is trusted."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        linked = courses.where(connection, class_id=class_id)
        holders = {course.id: courses.holders(connection, course.id) for course in linked}
    if any(user.course_id not in holders for user in users):
        raise Refused("A course has been unlinked since this list was fetched. Fetch it again.")
    known = {_who(user): id for user in users if (id := holders[user.course_id].get(user.subject))}
    students, skipped, left, places = {}, {}, {}, {}
    first: dict[object, int] = {}
    for number, user in enumerate(users, 1):
        if place := known.get(_who(user)):
            places[number] = place
        if user.role is not Role.STUDENT:
            why = "teaches the course, and gets a place on opening quizkit from it" if user.role else "is not a student"
            skipped[number] = f"{user.details.name} {why}"
        elif not user.active:
            skipped[number], left[number] = f"{user.details.name} is inactive in the course", user.details
        elif (earlier := first.setdefault(place or _who(user), number)) != number:
            skipped[number] = f"repeats row {earlier}"
        else:
            students[number] = user.details
    before = {id for each in holders.values() for id in each.values()}
    trusted = {course.id for course in linked if course.platform.trusted}
    return Roster(students, skipped, left, places=places, listed_before=before), trusted
