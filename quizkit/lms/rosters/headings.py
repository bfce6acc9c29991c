"""What the four LMSs, registrars and people call a roster's columns."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

IDENTIFYING = {"email", "login", "student_id", "lms_id"}

# Where a file has two columns for one fact, the heading named first here wins. Moodle translates its headings.
_HEADINGS = {
    "first": "first name, first names, given name, given names, forename, forenames, first, fname, first middle, "
    "first middle name, first and middle names, vorname, prénom, voornaam",
    "last": "last name, surname, family name, last, lname, nachname, nom de famille, apellidos, apellido, achternaam",
    "name": "name, full name, student name, student, display name, names, students, learner, participant, nom, nombre, "
    "sortable name, name last first, last first, last name first name",
    "email": "email address, email, student email, school email, university email, email addresses, emails, mail, "
    "email id, email addr, e-mail-adresse, adresse de courriel, courriel, dirección de correo, correo electrónico, "
    "correo, e-mailadres",
    "login": "sis login id, username, login, login id, net id, user id, user, login name, anmeldename, "
    "nom d'utilisateur, nombre de usuario, gebruikersnaam",
    "student_id": "sis user id, student sis id, org defined id, student id, student id number, student number, "
    "student no, student num, id number, sis id, sid, matriculation number, matrikelnummer, id-nummer, "
    "numéro d'identification, número de id, id, id no, perm number, perm, emplid, banner id, uin",
    "lms_id": "canvas user id, canvas id",
    "section": "section, sections, section name, section names, section membership, section number, section no, "
    "section code, class section, course section, lab section, discussion section, sec, sect, groups, group, "
    "group name, tutorial group, lab group, gruppen, groupes, grupos, groepen",
    "role": "role, roles, role name, course role, enrollment type",
}
# Words that can stand beside such a heading and leave its meaning, the best first. "School name" is no one's name.
_OWN = "student students stu s your learner participant legal official primary"
_INSTITUTION = "campus school university uni college institution institutional edu"
_QUALIFIERS = {
    "email": f"{_INSTITUTION} {_OWN} 1 preferred work personal home private alternate alternative secondary other 2",
    "login": f"{_INSTITUTION} {_OWN}",
    "student_id": f"{_INSTITUTION} {_OWN}",
}
_SOMEONE_ELSE = re.compile(
    r"\b(advis|parent|guardian|mother|father|family|emergency|kin|instructor|teacher|professor|lecturer|faculty|tutor|"
    r"tas?\b|gsi|grader|marker|staff|supervis|mentor|counsel|coach|sponsor|manager|employer|coordinator|partner)"
)


class Meaning(NamedTuple):
    fact: str
    rank: tuple[int, int]  # the lowest wins: first by its worst extra word, if any, then by the order above


def plain(heading: str) -> str:
    """A heading or a label without its letter case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading[:200]).casefold())


def words(heading: str) -> list[str]:
    """The same two words for `Student Last`, `student_last` and `StudentLast`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", heading[:200]).replace("#", " number")
    return [plain(word) for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", spaced))]


_KNOWN = {
    plain(heading): (fact, rank)
    for fact, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}
_ALLOWED = {fact: _QUALIFIERS.get(fact, f"{_OWN} preferred").split() for fact in _HEADINGS}
_EXTRA = {word for allowed in _ALLOWED.values() for word in allowed}


def spelling(heading: str) -> str:
    """As `plain`, but "Student #" is not "Student"."""
    numbered = f"{plain(heading)}number"
    return numbered if heading.rstrip().endswith("#") and numbered in _KNOWN else plain(heading)


def meaning(heading: str) -> Meaning | None:
    if known := _KNOWN.get(spelling(heading)):
        return Meaning(known[0], (0, known[1]))
    every = words(heading)
    extra = [word for word in every if word in _EXTRA]
    core = "".join(word for word in every if word not in _EXTRA)
    if known := _KNOWN.get(core) or (_KNOWN.get(f"student{core}") if "student" in extra else None):
        fact, rank = known
        if set(extra) <= set(_ALLOWED[fact]):
            return Meaning(fact, (max((_ALLOWED[fact].index(word) + 1 for word in extra), default=0), rank))
    return None


def _mentions_email(heading: str) -> bool:
    return "email" in plain(heading)


def about_someone_else(heading: str) -> bool:
    return bool(_SOMEONE_ELSE.search(" ".join(words(heading))))


def facts_in(cells: Sequence[str]) -> set[str]:
    """The facts that these cells would name as a header. A row with an email address in it is no header."""
    if any(re.search(r"\w@\w", cell) for cell in cells):
        return set()
    facts = {found.fact for cell in cells if (found := meaning(cell))}
    # Even "Advisor email" shows that this is a header, and that the addresses below it are no plain list.
    return facts | {"email"} if facts and any(map(_mentions_email, cells)) else facts
