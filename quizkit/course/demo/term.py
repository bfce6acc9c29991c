"""The demo's four weeks: the topics, the quizzes, and when each student turns up."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from quizkit.course.demo.backdated import STRICT_TEMPLATE
from quizkit.course.demo.learner import UNFAIR_TEMPLATE
from quizkit.course.demo.student import Student
from quizkit.course.quizzes.quiz_plan import QuizPlan, read_plan

DAYS_SO_FAR = 26  # the last quiz is open, with two days to run
SECTIONS = ("A", "B")
MIDTERM, HOMEWORK = "midterm", "homework"

_MIDTERM_DAY = 15  # for the first section; the other sits it a day later
_MIDTERM_QUESTIONS = "beta-prior-weight beta-next-success calibration-brier conformal-rank"
_HOMEWORK_DAY = 24  # it fell due at the end of that day, and its late window is still open
_HOMEWORK_QUESTIONS = "ridge-map-slope ridge-penalty-from-prior loo-squared-error"


@dataclass(frozen=True)
class Week:
    title: str
    topics: tuple[str, ...]
    questions: str  # template ids


WEEKS = (
    Week(
        "Priors and variance",
        ("beta-update", "total-variance"),
        f"beta-stronger-prior beta-next-success beta-prior-weight beta-mean-formula {STRICT_TEMPLATE} "
        "variance-three-models",
    ),
    Week(
        "Calibration and coverage",
        ("calibration", "conformal"),
        "calibration-more-bins calibration-two-bins calibration-brier conformal-rank conformal-interval "
        "conformal-coverage",
    ),
    Week(
        "Penalties and held-out error",
        ("ridge-map", "leave-one-out"),
        f"ridge-map-slope ridge-penalty-from-prior ridge-map-meets-mle loo-squared-error {UNFAIR_TEMPLATE} "
        "beta-next-success",
    ),
    Week(
        "Conjugate pairs",
        ("conjugate-pairs",),
        "conjugate-nearer-mean conjugate-rate-mean conjugate-count-evidence conjugate-normal-posterior "
        "conjugate-closed-form",
    ),
)


@dataclass(frozen=True)
class Visit:
    at: datetime
    work: Callable[[], None]


def quiz_plans(start: datetime) -> Iterator[QuizPlan]:
    for number, week in enumerate(WEEKS):
        begins = start + timedelta(weeks=number)
        yield read_plan(
            {
                "id": f"week-{number + 1}",
                "title": f"Week {number + 1}: {week.title}",
                "opens": begins + timedelta(days=3, hours=9),
                "due": begins + timedelta(days=7, hours=23, minutes=59),
                "minutes": 30,
                "attempts": 2,
                "questions": [{"template": id, "points": 2} for id in week.questions.split()],
            }
        )


def midterm_plan(start: datetime) -> QuizPlan:
    openings = {name: start + timedelta(days=_MIDTERM_DAY + at, hours=18) for at, name in enumerate(SECTIONS)}
    return read_plan(
        {
            "id": MIDTERM,
            "title": "Midterm",
            "instructions": "You may use one page of notes and a calculator.",
            "minutes": 45,
            "sections": [
                {"name": name, "opens": opens, "due": opens + timedelta(hours=1), "access_code": _code(name)}
                for name, opens in openings.items()
            ],
            "questions": [{"template": id, "points": 5} for id in _MIDTERM_QUESTIONS.split()],
        }
    )


def homework_plan(start: datetime) -> QuizPlan:
    return read_plan(
        {
            "id": HOMEWORK,
            "title": "Homework: penalties",
            "mode": "homework",
            "opens": start + timedelta(days=_HOMEWORK_DAY - 6),
            "due": start + timedelta(days=_HOMEWORK_DAY, hours=23, minutes=59),
            "late": [{"hours": 120, "percent": 80}],
            "questions": [{"template": id, "points": 2} for id in _HOMEWORK_QUESTIONS.split()],
        }
    )


def midterm_visit(student: Student, section: str, start: datetime, quiz_id: int) -> Visit:
    day, minute = _MIDTERM_DAY + SECTIONS.index(section), student.learner.random.randrange(10)
    return Visit(start + timedelta(days=day, hours=18, minutes=minute), partial(student.sit, quiz_id, _code(section)))


def homework_visit(student: Student, start: datetime, quiz_id: int, *, late: bool) -> Visit:
    """It is done early in the morning, before any practice."""
    random = student.learner.random
    day = _HOMEWORK_DAY + (1 if late else -random.randrange(5))
    at = start + timedelta(days=day, minutes=random.randrange(6 * 60, 7 * 60))
    return Visit(at, partial(student.do_homework, quiz_id))


def weekly_visits(student: Student, start: datetime, quiz_ids: Mapping[str, int]) -> Iterator[Visit]:
    """Practice comes in the daytime and quizzes in the evening, so that no two of a student's visits overlap."""
    learner, random = student.learner, student.learner.random
    for number, week in enumerate(WEEKS):
        begins, quiz_id = start + timedelta(weeks=number), quiz_ids[f"week-{number + 1}"]
        for topic, day in zip(week.topics, sorted(random.sample(range(4), len(week.topics))), strict=True):
            at = begins + timedelta(days=day, minutes=random.randrange(8 * 60, 17 * 60))
            yield Visit(at, partial(student.practise, topic))
        attempts = learner.does(0.96) + learner.does(0.15)
        for day in random.sample(range(4, 8), attempts):
            at = begins + timedelta(days=day, minutes=random.randrange(19 * 60, 23 * 60))
            yield Visit(at, partial(student.sit, quiz_id))


def _code(section: str) -> str:
    return f"room-{section.lower()}"
