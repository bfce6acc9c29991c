"""One student and several quizzes at once, as for someone who joined late or was away."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.people import staff
from quizkit.course.quizzes import extending, quizzes, terms
from quizkit.course.quizzes.extending import Extension
from quizkit.course.quizzes.quizzes import Quiz
from quizkit.course.quizzes.terms import Terms
from quizkit.errors import Forbidden, Refused
from quizkit.store.tables import sittings


@dataclass(frozen=True)
class QuizStanding:
    """`missed` is a quiz of theirs that fell due before they began it."""

    quiz: Quiz
    terms: Terms
    extension: Extension
    begun: bool
    missed: bool


def of_student(campus: Campus, actor: Person, class_id: int, person_id: int) -> list[QuizStanding]:
    found, now = [], campus.now()
    with campus.db.read() as connection:
        staff.reach(connection, actor, class_id).check(connection, person_id)
        begun = set(connection.scalars(sa.select(sittings.c.quiz_id).filter_by(person_id=person_id, preview=False)))
        for quiz in quizzes.of_class(connection, class_id):
            theirs = replace(terms.of(connection, quiz.id, quiz.plan, person_id), codes=())
            missed = theirs.expected and quiz.id not in begun and theirs.due is not None and theirs.due <= now
            own = extending.stored(connection, quiz.id, person_id)
            found.append(QuizStanding(quiz, theirs, own, quiz.id in begun, missed))
    return found


def extend(
    campus: Campus, actor: Person, class_id: int, person_id: int, quiz_ids: Collection[int], due: datetime
) -> None:
    """Make them all due at one later time. The student's other settings on each stay."""
    _change(campus, actor, class_id, person_id, quiz_ids, lambda own: replace(own, due=due))


def excuse(campus: Campus, actor: Person, class_id: int, person_id: int, quiz_ids: Collection[int]) -> None:
    _change(campus, actor, class_id, person_id, quiz_ids, lambda own: replace(own, excused=True))


def _change(
    campus: Campus,
    actor: Person,
    class_id: int,
    person_id: int,
    quiz_ids: Collection[int],
    change: Callable[[Extension], Extension],
) -> None:
    """All of them or, with a refusal that names the quiz, none."""
    with campus.db.write() as connection:
        may, now = staff.reach(connection, actor, class_id), campus.now()
        may.require_extending()
        chosen = [quiz for quiz in quizzes.of_class(connection, class_id) if quiz.id in quiz_ids]
        if len(chosen) < len(set(quiz_ids)):
            raise Forbidden("That quiz does not belong to this class.")
        if not chosen:
            raise Refused("Choose at least one quiz.")
        for quiz in chosen:
            old = extending.stored(connection, quiz.id, person_id)
            try:
                extending.put(connection, actor, may, quiz.id, quiz.plan, change(old), now)
                new = extending.stored(connection, quiz.id, person_id)
                if old.due and new.due and new.due < old.due:
                    raise Refused("Their extension on it already ends later than that.")
            except Forbidden:
                raise
            except Refused as error:
                raise Refused(f"Nothing was changed, because of “{quiz.plan.title}”. {error}") from error
