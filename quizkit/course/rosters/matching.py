"""Which rows of a roster are one person, and which place in the class each holds. A name alone decides nothing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from quizkit.course.people.members import Details, Member
from quizkit.errors import Refused

Key = tuple[str, str]

_IDENTIFIERS = ("student_id", "lms_id", "email", "login")
_PADDED = ("student_id", "login")  # which can be numbers with leading zeros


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
            if len(shared) > 1 or contradictions(other, details) or not _same_name(other, details):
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
    for looser in (_by_unpadded_id, _by_username):
        unmatched = {number: details for number, details in rows.items() if number not in found}
        listed = {place.person_id for place in found.values()}
        found |= looser(unmatched, [place for place in places if place.person_id not in listed])
    return found


def holders_of(rows: Mapping[int, Details], places: Sequence[Member]) -> list[Member]:
    """The places that are surely these rows'. A row may repeat another, and one that is in doubt is passed over."""
    holders = {key: place for place in places for key in keys(place.details)} if rows else {}
    found = _by_unpadded_id(rows, places) | _by_username(rows, places)
    for number, details in rows.items():
        matches = {holders[key] for key in keys(details) if key in holders}
        if matches:
            found.pop(number, None)
        if len(matches) == 1:
            place = matches.pop()
            if _may_share_a_name(place.details, details) and not _someone_else(place.details, details):
                found[number] = place
    return list(dict.fromkeys(found.values()))


def contradictions(old: Details, new: Details) -> list[str]:
    """The identifiers that both have, and that differ. An address says nothing against a login that is not one."""
    pairs = ((field, getattr(old, field), getattr(new, field)) for field in _IDENTIFIERS)
    return [
        field
        for field, before, now in pairs
        if before and now and ("@" in before) == ("@" in now) and _unpadded(before) != _unpadded(now)
    ]


def lost_zeros(old: Details, new: Details) -> tuple[str, str] | None:
    """An id of `old` and that of `new`, if they differ only in leading zeros."""
    pairs = ((getattr(old, field), getattr(new, field)) for field in _PADDED)
    return next(((before, now) for before, now in pairs if before != now and _unpadded(before) == _unpadded(now)), None)


def namesakes(added: Sequence[Details], places: Sequence[Member]) -> list[Member]:
    """The places that a new student may duplicate: those with the same name, or the same id but for its zeros."""
    names = {frozenset(_words(details)) for details in added} if places else set()
    ids = {_unpadded(details.student_id) for details in added if details.student_id}
    return [
        each for each in places if frozenset(_words(each.details)) in names or _unpadded(each.details.student_id) in ids
    ]


def updated(old: Details, new: Details) -> Details:
    """`old` with what `new` adds or changes. A blank, or an id whose zeros a spreadsheet dropped, changes nothing."""
    if old == new:
        return old
    kept = {field: getattr(old, field) for field in _IDENTIFIERS if _same(getattr(old, field), getattr(new, field))}
    return Details(*(now or before for before, now in zip(old, new._replace(**kept), strict=True)))


def _by_unpadded_id(rows: Mapping[int, Details], places: Sequence[Member]) -> dict[int, Member]:
    """A spreadsheet saves 0429 as 429. A school could give out both, so the names must have something in common."""
    found: dict[int, Member] = {}
    for field in _PADDED if rows else ():
        free = defaultdict(list)
        for place in set(places) - set(found.values()):
            free[_unpadded(getattr(place.details, field))].append(place)
        for number, details in rows.items():
            id = getattr(details, field)
            held = free[_unpadded(id)] if id.isdigit() and number not in found else []
            if len(held) == 1 and _may_share_a_name(held[0].details, details):
                found[number] = held.pop()
    return found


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
        if username and len(numbers) == len(held) == 1 and not contradictions(held[0].details, rows[numbers[0]])
    }


def _name_and_username(details: Details) -> Key:
    return " ".join(sorted(_words(details))), (details.login or details.email).casefold().partition("@")[0]


def _someone_else(old: Details, new: Details) -> bool:
    """People change a surname and an address together, but a new id needs the same name."""
    if not (changed := contradictions(old, new)):
        return False
    return not _same_name(old, new) if "student_id" in changed else bool(new.name and not _words(old) & _words(new))


def _same(before: str, now: str) -> bool:
    return now.casefold() in (before.casefold(), before.lstrip("0"))


def _unpadded(id: str) -> str:
    return (id.lstrip("0") or "0") if id.isdigit() else id.casefold()


def _may_share_a_name(one: Details, other: Details) -> bool:
    """True if either has no real name: a list without names leaves a login, an address or an id in its place."""
    first, second = (set() if each.name in each[1:] else _words(each) for each in (one, other))
    return not (first and second) or bool(first & second)


def _same_name(one: Details, other: Details) -> bool:
    return not (one.name and other.name) or _words(one) == _words(other)


def _words(details: Details) -> set[str]:
    return set(re.findall(r"\w+", details.name.casefold()))
