"""Someone whom an LMS has sent: their account, their course's class, and their place in it.

A `Launch` has been verified, and stands in for the actor. Its role counts only in the class linked to its course.
"""

import itertools
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa
from pydantic import BaseModel

from quizkit.course import limits
from quizkit.course.access import OPERATOR, Person, Role, require
from quizkit.course.campus import Campus
from quizkit.course.lti import activities, courses, platforms
from quizkit.course.lti.courses import Course
from quizkit.course.lti.platforms import Platform
from quizkit.course.people import classes, guests, handshakes, identities, members, sessions
from quizkit.course.people.identities import Identity
from quizkit.course.rosters import arrivals
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.database import AT_THE_DOOR, upsert
from quizkit.store.tables import lti_columns, lti_courses, lti_members, people, quizzes

TICKET_LIFE = timedelta(hours=1)
_TICKET = "lti-arrival"
_UNLINKED = "This course is not linked to a class in quizkit yet. Its instructor must open quizkit from it first."


class Choosing(BaseModel, frozen=True):
    """Deep Linking: the LMS asks which activities to place in its course."""

    return_url: str
    several: bool  # whether it takes more than one
    columns: bool  # whether a link may bring a gradebook column
    windows: bool  # whether a link may open in a new window
    data: object = None  # its own, to be sent back unchanged


class Launch(BaseModel, frozen=True):
    platform_id: int
    identity: Identity
    role: Role
    context_id: str
    title: str
    label: str = ""
    activity: str = ""
    column_url: str = ""  # of the link's own column in the gradebook
    columns_url: str = ""  # of the list of all the course's columns
    members_url: str = ""
    scopes: tuple[str, ...] = ()
    choosing: Choosing | None = None


class Spent(Forbidden):
    """The ticket is unknown, used or expired."""

    def __init__(self) -> None:
        super().__init__("This page has been used or has expired. Open the activity again in your course.")


@dataclass(frozen=True)
class Standing:
    """What quizkit already holds for a launch. It decides which questions are asked before anything is written."""

    platform: Platform
    course: Course | None
    account: Person | None
    linkable: Person | None  # the account signed in to this browser, if the identity could be linked to it
    claimed: bool  # whether they are new to the class, but some account seems to hold their place already


@dataclass(frozen=True)
class Arrival:
    person: Person
    course: Course
    class_slug: str
    role: Role
    quiz_id: int | None  # of the launch's activity, if the class has that quiz
    session: str


def hold(campus: Campus, launch: Launch) -> str:
    """A ticket that stands for the launch while its browser answers our questions or opens a window."""
    with campus.db.write(AT_THE_DOOR) as connection:
        return handshakes.keep(connection, _TICKET, launch.model_dump(mode="json"), campus.now() + TICKET_LIFE)


def held(campus: Campus, ticket: str, *, spend: bool = False) -> Launch:
    if (facts := (handshakes.spend if spend else handshakes.look)(campus, _TICKET, ticket)) is None:
        raise Spent
    return Launch.model_validate(facts)


def standing(campus: Campus, launch: Launch, current: Person | None) -> Standing:
    """Refuses a launch that could lead nowhere."""
    if launch.choosing and not launch.role.covers(Role.STAFF):
        raise Forbidden("Only the course's instructors and assistants can add activities to it.")
    with campus.db.read() as connection:
        course, account = _course(connection, launch), identities.holder(connection, launch.identity)
        if course is None and launch.role is not Role.INSTRUCTOR:
            raise Refused(_UNLINKED)
        mergeable = account is None or identities.is_only_way_in(connection, account.id)
        linkable = (
            current is not None
            and not current.guest
            and launch.identity.issuer not in identities.issuers_of(connection, current.id)
            and mergeable
        )
        # An account can have lost its place in a merger, which a new place would undo.
        placed = course and account and members.one(connection, course.class_id, account.id)
        claimed = bool(course and mergeable and not placed and _seems_enrolled(connection, course, launch))
        platform = course.platform if course else platforms.load(connection, launch.platform_id)
    return Standing(platform, course, account, current if linkable else None, claimed)


