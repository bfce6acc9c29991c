"""A gradebook as a CSV file: plain, or laid out for an LMS to import."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from quizkit import spreadsheet
from quizkit.course.people.members import Details
from quizkit.course.quizzes import scores
from quizkit.course.reports.gradebook import Gradebook, Remark, StudentScores
from quizkit.course.rosters import matching
from quizkit.phrases import some

_CANVAS_TOTALS = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")


@dataclass(frozen=True)
class GradeFile:
    """A file's rows, header first, and what to know before using it."""

    rows: list[list[str]]
    warnings: Sequence[str] = ()
    for_excel: bool = False
    quote_all: bool = False

    def content(self) -> bytes:
        return b"".join(spreadsheet.chunks(self.rows, for_excel=self.for_excel, quote_all=self.quote_all))


def plain(book: Gradebook) -> GradeFile:
    """A cell holds a score or a remark, never both, so that a spreadsheet can add it up."""
    header = ["Name", "Login", "Email", "Student ID", "Section", "Status", *headings(book)]
    rows = []
    for line in book.lines:
        student, details = line.student, line.student.details
        who = (details.name, student.login, details.email, details.student_id, details.section)
        cells = [scores.shown(cell.score) if cell.score is not None else str(cell.remark or "") for cell in line.cells]
        rows.append([*who, "active" if student.active else "inactive", *cells])
    for heading, column in (totals(book) | _remarked(book)).items():
        header.append(heading)
        for row, cell in zip(rows, column, strict=True):
            row.append(cell)
    return GradeFile([header, *rows], _not_handed_in(book), for_excel=True)


def headings(book: Gradebook) -> list[str]:
    return [f"{title} (out of {scores.shown(most)})" for title, most in zip(book.titles, book.maxima, strict=True)]


def totals(book: Gradebook) -> dict[str, list[str]]:
    """One column, or two if the possible points differ between students."""
    earned, possible = _shown(line.total for line in book.lines), _shown(line.possible for line in book.lines)
    if len(set(possible)) == 1:
        return {f"Total (out of {possible[0]})": earned}
    return {"Total": earned, "Out of": possible}


def _remarked(book: Gradebook) -> dict[str, list[str]]:
    """A column for each remark that can go with a score, naming the quizzes that have it. Empty ones are left out."""
    titles = book.titles
    columns = {
        remark.capitalize(): ["; ".join(_having(remark, titles, line)) for line in book.lines]
        for remark in (Remark.LATE, Remark.STUCK)
    }
    return {heading: column for heading, column in columns.items() if any(column)}


def _having(remark: Remark, titles: Sequence[str], line: StudentScores) -> list[str]:
    return [title for title, cell in zip(titles, line.cells, strict=True) if cell.remark is remark]


def _naming(book: Gradebook, remark: Remark, warning: str) -> list[str]:
    titles = book.titles
    found = [f"{line.student.label} in “{title}”" for line in book.lines for title in _having(remark, titles, line)]
    return [f"{warning}: {some(found)}."] if found else []


def _not_handed_in(book: Gradebook) -> list[str]:
    return _naming(book, Remark.STUCK, "An attempt could not be handed in, so its points are missing from this file")


def _unassigned(book: Gradebook) -> list[str]:
    counts = Counter(title for line in book.lines for title in _having(Remark.UNASSIGNED, book.titles, line))
    where = ", ".join(f"{count:,} in “{title}”" for title, count in counts.items())
    warning = "Blank because the quiz is not assigned to their section, which the LMS must not count as a zero"
    return [f"{warning}: {where}."] if counts else []


def canvas(book: Gradebook) -> GradeFile:
    """Canvas finds these five columns by their position, and a student by the first of them that it knows."""
    rows, warnings = _students(
        book,
        lambda who: (who.name, who.lms_id, who.student_id, who.login or who.email, who.section),
        "name",
        excused="EX",
    )
    for title in book.titles:
        if total := _CANVAS_TOTALS.search(title):
            warnings.append(f"Canvas will ignore “{title}”, because its title contains “{total[0]}”. Rename the quiz.")
        elif number := re.search(r"\((\d+)\)$", title):
            warnings.append(f"Canvas will take the {number[1]} in “{title}” for the id of one of its assignments.")
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *book.titles]
    possible = ["Points Possible", "", "", "", "", *_shown(book.maxima)]
    return GradeFile([header, possible, *rows], warnings)


def moodle(book: Gradebook) -> GradeFile:
    """Moodle finds students by one column: here the one that the most of them have."""
    keys: dict[str, Callable[[Details], tuple[str]]] = {
        "Email address": lambda who: (who.email,),
        "ID number": lambda who: (who.student_id,),
        "Username": lambda who: (who.login,),
    }
    heading = max(keys, key=lambda each: sum(any(keys[each](_known_as(line))) for line in book.lines))
    rows, warnings = _students(book, keys[heading], heading)
    return GradeFile([[heading, *book.titles], *rows], [*warnings, *_moodle_warnings(book, rows)])


