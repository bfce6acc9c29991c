"""A course's services: its list of users, its gradebook's columns, and their scores."""

import secrets
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from quizkit.course.access import Person
from quizkit.course.campus import Campus
from quizkit.course.lti import courses, keys
from quizkit.course.lti.activities import Activity
from quizkit.course.lti.courses import Course
from quizkit.course.lti.grades import Delivery
from quizkit.course.lti.platforms import Platform
from quizkit.course.lti.roster import User
from quizkit.course.people.identities import MAX_SUBJECT
from quizkit.course.people.members import Details
from quizkit.errors import Refused
from quizkit.lms.lti import vocabulary
from quizkit.lms.lti.calls import Calls, Declined, Outage, Reply
from quizkit.lms.lti.received import Received
from quizkit.lms.rosters import MAX_ROWS

MAX_PAGES = 1000

# Access tokens and when to renew them, by platform id and scope.
Tokens = dict[tuple[int, str], tuple[str, datetime]]


class _Token(Received):
    access_token: str
    expires_in: int = 3600


class _User(Received):
    user_id: str
    roles: tuple[str, ...] = ()
    status: str = "Active"
    name: str = ""
    given_name: str = ""
    family_name: str = ""
    email: str = ""
    lis_person_sourcedid: str = ""


class _Users(Received):
    members: tuple[_User, ...] = ()


class _Column(Received):
    id: str
    resourceId: str = ""


class Services:
    def __init__(self, campus: Campus, course: Course, calls: Calls, tokens: Tokens) -> None:
        self.campus, self.course, self.calls, self.tokens = campus, course, calls, tokens

    def users(self) -> Iterator[User]:
        kind = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        for page in self._pages(self.course.members_url, vocabulary.MEMBERS, kind):
            if not isinstance(page, dict) or "members" not in page:  # or it would seem that everyone had left
                raise Refused("The LMS's roster cannot be read: it has no list of members.")
            for user in _Users.read(page, "roster").members:
                if not 0 < len(user.user_id) <= MAX_SUBJECT:
                    raise Refused("The LMS's roster cannot be read: someone in it has no usable id.")
                name = user.name.strip() or f"{user.given_name} {user.family_name}".strip() or user.email or "Unnamed"
                email, student_id = user.email.strip()[:200], user.lis_person_sourcedid.strip()[:200]
                details = Details(name[:200], email=email, student_id=student_id)
                yield User(self.course.id, user.user_id, details, vocabulary.role(user.roles), user.status == "Active")

    def columns(self) -> Iterator[dict[str, str]]:
        """The gradebook's columns, a page at a time: each one's address, with the id of its activity."""
        scope = vocabulary.COLUMNS if vocabulary.COLUMNS in self.course.scopes else vocabulary.READ_COLUMNS
        for page in self._pages(self.course.columns_url, scope, "application/vnd.ims.lis.v2.lineitemcontainer+json"):
            if not isinstance(page, list):
                raise Refused("The LMS's list of gradebook columns cannot be read.")
            yield {column.id: column.resourceId for column in (_Column.read(each, "column") for each in page)}

    def add_column(self, activity: Activity) -> str:
        kind = "application/vnd.ims.lis.v2.lineitem+json"
        how = {"json": column_for(activity), "headers": {"Content-Type": kind, "Accept": kind}}
        return _Column.read(self._call("POST", self.course.columns_url, vocabulary.COLUMNS, **how).body, "column").id

    def send(self, delivery: Delivery, stamp: datetime) -> None:
        score: dict[str, Any] = {
            "userId": delivery.subject,
            "timestamp": stamp.isoformat(timespec="milliseconds"),
            "scoreMaximum": float(delivery.cell.out_of),
            # Or Canvas would count each change as an attempt, and mark a regrade as late work.
            "https://canvas.instructure.com/lti/submission": {"new_submission": False},
        }
        if delivery.cell.score is None:
            score |= {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
            score |= {"comment": "Excused"} if delivery.excused else {}
        else:
            score |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
            score["scoreGiven"] = float(delivery.cell.score)
        column = urlsplit(delivery.column_url)  # Moodle's has a query
        url = column._replace(path=f"{column.path.rstrip('/')}/scores").geturl()
        headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json", "Accept": "*/*"}
        self._call("POST", url, vocabulary.SCORES, json=score, headers=headers)

    def _pages(self, url: str, scope: str, kind: str) -> Iterator[Any]:
        seen: set[str] = set()
        while url:
            if url in seen or len(seen) >= MAX_PAGES:
                raise Refused("The LMS's list has no last page.")
            seen.add(url)
            reply = self._call("GET", url, scope, headers={"Accept": kind})
            yield reply.body
            url = reply.next_page

    def _call(self, method: str, url: str, scope: str, **how: Any) -> Reply:
        platform = self.course.platform
        key = (platform.id, scope)
        if key in self.tokens and self.campus.now() < self.tokens[key][1]:
            try:
                return self.calls.request(method, url, self.tokens[key][0], **how)
            except Declined as error:
                if error.status != 401:  # which means that the token was withdrawn early
                    raise
        self.tokens[key] = self._new_token(platform, scope)
        return self.calls.request(method, url, self.tokens[key][0], **how)

    def _new_token(self, platform: Platform, scope: str) -> tuple[str, datetime]:
        now = self.campus.now()
        assertion = {
            "iss": platform.client_id,
            "sub": platform.client_id,
            "aud": platform.audience,
            **keys.validity(now),
            "jti": secrets.token_urlsafe(24),
            f"{vocabulary.CLAIM}deployment_id": platform.deployment_id,
        }
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": keys.sign(self.campus, assertion),
            "scope": scope,
        }
        try:
            token = _Token.read(self.calls.request("POST", platform.token_url, data=form).body, "access token")
        except Declined as error:
            raise Outage(f"quizkit was not let in. {error} Check that the LMS can fetch our keys.") from error
        return token.access_token, now + timedelta(seconds=min(max(token.expires_in, 0), 3600) - 60)


def users_of(campus: Campus, actor: Person, class_id: int) -> list[User]:
    """Everyone in the courses that are linked to a class: all of them, or a refusal."""
    users = []
    for course in courses.linked_to(campus, actor, class_id):
        if not course.members_url:
            raise Refused(f"{course.label} does not share its roster. Its administrator can allow that.")
        with Calls(course.platform.hosts) as calls:
            for user in Services(campus, course, calls, {}).users():
                users.append(user)
                if len(users) > MAX_ROWS:
                    raise Refused(f"A roster can have at most {MAX_ROWS:,} people.")
    return users


def column_for(activity: Activity) -> dict[str, object]:
    return {"label": activity.title, "scoreMaximum": float(activity.possible or 0), "resourceId": activity.id}
