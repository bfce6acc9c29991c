"""The quiz form's settings for who sits it, when, and with which access code."""

from dataclasses import dataclass

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people import sections
from quizkit.course.people.classes import Class
from quizkit.course.quizzes.quiz_plan import QuizPlan, Section
from quizkit.course.rosters import sectioning
from quizkit.phrases import counted
from quizkit.web.shell import picker, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import date_box

_INHERITED = "The quiz's own"


@dataclass(frozen=True)
class TypedSection:
    name: str
    opens: date_box.TypedDate
    due: date_box.TypedDate
    access_code: str

    def read(self) -> dict[str, object]:
        """Refuses a date that cannot be read."""
        times = {"opens": self.opens.moment(), "due": self.due.moment()}
        return {"name": self.name, "access_code": self.access_code, **times}


def ask(person: Person, taught: Class, plan: QuizPlan, key: str) -> list[TypedSection]:
    """The choice is among the roster's sections, and any others that the quiz already names."""
    sizes = {name: size for name, size in sectioning.sizes(campus(), person, taught.id).items() if name}
    stored = {sections.key(each.name): each for each in plan.sections}
    known = {sections.key(name): Section.model_construct(name=name) for name in sizes} | stored
    if not known:
        ui.small("It is for the whole class. To give sections their own times, first make them under Roster.")
        return []
    size_of = {sections.key(name): size for name, size in sizes.items()}
    names = {id: each.name for id, each in known.items()}
    chosen = picker.several(
        "Assign to sections", names, key=f"sections-{key}", start=stored, placeholder="The whole class"
    )
    return [_one(known[id], size_of.get(id, 0), taught, f"section-{key}-{id}") for id in chosen]


def _one(section: Section, size: int, taught: Class, key: str) -> TypedSection:
    with st.container(border=True, key=key):
        ui.subheading(f"Section {section.name} ({counted(size, 'student')})")
        left, right = st.columns(2)
        with left:
            opens = date_box.ask("Opens", section.opens, taught.zone, f"opens-{key}", empty=_INHERITED, of=section.name)
        with right:
            due = date_box.ask(
                "Due", section.due, taught.zone, f"due-{key}", due=True, empty=_INHERITED, of=section.name
            )
        code = st.text_input(
            "Its access code", section.access_code, 40, f"code-{key}", placeholder=_INHERITED, width=260
        )
    return TypedSection(section.name, opens, due, code)
