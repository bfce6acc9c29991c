"""A template with `practice=False` is served only inside an assigned quiz. Every other way of serving asks here."""

from quizkit.authoring.catalogue import Catalogue
from quizkit.course.work.tasks import Task
from quizkit.errors import Forbidden

REFUSAL = "This exercise is kept for quizzes, so it cannot be practised."


def is_secret(catalogue: Catalogue, template_id: str) -> bool:
    template = catalogue.templates.get(template_id)
    return template is not None and not template.practice


def conceals(catalogue: Catalogue, task: Task) -> bool:
    """True of a practice task that was set before its template became secret."""
    return task.quiz_id is None and is_secret(catalogue, task.variant.template)


def cleared(catalogue: Catalogue, task: Task) -> Task:
    """The task, if its student may be shown it."""
    if conceals(catalogue, task):
        raise Forbidden(REFUSAL)
    return task