def link_course(campus: Campus, launch: Launch, class_id: int | None, *, title: str = "", zone: str = "UTC") -> None:
    """Link the course to a class that its instructor already teaches, or else to a new one."""
    if launch.role is not Role.INSTRUCTOR:
        raise Forbidden(_UNLINKED)
    with campus.db.write(AT_THE_DOOR) as connection:
        if _course(connection, launch):
            return  # by a double click, or by a colleague
        platform = platforms.load(connection, launch.platform_id)
        person = _account(connection, launch, None, campus.now())
        if class_id is None:
            slug = _free_slug(connection, launch)  # the operator allowed this by registering the LMS
            class_id = classes.add(connection, OPERATOR, slug, title=title.strip() or launch.title, timezone=zone).id
        else:
            require(connection, person, class_id, Role.INSTRUCTOR)
        row = {"platform_id": platform.id, "context_id": launch.context_id, "class_id": class_id, "title": launch.title}
        connection.execute(sa.insert(lti_courses).values(**row, columns_url="", members_url="", scopes=[]))
        _enter(connection, launch, person, campus.now())


def arrive(campus: Campus, launch: Launch, current: Person | None, *, sign_in: bool = True) -> Arrival:
    """Give them an account and a place if they have none. If `current` is a guest, their history comes along."""
    now = campus.now()
    with campus.db.write(AT_THE_DOOR) as connection:
        person = _account(connection, launch, current, now)
        guests.absorb(connection, current, person.id)
        course, role = _enter(connection, launch, person, now)
        quiz_id = _quiz(connection, course, launch)
        slug = connection.execute(sa.select(tables.classes.c.slug).filter_by(id=course.class_id)).scalar_one()
        session = sessions.begin(connection, person.id, now) if sign_in else ""
    return Arrival(person, course, slug, role, quiz_id, session)


def link_account(campus: Campus, actor: Person, launch: Launch) -> None:
    """Let the LMS sign in to the actor's account from now on. The actor must have asked for this."""
    with campus.db.write(AT_THE_DOOR) as connection:
        arrivals.join(connection, actor, launch.identity, campus.now())


def _course(connection: sa.Connection, launch: Launch) -> Course | None:
    return next(iter(courses.where(connection, platform_id=launch.platform_id, context_id=launch.context_id)), None)


def _account(connection: sa.Connection, launch: Launch, guest: Person | None, now: datetime) -> Person:
    return identities.holder(connection, launch.identity) or identities.create(connection, launch.identity, now, guest)


def _listed(connection: sa.Connection, course: Course, launch: Launch) -> int | None:
    """The id of the person whom the linked course has on record for this LMS user."""
    query = sa.select(lti_members.c.person_id).filter_by(course_id=course.id, subject=launch.identity.subject)
    return connection.execute(query).scalar_one_or_none()


def _seems_enrolled(connection: sa.Connection, course: Course, launch: Launch) -> bool:
    """A shared email address is a reason to suggest signing in, and no more."""
    theirs = people.c.id == _listed(connection, course, launch)
    if email := launch.identity.email.strip().lower():
        theirs |= (sa.func.lower(tables.members.c.email) == email) | (people.c.login == email)
    linked = sa.exists().where(tables.identities.c.person_id == people.c.id)
    linked = linked.where(tables.identities.c.issuer == launch.identity.issuer)
    query = sa.select(people.c.id).join(tables.members).where(tables.members.c.class_id == course.class_id)
    return connection.scalar(query.where(people.c.login.is_not(None), theirs, ~linked).limit(1)) is not None


