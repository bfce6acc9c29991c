"""From rows of text to students. What is not a student is known by what it says, never by where it stands."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from quizkit import spreadsheet
from quizkit.course.people.members import Details
from quizkit.course.rosters.enrolment import Roster
from quizkit.errors import Refused
from quizkit.lms.rosters import sheets, statuses
from quizkit.lms.rosters.columns import Columns
from quizkit.lms.rosters.headings import IDENTIFYING, plain
from quizkit.lms.rosters.sheets import Row
from quizkit.phrases import counted, some

MAX_CELL = 254  # the longest that an email address can be

_ADDRESS = re.compile(r"[^\s@<>,;:()\"]+@[^\s@<>,;:()\"]+")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u2060\ufeff\u202a-\u202e]")
_NOTHING = {"-", "–", "—", "n/a", "#n/a", "null", "none"}
_ABOUT_GRADES = re.compile(
    "pointspossible|(manual|automatic)posting|(muted|(due|assigned)?dates?|due|deadline|weight(ing|s)?|category|outof|"
    "(max(imum)?|possible|total)?(points|pts|score|marks)(available)?|maximum|median|(class|course)(average|mean))$"
)
_SUMMARY = re.compile(r"\W*((grand |sub)?totals?|sum|average|mean|count)?\W*", re.IGNORECASE)
_NOTE = re.compile(r"\d|[:#]|^(total|end|notes?|generated|exported|printed)\b", re.IGNORECASE)
_NOT_STUDYING = re.compile("teach|instructor|lecturer|professor|tutor|grader|designer|observer|manager|staff|^ta$")

Facts = dict[str, str]


class _Unclear(Exception):
    """What is wrong with a row, to follow the words "Row 5"."""


def in_plain_list(rows: Sequence[Row]) -> Roster:
    at = next((index for index, (_, cells) in enumerate(rows) if "@" in "".join(cells)), len(rows))
    return _roster(rows[:at], rows[at:], _facts_in_plain_list, [])


def under_header(rows: Sequence[Row], at: int, columns: Columns, warnings: Sequence[str]) -> Roster:
    """`at` is the index of the header among `rows`."""
    header = rows[at][1]
    positions = {fact: where for fact, where in columns.items() if fact != "status"}
    unknown: Counter[str] = Counter()

    def facts_of(cells: Sequence[str]) -> Facts:
        if cells == header:
            return {}
        facts = _facts_under_header(positions, len(header), cells)
        said = [(header[each], _tidy(cells[each][:100])) for each in columns.get("status", ()) if each < len(cells)]
        if left := _says_they_left(facts, said):
            return facts | {"left": left}
        strange = [cell for heading, cell in said if statuses.taking_part(heading, cell) is None]
        if strange and not _why_no_student(facts):
            unknown.update(strange)
        return facts

    roster = _roster(rows[:at], rows[at + 1 :], facts_of, warnings)
    if not unknown:
        return roster
    named = some([f"“{cell}” ({counted(count, 'row')})" for cell, count in unknown.most_common()])
    return replace(
        roster, warnings=[*warnings, f"Taken as enrolled, with a status that quizkit does not know: {named}."]
    )


def _roster(
    above: Sequence[Row], below: Sequence[Row], facts_of: Callable[[Sequence[str]], Facts], warnings: Sequence[str]
) -> Roster:
    if len(below) > sheets.MAX_ROWS:
        raise Refused(sheets.TOO_LONG)
    students, left, skipped = {}, {}, {number: f"{_quoted(cells)} is above the list" for number, cells in above}
    for number, cells in below:
        try:
            facts = facts_of(cells)
            if "left" in facts:
                left[number] = _details(facts)
                skipped[number] = f"{_quoted([facts['name'], *cells])} has {facts['left']}, so is not enrolled"
            elif reason := _why_no_student(facts):
                skipped[number] = f"{_quoted(cells)} {reason}"
            else:
                students[number] = _checked_details(facts)
        except _Unclear as unclear:
            raise Refused(f"Row {number} {unclear}") from None
    if not students and not left:
        raise Refused(
            "This file lists no students. It needs a header such as Name, Email, Student ID with students below it, "
            "or a name and an email address on each line."
        )
    return Roster(students, skipped, left, warnings)


def _facts_under_header(positions: Columns, width: int, cells: Sequence[str]) -> Facts:
    if "".join(cells[width:]).strip():
        raise _Unclear(
            f"has {len(cells)} cells, and the header {width}. Put quotation marks round a name with a comma."
        )
    facts = {}
    for fact, where in positions.items():
        values = {value for position in where if position < len(cells) and (value := _tidy(cells[position]))}
        if len(values) > 1:
            raise _Unclear(f"has both {' and '.join(map(repr, sorted(values)))} under one heading. Choose one column.")
        if values and (value := values.pop()).casefold() not in (_NOTHING if fact in IDENTIFYING else {"-"}):
            facts[fact] = value
    for fact in facts.keys() & IDENTIFYING:
        facts[fact] = _identifier(facts[fact])
    if "lms_id" in positions and facts.get("name", "").count(",") in (1, 2):  # Canvas writes "King, Martin, Jr."
        last, first, *suffix = map(str.strip, facts["name"].split(","))
        if plain(first) not in ("jr", "sr", "ii", "iii", "iv"):  # but "Martin King, Jr." in its class roster
            facts["name"] = ", ".join([f"{first} {last}".strip(), *suffix])
    if "name" not in facts:
        facts["name"] = f"{facts.get('first', '')} {facts.get('last', '')}".strip()
    return facts


def _facts_in_plain_list(cells: Sequence[str]) -> Facts:
    """A name and an address in either order, in cells of their own or as in `Ada Lee <ada@example.edu>`."""
    line = " ".join(map(_tidy, cells))
    addresses = _ADDRESS.findall(line)
    name = " ".join(re.sub(r'[<>"]|\(\s*\)|mailto:', " ", _ADDRESS.sub("", line)).split()).strip(" ,;:-–")
    if len(addresses) > 1:
        raise _Unclear("has several email addresses. Put each student on a line of their own.")
    filled = [cell for cell in cells if cell.strip()]
    if addresses and len(filled) > 2 and (re.search(r"\d", name) or len(filled) > 3 or "@" in filled[1]):
        raise _Unclear("has more than a name and an email address. Add a header, such as Name, Email, Student ID.")
    return {"name": name, "email": "".join(addresses)}


def _says_they_left(facts: Facts, said: Sequence[tuple[str, str]]) -> str:
    """What in the row says that the student has left, if anything does. `said` holds each status with its heading."""
    for heading, cell in said:
        if statuses.taking_part(heading, cell) is False:
            return f"“{cell}” under {_quoted([heading])}" if heading.strip() else f"“{cell}”"
    if len(role := facts.get("role", "")) > 2 and statuses.taking_part("Status", role) is False:  # a code is no status
        return f"the role “{role}”"
    return f"the section “{facts['section']}”" if statuses.plainly_out(facts.get("section", "")) else ""


def _why_no_student(facts: Facts) -> str:
    name = facts.get("name", "")
    known_by = {fact for fact in IDENTIFYING if facts.get(fact)}
    if not known_by:
        if _SUMMARY.fullmatch(name) or _ABOUT_GRADES.match(plain(name)) or _NOTE.search(name):
            return "is not a student"
        raise _Unclear(f"has {name!r} with no email address, login or id. Add one, or remove the row.")
    if not name and len(known_by) == 1 and "login" not in known_by:  # a label under the heading of an id or address
        label = facts[min(known_by)]
        if "@" not in label and _ABOUT_GRADES.match(plain(label)):
            return "is not a student"
    if known_by <= {"lms_id", "login"}:
        # In every language, Canvas gives its test student a random login and no id from the school.
        random_login = "lms_id" in known_by and re.fullmatch("[0-9a-fA-F]{40}", facts.get("login", ""))
        if random_login or name.casefold() == "test student":
            return "is the test student"
    if facts.get("login", "").casefold().endswith("_previewuser"):
        return "is Blackboard's preview user"
    if "role" in facts and _NOT_STUDYING.search(role := plain(facts["role"])) and "student" not in role:
        return f"has the role {facts['role']}"
    return "is not a student" if _is_footer(name, [facts[fact] for fact in known_by]) else ""


def _is_footer(name: str, identifiers: Sequence[str]) -> bool:
    """A total or a note begins in the first column, which may be any fact's. A total may also add up the ids."""
    words = [each for each in (name, *identifiers) if each and not each.isdigit()]
    if len(words) != 1 or _ADDRESS.fullmatch(words[0]):
        return False
    return bool(_SUMMARY.fullmatch(words[0])) or (not name and len(identifiers) == 1 and " " in words[0])


