"""A place in a class: what the roster says of someone, kept apart from what they typed about themselves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from quizkit.course.access import Role
from quizkit.course.people import sections
from quizkit.course.people.staff import Reach
from quizkit.store.tables import members, people


class Details(NamedTuple):
    """One person as a roster lists them. `lms_id` is Canvas's own number for them."""

    name: str
    login: str = ""
    email: str = ""
    student_id: str = ""
    lms_id: str = ""
    section: str = ""

    @property
    def identified(self) -> bool:
        """Whether a roster says who this is. A name alone, or the login that a student chose, does not."""
        return bool(self.login or self.email or self.student_id or self.lms_id)


@dataclass(frozen=True, slots=True)
class Member:
    person_id: int
    role: Role
    active: bool
    account: str | None  # the login that its holder chose, or none while the place is unclaimed
    extra_time_percent: int
    details: Details  # only a name, for someone who joined with the class's code
    from_lms: bool = False

    @property
    def login(self) -> str:
        return self.details.login or self.account or ""

    @property
    def label(self) -> str:
        """A name that tells namesakes apart."""
        known = self.details
        return f"{known.name} ({known.email or self.login or known.student_id or known.lms_id})"

    @property
    def status(self) -> str:
        if not self.active:
            return "Inactive"
        if self.role is not Role.STUDENT:
            return self.role.title()
        if self.account is None:
            return "Yet to claim"
        if self.details.identified:
            return "Claimed"
        return "Came from the LMS" if self.from_lms else "Joined by code"

    @property
    def described(self) -> str:
        """A name that also tells a roster place from its twin, who typed the same name and address."""
        held = f" by {self.account}" if self.status == "Claimed" else ""
        return f"{self.label} · {self.status.lower()}{held}"


def labels(places: Sequence[Member]) -> dict[int, str]:
    """What to call each person in a list, by id. Namesakes and the inactive get their status too."""
    shared = _namesakes(places)
    return {
        place.person_id: place.label if place.active and place.person_id not in shared else place.described
        for place in places
    }


def names(places: Sequence[Member]) -> dict[int, str]:
    """What to call each person in a report: their name, and only as much more as tells them from the others."""
    shared = _namesakes(places)
    called = {place.person_id: place.label if place.person_id in shared else place.details.name for place in places}
    uses = Counter(name.casefold() for name in called.values())
    twins = (place for place in places if uses[called[place.person_id].casefold()] > 1)
    return called | {place.person_id: place.described for place in twins}


def names_in(connection: sa.Connection, class_id: int) -> dict[int, str]:
    """The `names` of everyone in the class, in order of name."""
    return names(in_class(connection, class_id))


def _namesakes(places: Sequence[Member]) -> set[int]:
    uses = Counter(place.details.name.casefold() for place in places)
    return {place.person_id for place in places if uses[place.details.name.casefold()] > 1}


def one(connection: sa.Connection, class_id: int, person_id: int) -> Member | None:
    return next(iter(in_class(connection, class_id, members.c.person_id == person_id)), None)


def students(connection: sa.Connection, may: Reach, section: str | None = None) -> list[Member]:
    """The students within someone's reach, or those of them in one section."""
    found = in_class(connection, may.class_id, members.c.role == Role.STUDENT, may.whose)
    if section is None:
        return found
    fitting = set(sections.naming({place.details.section for place in found}, [section]))
    return [place for place in found if place.details.section in fitting]


def in_class(connection: sa.Connection, class_id: int, *which: sa.ColumnElement[bool]) -> list[Member]:
    """Everyone in the class, by name."""
    own = (*members.c["person_id", "role", "active"], people.c.login, *members.c["extra_time_percent", "role_from_lms"])
    query = (
        sa.select(*own, *members.c[Details._fields]).join_from(members, people).where(members.c.class_id == class_id)
    )
    places = [
        Member(person_id, Role(role), active, account, extra_time, Details(*details), from_lms is not None)
        for person_id, role, active, account, extra_time, from_lms, *details in connection.execute(query.where(*which))
    ]
    return sorted(places, key=lambda place: (place.details.name.casefold(), place.person_id))
