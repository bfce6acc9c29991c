"""A simulated class, played through the real templates, grader and use cases."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

import sqlalchemy as sa

from quizkit.course.access import Person, Role, require_operator
from quizkit.course.campus import Campus
from quizkit.course.demo import backdated, learner, lecture, term
from quizkit.course.demo.learner import Learner
from quizkit.course.demo.student import Student
from quizkit.course.demo.term import Visit
from quizkit.course.people import accounts, classes, credentials
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.extending import Extension
from quizkit.errors import Refused
from quizkit.store import tables

SLUG = "demo"
MAX_STUDENTS = 2000

_COLOURS = "Amber Azure Bronze Cobalt Copper Crimson Golden Indigo Lilac Scarlet Silver Teal Umber"
_ANIMALS = "Axolotl Badger Capybara Dingo Egret Ferret Gecko Heron Ibex Jackal Koala Lemur Marmot Newt Otter Puffin"


@dataclass(frozen=True)
class SignIn:
    login: str
    password: str


@dataclass(frozen=True)
class Demo:
    """The two sign-ins, and what was planted for the class's results to find. People are given by their ids."""

    class_id: int
    instructor: SignIn
    student: SignIn
    abilities: dict[int, float]
    struggling: frozenset[int]
    quiet: frozenset[int]
    common_mistake: str = learner.COMMON_MISTAKE
    hard_topic: str = learner.HARD_TOPIC
    unfair_template: str = learner.UNFAIR_TEMPLATE
    unfair_draw: str = learner.UNFAIR_DRAW
    strict_template: str = backdated.STRICT_TEMPLATE


def simulate(
    campus: Campus, actor: Person, size: int, *, track: Callable[[Sequence[Visit]], Iterable[Visit]] = iter
) -> Demo:
    """Fill an empty database with the weeks up to now of a class of `size`. `track` may show the progress."""
    require_operator(actor)
    if not 1 <= size <= MAX_STUDENTS:
        raise Refused(f"The demo can have from 1 to {MAX_STUDENTS:,} students.")
    now = campus.now().astimezone(UTC)
    start = now.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=term.DAYS_SO_FAR)
    clock = backdated.Clock(start)
    instructor, student = (SignIn(f"demo-{role}", secrets.token_hex(6)) for role in ("instructor", "student"))
    with backdated.campus_at(campus, clock) as past:
        _check_empty(past)
        teacher = accounts.add(past, actor, instructor.login, "Demo Instructor", instructor.password, Role.INSTRUCTOR)
        class_id = classes.create(past, teacher, SLUG, title="Demo class (simulated)", simulated=True).id
        plans = [*term.quiz_plans(start), term.midterm_plan(start), term.homework_plan(start)]
        plans.sort(key=lambda plan: plan.last_due or now)
        quiz_ids = {plan.id: quizzes.save(past, teacher, class_id, plan).id for plan in plans}
        people = _enrol(past, class_id, size, student)
        struggling, quiet = (frozenset(person.id for person in people[first::13]) for first in (3, 7))
        students = [Student(past, clock, each, _learner(at, each.id in struggling)) for at, each in enumerate(people)]
        # The student whose sign-in is printed has begun neither the open quiz nor the homework, so that a newcomer can.
        until = {people[0].id: now - timedelta(days=2), **dict.fromkeys(quiet, start + timedelta(days=11))}
        visits = [
            Visit(start + lecture.AFTER_START, lambda: lecture.hold(past, clock, teacher, class_id, people)),
            Visit(start + lecture.RETURN, lambda: lecture.try_again(past, people)),
        ]
        for at, each in enumerate(students):
            if _is_excused(at):
                quizzes.extend(past, teacher, quiz_ids[term.MIDTERM], Extension(each.person.id, excused=True))
            stops = until.get(each.person.id, now - timedelta(hours=2))
            visits += [visit for visit in _visits(at, each, start, quiz_ids) if visit.at < stops]
        for visit in track(sorted(visits, key=lambda visit: visit.at)):
            clock.time = visit.at
            visit.work()
    abilities = {each.person.id: each.learner.ability for each in students}
    return Demo(class_id, instructor, student, abilities, struggling, quiet)


def _check_empty(campus: Campus) -> None:
    """A visitor who has only looked around is no obstacle."""
    work = {
        "a class": sa.exists().select_from(tables.classes),
        "answers": sa.exists().select_from(tables.responses),
        "an account": sa.exists().where(tables.people.c.login.is_not(None)),
    }
    with campus.db.read() as connection:
        if connection.scalar(sa.select(sa.exists().where(tables.classes.c.simulated))):
            raise Refused(
                "This database already holds the demo. For a new password, run: quizkit user password demo-instructor"
            )
        for what, held in work.items():
            if connection.scalar(sa.select(held)):
                raise Refused(
                    f"The demo needs an empty database, and this one holds real work ({what}). "
                    "Give it another, as in: quizkit demo --db demo.db"
                )


def _enrol(campus: Campus, class_id: int, size: int, first: SignIn) -> list[Person]:
    known, discarded = map(credentials.hash_password, (first.password, secrets.token_urlsafe()))
    colours, animals = _COLOURS.split(), _ANIMALS.split()
    people = []
    with campus.db.write() as connection:
        for at in range(size):
            # The lists' lengths share no factor, so every pair comes up before any comes again.
            name = f"{colours[at % len(colours)]} {animals[at % len(animals)]}"
            name += f" {lap + 1}" if (lap := at // (len(colours) * len(animals))) else ""
            login, password_hash = (f"demo-{at + 1:03}", discarded) if at else (first.login, known)
            people.append(accounts.create(connection, login, name, password_hash, Role.STUDENT, campus.now()))
            place = {"email": f"{login}@example.org", "student_id": f"{at + 1:06}", "section": _section(at)}
            place |= {"name": name, "login": login, "role": Role.STUDENT}
            connection.execute(sa.insert(tables.members).values(class_id=class_id, person_id=people[-1].id, **place))
    return people


def _visits(number: int, student: Student, start: datetime, quiz_ids: Mapping[str, int]) -> list[Visit]:
    visits = list(term.weekly_visits(student, start, quiz_ids))
    if not _is_excused(number):
        visits.append(term.midterm_visit(student, _section(number), start, quiz_ids[term.MIDTERM]))
    if number > 0:
        visits.append(term.homework_visit(student, start, quiz_ids[term.HOMEWORK], late=number % 7 == 1))
    return visits


def _is_excused(number: int) -> bool:
    """From the midterm."""
    return number % 25 == 5


def _section(number: int) -> str:
    return term.SECTIONS[number % len(term.SECTIONS)]


def _learner(number: int, struggles: bool) -> Learner:
    random = Random(f"learner {number}")
    ability = random.gauss(-1.5, 0.2) if struggles else random.uniform(0.3, 2.4)
    return Learner(ability, random.gauss(0.1, 0.08), random)
