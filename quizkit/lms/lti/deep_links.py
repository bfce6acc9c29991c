"""Our answer when an LMS asks which activities to place in a course."""

import secrets
from collections.abc import Sequence

from quizkit.course.campus import Campus
from quizkit.course.lti import keys
from quizkit.course.lti.activities import Activity
from quizkit.course.lti.launches import Choosing
from quizkit.course.lti.platforms import Platform
from quizkit.lms.lti import services, vocabulary
from quizkit.lms.lti.vocabulary import CLAIM, DEEP_CLAIM


def answer(campus: Campus, platform: Platform, asked: Choosing, chosen: Sequence[Activity]) -> str:
    """A signed token, for the browser to post back."""
    claims = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        **keys.validity(campus.now()),
        "nonce": secrets.token_urlsafe(24),
        f"{CLAIM}message_type": "LtiDeepLinkingResponse",
        f"{CLAIM}version": vocabulary.VERSION,
        f"{CLAIM}deployment_id": platform.deployment_id,
        f"{DEEP_CLAIM}content_items": [_link(platform, asked, activity) for activity in chosen],
    }
    return keys.sign(campus, claims if asked.data is None else {**claims, f"{DEEP_CLAIM}data": asked.data})


def _link(platform: Platform, asked: Choosing, activity: Activity) -> dict[str, object]:
    link: dict[str, object] = {
        "type": "ltiResourceLink",
        "title": activity.title,
        "url": platform.own_url + vocabulary.LAUNCH,
        "custom": {vocabulary.ACTIVITY: activity.id},
    }
    if asked.windows:
        link["window"] = {"targetName": "_blank"}
    if asked.columns and activity.possible and not activity.has_column:  # a second would count twice in the total
        link["lineItem"] = services.column_for(activity)
    return link