def _moodle_warnings(book: Gradebook, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Its file has no way to give a maximum, or to leave a grade as it is."""
    maxima = zip(book.titles, book.maxima, strict=True)
    if needed := [f"{scores.shown(points)} for “{title}”" for title, points in maxima]:
        yield (
            "Do not map a column to “New grade item”: Moodle makes that out of 100, so 12 out of 12 becomes 12%. "
            f"Add each grade item first, with its maximum grade: {', '.join(needed)}."
        )
    blanks = {title: sum(not row[at] for row in rows) for at, title in enumerate(book.titles, 1)}
    if where := [f"{count:,} in “{title}”" for title, count in blanks.items() if count]:
        yield (
            "A blank cell erases any grade that Moodle holds for that student, such as one entered by hand. "
            f"Blank here: {', '.join(where)}."
        )


def blackboard(book: Gradebook) -> GradeFile:
    rows, warnings = _students(book, lambda who: (who.login or who.email,), "username")
    warnings += _without_username(book.lines)
    warnings.append(
        "Blackboard makes a new text column, worth no points, for each quiz. To fill a column that exists, replace the "
        "quiz's heading with that column's own from a Grade Center download."
    )
    return GradeFile([["Username", *book.titles], *rows], warnings, quote_all=True)


def brightspace(book: Gradebook) -> GradeFile:
    rows, warnings = _students(
        book, lambda who: (who.student_id, who.login or ("" if who.student_id else who.email)), "id or username"
    )
    warnings += _without_username(line for line in book.lines if not line.student.details.student_id)
    header = ["OrgDefinedId", "Username", *(f"{title} Points Grade" for title in book.titles), "End-of-Line Indicator"]
    return GradeFile([header, *([*row, "#"] for row in rows)], warnings)


LAYOUTS: dict[str, Callable[[Gradebook], GradeFile]] = {
    each.__name__: each for each in (plain, canvas, moodle, blackboard, brightspace)
}


def _students(
    book: Gradebook, identifiers: Callable[[Details], Sequence[str]], key: str, *, excused: str = ""
) -> tuple[list[list[str]], list[str]]:
    """A row for each student whom the LMS can tell from the others, and warnings about those it may not know.

    `key` names what `identifiers` gives, for a warning. `excused` is what the LMS takes for an excused quiz, if any.
    """
    listed = [line.student.details for line in book.lines if line.student.details.identified]
    on_roster = {value for details in listed for _, value in matching.keys(details)}
    on_roster |= {details.name.casefold() for details in listed}
    rows, keyless, twins, unlisted, inactive = [], [], [], [], []
    for line in book.lines:
        student, cells = line.student, identifiers(_known_as(line))
        if not any(cells):
            keyless.append(line)
        # Or else anyone could choose a classmate's address as their login, and overwrite that classmate's grades.
        elif not student.details.identified and on_roster & {cell.casefold() for cell in cells}:
            twins.append(line)
        else:
            scored = zip(line.cells, _shown(line.scores), strict=True)
            rows.append([*cells, *(excused if cell.remark is Remark.EXCUSED else text for cell, text in scored)])
            if not student.active:
                inactive.append(line)
            elif listed and not student.details.identified:
                unlisted.append(line)
    return rows, [
        *_about(keyless, f"Left out, because the roster gives them no {key}"),
        *_about(twins, "Left out until they open their claim link, because a place on the roster has their details"),
        *_about(unlisted, "Not on the imported roster, so listed under the login that they chose"),
        *_about(inactive, "Inactive, so the LMS may no longer know them and may refuse the file"),
        *([] if excused else _naming(book, Remark.EXCUSED, "Excused, and blank here, so exempt them in the LMS")),
        *_unassigned(book),
        *_not_handed_in(book),
    ]


def _known_as(line: StudentScores) -> Details:
    """The roster's facts or, only for someone who is not on it, the login that they chose."""
    details, login = line.student.details, line.student.login
    return details if details.identified else details._replace(login=login, email=login if "@" in login else "")


def _without_username(lines: Iterable[StudentScores]) -> list[str]:
    guessed = [line for line in lines if line.student.details.email and not line.student.details.login]
    return _about(guessed, "Listed by email address, because the roster gives them no username")


def _about(lines: Sequence[StudentScores], warning: str) -> list[str]:
    return [f"{warning}: {some([line.student.label for line in lines])}."] if lines else []


def _shown(points: Iterable[Fraction | None]) -> list[str]:
    return ["" if each is None else scores.shown(each) for each in points]
