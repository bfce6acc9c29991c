"""Warning an instructor that students could meet an exam's questions beforehand."""

from quizkit.authoring.catalogue import Catalogue
from quizkit.course.quizzes import questions
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.phrases import some


def _is_exam(plan: QuizPlan) -> bool:
    """A quiz that has a time limit, an access code or a single attempt."""
    guarded = plan.minutes or plan.attempts == 1 or any(each.access_code for each in plan.windows)
    return bool(guarded) and not plan.homework


def cautions(plan: QuizPlan, catalogue: Catalogue) -> list[str]:
    outlooks = questions.outlooks(plan.questions, catalogue)
    public = list(dict.fromkeys(each.id for outlook in outlooks for each in outlook.possible if each.practice))
    if not (public and _is_exam(plan)):
        return []
    when = "until it opens" if plan.withhold else "before and during it"
    return [
        f"It uses practice questions ({some(public, 3)}), so anyone can study them and their solutions {when}. "
        "For an exam, write templates of your own with practice=False."
    ]
