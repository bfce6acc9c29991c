"""Which rows of a roster are one person, and which place in the class each holds. A name alone decides nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from quizkit.course.people.members import Details, Member
from quizkit.errors import Refused

Key = tuple[str, str]

_IDENTIFIERS = ("student_id", "lms_id", "email", "login")


def keys(details: Details) -> Iterator[Key]:
    """What identifies someone. One LMS's login is another's email address, so those are one kind."""
    kinds = ("student id", "Canvas id", "email address", "email address" if "@" in details.login else "login")
    for kind, value in zip(kinds, (details.student_id, details.lms_id, details.email, details.login), strict=True):
        if value:
            yield kind, value.casefold()


def without_repeats(rows: Mapping[int, Details]) -> tuple[dict[int, Details], dict[int, int]]:
    """Each person once, by row number, and the earlier row that each other row repeats."""
    distinct: dict[int, Details] = {}
    repeats: dict[int, int] = {}
    first_row: dict[Key, int] = {}
    for number, details in rows.items():
        own = list(keys(details))
        shared = {first_row[key]: key for key in own if key in first_row}
        for earlier, (kind, value) in shared.items():
            other = distinct[earlier]
            if len(shared) > 1 or _contradictions(other, details) or not _same_name(other, details):
                raise Refused(
                    f"Row {number} has the same {kind} as row {earlier}, {value}, but their other details differ. "
                    "Correct or remove one of them."
                )
            sections = dict.fromkeys(filter(None, (*other.section.split(", "), details.section)))
            distinct[earlier] = updated(details, other)._replace(section=", ".join(sections)[:200])
            repeats[number] = earlier
        if not shared:
            distinct[number] = details
        first_row.update(dict.fromkeys(own, repeats.get(number, number)))
    return distinct, repeats


def places_of(rows: Mapping[int, Details], places: Sequence[Member]) -> dict[int, Member]:
    """The place of each row that has one. Only a roster's facts count, never a login that a student chose."""
    holders = {key: place for place in places for key in keys(place.details)}
    found: dict[int, Member] = {}
    taken: dict[int, int] = {}
    for number, details in rows.items():
        matches = {holders[key].person_id: holders[key] for key in keys(details) if key in holders}
        if len(matches) > 1:
            both = " and ".join(place.label for place in matches.values())
            raise Refused(f"Row {number} has details of more than one person in the class: {both}. Correct the row.")
        for place in matches.values():
            if (earlier := taken.setdefault(place.person_id, number)) != number:
                raise Refused(f"Row {number} and row {earlier} both have details of {place.label}. Correct one.")
            if _someone_else(place.details, details):
                raise Refused(
                    f"Row {number} shares an id, login or email address with {place.label}, who is in the class "
                    "already, but seems to be someone else. Correct the row."
                )
            found[number] = place
    strangers = {number: details for number, details in rows.items() if number not in found}
    return found | _by_username(strangers, [place for place in places if place.person_id not in taken])


def updated(old: Details, new: Details) -> Details:
    """`old` with what `new` adds or changes. A blank, or an id whose zeros a spreadsheet dropped, changes nothing."""
    if old == new:
        return old
    kept = {field: getattr(old, field) for field in _IDENTIFIERS if _same(getattr(old, field), getattr(new, field))}
    return Details(*(now or before for before, now in zip(old, new._replace(**kept), strict=True)))


def _by_username(rows: Mapping[int, Details], places: Sequence[Member]) -> dict[int, Member]:
    """One LMS knows Ada Lee as alee, and another as alee@example.edu. With the name, that is enough."""
    pairs: dict[Key, tuple[list[int], list[Member]]] = defaultdict(lambda: ([], []))
    for place in places:
        pairs[_name_and_username(place.details)][1].append(place)
    for number, details in rows.items() if places else ():
        pairs[_name_and_username(details)][0].append(number)
    return {
        numbers[0]: held[0]
        for (_, username), (numbers, held) in pairs.items()
        if username and len(numbers) == len(held) == 1 and not _contradictions(held[0].details, rows[numbers[0]])
    }


def _name_and_username(details: Details) -> Key:
    return " ".join(sorted(_words(details))), (details.login or details.email).casefold().partition("@")[0]


def _someone_else(old: Details, new: Details) -> bool:
    """People change a surname and an address together, but a new id needs the same name."""
    if not (changed := _contradictions(old, new)):
        return False
    return not _same_name(old, new) if "student_id" in changed else bool(new.name and not _words(old) & _words(new))


def _contradictions(old: Details, new: Details) -> list[str]:
    pairs = ((field, getattr(old, field), getattr(new, field)) for field in _IDENTIFIERS)
    return [
        field
        for field, before, now in pairs
        if before and now and ("@" in before) == ("@" in now) and not _same(before, now)
    ]


def _same(before: str, now: str) -> bool:
    return now.casefold() in (before.casefold(), before.lstrip("0"))


def _same_name(one: Details, other: Details) -> bool:
    return not (one.name and other.name) or _words(one) == _words(other)


def _words(details: Details) -> set[str]:
    return set(re.findall(r"\w+", details.name.casefold()))
