"""Importing a roster, all or nothing, and the links with which its students claim their places."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.people import members, staff
from quizkit.course.people.members import Details, Member
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import links, matching, staged
from quizkit.course.rosters.staged import StagedMember
from quizkit.errors import Refused
from quizkit.phrases import some
from quizkit.store.database import batches
from quizkit.store.tables import people, sittings

_TRIES = 5


@dataclass(frozen=True)
class Roster:
    """A file's students, and why each other row is not one, both by row number."""

    students: Mapping[int, Details]
    skipped: Mapping[int, str] = field(default_factory=dict)
    left: Mapping[int, Details] = field(default_factory=dict)  # the skipped rows that say dropped, or the like
    warnings: Sequence[str] = ()
    # Only an LMS gives these. They are person ids: by row, where it knows the place; and of all that it listed before.
    places: Mapping[int, int] = field(default_factory=dict)
    listed_before: Collection[int] = ()


# A further step in an import's last transaction. It gets person ids by row: of the new students, and of the rest.
Then = Callable[[sa.Connection, Mapping[int, int], Mapping[int, int]], None]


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
    rows: dict[int, int | None]  # each student's row and their person id, or none for those `added`, in that order

    @property
    def summary(self) -> str:
        left = f", {len(self.left):,} no longer enrolled" if self.left else ""
        return f"{len(self.added):,} new, {len(self.updated):,} updated, {self.unchanged:,} unchanged{left}"


def everyone(campus: Campus, actor: Person, class_id: int) -> list[Member]:
    with campus.db.read() as connection:
        return members.in_class(connection, class_id, staff.reach(connection, actor, class_id).whose)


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


def apply(
    campus: Campus,
    actor: Person,
    class_id: int,
    roster: Roster,
    *,
    deactivate_missing: bool = False,
    then: Then | None = None,
) -> Changes:
    """Matching a large file takes time, so it is done outside any write, and again if the class changes meanwhile."""
    for _ in range(_TRIES):
        with campus.db.read() as connection:
            changes, stamp = _changes(connection, actor, class_id, roster), staged.stamp(connection, class_id)
        leaving = changes.left + (changes.missing if deactivate_missing else [])
        places = [
            *(StagedMember(None, True, details) for details in changes.added),
            *(StagedMember(place.person_id, True, details) for place, details in changes.updated),
            *(StagedMember(place.person_id, False, place.details) for place in leaving),
        ]
        still_right, last = partial(_unchanged, actor, class_id, stamp), partial(_finish, changes, then)
        if not (places or then) or staged.write(campus, class_id, places, still_right, last):
            return changes
    raise Refused("People kept joining or leaving the class during the import, so nothing was imported. Try again.")


def claim_links(campus: Campus, actor: Person, class_id: int, only: int | None = None) -> list[tuple[Details, str]]:
    """The path of a fresh link for every active, unclaimed place, or `only` for one person's."""
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        waiting = {
            place.person_id: place.details
            for place in members.in_class(connection, class_id)
            if place.account is None and place.active and only in (None, place.person_id)
        }
    issued: list[tuple[int, str]] = []
    for batch in batches(list(waiting), staged.BATCH):  # if this stops half way, nobody has seen a link
        with campus.db.batch() as connection:
            require(connection, actor, class_id, Role.INSTRUCTOR)
            present = set(connection.scalars(sa.select(people.c.id).where(people.c.id.in_(batch))))
            ids = [id for id in batch if id in present]
            issued += zip(ids, links.claim_links(connection, actor, ids, campus.now()), strict=True)
    return [(waiting[id], links.path(token)) for id, token in issued]


def _unchanged(actor: Person, class_id: int, stamp: tuple[object, ...], connection: sa.Connection) -> bool:
    require(connection, actor, class_id, Role.INSTRUCTOR)
    return staged.stamp(connection, class_id) == stamp


def _finish(changes: Changes, then: Then | None, connection: sa.Connection, ids: Sequence[int]) -> None:
    if then:
        new = [number for number, id in changes.rows.items() if id is None]
        then(connection, dict(zip(new, ids, strict=False)), {number: id for number, id in changes.rows.items() if id})


def _matched(roster: Roster, present: Sequence[Member]) -> tuple[dict[int, Details], dict[int, int], dict[int, Member]]:
    """By row number: each person once, the row that each other one repeats, and the places that they hold."""
    by_id = {place.person_id: place for place in present}
    held = {number: by_id[id] for number, id in roster.places.items() if id in by_id and number in roster.students}
    rows, repeats = matching.without_repeats({n: details for n, details in roster.students.items() if n not in held})
    settled = set(roster.places.values())
    found = matching.places_of(rows, [place for place in present if place.person_id not in settled])
    return rows | {number: roster.students[number] for number in held}, repeats, held | found


def _changes(connection: sa.Connection, actor: Person, class_id: int, roster: Roster) -> Changes:
    require(connection, actor, class_id, Role.INSTRUCTOR)
    present = members.in_class(connection, class_id)
    rows, repeats, held = _matched(roster, present)
    skipped = {**roster.skipped, **{number: f"repeats row {earlier}" for number, earlier in repeats.items()}}
    # Moodle's list of participants holds the teachers too, and has no column that says so.
    teaching = {place.account for place in present if place.role is not Role.STUDENT}
    added, updated, unchanged = [], [], 0
    for number, details in rows.items():
        place = held.get(number)
        logins = {details.login.casefold(), details.email.casefold()}
        teaches = (place.role is not Role.STUDENT) if place else not teaching.isdisjoint(logins)
        if teaches:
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
        if place.role is Role.STUDENT and place.active and place.person_id not in listed
        if place.details.identified or place.person_id in roster.listed_before
    ]
    dropped = {place.person_id for place in matching.holders_of(roster.left, unlisted)}
    dropped |= {id for number, id in roster.places.items() if number in roster.left}
    left = [place for place in unlisted if place.person_id in dropped]
    missing = [place for place in unlisted if place.person_id not in dropped]
    warnings = [*roster.warnings, *_warnings(rows, held, matching.namesakes(added, missing))]
    warnings += _moved_mid_attempt(connection, class_id, updated)
    holders = {number: held[number].person_id if number in held else None for number in rows if number not in skipped}
    return Changes(added, updated, unchanged, missing, left, dict(sorted(skipped.items())), warnings, holders)


def _moved_mid_attempt(
    connection: sa.Connection, class_id: int, updated: Sequence[tuple[Member, Details]]
) -> list[str]:
    by_section = [quiz.id for quiz in quizzes.of_class(connection, class_id) if quiz.plan.sections]
    unfinished = sittings.c.quiz_id.in_(by_section) & sittings.c.handed_in_at.is_(None)
    under_way = set(connection.scalars(sa.select(sittings.c.person_id).where(unfinished)))
    moved = [old.label for old, new in updated if old.person_id in under_way and old.details.section != new.section]
    warning = "These change section with an attempt under way. It takes the new section's times, which may end it"
    return [f"{warning}: {some(moved)}."] if moved else []


def _warnings(rows: Mapping[int, Details], held: Mapping[int, Member], doubled: Sequence[Member]) -> Iterator[str]:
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
