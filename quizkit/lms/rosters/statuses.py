"""Whether what a roster says of a student's registration means that they are not taking the class."""

import re
from functools import lru_cache

from quizkit.lms.rosters.headings import plain, words

_HEADING = re.compile(
    "(student|course|class|roster|account|user)?"
    "(stat(us|ut)|estado|(reg(istration)?|enrl|enroll?(ment)?)(status|state?)(code|desc(ription)?)?|enroll?ment)"
)
_YES_MEANS_IN = {"enrolled", "registered", "active", "availability", "available"}
_YES_MEANS_OUT = {"dropped", "withdrawn", "waitlisted", "waitlist", "suspended", "inactive"}
_YES, _NO = {"yes", "y", "true", "1", "x"}, {"no", "n", "false", "0"}

_PLAINLY_OUT = re.compile("dropped|withdrawn|withdrew|wait(ing)?list(ed)?|suspended")
_OUT = re.compile(
    r"\b(drop|withdr|wait|suspen|cancel|delet|remov|inactive|unenrol|deregist|unregist|disenrol|abgemeldet|warteliste|"
    r"gesperrt|not (enrol|regist|current|active)|(d|dd|dw|dr|w|wd|wl|ww)$)"
)
_BACK_IN = re.compile(r"\b((from|off|was)( the)? wait|not (drop|withdr|wait|suspen))")
_IN = re.compile(r"\b(enrol|regist|active|current|added|aktiv|actif|activo|(e|r|re|rw)$)")


def is_status_heading(heading: str) -> bool:
    return bool(_HEADING.fullmatch(plain(heading))) or plain(heading) in _YES_MEANS_IN | _YES_MEANS_OUT


@lru_cache(1024)
def plainly_out(cell: str) -> bool:
    """Whether the cell says so by itself, under any heading."""
    return bool(_PLAINLY_OUT.fullmatch(plain(cell)))


@lru_cache(1024)
def taking_part(heading: str, cell: str) -> bool | None:
    """None where the cell says something that we do not know."""
    asked, answer, said = plain(heading), plain(cell), " ".join(words(cell))
    if not answer:
        return True
    if asked in _YES_MEANS_IN | _YES_MEANS_OUT and answer in _YES | _NO:
        return (answer in _YES) == (asked in _YES_MEANS_IN)
    if _OUT.search(said) and not _BACK_IN.search(said):
        return False if is_status_heading(heading) or said.count(" ") < 2 else None  # a remark: "Dropped homework 2"
    return True if _IN.search(said) else None
