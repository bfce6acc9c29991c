"""Staff look at any template, keys and all. Nothing here is stored, so a try never counts as a student's."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from quizkit.answers import grade_parts
from quizkit.authoring.audit import Fault, Report, audit_all
from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.template import Template
from quizkit.authoring.variant import Variant
from quizkit.course.access import Person, Role, require_on_server
from quizkit.course.campus import Campus
from quizkit.course.quizzes.release import EVERYTHING
from quizkit.course.work import cards, marking, tasks
from quizkit.course.work.cards import Card
from quizkit.course.work.tasks import Draft, Try
from quizkit.errors import Refused

_auditing = threading.Lock()  # one at a time, which leaves the other cores to students
_audited: dict[str, tuple[Template, Report]] = {}  # by id; any saved edit makes new Template objects


def catalogue(campus: Campus, actor: Person) -> Catalogue:
    """The templates as they were last saved, and the files that fail to load."""
    with campus.db.read() as connection:
        require_on_server(connection, actor, Role.STAFF)
    return campus.shelf.current(at_once=True)


def variant(campus: Campus, actor: Person, template_id: str, seed: int) -> Variant:
    """Raises TemplateFault, which is not logged: an author's draft has cost no student anything."""
    return _template(campus, actor, template_id).variant(seed)


def card(campus: Campus, actor: Person, shown: Variant, texts: Sequence[str] | None = None) -> Card:
    """The variant as a task with everything released, and with `texts` as its draft and its one try."""
    item, now = shown.item, campus.now()
    if texts is not None and len(texts) != len(item.parts):
        raise Refused("The template's parts have changed since it was shown. Reload it.")
    draft, tries = Draft(tuple(texts or [""] * len(item.parts))), []
    if texts is not None:
        grades = tuple(marking.grade_of(verdict, 0, 0) for verdict in grade_parts(item.parts, texts))
        tries.append(Try(draft.texts, grades, 0, None, now))
    task = replace(tasks.unstored(shown, actor.id, now), hints_seen=len(item.hints), draft=draft, tries=tuple(tries))
    with campus.db.read() as connection:
        require_on_server(connection, actor, Role.STAFF)
        return cards.card(connection, task, now, EVERYTHING)


def audit(campus: Campus, actor: Person, template_id: str) -> Report:
    """The same audit as `quizkit check`, in processes of its own. It is kept until a file is saved."""
    template = _template(campus, actor, template_id)
    failed = campus.catalogue.failed
    if problem := failed.get(template.location.file):
        fault = Fault(problem.code, "its file must load before it can be audited", None, problem.location)
        return Report(template.id, 0, (fault,), (), finished=False)
    with _auditing:
        if template_id not in _audited or _audited[template_id][0] is not template:
            _audited[template_id] = template, audit_all([template], campus.shelf.paths, failed=failed)[0]
        return _audited[template_id][1]


def _template(campus: Campus, actor: Person, template_id: str) -> Template:
    try:
        return catalogue(campus, actor).template(template_id)
    except NotInCatalogue as missing:
        raise Refused(str(missing)) from None
