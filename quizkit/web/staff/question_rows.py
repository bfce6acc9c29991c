"""The rows of the quiz form in which questions are chosen."""

from dataclasses import dataclass

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people.classes import Class
from quizkit.course.quizzes.questions import MAX_QUESTIONS, Question
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.web.shell import picker
from quizkit.web.shell.server import campus


@dataclass
class Rows:
    """Each question has a number that is never used again, and so can key its widgets."""

    questions: dict[int, Question | None]
    made: int
    key: str


def ask(person: Person, taught: Class, plan: QuizPlan, key: str) -> list[dict[str, object]]:
    first: dict[int, Question | None] = dict(enumerate(plan.questions)) or {0: None}
    edit: Rows = st.session_state.setdefault(f"questions-{key}", Rows(first, len(first), key))
    catalogue, sources = campus().catalogue, {}
    for topic in catalogue.topics.values():
        pool = catalogue.templates_on(topic.id)
        sources[f"topic:{topic.id}"] = f"{topic.title}: any of its {len(pool)}, at random"
        for each in pool:
            kind = " (prediction)" if each.kind == "predict" else ""
            sources[f"template:{each.id}"] = f"{topic.title}: {each.title}{kind}"

    def add() -> None:
        edit.questions[edit.made], edit.made = None, edit.made + 1

    def remove(row: int) -> None:
        edit.questions.pop(row, None)

    chosen = []
    with st.container():  # so that nothing below moves when a row comes or goes
        for number, (row, question) in enumerate(list(edit.questions.items()), 1):
            key = f"{edit.key}-{row}"
            with st.container(horizontal=True, vertical_alignment="bottom"):
                chosen.append(_question(number, question, sources, key))
                st.button("Remove", f"remove-{key}", type="tertiary", on_click=remove, args=(row,))
    st.button("Add a question", f"add-{edit.key}", icon=":material/add:", on_click=add)
    return chosen


def _question(number: int, was: Question | None, sources: dict[str, str], key: str) -> dict[str, object]:
    start = None if was is None else f"template:{was.template}" if was.template else f"topic:{was.topic}"
    if start and start not in sources:
        sources = {**sources, start: f"{start.partition(':')[2]} (no longer in the catalogue)"}
    source = picker.optional(f"Question {number}", sources, key=f"source-{key}", start=start)
    count = st.number_input("How many", 1, MAX_QUESTIONS, was.count if was else 1, key=f"count-{key}", width=90)
    points = st.number_input(
        "Points each", 0.0, None, float(was.points) if was else 1.0, 1.0, "%.10g", f"points-{key}", width=90
    )
    kind, _, id = (source or "").partition(":")
    return {**({kind: id} if source else {}), "count": count, "points": str(round(points, 4))}
