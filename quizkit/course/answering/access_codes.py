"""The code that staff give out in the room. It is needed to begin an attempt, and never to resume one."""

import hmac
import unicodedata

from quizkit.course import limits
from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.quizzes.terms import Terms
from quizkit.errors import Refused


def check(campus: Campus, student: Person, quiz_id: int, theirs: Terms, typed: str) -> None:
    """A try is counted before it is compared, so that many sent at once cannot outrun the limit."""
    if not theirs.codes:
        return
    if not _plain(typed):
        raise Refused("This quiz needs an access code. Your instructor or the staff in the room will give it.")
    who = (student.id, quiz_id)
    with campus.db.write(student.id) as connection:
        limits.ACCESS_CODES.count(connection, who, campus.now())
        if any(hmac.compare_digest(_plain(typed), _plain(code)) for code in theirs.codes):
            limits.ACCESS_CODES.uncount(connection, who)
            return
    raise Refused("That is not the access code. Check it with the staff in the room.")


def _plain(code: str) -> bytes:
    """Letter case, spaces and punctuation are all lost when a code is read aloud."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code[:200]).casefold())).encode()
