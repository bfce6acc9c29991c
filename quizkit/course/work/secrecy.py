"""What practice must not give away. Every way of serving asks here.

A template with `practice=False` is served only inside an assigned quiz, and a live round's waits for its reveal.
"""

import sqlalchemy as sa

from quizkit.authoring.catalogue import Catalogue
from quizkit.course.work.tasks import Task
from quizkit.errors import Forbidden, Refused
from quizkit.store import prepared
from quizkit.store.tables import rounds, variants

REFUSAL = "This exercise is kept for quizzes, so it cannot be practised."
IN_A_LECTURE = "A lecture is voting on this exercise. It returns to practice when the answer is revealed."

_ON_SCREEN = (
    sa.select(*variants.c["template", "draws"]).join_from(rounds, variants).where(rounds.c.withholds == sa.true())
)


def is_secret(catalogue: Catalogue, template_id: str) -> bool:
    template = catalogue.templates.get(template_id)
    return template is not None and not template.practice


def check_for_lecture(catalogue: Catalogue, template_id: str) -> None:
    if is_secret(catalogue, template_id):
        raise Refused(f"{template_id} is kept for quizzes, so it cannot be shown in a lecture.")


def conceals(catalogue: Catalogue, task: Task) -> bool:
    """True of a practice task that was set before its template became secret."""
    return task.quiz_id is None and is_secret(catalogue, task.variant.template)


def cleared(catalogue: Catalogue, task: Task) -> Task:
    """The task, if its student may be shown it."""
    if conceals(catalogue, task):
        raise Forbidden(REFUSAL)
    return task


def on_screen(connection: sa.Connection) -> dict[str, set[str]]:
    """The stored draws of each template that a lecture has opened, and not yet revealed."""
    found: dict[str, set[str]] = {}
    for row in prepared.run(connection, _ON_SCREEN, {}):
        found.setdefault(row.template, set()).add(row.draws)
    return found


def check_off_screen(connection: sa.Connection, task: Task) -> None:
    """Practice that was begun earlier goes on, unless it has the very numbers that a lecture is voting on."""
    draws = on_screen(connection).get(task.variant.template) if task.quiz_id is None else None
    if draws and task.finished_at is None and task.variant.stored_draws() in draws:
        raise Refused(IN_A_LECTURE)
