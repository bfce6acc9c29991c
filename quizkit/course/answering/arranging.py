"""Storing a class's outline, and the changes that an instructor makes to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from quizkit.course import limits, times
from quizkit.course.access import Person, Role, require
from quizkit.course.answering.outline import Note, Outline
from quizkit.course.campus import Campus
from quizkit.course.people import classes
from quizkit.errors import Refused
from quizkit.store.tables import class_templates, class_topics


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
