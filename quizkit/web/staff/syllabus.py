"""One table in which an instructor orders, renames, dates and hides a class's topics and templates."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import streamlit as st

from quizkit.authoring.catalogue import Catalogue
from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import arranging
from quizkit.course.answering.outline import Note, Outline
from quizkit.course.campus import Campus
from quizkit.course.people.classes import Class
from quizkit.course.quizzes.questions import NOUNS
from quizkit.phrases import counted
from quizkit.web.shell import actions, ui, visit
from quizkit.web.shell.server import campus
from quizkit.web.staff import class_choice, date_box

_STYLE = ui.asset("tables.css")
_POSITION, _DATE, _HIDDEN, _MORE = 64, 170, 90, 130  # widths in pixels


@dataclass(frozen=True)
class _Line:
    """A topic or a template. Each box is keyed by what is stored, so it starts afresh when that changes."""

    person: Person
    taught: Class
    kind: str
    id: str
    title: str
    note: Note
    save_note: Callable[[Campus, Person, int, str, Note], None]
    move: Callable[[Campus, Person, int, str, int], None]
    boxes: dict[str, str] = field(default_factory=dict)  # the key of each text box, by its label

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.taught.id}-{self.id}"

    @property
    def locked(self) -> bool:
        return self.taught.role is not Role.INSTRUCTOR

    def text(self, label: str, stored: str, *, width: int | None = None, placeholder: str = "") -> str:
        key = self.boxes[label] = f"{label}-{self.key}-{stored}"
        return st.text_input(
            label, stored, key=key, placeholder=placeholder, disabled=self.locked, width=width or "stretch"
        )

    def save(self, note: Note, news: str, *saved: str) -> None:
        self.save_note(campus(), self.person, self.taught.id, self.id, note)
        self.done(news, *saved)

    def done(self, news: str, *saved: str) -> None:
        """Reset the `saved` boxes, so that they show what was stored. A change in another is saved by the next run."""
        for label in saved:
            del st.session_state[self.boxes[label]]
        actions.done(news)


def show() -> None:
    person, taught = class_choice.chosen_class("Syllabus")
    outline = arranging.of_class(campus(), person, taught.id)
    catalogue = outline.arrange(campus().catalogue)
    st.markdown(
        "What your students can practise and explore, in their order. Each change is saved as you make it. "
        "Quizzes can still use what is hidden or not yet released."
    )
    ui.small(f"Dates are in {taught.zone}. Write them as 2027-03-15 or 2027-03-15 14:30.")
    st.html(
        f'<style>{_STYLE}</style><div class="qk-head qk-syllabus" aria-hidden="true" '
        f'style="grid-template-columns: {_POSITION}px 1fr {_DATE}px {_HIDDEN}px {_MORE}px">'
        "<span>Position</span><span>Name</span><span>Release on</span></div>"
    )
    with st.container(gap="xsmall"):
        for position, topic in enumerate(catalogue.topics.values(), 1):
            note = outline.on_topic(topic.id)
            line = _Line(
                person, taught, "topic", topic.id, topic.title, note, arranging.note_topic, arranging.move_topic
            )
            with st.container(key=f"syllabus-{topic.id}", gap="xsmall"):
                count = counted(len(catalogue.templates_on(topic.id)), "template")
                if _draw_line(line, position, partial(st.toggle, count, key=f"unfold-{line.key}", width=_MORE)):
                    with st.container(key=f"open-{line.key}", gap="xsmall"):
                        _topic_details(line, catalogue, outline)


def _draw_line(line: _Line, position: int, last_cell: Callable[[], object]) -> object:
    """Draw the line, and save whatever differs from what is stored. Gives the value of its last cell."""
    note, zone = line.note, line.taught.zone
    with st.container(horizontal=True, vertical_alignment="center", key=f"line-{line.key}"):
        typed_position = line.text("Position", str(position), width=_POSITION).strip()
        title = line.text("Name", line.title)
        date = line.text("Release on", date_box.written(note.released_at, zone), width=_DATE, placeholder="Open now")
        hidden = st.checkbox(
            "Hidden", note.hidden, f"hidden-{line.key}-{note.hidden}", disabled=line.locked, width=_HIDDEN
        )
        last = last_cell()
    with st.container(), visit.explained():
        if hidden != note.hidden:
            line.save(replace(note, hidden=hidden), f"“{line.title}” is {'hidden' if hidden else 'no longer hidden'}.")
        if title != line.title:
            news = f"is now “{title.strip()}”" if title.strip() else "has its author's name"
            line.save(replace(note, title=title), f"“{line.title}” {news}.", "Name")
        if typed_position != str(position):
            number = int(typed_position) if typed_position.isdecimal() and len(typed_position) < 9 else 0
            line.move(campus(), line.person, line.taught.id, line.id, number)
            line.done(f"“{line.title}” is now number {number}.", "Position")
        if date != date_box.written(note.released_at, zone):
            moment = date_box.TypedDate("Release on", date, note.released_at, zone, due=False).moment()
            news = f"is released {times.shown(moment, zone)}" if moment else "has no release date"
            line.save(replace(note, released_at=moment), f"“{line.title}” {news}.", "Release on")
    return last


def _topic_details(topic: _Line, catalogue: Catalogue, outline: Outline) -> None:
    note, unit = topic.note, catalogue.topic(topic.id).unit
    with st.container(horizontal=True):
        new_unit = topic.text("Unit", unit, width=300, placeholder="The heading over it on Home")
        reading = topic.text("Reading", note.reading, placeholder="A reference or a link, shown with the illustration")
    with st.container(), visit.explained():
        if (new_unit, reading) != (unit, note.reading):
            topic.save(replace(note, unit=new_unit, reading=reading), f"Saved “{topic.title}”.", "Unit", "Reading")
    for position, each in enumerate(catalogue.templates_on(topic.id), 1):
        about = ("template", each.id, each.title, outline.on_template(each.id))
        line = _Line(topic.person, topic.taught, *about, arranging.note_template, arranging.move_template)
        words = NOUNS[each.kind].capitalize() if each.practice else "Secret: only in quizzes"
        _draw_line(line, position, partial(st.caption, words, width=_MORE))
