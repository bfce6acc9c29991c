"""Putting a question to the class again, as a live round or as homework. Asking twice sets it once."""

import zlib
from datetime import timedelta

import sqlalchemy as sa

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.template import Template
from quizkit.authoring.variant import Variant
from quizkit.course.access import Person, Role, require
from quizkit.course.answering import arranging
from quizkit.course.answering.next_task import mistakes_of
from quizkit.course.campus import Campus
from quizkit.course.live import rounds
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.reteaching import record
from quizkit.course.work import variants
from quizkit.errors import Refused

HOMEWORK_VARIANTS = 3
HOMEWORK_DAYS = 7


def queue_round(campus: Campus, actor: Person, class_id: int, template_id: str, mistake: str | None) -> None:
    """With fresh numbers on which the mistake can be made, since a student's own may belong to a quiz."""

    def suits(variant: Variant) -> bool:
        return mistake is None or mistake in mistakes_of(variant)

    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.STAFF)
        template = _usable(campus, connection, class_id, template_id)
    if (variant := variants.fresh(campus, actor, template, suits)) is None:
        raise Refused(f"{template.title} cannot be drawn just now. The Templates page says why.")
    with campus.db.write() as connection:
        if any(each.at is None for each in record.of_class(connection, class_id, template_id)):
            raise Refused(f"A live round on {template.title} is already waiting.")
        round_id = rounds.add(connection, class_id, variant, campus.now(), guests=campus.guests, counts=False)
        record.add(connection, class_id, template_id, mistake, campus.now(), round_id=round_id)


def set_homework(
    campus: Campus, actor: Person, class_id: int, template_id: str, mistake: str | None, section: str | None = None
) -> Quiz:
    """For one section or the whole class. It opens now, and is due at the end of the day `HOMEWORK_DAYS` later."""
    now = campus.now()
    with campus.db.read() as connection:
        require(connection, actor, class_id, Role.INSTRUCTOR)
        template = _usable(campus, connection, class_id, template_id)
        for each in record.of_class(connection, class_id, template_id):
            if each.homework and each.open_at(now) and each.reaches(section):
                raise Refused(f"{each.homework.plan.title} is already set, and not yet due.")
        today = now.astimezone(classes.zone_of(connection, class_id)).date()
    # Two requests at once come to the same id, so the second is refused.
    suffix = zlib.crc32(f"{template_id} {section or ''}".encode()) % 16**4
    plan = {
        "id": f"again-{template_id[:39]}-{today:%Y%m%d}-{suffix:04x}",
        "title": f"Another look: {template.title}"[:200],
        "mode": "homework",
        "opens": now,
        "due": today + timedelta(days=HOMEWORK_DAYS),
        "sections": [section] if section else [],
        "questions": [{"template": template_id, "count": homework_length(template)}],
    }
    quiz = quizzes.save(campus, actor, class_id, read_plan(plan), replace=False)
    with campus.db.write() as connection:
        record.add(connection, class_id, template_id, mistake, now, quiz_id=quiz.id)
    return quiz


def spoils(campus: Campus, actor: Person, class_id: int, template_id: str) -> list[Quiz]:
    """The quizzes, not yet due, that may ask this template. Reteaching it shows how it is solved."""
    now, catalogue = campus.now(), campus.catalogue
    return [
        quiz
        for quiz in quizzes.listed(campus, actor, class_id)
        if not quiz.plan.homework and (quiz.plan.last_due is None or now < quiz.plan.last_due)
        if template_id in quiz.plan.template_ids(catalogue)
    ]


def homework_length(template: Template) -> int:
    """A second prediction would come after the first one's reveal."""
    return HOMEWORK_VARIANTS if template.kind == "check" else 1


def obstacle(catalogue: Catalogue, template_id: str, *, archived: bool) -> str:
    """Why the template cannot be set, if it cannot."""
    template = catalogue.templates.get(template_id)
    if archived:
        return "This class is archived, so nothing new can be set."
    if template is None:
        return f"The template {template_id} is no longer on the server, so it cannot be set."
    return "" if template.practice else f"{template.title} is kept secret for quizzes, so it cannot be set from here."


def _usable(campus: Campus, connection: sa.Connection, class_id: int, template_id: str) -> Template:
    """The template, under the class's name for it."""
    catalogue = arranging.stored(connection, class_id).arrange(campus.catalogue)
    if reason := obstacle(catalogue, template_id, archived=classes.is_archived(connection, class_id)):
        raise Refused(reason)
    return catalogue.template(template_id)
