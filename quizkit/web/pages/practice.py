"""Practice, one exercise after another. The address names the task, so a refresh brings it back as it was."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.answering import next_task, syllabus
from quizkit.course.work import cards
from quizkit.course.work.cards import Card
from quizkit.errors import Forbidden, Refused, Unavailable
from quizkit.web.player import exercise, feedback
from quizkit.web.shell import ui, visit
from quizkit.web.shell.server import campus


@visit.page
def show() -> None:
    step: tuple[str, bool] | None = st.session_state.pop("step", None)
    template = st.query_params.get("template", "")
    try:
        person = visit.person()
        if step:
            template = next_task.following(campus(), person, step[0]) if step[1] else step[0]
        if step or not (card := _addressed(person)):
            template = template or next_task.first(campus(), person, st.query_params.get("topic"))
            card = cards.own(campus(), person, next_task.open_template(campus(), person, template))
            st.query_params.from_dict({"template": template, "task": str(card.id)})
    except Refused as error:
        ui.title("Practice")
        ui.note(str(error), "warning")
        if isinstance(error, Unavailable):
            st.button("Try again", type="primary")
        else:
            st.button("Go to another exercise", type="primary", on_click=_step(template, past=True))
        return
    ui.title(card.title)
    _chooser(person, card)
    exercise.show(card, _onward)


def _addressed(person: Person) -> Card | None:
    if task_id := visit.number("task"):
        with suppress(Forbidden):  # a link from a classmate opens a variant of one's own
            card = cards.own(campus(), person, task_id)
            if not card.in_quiz and st.query_params.get("template", card.template) == card.template:
                return card
    return None


def _chooser(person: Person, card: Card) -> None:
    title = campus().catalogue.topic_title
    label = f"{feedback.kind(card)} · {title(card.topic)} · Change"
    chooser = st.popover(label, type="tertiary", key=f"chooser-{card.id}", on_change="rerun")
    if not chooser.open:
        return
    offered = syllabus.offer(campus(), person)
    at = offered.topics.index(card.topic) if card.topic in offered.topics else 0
    with chooser:
        for template in offered.on(st.selectbox("Topic", offered.topics, at, title) or ""):
            label = template.title + " (predict first)" * (template.kind == "predict")
            st.button(label, f"choose-{template.id}", type="tertiary", on_click=_step(template.id))


def _onward(card: Card) -> None:
    st.button("Next exercise", f"next-{card.id}", type="primary", on_click=_step(card.template, past=True))
    st.button("Try another like this", f"again-{card.id}", on_click=_step(card.template))


def _step(template: str, *, past: bool = False) -> Callable[[], None]:
    """A button's callback that goes to a template, or `past` it to the next."""

    def take() -> None:
        st.session_state["step"] = (template, past)
        visit.redraw_page()

    return take
