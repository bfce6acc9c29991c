"""Homework as the JSON that static/types.js describes."""

from quizkit.course import times
from quizkit.course.answering.homework import Homework, QuestionProgress
from quizkit.course.quizzes import lateness, scores
from quizkit.course.quizzes.scores import Earning
from quizkit.phrases import counted
from quizkit.web.player import Json, shown
from quizkit.web.shell.server import campus


def homework(work: Homework) -> Json:
    now, terms = campus().now(), work.terms
    window = terms.late_at(now)
    next_deadline = window.until if window else terms.due
    due = f"Due {times.shown(terms.due, work.zone)}." if terms.due and not window else ""
    return {
        "title": work.title,
        "instructions": work.instructions,
        "preview": work.preview,
        "free_points": scores.points(work.free_points) if work.free_points else "",
        "open": work.open,
        "closing": work.closing,
        "late": window is not None,
        "when": f"{due} {lateness.offer(terms, work.zone, now)}".strip(),
        "changes_in": (next_deadline - now).total_seconds() if next_deadline and work.open else None,
        "score": f"{scores.shown(work.score)} out of {scores.shown(work.possible)}",
        "questions": [_question(each, work.open) for each in work.questions],
        "number": work.number,
        "card": work.card and shown.card(work.card),
    }


def _question(question: QuestionProgress, is_open: bool) -> Json:
    best, points = question.best, scores.shown(question.points)
    standing = [f"Your best: {_earned(best, question)}" if best else scores.points(question.points)]
    if is_open and not question.can_rise and best and best.earned < question.points:
        standing.append("Another try cannot raise it")
    elif is_open and question.can_rise and question.left is not None:
        standing.append(f"{counted(question.left, 'try', 'tries')} left")
    return {
        "number": question.number,
        "score": f"{scores.shown(best.earned)} of {points}" if best else "",
        "solved": any(each.credit == 1 for each in question.answers),
        "standing": " · ".join(standing),
        "again": is_open and question.can_rise and question.left != 0,
        "practise": is_open and not question.can_rise and question.left is None,
        "last_try": question.left == 1,
        "answers": [{"task": each.task_id, "earned": _earned(each, question)} for each in question.answers],
    }


def _earned(answer: Earning, question: QuestionProgress) -> str:
    return f"{scores.shown(answer.earned)} of {scores.points(question.points)}{lateness.mark(answer.percent)}"
