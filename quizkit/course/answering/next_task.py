"""Choosing and drawing what a student practises next."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template
from quizkit.authoring.variant import Variant
from quizkit.course import limits
from quizkit.course.access import Person
from quizkit.course.answering import paths, syllabus
from quizkit.course.answering.paths import Path, Paths
from quizkit.course.campus import Campus
from quizkit.course.limits import TooFast
from quizkit.course.work import cards, tasks, variants
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Pick
from quizkit.errors import Forbidden, Refused, Unavailable
from quizkit.store import prepared, tables

RECENT = 400  # how many of someone's latest tasks are looked at to avoid a repeat


class Broken(Refused):
    """A template could not give a variant."""


class NotServed(Refused):
    """Nothing was served. Practice can go on after `template`, if one had been chosen."""

    def __init__(self, why: str, template: str | None) -> None:
        super().__init__(why)
        self.template = template


@dataclass(frozen=True)
class Wish:
    """What to practise: the first of these that is given and can be had, or else whatever comes first."""

    task: int | None = None
    after: str | None = None  # a template
    template: str | None = None
    topic: str | None = None


@dataclass(frozen=True)
class Served:
    """A card, and where it is on the path. An old task may have no `path`, if its topic is no longer on offer."""

    card: Card
    catalogue: Catalogue  # under their class's names
    path: Path | None
    beyond: Path | None  # the topic to take up after this one
    opening: bool  # the student has just come to a new topic, and should see its primer


@dataclass(frozen=True)
class Want:
    """A template to draw from, why, and a mistake that the variant should be able to diagnose."""

    template: Template
    reason: str = ""
    mistake: str | None = None


_WAITING = tables.tasks.c.finished_at.is_(None) & tables.tasks.c.sitting_id.is_(None)
_THEIR_TASKS = (
    sa.select(tables.tasks.c.id, tables.variants.c.template, tables.variants.c.draws)
    .join_from(tables.tasks, tables.variants)
    .where(tables.tasks.c.person_id == sa.bindparam("person"))
    .order_by(tables.tasks.c.id.desc())
)
_HAD = _THEIR_TASKS.limit(RECENT).where(tables.variants.c.template.in_(sa.bindparam("templates")))
_UNFINISHED = _THEIR_TASKS.where(_WAITING, tables.variants.c.template == sa.bindparam("template")).limit(1)


def fetch(campus: Campus, actor: Person, wish: Wish) -> Served:
    offered = syllabus.offer(campus, actor)
    with campus.db.read() as connection:
        theirs = paths.through(connection, actor, offered.templates.values())
    card = _named_task(campus, actor, wish) or _wished_for(campus, actor, wish, offered, theirs)
    card, path = offered.titled(card), theirs.on(card.topic)
    # A newcomer who asked for nothing in particular goes straight to a question, and gets its primer with the next.
    led_here = not (wish.task or wish.template) and bool(wish.topic or theirs.any_met)
    opening = led_here and path is not None and (not path.begun or theirs.just_begun)
    return Served(card, offered.catalogue, path, theirs.beyond(card.topic), opening)


def already_had(campus: Campus, actor: Person, template_ids: Iterable[str]) -> set[tuple[str, str]]:
    """The template and stored draws of each variant of these that the student has had lately."""
    with campus.db.read() as connection:
        rows = prepared.run(connection, _HAD, {"person": actor.id, "templates": list(template_ids)})
        return {(row.template, row.draws) for row in rows}


def draw(campus: Campus, actor: Person, wants: Sequence[Want]) -> list[Pick]:
    """A variant that the student has not had for each want. A template that fails is logged and left out."""
    had = already_had(campus, actor, {want.template.id for want in wants})
    picks = []
    for want in wants:

        def suits(variant: Variant, mistake: str | None = want.mistake) -> bool:
            new = (variant.template, variant.stored_draws()) not in had
            return new and (mistake is None or mistake in mistakes_of(variant))

        # A class may have renamed it, and what is stored has the author's title.
        template = campus.catalogue.templates.get(want.template.id, want.template)
        if variant := variants.fresh(campus, actor, template, suits):
            had.add((variant.template, variant.stored_draws()))
            picks.append(Pick(variant, reason=want.reason))
    if not picks:
        raise Broken("This exercise is broken. That is our fault, not yours, and staff have been told. Try another.")
    return picks


def assign(
    connection: sa.Connection, actor: Person, picks: Sequence[Pick], now: datetime, sitting_id: int | None = None
) -> list[int]:
    limits.NEW_ITEMS.count(connection, actor.id, now)
    return tasks.assign(connection, actor.id, picks, now, sitting_id)


def mistakes_of(variant: Variant) -> set[str]:
    return {mistake.name for part in variant.item.parts for mistake in part.answer.mistakes}


def _unfinished(connection: sa.Connection, actor: Person, template: Template) -> int | None:
    waiting = prepared.run(connection, _UNFINISHED, {"person": actor.id, "template": template.id})
    return next((task.id for task in waiting if not _spoiled(connection, actor, task.id)), None)


def _spoiled(connection: sa.Connection, actor: Person, task_id: int) -> bool:
    task = tasks.own(connection, actor, task_id)
    return task.finished_at is None and variants.spoiled(task.variant)


def _named_task(campus: Campus, actor: Person, wish: Wish) -> Card | None:
    if wish.task:
        with suppress(Forbidden):  # a link from a classmate opens a variant of one's own
            card = cards.own(campus, actor, wish.task)
            if not card.in_quiz and wish.template in (None, card.template):
                with campus.db.read() as connection:
                    return None if _spoiled(connection, actor, card.id) else card
    return None


def _wished_for(campus: Campus, actor: Person, wish: Wish, offered: syllabus.Offer, theirs: Paths) -> Card:
    template = wish.template
    try:
        while True:
            template = _chosen(campus, wish, theirs)
            try:
                return cards.own(campus, actor, _resumed_or_new(campus, actor, syllabus.allowed(offered, template)))
            except Broken:  # practice goes on without it, unless it was asked for by name or was all that there was
                theirs = theirs.without(template)
                others = theirs.on(wish.topic) if wish.topic else theirs.topics
                if not wish.after and (wish.template or not others):
                    raise
    except (Unavailable, TooFast):
        raise
    except Refused as error:
        raise NotServed(str(error), template) from error


def _chosen(campus: Campus, wish: Wish, theirs: Paths) -> str:
    if wish.after:
        last = campus.catalogue.templates.get(wish.after)
        step = theirs.after(wish.after, last.topic if last else None)
    elif wish.template:
        return wish.template
    else:
        path = theirs.on(wish.topic) if wish.topic else theirs.current()
        step = path.next if path else None
    if step is None:
        raise Refused("There is nothing to practise here just now.")
    return step.template.id


def _resumed_or_new(campus: Campus, actor: Person, template: Template) -> int:
    with campus.db.read() as connection:
        if task_id := _unfinished(connection, actor, template):
            return task_id
    picks = draw(campus, actor, [Want(template)])
    with campus.db.write(actor.id) as connection:
        # Looked for again, since a second tab may have asked at the same moment.
        return _unfinished(connection, actor, template) or assign(connection, actor, picks, campus.now())[0]
