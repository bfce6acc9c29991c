"""The gradebook as a table, and as a file for an LMS."""

from collections.abc import Sequence

import streamlit as st

from quizkit.course.access import Person
from quizkit.course.people import members
from quizkit.course.people.classes import Class
from quizkit.course.quizzes import scores
from quizkit.course.reports import gradebook
from quizkit.lms import gradebooks
from quizkit.web.http import downloads
from quizkit.web.shell import sitemap, ui
from quizkit.web.shell.server import campus
from quizkit.web.staff import choices

_ROW_HEIGHT, _MOST_ROWS = 35, 15  # pixels; and the rows in view, of a table that scrolls
_NEXT_STEP = {
    "plain": "This table, for a spreadsheet.",
    "canvas": "In Canvas's Gradebook, choose Import. It offers to create an assignment for each new title.",
    "moodle": "In Moodle's Grades, choose Import, and map the first column to the user field of the same name.",
    "blackboard": "In the Grade Center, choose Work Offline and then Upload.",
    "brightspace": "In Brightspace's Grades, choose Import, and let it create the new grade items.",
}


def show(person: Person, taught: Class) -> None:
    active_only = st.session_state.get("active-only", False)
    section = choices.section(person, taught, key=f"grades-{taught.id}", address="section")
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
        looks[title] = st.column_config.Column(short, alignment="left", help=ui.literal(title))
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
