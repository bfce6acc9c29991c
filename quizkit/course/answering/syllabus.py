"""What a person may practise now: topics are released to a class by date, and an open quiz may withhold templates."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.authoring.catalogue import NotInCatalogue
from quizkit.authoring.template import Template
from quizkit.course import limits, times
from quizkit.course.access import Person, Role, require, server_role
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.errors import Refused
from quizkit.store import prepared
from quizkit.store.tables import class_topics, members, quizzes


@dataclass(frozen=True)
class Offer:
    """The templates that someone may practise, in course order, and why any other is missing."""

    templates: dict[str, Template]
    withheld: frozenset[str]
    coming: dict[str, datetime]  # topics not yet released

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(template.topic for template in self.templates.values()))

    def on(self, topic: str) -> list[Template]:
        return [template for template in self.templates.values() if template.topic == topic]


@dataclass(frozen=True)
class TopicNote:
    """What an instructor has set for a topic: when it is released, and a reference or link to read."""

    released_at: datetime | None = None
    reading: str = ""


_CURRENT = members.c.active & classes.not_archived(members.c.class_id)
_NOW = sa.bindparam("now", type_=quizzes.c.closes_at.type)
_OPENED = sa.select(quizzes.c.plan).where(
    quizzes.c.withholds == sa.true(),
    quizzes.c.opens_at.is_(None) | (quizzes.c.opens_at <= _NOW),
    classes.not_archived(quizzes.c.class_id),
)
# Each half is one range of an index, so closed quizzes are never visited.
_WITHHOLDING = sa.union_all(_OPENED.where(quizzes.c.closes_at > _NOW), _OPENED.where(quizzes.c.closes_at.is_(None)))
_DATES = (
    sa.select(members.c.class_id, class_topics.c.topic, class_topics.c.released_at)
    .outerjoin_from(members, class_topics, class_topics.c.class_id == members.c.class_id)
    .where(members.c.person_id == sa.bindparam("person"), _CURRENT)
)


def offer(campus: Campus, actor: Person) -> Offer:
    catalogue, now = campus.catalogue, campus.now()
    withheld: set[str] = set()
    with campus.db.read() as connection:
        for (stored,) in prepared.run(connection, _WITHHOLDING, {"now": now}):
            withheld |= QuizPlan.model_validate(stored).template_ids(catalogue)
        coming = _coming(connection, actor, now)
    templates = {id: t for id, t in catalogue.templates.items() if id not in withheld and t.topic not in coming}
    return Offer(templates, frozenset(withheld), coming)


def allowed(campus: Campus, offered: Offer, template_id: str) -> Template:
    try:
        template = campus.catalogue.template(template_id)
    except NotInCatalogue as error:
        raise Refused(str(error)) from error
    if template.id in offered.withheld:
        raise Refused("This exercise is part of a quiz that is open now. It returns to practice when the quiz closes.")
    if template.topic in offered.coming:
        raise Refused("Your instructor has not released this topic yet.")
    return template


def topic_notes(campus: Campus, actor: Person, class_id: int) -> dict[str, TopicNote]:
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STUDENT)
        rows = connection.execute(sa.select(class_topics).where(class_topics.c.class_id == class_id))
        return {row.topic: TopicNote(row.released_at, row.reading) for row in rows}


def readings(campus: Campus, actor: Person, topic: str) -> list[str]:
    """What the instructors of this person's classes say to read on a topic."""
    theirs = class_topics.join(members, members.c.class_id == class_topics.c.class_id)
    query = sa.select(class_topics.c.reading).select_from(theirs).where(members.c.person_id == actor.id, _CURRENT)
    with campus.db.read() as connection:
        return [reading for reading in connection.scalars(query.where(class_topics.c.topic == topic)) if reading]


def note_topic(campus: Campus, actor: Person, class_id: int, topic: str, note: TopicNote) -> None:
    """A release time with no offset is local to the class."""
    title = campus.catalogue.topic(topic).title
    reading = note.reading.strip() and limits.short_text(note.reading, "the reading", 500)
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        released_at = note.released_at and times.instant(note.released_at, classes.zone_of(connection, class_id), title)
        key = {"class_id": class_id, "topic": topic}
        connection.execute(sa.delete(class_topics).filter_by(**key))
        connection.execute(sa.insert(class_topics).values(**key, released_at=released_at, reading=reading))


def _coming(connection: sa.Connection, actor: Person, now: datetime) -> dict[str, datetime]:
    """A topic is open to a student as soon as any one of their classes has it."""
    held: dict[int, dict[str, datetime]] = {}
    for class_id, topic, released_at in prepared.run(connection, _DATES, {"person": actor.id}):
        held.setdefault(class_id, {}).update({topic: released_at} if released_at and released_at > now else {})
    in_all = set.intersection(*map(set, held.values())) if held else set()
    if not in_all or server_role(connection, actor.id).covers(Role.STAFF):
        return {}
    return {topic: min(dates[topic] for dates in held.values()) for topic in in_all}
