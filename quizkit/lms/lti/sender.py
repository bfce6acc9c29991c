"""Sending grades, one at a time, in a thread that no request waits for."""

import logging
import threading
import time
from contextlib import suppress
from datetime import timedelta

from quizkit.course.campus import Campus
from quizkit.course.lti import grades, turns
from quizkit.course.lti.grades import Delivery
from quizkit.course.lti.turns import Turn
from quizkit.errors import Refused, Unavailable
from quizkit.lms.lti import vocabulary
from quizkit.lms.lti.calls import Calls, Declined, Outage
from quizkit.lms.lti.services import Services, Tokens
from quizkit.phrases import some

log = logging.getLogger(__name__)

PAUSE_SECONDS = 2
MOST_IN_A_TURN = 100  # so that other courses get theirs, and no score is long out of date when it is sent
REST_WITHOUT_COLUMNS = timedelta(minutes=5)  # when every waiting score lacks a column that cannot be added

_HINTS = {
    400: "Check that they are still a student of the course.",
    404: "The column may have been deleted.",
    409: "The LMS holds a newer grade, or its clock is ahead of ours.",
    422: "Check that the assignment is published, and that this is one of its students.",
}


def keep_sending(campus: Campus, stop: threading.Event) -> None:
    """Run until `stop` is set. Several processes may do so at once."""
    tokens: Tokens = {}
    while not stop.wait(PAUSE_SECONDS):
        with suppress(Unavailable):  # logged where it arose
            send_due(campus, tokens)


def send_due(campus: Campus, tokens: Tokens) -> None:
    """Give each course that is due one turn."""
    for course_id in turns.due(campus):
        if not (turn := turns.take(campus, course_id)):
            continue
        try:
            _send_course(turn, tokens)
        except turns.Over:
            turn.end(timedelta(0))
        except Unavailable:
            raise
        except Refused as error:
            turn.fail(str(error), error.pause if isinstance(error, Outage) else None)
        except Exception:
            log.exception("Sending grades failed")
            turn.fail("Something went wrong on our side, and has been logged.")


def _send_course(turn: Turn, tokens: Tokens) -> None:
    campus, course = turn.campus, turn.course
    began = time.thread_time()
    ready = grades.due(campus, course)
    rest = turn.rest(timedelta(seconds=time.thread_time() - began))
    if not ready:
        return turn.end(rest)
    if vocabulary.SCORES not in course.scopes:
        raise Refused("The LMS does not let quizkit send grades. Once that is allowed, open quizkit from it again.")
    with Calls(course.platform.hosts) as calls:
        services, problem = Services(campus, course, calls, tokens), ""
        if any(not each.column_id for each in ready):
            try:
                _provide_columns(turn, services)
            except (Outage, Unavailable):
                raise
            except Refused as error:  # the quizzes that do have a column are still sent
                problem = str(error)
            ready = [each for each in grades.due(campus, course) if each.column_id]
        for delivery in ready[:MOST_IN_A_TURN]:
            _send(turn, services, delivery)
    if len(ready) > MOST_IN_A_TURN:
        return turn.end(timedelta(0), problem)
    return turn.end(max(rest, REST_WITHOUT_COLUMNS) if problem and not ready else rest, problem)


def _send(turn: Turn, services: Services, delivery: Delivery) -> None:
    try:
        services.send(delivery, turn.trying(delivery))
    except Declined as error:
        if error.status == 401:
            raise
        turn.refused(delivery, f"{error} {_HINTS.get(error.status, '')}".strip())
        maybe_deleted = error.status in (404, 410) and _can_list(turn)
        if maybe_deleted and delivery.column_url not in _adopt_columns(turn, services):
            turn.forget_column(delivery.column_id)
            raise turns.Over from error
    else:
        turn.accepted(delivery)


def _provide_columns(turn: Turn, services: Services) -> None:
    """Add the missing columns. The LMS may have them already, from a placed link or a request whose reply was lost."""
    if _can_list(turn):
        _adopt_columns(turn, services)
    lacking = dict.fromkeys(each.activity for each in grades.due(turn.campus, turn.course) if not each.column_id)
    if lacking and not (turn.course.columns_url and vocabulary.COLUMNS in turn.course.scopes):
        titles = some([activity.title for activity in lacking])
        raise Refused(f"The LMS does not let quizkit add columns. Add these to the course, and open each: {titles}.")
    for activity in lacking:
        turn.note_columns({services.add_column(activity): activity.id})


def _can_list(turn: Turn) -> bool:
    return bool(turn.course.columns_url and {vocabulary.COLUMNS, vocabulary.READ_COLUMNS} & set(turn.course.scopes))


def _adopt_columns(turn: Turn, services: Services) -> set[str]:
    """Note which of the LMS's columns are for our activities, and give the addresses of all of them."""
    urls: set[str] = set()
    for page in services.columns():
        turn.note_columns(page)
        urls |= page.keys()
    return urls