def _enter(connection: sa.Connection, launch: Launch, person: Person, now: datetime) -> tuple[Course, Role]:
    """Give the person their place in the course's class, and store what the launch says of the course."""
    if (course := _course(connection, launch)) is None:
        raise Refused(_UNLINKED)
    if classes.is_archived(connection, course.class_id) and not members.one(connection, course.class_id, person.id):
        raise Forbidden("This course's class in quizkit is archived, so nobody new can join it.")
    listed = _listed(connection, course, launch)
    place = members.one(connection, course.class_id, listed) if listed and listed != person.id else None
    # Moodle's roster lists a non-editing teacher as a student. They take that place, unless it would shut them out.
    if place and (place.active or launch.role is Role.STUDENT):
        arrivals.take(connection, course.class_id, place.person_id, person.id, now)
    if launch.role is Role.STUDENT:
        arrivals.claim_places(connection, launch.identity, person.id, now, course.class_id)
    role = _enrol(connection, course.class_id, launch, person)
    if _listed(connection, course, launch) != person.id:
        # The record of what was sent goes too, or another account's grades would be wiped from the LMS as stale.
        user = {"course_id": course.id, "subject": launch.identity.subject}
        connection.execute(sa.delete(lti_members).filter_by(**user))
        connection.execute(sa.insert(lti_members).values(**user, person_id=person.id))
    _update_course(connection, course, launch)
    return course, role


def _update_course(connection: sa.Connection, course: Course, launch: Launch) -> None:
    """What a launch leaves out stays as it was."""
    given = launch.model_dump(mode="json", include={"title", "columns_url", "members_url", "scopes"})
    if changed := {name: value for name, value in given.items() if value and value != getattr(course, name)}:
        connection.execute(sa.update(lti_courses).filter_by(id=course.id).values(changed))


def _enrol(connection: sa.Connection, class_id: int, launch: Launch, person: Person) -> Role:
    """Give them a place, and return its role. The LMS may change a role that it gave, and raise one from elsewhere.

    It leaves alone a role of its own that an instructor has since changed, for which `role_from_lms` is False.
    """
    theirs = classes.place_of(class_id, person.id)
    place = connection.execute(sa.select(tables.members).where(theirs)).first()
    if place is None:
        # Later imports find a place by its address, so that must be proven, and no other place's.
        email = launch.identity.proven_email
        if email and members.in_class(connection, class_id, sa.func.lower(tables.members.c.email) == email.lower()):
            email = ""
        row = {"name": launch.identity.shown_name, "email": email, "role": launch.role}
        connection.execute(
            sa.insert(tables.members).values(**row, class_id=class_id, person_id=person.id, role_from_lms=True)
        )
        return launch.role
    if not place.active:
        raise Forbidden("Your place in this class is inactive. Ask your instructor to restore it.")
    raised = place.role_from_lms is None and not Role(place.role).covers(launch.role)
    if raised or (place.role_from_lms and place.role != launch.role):
        connection.execute(sa.update(tables.members).where(theirs).values(role=launch.role, role_from_lms=True))
        return launch.role
    return Role(place.role)


def _quiz(connection: sa.Connection, course: Course, launch: Launch) -> int | None:
    """The quiz that the link opens. The link's column in the LMS's gradebook is from now on that quiz's."""
    if not launch.activity.startswith(activities.QUIZ):
        return None
    named = quizzes.c.slug == launch.activity.removeprefix(activities.QUIZ)
    quiz_id: int | None = connection.scalar(sa.select(quizzes.c.id).where(named, quizzes.c.class_id == course.class_id))
    if quiz_id and launch.column_url:
        column = upsert(connection, lti_columns).values(course_id=course.id, url=launch.column_url, quiz_id=quiz_id)
        connection.execute(column.on_conflict_do_update(index_elements=["course_id", "url"], set_={"quiz_id": quiz_id}))
    return quiz_id


def _free_slug(connection: sa.Connection, launch: Launch) -> str:
    stem = limits.slug_from(launch.label or launch.title) or "class"
    taken = set(connection.scalars(sa.select(tables.classes.c.slug)))
    return next(slug for n in itertools.count(1) if (slug := stem if n == 1 else f"{stem}-{n}") not in taken)
