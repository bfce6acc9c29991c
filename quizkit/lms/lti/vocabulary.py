"""The standard's names, and our own addresses."""

from collections.abc import Iterable

from quizkit.course.access import Role

SPEC = "https://purl.imsglobal.org/spec"
CLAIM, DEEP_CLAIM = f"{SPEC}/lti/claim/", f"{SPEC}/lti-dl/claim/"
GRADES_CLAIM, MEMBERS_CLAIM = f"{SPEC}/lti-ags/claim/endpoint", f"{SPEC}/lti-nrps/claim/namesroleservice"
OPENING, CHOOSING, VERSION = "LtiResourceLinkRequest", "LtiDeepLinkingRequest", "1.3.0"

COLUMNS, SCORES = f"{SPEC}/lti-ags/scope/lineitem", f"{SPEC}/lti-ags/scope/score"
READ_COLUMNS, MEMBERS = f"{COLUMNS}.readonly", f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
SCOPES = (COLUMNS, READ_COLUMNS, SCORES, MEMBERS)

KEYS, LOGIN, LAUNCH, REGISTER = (f"/lti/{name}" for name in ("keys", "login", "launch", "register"))
ACTIVITY = "quizkit_activity"  # the custom parameter in which a link says what it opens

_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_ASSISTING = ("TeachingAssistant", "Instructor#TeachingAssistant", "Instructor#Grader")


def role(names: Iterable[str]) -> Role | None:
    """Only a role in the course counts, never one in the institution or the system.

    An assistant is also called an instructor, and Moodle's roster uses the short names.
    """
    held = {name.strip().removeprefix(f"{_IN_COURSE}#").removeprefix(f"{_IN_COURSE}/") for name in names}
    if any(name.startswith(_ASSISTING) for name in held):
        return Role.STAFF
    principal = {name.partition("#")[0] for name in held}
    return Role.INSTRUCTOR if "Instructor" in principal else Role.STUDENT if "Learner" in principal else None
