"""The demo's live round: the class draws a prediction, talks it over, and draws again. Days later, each tries alone."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from quizkit.answers import Answer
from quizkit.course.access import Person
from quizkit.course.answering import next_task, practice
from quizkit.course.campus import Campus
from quizkit.course.demo.backdated import Clock
from quizkit.course.demo.learner import COMMON_MISTAKE
from quizkit.course.live import recording, rounds, running, voting
from quizkit.course.reteaching import record
from quizkit.course.work.tasks import Pick

TEMPLATE = "beta-draw-belief"
AFTER_START = timedelta(days=2, hours=18, minutes=30)  # between the day's practice and the evening's quizzes
RETURN = AFTER_START + timedelta(days=3)

_MISLED = (0.6, 0.2)  # the share who make one of its named mistakes, in each vote
_STILL_MISLED = 0.1


def hold(campus: Campus, clock: Clock, teacher: Person, class_id: int, hall: Sequence[Person]) -> None:
    random, variant = Random("lecture"), campus.catalogue.template(TEMPLATE).variant(3)
    round_id = rounds.queue(campus, teacher, class_id, TEMPLATE, variant).id
    with campus.db.write() as connection:
        record.add(connection, class_id, TEMPLATE, COMMON_MISTAKE, campus.now(), round_id=round_id)

    def move(*moves: running.Move) -> None:
        for each in moves:
            clock.time += timedelta(minutes=1)
            running.move(campus, teacher, round_id, each)

    move("open")
    code = running.board(campus, teacher, round_id).round.code or ""
    for ballot, misled in enumerate(_MISLED, 1):
        for person in hall:
            voting.vote(campus, person, code, round_id, ballot, [_span(variant.item.answer, misled, random)])
        move("close", "spread", "again" if ballot == 1 else "reveal")
    move("end")
    recording.settle(campus)


def try_again(campus: Campus, hall: Sequence[Person]) -> None:
    """On numbers of their own, so that Results has something to compare the round with."""
    random, template = Random("after the lecture"), campus.catalogue.template(TEMPLATE)
    for person in hall:
        variant = template.variant(random.getrandbits(48))
        with campus.db.write(person.id) as connection:
            (task_id,) = next_task.assign(connection, person, [Pick(variant)], campus.now())
        practice.submit(campus, person, task_id, 1, (_span(variant.item.answer, _STILL_MISLED, random),))


def _span(answer: Answer, misled: float, random: Random) -> str:
    """The key or a mistake, as an unsteady hand would draw it."""
    meant = answer.mistake_text(random.choice(answer.mistakes)) if random.random() < misled else answer.shown_key
    shift = random.gauss(0, 0.02)
    ends = sorted(min(max(float(end) + shift + random.gauss(0, 0.012), 0), 1) for end in answer.read(meant).drawing)
    return f"[{ends[0]:.3f}, {ends[1]:.3f}]"
