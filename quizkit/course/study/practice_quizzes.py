"""Practice quizzes: a run of exercises on chosen or recommended topics, each marked at once."""

import itertools
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

import sqlalchemy as sa

from quizkit.course.access import Person
from quizkit.course.answering import next_task, syllabus
from quizkit.course.answering.next_task import Want
from quizkit.course.campus import Campus
from quizkit.course.study import progress, recommending
from quizkit.course.work import cards, secrecy, tasks
from quizkit.course.work.cards import Card
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.tables import sittings

MAX_LENGTH = 40
LATEST = 5


@dataclass(frozen=True)
class PracticeQuiz:
    id: int
    started_at: datetime
    length: int
    finished: int


def on_topics(campus: Campus, actor: Person, topics: Sequence[str], length: int) -> int:
    """Share `length` questions among the topics. A topic that gets more than one opens with a prediction."""
    _check_length(length)
    offered, random = syllabus.offer(campus, actor), secrets.SystemRandom()
    chosen = [topic for topic in offered.topics if topic in topics]
    if not chosen:
        raise Refused("Choose at least one topic that is open for practice.")
    shares = list(itertools.islice(itertools.cycle(random.sample(chosen, len(chosen))), length))
    wants = []
    for topic in chosen:
        pool, count = random.sample(offered.on(topic), len(offered.on(topic))), shares.count(topic)
        predictions = [template for template in pool if template.kind == "predict"]
        checks = [template for template in pool if template.kind == "check"]
        # Further predictions make up for too few checks, before any check is asked twice.
        opening = predictions[: max(1 if count > 1 else 0, count - len(checks))]
        wants += [Want(t) for t in itertools.islice(itertools.chain(opening, itertools.cycle(checks or pool)), count)]
    return _begin(campus, actor, wants)


def recommended(campus: Campus, actor: Person, length: int) -> int:
    _check_length(length)
    record, offered = progress.record(campus, actor), syllabus.offer(campus, actor)
    wants = recommending.recommend(record, offered, length, campus.now(), secrets.SystemRandom())
    if not wants:
        raise Refused("There is nothing to practise just now.")
    order = list(dict.fromkeys(want.template.topic for want in wants))
    wants.sort(key=lambda want: (order.index(want.template.topic), want.template.kind != "predict"))
    return _begin(campus, actor, wants)


def questions(campus: Campus, actor: Person, sitting_id: int) -> list[Card]:
    """Any whose template has since become secret is left out."""
    offered = syllabus.offer(campus, actor)
    with campus.db.read() as connection:
        if not connection.scalar(sa.select(sittings.c.id).filter_by(id=sitting_id, person_id=actor.id, quiz_id=None)):
            raise Forbidden("That practice quiz is not one of yours.")
        public = [t for t in tasks.of_sitting(connection, sitting_id) if not secrecy.conceals(offered.catalogue, t)]
        if not public:
            raise Forbidden("This practice quiz's exercises are now kept for quizzes.")
        return [offered.titled(cards.for_student(connection, task, campus.now())) for task in public]


def latest(campus: Campus, actor: Person) -> list[PracticeQuiz]:
    query = (
        sa.select(sittings.c.id, sittings.c.started_at, sa.func.count(), sa.func.count(tables.tasks.c.finished_at))
        .select_from(sittings.join(tables.tasks).join(tables.variants))
        .where(tables.variants.c.template.not_in(campus.catalogue.secret_ids))
        .where(sittings.c.person_id == actor.id, sittings.c.quiz_id.is_(None))
        .group_by(sittings.c.id)
        .order_by(sittings.c.id.desc())
    )
    with campus.db.read() as connection:
        return [PracticeQuiz(*row) for row in connection.execute(query.limit(LATEST))]


def _check_length(length: int) -> None:
    if not 1 <= length <= MAX_LENGTH:
        raise Refused(f"A practice quiz can have from 1 to {MAX_LENGTH} questions.")


def _begin(campus: Campus, actor: Person, wants: Sequence[Want]) -> int:
    picks, now = next_task.draw(campus, actor, wants), campus.now()
    row = {"person_id": actor.id, "free_points": Fraction(0), "possible": Fraction(len(picks)), "started_at": now}
    with campus.db.write(actor.id) as connection:
        sitting_id: int = connection.execute(sa.insert(sittings).returning(sittings.c.id), row).scalar_one()
        next_task.assign(connection, actor, picks, now, sitting_id)
    return sitting_id
