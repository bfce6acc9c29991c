"""Which column holds which fact: our guess from the headings and the cells, and the instructor's corrections."""

import re
from collections.abc import Iterator, Mapping, Sequence

from quizkit.errors import Refused
from quizkit.lms.rosters import headings, statuses
from quizkit.lms.rosters.headings import IDENTIFYING, plain, spelling
from quizkit.phrases import some

FACTS = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "email": "Email",
    "login": "Login",
    "student_id": "Student ID",
    "lms_id": "Canvas ID",
    "section": "Section",
    "role": "Role",
    "status": "Status",
}
_SAMPLE = 50

Columns = Mapping[str, tuple[int, ...]]  # each fact's positions: several for a repeated heading, or for statuses
Body = Sequence[Sequence[str]]


def guess(header: Sequence[str], body: Body) -> Columns:
    names, sample = [spelling(cell) for cell in header], body[:_SAMPLE]
    meanings = {name: found for name, cell in zip(names, header, strict=True) if (found := headings.meaning(cell))}
    meanings |= {name: headings.Meaning(fact, (0, 0)) for name, fact in _in_canvas(names).items() if name in names}
    columns: dict[str, tuple[int, ...]] = {}
    for name in sorted(meanings, key=lambda each: meanings[each].rank):
        columns.setdefault(meanings[name].fact, tuple(at for at, each in enumerate(names) if each == name))
    _settle_name(columns, names, sample)
    if "email" not in columns and len(own := list(_own_addresses(header, sample, columns))) == 1:
        columns["email"] = (own[0],)
    read = {at for where in columns.values() for at in where}
    if said := tuple(at for at, cell in enumerate(header) if at not in read and _holds_status(cell, at, body)):
        columns["status"] = said
    return columns


def corrected(guessed: Columns, chosen: Columns) -> Columns:
    """A chosen column loses its guessed meaning. Choosing a whole name drops the halves, and the other way round."""
    taken = {at for where in chosen.values() for at in where}
    merged = {fact: where for fact, where in guessed.items() if not taken & set(where)} | dict(chosen)
    unused: tuple[str, ...] = ()
    if merged.get("name"):
        in_halves = merged.get("first") and merged.get("last") and merged["name"] == guessed.get("name")
        unused = ("name",) if in_halves else ("first", "last")
    return {fact: merged[fact] for fact in FACTS if merged.get(fact) and fact not in unused}


def choice(header: Sequence[str], text: str) -> Columns:
    """From `email=Campus Email`, from `email=3` for the third column, or from `email=` for none."""
    asked, equals, heading = text.partition("=")
    fact = next((fact for fact, label in FACTS.items() if plain(asked) in (plain(fact), plain(label))), None)
    if fact is None or not equals:
        known = ", ".join(label.lower().replace(" ", "-") for label in FACTS.values())
        raise Refused(f"{text!r} is not FACT=HEADING, where FACT is one of {known}.")
    if not (heading := heading.strip()):
        return {fact: ()}
    if not header:
        raise Refused("This file has no header, so it has no columns to choose. Add one, such as Name, Email.")
    where = [at for at, cell in enumerate(header) if cell.strip() == heading]
    where = where or [at for at, cell in enumerate(header) if spelling(cell) == spelling(heading) != ""]
    where = where or [at for at in range(len(header)) if str(at + 1) == heading]
    if not where:
        raise Refused(f"No column is headed {heading!r}. The headings are {listed(header, range(len(header)))}.")
    return {fact: tuple(where)}


def label(header: Sequence[str], at: int) -> str:
    heading = " ".join(header[at][:200].split())[:60]
    return f"“{heading}”" if heading else f"column {at + 1}"


def listed(header: Sequence[str], positions: Sequence[int]) -> str:
    return some([label(header, at) for at in positions], 60)


def cells_at(at: int, body: Body) -> list[str]:
    """The column's cells that are not empty."""
    return [cell for row in body if at < len(row) and (cell := row[at].strip())]


def _in_canvas(names: Sequence[str]) -> dict[str, str]:
    """Beside Canvas's other columns, a plain "ID" is its own number for a student and not the school's."""
    if "canvasuserid" in names:
        return {} if "sisuserid" in names else {"userid": "student_id"}
    if {"sisuserid", "studentsisid"} & set(names):
        return {"id" if "id" in names else "studentid": "lms_id"}
    if "sisloginid" in names or [*filter(None, names)][:3] == ["student", "id", "section"]:
        return {"id": "lms_id"}
    return {}


def _settle_name(columns: dict[str, tuple[int, ...]], names: Sequence[str], sample: Body) -> None:
    """Keep a whole name or its halves, not both. Beside "Surname", "Name" is a first name unless it holds surnames."""
    halves = {"first", "last"} & set(columns)
    if "name" not in columns or not halves:
        return
    whole = columns.pop("name")
    if len(halves) == 2:
        return
    at, half = whole[0], columns[min(halves)][0]
    pairs = [(row[at], row[half]) for row in sample if max(at, half) < len(row) and row[half].strip()]
    within = sum(set(headings.words(part)) < set(headings.words(name)) for name, part in pairs)
    nickname = "preferred" in names[half]
    if names[at] in ("name", "nom", "nombre", "preferredname") and not nickname and within <= len(pairs) / 2:
        columns[min({"first", "last"} - halves)] = whole
    else:
        del columns[min(halves)]
        columns["name"] = whole


def _own_addresses(header: Sequence[str], sample: Body, columns: Columns) -> Iterator[int]:
    """Columns of addresses under an unknown heading, such as "Caltech email", that seem to be the students' own.

    They do if most are made from the students' names or logins, or if no other column tells students apart.
    """
    about = [at for fact in ("name", "first", "last", "login", "student_id") for at in columns.get(fact, ())]
    read = {at for where in columns.values() for at in where}
    for at, heading in enumerate(header):
        if at not in read and not headings.about_someone_else(heading):
            rows = [row for row in sample if at < len(row) and "@" in row[at]]
            alike = sum(_made_from(row[at], [row[each] for each in about if each < len(row)]) for row in rows)
            only_addresses = rows and not any(" " in row[at].strip() and "<" not in row[at] for row in rows)
            if only_addresses and (alike > len(rows) / 2 or not IDENTIFYING & set(columns)):
                yield at


def _made_from(address: str, cells: Sequence[str]) -> bool:
    mailbox = plain(address.partition("@")[0])
    return any(len(word) > 2 and word[:5] in mailbox for cell in cells for word in headings.words(cell))


def _holds_status(heading: str, at: int, body: Body) -> bool:
    """By its heading, or by a cell such as "Dropped", unless the column holds scores: a score can be dropped too."""
    if statuses.is_status_heading(heading):
        return True
    if any(re.fullmatch(r"[\d.,%]+", cell) for cell in cells_at(at, body[:_SAMPLE])):
        return False
    return any(map(statuses.plainly_out, set(cells_at(at, body))))
