"""What a person may practise and explore now, and the changes that an instructor makes to it.

A class orders, renames, dates and hides topics and templates. Some are withheld for a while, or secret.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.illustration import Illustration
from quizkit.authoring.template import Template
from quizkit.authoring.topic import Topic
from quizkit.course import limits, times
from quizkit.course.access import Person, Role, require, server_role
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
        """The open topics alone, so that "did you mean" names no other. One with only secret templates is secret."""
        templates = self.catalogue.templates.values()
        shut = self.closed | ({each.topic for each in templates} - {each.topic for each in templates if each.practice})
        topics = {id: topic for id, topic in self.catalogue.topics.items() if id not in shut}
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
        waiting = bool(actor and dated and not server_role(connection, actor.id).covers(Role.STAFF))

    def shut(notes: Mapping[str, Note]) -> set[str]:
        return {id for id, note in notes.items() if note.hidden or (waiting and note.waits(now))}

    shut_topics = [shut(each.topics) for each in outlines]
    closed = _in_all(shut_topics)
    missing = (
        withheld
        | on_screen.keys()
        | _in_all(
            shut(each.templates)
            | ({t.id for t in catalogue.templates.values() if t.topic in topics} if topics else set())
            for each, topics in zip(outlines, shut_topics, strict=True)
        )
    )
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


def of_class(campus: Campus, actor: Person, class_id: int) -> Outline:
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        return stored(connection, class_id)


def stored(connection: sa.Connection, class_id: int) -> Outline:
    def notes(key: sa.Column[str]) -> dict[str, Note]:
        rows = connection.execute(sa.select(key, *_columns(key)).where(key.table.c.class_id == class_id))
        return {row[key]: Note(**{column.name: row[column] for column in _columns(key)}) for row in rows.mappings()}

    return Outline(notes(class_topics.c.topic), notes(class_templates.c.template))


def store(connection: sa.Connection, class_id: int, changed: Outline) -> None:
    """Replace the class's notes on the things that `changed` has a note on."""
    for key, notes in ((class_topics.c.topic, changed.topics), (class_templates.c.template, changed.templates)):
        connection.execute(sa.delete(key.table).where(key.table.c.class_id == class_id, key.in_(notes)))
        if rows := [
            {"class_id": class_id, key.name: id, **{c.name: getattr(note, c.name) for c in _columns(key)}}
            for id, note in notes.items()
            if note != Note()
        ]:
            connection.execute(sa.insert(key.table), rows)


def readings(campus: Campus, actor: Person, topic: str) -> list[str]:
    """What the instructors of this person's classes say to read on a topic."""
    theirs = class_topics.join(members, members.c.class_id == class_topics.c.class_id)
    query = sa.select(class_topics.c.reading).select_from(theirs).where(members.c.person_id == actor.id, _CURRENT)
    with campus.db.read() as connection:
        return [reading for reading in connection.scalars(query.where(class_topics.c.topic == topic)) if reading]


def note_topic(campus: Campus, actor: Person, class_id: int, topic: str, note: Note) -> None:
    """A release time with no offset is local to the class. The topic keeps its position."""
    own = campus.catalogue.topic(topic)
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        note = _tidied(connection, class_id, note, stored(connection, class_id).on_topic(topic), own.title)
        store(connection, class_id, Outline(topics={topic: replace(note, unit="") if note.unit == own.unit else note}))


def note_template(campus: Campus, actor: Person, class_id: int, template: str, note: Note) -> None:
    own = campus.catalogue.template(template)
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        note = _tidied(connection, class_id, note, stored(connection, class_id).on_template(template), own.title)
        store(connection, class_id, Outline(templates={template: note}))


def move_topic(campus: Campus, actor: Person, class_id: int, topic: str, position: int) -> None:
    """Positions count from 1, and the other topics close up around it."""
    catalogue = campus.catalogue
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        outline = stored(connection, class_id)
        order = list(outline.arrange(catalogue).topics)
        store(connection, class_id, Outline(topics=_moved(outline.topics, order, catalogue.topic(topic).id, position)))


def move_template(campus: Campus, actor: Person, class_id: int, template: str, position: int) -> None:
    """The same, within its topic."""
    catalogue = campus.catalogue
    with campus.db.write() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        outline = stored(connection, class_id)
        order = [each.id for each in outline.arrange(catalogue).templates_on(catalogue.template(template).topic)]
        store(connection, class_id, Outline(templates=_moved(outline.templates, order, template, position)))


def _moved(notes: Mapping[str, Note], order: Sequence[str], moving: str, position: int) -> dict[str, Note]:
    if not 1 <= position <= len(order):
        raise Refused(f"Give a position from 1 to {len(order)}.")
    ids = [id for id in order if id != moving]
    ids.insert(position - 1, moving)
    return {id: replace(notes.get(id, Note()), position=at) for at, id in enumerate(ids, 1)}


def _tidied(connection: sa.Connection, class_id: int, note: Note, was: Note, own_title: str) -> Note:
    """A name that is the author's own is not kept, so that it follows the author's later changes."""
    title = note.title.strip() and limits.short_text(note.title, "the name")
    zone = classes.zone_of(connection, class_id)
    return Note(
        released_at=note.released_at and times.instant(note.released_at, zone, title or own_title),
        reading=note.reading.strip() and limits.short_text(note.reading, "the reading", 500),
        title="" if title == own_title else title,
        unit=note.unit.strip() and limits.short_text(note.unit, "the unit's name"),
        hidden=note.hidden,
        position=was.position,
    )


def _columns(key: sa.Column[str]) -> list[sa.Column[Any]]:
    """Those of the key's table that are a note's fields."""
    return [column for column in key.table.c if not column.primary_key]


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
