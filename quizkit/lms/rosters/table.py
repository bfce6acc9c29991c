"""A roster file as a header and the rows below it, which can be read under any choice of columns."""

from collections.abc import Iterable, Iterator, Sequence

from quizkit.course.rosters.enrolment import Roster
from quizkit.errors import Refused
from quizkit.lms.rosters import columns, sheets, students
from quizkit.lms.rosters.columns import FACTS, Columns
from quizkit.lms.rosters.headings import IDENTIFYING, about_someone_else


class RosterTable:
    """With no header that we know and no column chosen, it is read as a plain list of names and addresses."""

    def __init__(self, content: bytes) -> None:
        self._rows = sheets.rows_of(content)
        known = sheets.header_among(self._rows)
        self._at = _unknown_header(self._rows) if known is None else known
        self.header = [] if self._at is None else self._rows[self._at][1]
        self._body = [] if self._at is None else [cells for _, cells in self._rows[self._at + 1 :]]
        self.guessed = columns.guess(self.header, self._body)
        # A row that names no name or status may be a plain list's title, such as "Section,A".
        self._plain = known is None and not {"name", "first", "last", "status"} & set(self.guessed)
        if self._plain:
            self.guessed = {}

    def choose(self, choices: Iterable[str]) -> Columns:
        """Our guess, corrected by choices such as `email=Campus Email`."""
        chosen = {fact: where for text in choices for fact, where in columns.choice(self.header, text).items()}
        return columns.corrected(self.guessed, chosen)

    def describe(self, used: Columns) -> list[str]:
        """Which column became what, and which were not read."""
        if self._is_plain_list(used):
            return ["No header was recognised, so each line is read as a name and an email address."]
        read = "; ".join(f"{FACTS[fact]} from {columns.listed(self.header, where)}" for fact, where in used.items())
        unread = self._unread(used)
        return [
            f"Read: {read or 'nothing'}.",
            *([f"Not read: {columns.listed(self.header, unread)}."] if unread else []),
        ]

    def roster(self, used: Columns) -> Roster:
        if self._at is None or self._is_plain_list(used):
            return students.in_plain_list(self._rows)
        if not IDENTIFYING & set(used):
            unread = self._unread(used)
            others = f", or choose one of the columns not read: {columns.listed(self.header, unread)}" if unread else ""
            raise Refused(
                f"Row {self._rows[self._at][0]}, the header, has no column that tells students apart. "
                f"Head one Email, Username or Student ID{others}."
            )
        return students.under_header(self._rows, self._at, used, list(self._warnings(used)))

    def _is_plain_list(self, used: Columns) -> bool:
        if used or not self._plain or any(map(about_someone_else, self.header[1:])):
            return False
        return self._at is None or any("@" in "".join(cells) for cells in self._body[: sheets.TOP_ROWS])

    def _unread(self, used: Columns) -> list[int]:
        read = {at for where in used.values() for at in where}
        top = self._body[: sheets.TOP_ROWS]
        return [
            at for at, cell in enumerate(self.header) if at not in read and (cell.strip() or columns.cells_at(at, top))
        ]

    def _warnings(self, used: Columns) -> Iterator[str]:
        top = self._body[: sheets.TOP_ROWS]
        if not {"name", "first", "last"} & set(used):
            yield "No column is read as a name, so new students are named by their login, address or id."
        elif "name" not in used and len(lacking := {"first", "last"} - set(used)) == 1:
            yield f"No column is read as the {FACTS[lacking.pop()].lower()}."
        addresses = [at for at in self._unread(used) if any("@" in cell for cell in columns.cells_at(at, top))]
        if addresses and "email" not in used:
            yield f"The addresses under {columns.listed(self.header, addresses)} are not taken as the students' own."
        for at in used.get("student_id", ()):
            if columns.cells_at(at, top)[:3] == ["1", "2", "3"]:
                yield f"{columns.label(self.header, at)} is read as the student id, but seems only to number the rows."


def read(content: bytes) -> Roster:
    """The students in a roster file, whatever its name or layout."""
    table = RosterTable(content)
    return table.roster(table.choose([]))


def _unknown_header(rows: Sequence[sheets.Row]) -> int | None:
    """The first of the fullest rows, unless it holds an address or a number, as a student's would."""
    filled = [[cell.strip() for cell in cells if cell.strip()] for _, cells in rows[: sheets.TOP_ROWS]]
    fullest = max(filled, key=len, default=[])
    if len(fullest) < 2 or len(rows) < 2 or any("@" in cell or cell.isdigit() for cell in fullest):
        return None
    return filled.index(fullest)
