"""Importing a roster, all or nothing, and the links with which its students claim their places."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import members
from quizkit.course.people.members import Details, Member
from quizkit.course.rosters import links, matching
from quizkit.errors import Refused
from quizkit.phrases import some
from quizkit.store import tables
from quizkit.store.tables import people


@dataclass(frozen=True)
class Roster:
    """A file's students, and why each other row is not one, both by row number."""

    students: Mapping[int, Details]
    skipped: Mapping[int, str] = field(default_factory=dict)
    left: Mapping[int, Details] = field(default_factory=dict)  # the skipped rows that say dropped, or the like
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Changes:
    """What an import does. An inactive student whom the file lists is among `updated`, and becomes active."""

    added: list[Details]
    updated: list[tuple[Member, Details]]
    unchanged: int
    missing: list[Member]  # active, and on an earlier roster but not this one
    left: list[Member]  # active until now, but the file says that they are not taking the class
    skipped: dict[int, str]
    warnings: list[str]

    @property
    def summary(self) -> str:
        left = f", {len(self.left):,} no longer enrolled" if self.left else ""
        return f"{len(self.added):,} new, {len(self.updated):,} updated, {self.unchanged:,} unchanged{left}"


def everyone(campus: Campus, actor: Person, class_id: int) -> list[Member]:
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return members.in_class(connection, class_id)


def find(campus: Campus, actor: Person, class_id: int, text: str, *, besides: int | None = None) -> Member:
    """The one person whose login, email address or student id is `text`. Twins can be named by id, as in place:12."""
    wanted = text.strip().casefold()
    places = [place for place in everyone(campus, actor, class_id) if place.person_id != besides]
    found = [place for place in places if wanted == f"place:{place.person_id}"] or [
        place
        for place in places
        if wanted and wanted in (place.account, *(value for _, value in matching.keys(place.details)))
    ]
    if not found:
        nobody = "Nobody" if besides is None else "Nobody else"
        raise Refused(f"{nobody} in this class has the login, email address or student id {text!r}.")
    if len(found) > 1:
        each = " or ".join(f"place:{place.person_id} for {place.described}" for place in found)
        raise Refused(f"{text!r} fits {len(found)} people in this class. Write {each}.")
    return found[0]


def preview(campus: Campus, actor: Person, class_id: int, roster: Roster) -> Changes:
    with campus.db.read() as connection:
        return _changes(connection, actor, class_id, roster)


def apply(campus: Campus, actor: Person, class_id: int, roster: Roster, *, deactivate_missing: bool = False) -> Changes:
    with campus.db.write() as connection:
        changes = _changes(connection, actor, class_id, roster)
        _add(connection, class_id, changes.added, campus.now())
        change = sa.update(tables.members).filter_by(class_id=class_id, person_id=sa.bindparam("who"))
        if changes.updated:
            rows = [{"who": place.person_id, "active": True, **details._asdict()} for place, details in changes.updated]
            connection.execute(change, rows)
        if leaving := changes.left + (changes.missing if deactivate_missing else []):
            connection.execute(change, [{"who": place.person_id, "active": False} for place in leaving])
    return changes


def claim_links(campus: Campus, actor: Person, class_id: int, only: int | None = None) -> list[tuple[Details, str]]:
    """The path of a fresh link for every active, unclaimed place, or `only` for one person's."""
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        waiting = [
            place
            for place in members.in_class(connection, class_id)
            if place.account is None and place.active and only in (None, place.person_id)
        ]
        tokens = links.claim_links(connection, actor, [place.person_id for place in waiting], campus.now())
    return [(place.details, links.path(token)) for place, token in zip(waiting, tokens, strict=True)]


def _changes(connection: sa.Connection, actor: Person, class_id: int, roster: Roster) -> Changes:
    require(connection, actor, class_id, Role.INSTRUCTOR)
    present = members.in_class(connection, class_id)
    rows, repeats = matching.without_repeats(roster.students)
    held = matching.places_of(rows, present)
    skipped = {**roster.skipped, **{number: f"repeats row {earlier}" for number, earlier in repeats.items()}}
    # Moodle's list of participants holds the teachers too, and has no column that says so.
    staff = {place.account for place in present if place.role is not Role.STUDENT}
    added, updated, unchanged = [], [], 0
    for number, details in rows.items():
        place = held.get(number)
        if place.role is not Role.STUDENT if place else {details.login.casefold(), details.email.casefold()} & staff:
            skipped[number] = "teaches this class"
        elif place is None:
            added.append(_completed(details))
        elif (new := _completed(matching.updated(place.details, details))) != place.details or not place.active:
            updated.append((place, new))
        else:
            unchanged += 1
    listed = {place.person_id for place in held.values()}
    unlisted = [
        place
        for place in present
        if place.role is Role.STUDENT and place.active and place.details.identified and place.person_id not in listed
    ]
    dropped = {place.person_id for place in matching.holders_of(roster.left, unlisted)}
    left = [place for place in unlisted if place.person_id in dropped]
    missing = [place for place in unlisted if place.person_id not in dropped]
    warnings = [*roster.warnings, *_doubts(rows, held, matching.namesakes(added, missing))]
    return Changes(added, updated, unchanged, missing, left, dict(sorted(skipped.items())), warnings)


def _doubts(rows: Mapping[int, Details], held: Mapping[int, Member], doubled: Sequence[Member]) -> Iterator[str]:
    zeros = [
        f"{ids[1]} in row {number} is {ids[0]} in the class"
        for number, place in sorted(held.items())
        if (ids := matching.lost_zeros(place.details, rows[number]))
    ]
    if zeros:
        yield f"A spreadsheet seems to have dropped leading zeros, and the ids with them are kept: {some(zeros)}."
    if doubled:
        yield (
            "These may be added twice, since a new student has the same name or nearly the same id, but nothing else "
            f"in common: {some([place.label for place in doubled])}."
        )


def _completed(details: Details) -> Details:
    """Canvas has no column for email, but its login is often one. And some lists have no names."""
    email = details.email or (details.login if "@" in details.login else "")
    name = details.name or details.login or email or details.student_id or details.lms_id
    return details if (name, email) == (details.name, details.email) else details._replace(name=name, email=email)


def _add(connection: sa.Connection, class_id: int, entries: Sequence[Details], now: datetime) -> None:
    """Each place is held by a stand-in, who cannot sign in, until its link is used."""
    if not entries:
        return
    stand_ins = [{"name": details.name, "role": Role.STUDENT, "created_at": now} for details in entries]
    # Paired up by name: to return ids in order, SQLite would need a statement for each row.
    ids = defaultdict(list)
    for person_id, name in connection.execute(sa.insert(people).returning(people.c.id, people.c.name), stand_ins):
        ids[name].append(person_id)
    for namesakes in ids.values():
        namesakes.sort(reverse=True)
    shared = {"class_id": class_id, "role": Role.STUDENT}
    connection.execute(
        sa.insert(tables.members),
        [{"person_id": ids[details.name].pop(), **shared, **details._asdict()} for details in entries],
    )
