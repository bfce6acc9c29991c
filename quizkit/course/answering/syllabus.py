"""What a person may practise and explore now.

A class orders, renames, dates and hides topics and templates. Some are withheld for a while, or secret.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.illustration import Illustration
from quizkit.authoring.template import Template
from quizkit.authoring.topic import Topic
from quizkit.course.access import Person, Role, server_role
from quizkit.course.answering.outline import Note, Outline
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.work import secrecy
from quizkit.course.work.cards import Card
from quizkit.errors import Refused
from quizkit.store import prepared
from quizkit.store.tables import class_templates, class_topics, members, quizzes


@dataclass(frozen=True)
class Offer:
    """The templates that someone may practise, in their course's order, and why any other is missing."""

    templates: dict[str, Template]
    withheld: frozenset[str]
    coming: dict[str, datetime]  # topics not yet released
    catalogue: Catalogue = field(default_factory=Catalogue)  # everything, under their class's names
    closed: frozenset[str] = frozenset()  # topics that are hidden, or not yet released
    on_screen: frozenset[str] = frozenset()  # templates that a lecture is voting on

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(template.topic for template in self.templates.values()))

    @property
    def explorable(self) -> list[Topic]:
        """The open topics that have an illustration."""
        return [topic for topic in self._readable.topics.values() if topic.id in self.catalogue.illustrations]

    @property
    def _readable(self) -> Catalogue:
        """The open topics alone, so that "did you mean" names no other. One with only secret templates is not open."""
        templates = self.catalogue.templates.values()
        secret = {each.topic for each in templates} - {each.topic for each in templates if each.practice}
        topics = {id: topic for id, topic in self.catalogue.topics.items() if not (id in self.closed or id in secret)}
        return Catalogue({}, topics, {id: each for id, each in self.catalogue.illustrations.items() if id in topics})

    def on(self, topic: str) -> list[Template]:
        return [template for template in self.templates.values() if template.topic == topic]

    def topic(self, id: str) -> Topic:
        """The topic as this person knows it, if they may read about it."""
        readable = self._readable
        if id in self.coming:
            raise Refused(_NOT_YET)
        if id in self.closed:
            raise Refused("This topic is not part of your class.")
        if id in self.catalogue.topics and id not in readable.topics:
            raise Refused("This topic is kept for quizzes.")
        return readable.topic(id)

    def illustration(self, topic: str) -> Illustration:
        return self._readable.illustration(self.topic(topic).id)

    def titled(self, card: Card) -> Card:
        """The card under its template's name in this person's class. What is stored keeps the author's."""
        template = self.catalogue.templates.get(card.template)
        return card if template is None or template.title == card.title else replace(card, title=template.title)


_NOT_YET = "Your instructor has not released this topic yet."
_CURRENT = members.c.active & classes.not_archived(members.c.class_id)
_NOW = sa.bindparam("now", type_=quizzes.c.closes_at.type)
_OPENED = sa.select(quizzes.c.plan).where(
    quizzes.c.withholds == sa.true(),
    quizzes.c.opens_at.is_(None) | (quizzes.c.opens_at <= _NOW),
    classes.not_archived(quizzes.c.class_id),
)
# Each half is one range of an index, so closed quizzes are never visited.
_WITHHOLDING = sa.union_all(_OPENED.where(quizzes.c.closes_at > _NOW), _OPENED.where(quizzes.c.closes_at.is_(None)))
# The notes of a person's classes on topics, and then on templates. A class with no note on a topic still has a row.
_NOTED: sa.CompoundSelect[*tuple[Any, ...]] = sa.union_all(
    sa.select(
        members.c.class_id,
        sa.true().label("of_topic"),
        *class_topics.c["topic", "released_at", "reading", "title", "unit", "hidden", "position"],
    )
    .outerjoin_from(members, class_topics, class_topics.c.class_id == members.c.class_id)
    .where(members.c.person_id == sa.bindparam("person"), _CURRENT),
    sa.select(
        members.c.class_id,
        sa.false(),
        *class_templates.c["template", "released_at"],
        sa.literal_column("''"),
        class_templates.c.title,
        sa.literal_column("''"),
        *class_templates.c["hidden", "position"],
    )
    .join_from(members, class_templates, class_templates.c.class_id == members.c.class_id)
    .where(members.c.person_id == sa.bindparam("person"), _CURRENT),
)


