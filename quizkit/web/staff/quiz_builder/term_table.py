"""A class's quizzes as a table of the term, one line each."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from html import escape
from zoneinfo import ZoneInfo

import streamlit as st

from quizkit.course.people.classes import Class
from quizkit.course.quizzes import scores
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.course.quizzes.quizzes import Quiz, Use
from quizkit.phrases import counted
from quizkit.web.shell import ui
from quizkit.web.shell.server import campus

STYLE = ui.asset("tables.css")
ACTIONS_WIDTH = 170  # pixels, as in that file

_NEVER = datetime.max.replace(tzinfo=UTC)


def in_order(listed: Iterable[Quiz]) -> list[Quiz]:
    """By due time, and then as they were made."""
    return sorted(listed, key=lambda quiz: (quiz.plan.last_due or quiz.plan.first_opens or _NEVER, quiz.id))


def head(taught: Class) -> None:
    ui.small(f"Times are in {taught.zone}.")
    cells = "".join(f"<span>{name}</span>" for name in ("Quiz", "Opens", "Due", "Begun by"))
    st.html(f'<style>{STYLE}</style><div class="qk-term qk-head" aria-hidden="true">{cells}</div>')


def line(quiz: Quiz, use: Use, zone: ZoneInfo) -> None:
    plan = quiz.plan
    begun = counted(use.begun, "student") if use.begun else "Nobody"
    cells = {
        "Opens": _span([each.opens for each in plan.windows], zone, "At once"),
        "Due": _span([each.due for each in plan.windows], zone, "Never"),
        "Begun by": f"{begun}, {use.running:,} under way" if use.running else begun,
    }
    st.html(
        f'<div class="qk-term"><div class="qk-text"><h2 class="qk-text">{escape(plan.title)}</h2>'
        f'<span class="qk-small">{escape(" · ".join(_facts(plan)))}</span></div>'
        + "".join(f'<span class="qk-small"><b>{name} </b>{escape(text)}</span>' for name, text in cells.items())
        + "</div>"
    )


def _facts(plan: QuizPlan) -> list[str]:
    facts = [
        plan.id,
        "homework" if plan.homework else "",
        counted(plan.length, "question"),
        scores.points(plan.possible),
        counted(plan.attempts, "attempt") if plan.attempts > 1 else "",
        counted(plan.minutes, "minute") if plan.minutes else "",
        "takes late work" if plan.late else "",
        f"for {', '.join(each.name for each in plan.sections)}" if plan.sections else "",
    ]
    return list(filter(None, facts))


def _span(moments: Sequence[datetime | None], zone: ZoneInfo, empty: str) -> str:
    """One time or, where sections differ, the first and the last."""
    known = sorted(filter(None, moments))
    ends = [*([] if all(moments) else [empty]), *(_short(each, zone) for each in known)]
    return " to ".join(dict.fromkeys([ends[0], ends[-1]]))


def _short(moment: datetime, zone: ZoneInfo) -> str:
    local = moment.astimezone(zone)
    year = "" if local.year == campus().now().astimezone(zone).year else f" {local.year}"
    return f"{local:%a} {local.day} {local:%b}{year}, {local:%H:%M}"
