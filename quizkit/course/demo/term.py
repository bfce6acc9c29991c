"""The demo's four weeks: the topics, the quizzes, and when each student turns up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from quizkit.course.demo.learner import UNFAIR_TEMPLATE
from quizkit.course.demo.stage import STRICT_TEMPLATE
from quizkit.course.demo.student import Student
from quizkit.course.quizzes.quiz_plan import QuizPlan, read_plan

DAYS_SO_FAR = 26  # the last quiz is open, with two days to run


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


def visits(student: Student, start: datetime, quiz_ids: Sequence[int]) -> Iterator[Visit]:
    """Practice comes in the daytime and quizzes in the evening, so that no two of a student's visits overlap."""
    learner, random = student.learner, student.learner.random
    for number, (week, quiz_id) in enumerate(zip(WEEKS, quiz_ids, strict=True)):
        begins = start + timedelta(weeks=number)
        for topic, day in zip(week.topics, sorted(random.sample(range(4), len(week.topics))), strict=True):
            at = begins + timedelta(days=day, minutes=random.randrange(8 * 60, 17 * 60))
            yield Visit(at, partial(student.practise, topic))
        for day in random.sample(range(4, 8), learner.does(0.96) + learner.does(0.15)):
            at = begins + timedelta(days=day, minutes=random.randrange(19 * 60, 23 * 60))
            yield Visit(at, partial(student.sit, quiz_id))