def offer(campus: Campus, actor: Person | None) -> Offer:
    """What any one of a person's classes offers is open to them. Staff do not wait for a release date."""
    catalogue, now = campus.catalogue, campus.now()
    withheld: set[str] = set()
    with campus.db.read() as connection:
        for (plan,) in prepared.run(connection, _WITHHOLDING, {"now": now}):
            withheld |= QuizPlan.model_validate(plan).template_ids(catalogue)
        on_screen = secrecy.on_screen(connection)
        outlines = _outlines(connection, actor) if actor else []
        dated = any(note.waits(now) for each in outlines for note in (*each.topics.values(), *each.templates.values()))
        must_wait = bool(actor and dated and not server_role(connection, actor.id).covers(Role.STAFF))

    def closed_among(notes: Mapping[str, Note]) -> set[str]:
        return {id for id, note in notes.items() if note.hidden or (must_wait and note.waits(now))}

    def closed_templates(outline: Outline) -> set[str]:
        topics = closed_among(outline.topics)
        on_those = [id for id, each in catalogue.templates.items() if each.topic in topics] if topics else []
        return closed_among(outline.templates).union(on_those)

    closed = _in_all(closed_among(each.topics) for each in outlines)
    missing = withheld | on_screen.keys() | _in_all(map(closed_templates, outlines))
    coming: dict[str, datetime] = {}
    for id, note in ((id, each.topics[id]) for id in closed for each in outlines):
        if note.released_at and not note.hidden:
            coming[id] = min(note.released_at, coming.get(id, note.released_at))
    theirs = Outline.merged(outlines).arrange(catalogue)
    templates = {id: each for id, each in theirs.templates.items() if each.practice and id not in missing}
    return Offer(templates, frozenset(withheld), coming, theirs, frozenset(closed), frozenset(on_screen))


def allowed(offered: Offer, template_id: str) -> Template:
    if template_id in offered.templates:
        return offered.templates[template_id]
    if secrecy.is_secret(offered.catalogue, template_id):
        raise Refused(secrecy.REFUSAL)
    try:  # among those on offer, so that "did you mean" names no other
        known = offered.catalogue if template_id in offered.catalogue.templates else Catalogue(offered.templates)
        template = known.template(template_id)
    except NotInCatalogue as error:
        raise Refused(str(error)) from error
    if template.id in offered.withheld:
        raise Refused("This exercise is part of a quiz that is open now. It returns to practice when the quiz closes.")
    if template.id in offered.on_screen:
        raise Refused(secrecy.IN_A_LECTURE)
    raise Refused(_NOT_YET if template.topic in offered.coming else "Your instructor has not released this exercise.")


def readings(campus: Campus, actor: Person, topic: str) -> list[str]:
    """What the instructors of this person's classes say to read on a topic."""
    theirs = class_topics.join(members, members.c.class_id == class_topics.c.class_id)
    query = sa.select(class_topics.c.reading).select_from(theirs).where(members.c.person_id == actor.id, _CURRENT)
    with campus.db.read() as connection:
        return [reading for reading in connection.scalars(query.where(class_topics.c.topic == topic)) if reading]


def _outlines(connection: sa.Connection, actor: Person) -> list[Outline]:
    """One for each of the person's classes, the newest last."""
    found: dict[int, Outline] = {}
    for class_id, of_topic, id, *fields in prepared.run(connection, _NOTED, {"person": actor.id}):
        outline = found.get(class_id) or found.setdefault(class_id, Outline())
        if id is not None:
            (outline.topics if of_topic else outline.templates)[id] = Note(*fields)
    return [found[class_id] for class_id in sorted(found)]


def _in_all(sets: Iterable[set[str]]) -> set[str]:
    return set.intersection(*each) if (each := list(sets)) else set()