def _details(facts: Facts) -> Details:
    return Details(*(facts.get(fact, "") for fact in Details._fields))


def _checked_details(facts: Facts) -> Details:
    details = _details(facts)
    if details.email and not _ADDRESS.fullmatch(details.email):
        raise _Unclear(f"has {details.email!r} where an email address should be.")
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", details.student_id):
        raise _Unclear(
            f"has the id {details.student_id}, which a spreadsheet has rounded. Export the roster again, and import it "
            "without saving it from a spreadsheet."
        )
    return details


def _tidy(cell: str) -> str:
    if len(cell := cell.strip()) > MAX_CELL:
        raise _Unclear(f"has a cell of {len(cell):,} characters. A name, an id or an address can have {MAX_CELL}.")
    return spreadsheet.as_typed(" ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split()))


def _identifier(value: str) -> str:
    """Without Brightspace's #, and without what people and programs wrap around an id or an address."""
    if wrapped := re.fullmatch(r'="(.*)"|(\d+)\.0|[^<>]*<(.+)>|mailto:(.+)|[#\'](.*)', value):
        return wrapped[wrapped.lastindex or 0]
    return value


def _quoted(cells: Sequence[str]) -> str:
    return f"“{' '.join(next(filter(str.strip, cells))[:200].split())[:60]}”"
