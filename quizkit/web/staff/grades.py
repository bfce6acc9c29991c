"""Grades: the gradebook, every response, and corrections to them."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.people import members
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import scores
from quizkit.course.reports import attempts, gradebook, responses
from quizkit.course.reports.attempts import Placing
from quizkit.course.rosters import enrolment
from quizkit.lms import gradebooks
from quizkit.lms.responses import decimal
from quizkit.web.http import downloads
from quizkit.web.shell import picker, sitemap, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import corrections, late, sections, students, teaching

_ROW_HEIGHT, _MOST_ROWS = 35, 15  # pixels; and the rows in view, of a table that scrolls
_NEXT_STEP = {
    "plain": "This table, for a spreadsheet.",
    "canvas": "In Canvas's Gradebook, choose Import. It offers to create an assignment for each new title.",
    "moodle": "In Moodle's Grades, choose Import, and map the first column to the user field of the same name.",
    "blackboard": "In the Grade Center, choose Work Offline and then Upload.",
    "brightspace": "In Brightspace's Grades, choose Import, and let it create the new grade items.",
}


def show() -> None:
    person, taught = teaching.chosen_class("Grades")
    parts = {"Gradebook": _gradebook, "Responses": _responses, "Late text": late.show, "Corrections": corrections.show}
    names = {title: title.lower().replace(" ", "-") for title in parts}
    wanted = next((title for title, name in names.items() if name == st.query_params.get("view")), "Gradebook")

    def changed() -> None:
        st.query_params["view"] = names[st.session_state["grades-tab"]]

    st.session_state["grades-tab"] = wanted
    for tab, part in zip(st.tabs(list(parts), key="grades-tab", on_change=changed), parts.values(), strict=True):
        if tab.open:
            with tab:
                part(person, taught)


def _gradebook(person: Person, taught: Class) -> None:
    active_only = st.session_state.get("active-only", False)
    section = sections.filter_box(person, taught, key=f"grades-{taught.id}", address="section")
    book = gradebook.of_class(campus(), person, taught.id, active_only=active_only, section=section)
    if active_only or not all(line.student.active for line in book.lines):
        st.toggle("Leave out inactive students", key="active-only")
    if not book.lines:
        st.markdown("This class has no students yet.")
        sitemap.link("roster", "Import a roster", icon=":material/upload:")
    elif not book.titles:
        st.markdown("This class has no quiz yet. Practice is never graded.")
        sitemap.link("quiz-builder", "Build a quiz", icon=":material/add:")
    else:
        _table(book)
        _download(book, taught, active_only, section)


def _table(book: gradebook.Gradebook) -> None:
    header, *rows = gradebooks.plain(book).rows
    columns = dict(zip(header, zip(*rows, strict=True), strict=True))
    # The scores follow the name and keep to the left, or a narrow screen would show what look like blanks.
    table: dict[str, Sequence[object]] = {"Name": list(members.names([line.student for line in book.lines]).values())}
    table |= {title: [float(c) if c else None for c in cells] for title, cells in gradebooks.totals(book).items()}
    for at, title in enumerate(gradebooks.headings(book)):
        table[title] = _scores([line.cells[at] for line in book.lines])
    table |= {title: cells for title, cells in columns.items() if title not in table and any(cells)}
    looks = {title: st.column_config.Column(alignment="left", pinned=title == "Name") for title in table}
    # A quiz goes by its id, since a screen has room for only four titles.
    ids = [plan.id for plan in book.quizzes] + book.titles[len(book.quizzes) :]
    for title, id, most in zip(gradebooks.headings(book), ids, book.maxima, strict=True):
        short = f"{id} / {scores.shown(most)}"
        looks[title] = st.column_config.Column(short, alignment="left", help=sitemap.literal(title))
    height = _ROW_HEIGHT * (min(len(book.lines), _MOST_ROWS) + 1) + 3
    st.dataframe(table, height=height, hide_index=True, placeholder="", column_config=looks)
    ui.small(
        "A quiz's heading is its id and its points: point at it for its title. A blank is a quiz that was not handed "
        "in. A 0 was handed in and earned nothing. A total is out of the quizzes that have opened for that student, "
        "less any that they are excused from. Set weights, and drop the lowest score, in your LMS."
    )


def _scores(cells: Sequence[gradebook.Cell]) -> Sequence[object]:
    """Numbers or, with a remark in the column, text that is padded so that it still sorts by score."""
    shown = ["" if cell.score is None else scores.shown(cell.score) for cell in cells]
    if not any(cell.remark for cell in cells):
        return [float(text) if text else None for text in shown]
    digits = [len(text.partition(".")[0]) for text in shown]
    widest = max(digits)
    return [
        "\N{FIGURE SPACE}" * (widest - count) + text + (f" ({cell.remark})" if cell.remark else "")
        if text
        else str(cell.remark or "")
        for cell, text, count in zip(cells, shown, digits, strict=True)
    ]


def _download(book: gradebook.Gradebook, taught: Class, active_only: bool, section: str | None) -> None:
    ui.heading("Download")
    layout = st.radio("Layout", list(gradebooks.LAYOUTS), format_func=str.title, horizontal=True)
    sheet = gradebooks.LAYOUTS[layout](book)
    ui.small(_NEXT_STEP[layout] + ("" if section is None else " It holds only the section chosen above."))
    for warning in sheet.warnings:
        ui.note(warning, "warning")

    def content(asking: Person) -> bytes:
        """Read again at the click, since the page may have stood open while its reader lost their role."""
        current = gradebook.of_class(campus(), asking, taught.id, active_only=active_only, section=section)
        return gradebooks.LAYOUTS[layout](current).content()

    downloads.button("Download the gradebook", f"{taught.slug}-gradebook-{layout}.csv", content)


def _responses(person: Person, taught: Class) -> None:
    left, right = st.columns(2)
    with left:
        everyone = enrolment.everyone(campus(), person, taught.id)
        enrolled = [each for each in everyone if each.role is Role.STUDENT]
        student = students.choose("Student", enrolled, "Everyone", key=f"responses-student-{taught.id}")
    with right:
        titles = teaching.quiz_titles(person, taught)
        quiz_id = picker.optional("Quiz", titles, key="responses-quiz", placeholder="All quizzes, and practice")
    person_id = student.person_id if student else None
    # Where each page that was turned to begins.
    turned: list[int] = st.session_state.setdefault(f"responses-{taught.id}-{person_id}-{quiz_id}", [])
    before = turned[-1] if turned else None
    rows, older = responses.page(campus(), person, taught.id, before=before, person_id=person_id, quiz_id=quiz_id)
    if not rows and not turned:
        st.markdown("No answers yet. Practice appears here at once, and a quiz when it is handed in.")
        return
    placings = attempts.of_tasks(campus(), person, taught.id, {row.item_id for row in rows})
    st.dataframe([_shown(row, taught, placings.get(row.item_id)) for row in rows], hide_index=True, placeholder="")
    first = len(turned) * responses.PAGE
    ui.small(f"Responses {first + 1:,} to {first + len(rows):,}, newest first. Times are in {taught.zone}.")
    with st.container(horizontal=True):
        if older or turned:
            if st.button("Newer", disabled=not turned):
                del turned[-1:]
                st.rerun()
            if st.button("Older", disabled=not older) and older:
                turned.append(rows[-1].response_id)
                st.rerun()
        downloads.responses_link(taught)


def _shown(row: responses.Response, taught: Class, placing: Placing | None) -> dict[str, object]:
    return {
        "Time": times.in_figures(row.time, taught.zone),
        "Student": row.name,
        "Template": row.template,
        "Answer": row.text,
        "Status": row.status,
        "Score": float(decimal(row.score)),
        "Mistake": row.mistake,
        "In": row.quiz or row.mode,
        "Attempt": str(placing or ""),
        "Part": row.part,
        "Try": row.attempt,
        "Draws": row.draws,
        "Login": row.login,
        "Correction": row.correction,
    }
