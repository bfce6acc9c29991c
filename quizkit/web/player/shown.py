"""Cards and attempts as the JSON that static/types.js describes. What may be shown was decided in `course`."""

import json
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from quizkit.answers import Part, Reading
from quizkit.authoring.plain import readable
from quizkit.authoring.variant import Variant
from quizkit.course import times
from quizkit.course.answering.sittings import Attempt
from quizkit.course.quizzes import scores
from quizkit.course.work.cards import Card, ShownGrade, ShownPart, Solution
from quizkit.course.work.drafts import CONFIDENCES
from quizkit.course.work.tasks import Draft
from quizkit.web.player import Json, figures, markup
from quizkit.web.shell.server import campus

_COPIED = ("id", "template", "topic", "kind", "title", "reason", "in_quiz", "marked", "open", "more_hints")


def card(shown: Card) -> Json:
    return {
        **{name: getattr(shown, name) for name in _COPIED},
        "owner": shown.person_id,
        "sitting": shown.sitting_id,
        "question": shown.question,
        "prompt": markup.block(shown.prompt),
        "figure": figures.of_question(shown),
        "files": [file.to_data() for file in shown.files],
        "parts": list(map(_part, shown.parts)),
        "worth": _worth(shown),
        "solved": shown.credit == 1,
        "draft": draft(shown.draft, shown.readings),
        "confidences": CONFIDENCES,
        "tries": [{"texts": tried.texts, "grades": list(map(_grade, tried.grades))} for tried in shown.tries],
        "drawing": shown.drawing or None,
        "hints": list(map(markup.block, shown.hints)),
        "solution": _solution(shown.solution, shown.topic) | {"play": figures.play(shown)} if shown.solution else None,
        "late": [{"part": each.part, "text": each.text} for each in shown.late],
    }


def draft(stored: Draft, readings: Sequence[Reading]) -> Json:
    return {
        "revision": stored.revision,
        "values": stored.values,
        "stamps": stored.stamps,
        "readings": list(map(vars, readings)),
    }


def attempt(shown: Attempt) -> Json:
    handed_in = times.shown(shown.handed_in_at, shown.zone) if shown.handed_in_at else ""
    ran_out = shown.handed_in_at and shown.handed_in_at == shown.deadline
    return {
        "id": shown.id,
        "title": shown.title,
        "instructions": shown.instructions,
        "preview": shown.preview,
        "free_points": scores.points(shown.free_points) if shown.free_points else "",
        "clock": clock(shown.deadline, shown.zone, over=shown.handed_in_at is not None),
        "handed_in": f"{handed_in}, when time ran out" if ran_out else handed_in,
        "score": "" if shown.score is None else f"{scores.shown(shown.score)} out of {scores.shown(shown.possible)}",
        "late_percent": shown.late_percent,
        "solutions": shown.released.solutions,
        "cards": list(map(card, shown.cards)),
    }


def clock(deadline: datetime | None, zone: ZoneInfo, *, over: bool) -> Json:
    if deadline is None:
        return {"left": None, "ends": "", "over": over}
    return {"left": (deadline - campus().now()).total_seconds(), "ends": times.shown(deadline, zone), "over": over}


def mistakes_and_draws(variant: Variant) -> Json:
    """What staff see beside a variant, and no student ever does."""
    draws = (f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in readable(variant.draws).items())
    return {"mistakes": list(map(_mistakes, variant.item.parts)), "draws": "\n".join(draws)}


def _part(part: ShownPart) -> Json:
    labels = list(map(markup.inline, part.input.get("options", ())))
    return {"prompt": markup.block(part.prompt), "instruction": part.instruction, "input": part.input, "labels": labels}


def _worth(shown: Card) -> str:
    earned = "" if shown.credit is None else f"{scores.shown(shown.credit * shown.points)} of "
    return f"{earned}{scores.points(shown.points)}{'' if shown.marked else ' for making a prediction'}"


def _grade(grade: ShownGrade) -> Json:
    return {
        "status": grade.status,
        "credited": grade.score > 0,
        "excused": grade.excused,
        "message": grade.message,
        "feedback": markup.block(grade.feedback),
        "correction": grade.correction,
    }


def _solution(solution: Solution, topic: str) -> Json:
    keys = [f"<p>{markup.inline(key)}</p>" for key in solution.keys]
    shown: Json = {"keys": keys, "working": markup.block(solution.working), "reveal": None}
    if reveal := solution.reveal:
        shown["reveal"] = {
            "outcome": markup.block(reveal.outcome),
            "names_key": len(keys) == 1 and reveal.outcome.startswith(solution.keys[0]),
            "illustrated": (reveal.illustration or topic) in campus().catalogue.illustrations,
        }
    return shown


def _mistakes(part: Part) -> str:
    answer = part.answer
    lines = (f"- `{m.name}`. {answer.mistake_words(m)}: {m.feedback}" for m in answer.listed_mistakes)
    return markup.block("\n".join(lines))
