"""A launch's two steps: sending the browser to the LMS for a token, and checking the token that it brings back."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from pydantic import Field, FiniteFloat

from quizkit.course.campus import Campus
from quizkit.course.lti import addresses, platforms
from quizkit.course.lti.launches import Choosing, Launch
from quizkit.course.lti.platforms import Platform
from quizkit.course.people import handshakes
from quizkit.course.people.identities import Identity
from quizkit.course.people.tokens import hashed, new_token
from quizkit.errors import Forbidden, Refused
from quizkit.lms.lti import signatures, vocabulary
from quizkit.lms.lti.received import Received
from quizkit.lms.lti.vocabulary import CLAIM

LATE_SECONDS, EARLY_SECONDS = 5, 300  # by which the two clocks may differ

_PURPOSE = "lti-launch"
_AGAIN = "Open the activity again in your course."
_SPENT = f"This launch has been used already, has expired, or did not begin here. {_AGAIN}"


@dataclass(frozen=True)
class Login:
    """Only the browser that holds `proof` can finish the launch."""

    url: str
    state: str
    proof: str


class _Context(Received):
    id: str = Field(min_length=1, max_length=255)
    title: str = ""
    label: str = ""


class _Link(Received):
    id: str


class _Grades(Received):
    scope: tuple[str, ...] = ()
    lineitems: str = ""
    lineitem: str = ""


class _Members(Received):
    context_memberships_url: str = ""


class _Custom(Received):
    activity: str = Field("", validation_alias=vocabulary.ACTIVITY, max_length=255)


class _Choosing(Received):
    deep_link_return_url: str
    accept_types: tuple[str, ...] = ()
    accept_presentation_document_targets: tuple[str, ...] = ()
    accept_multiple: bool = False
    accept_lineitem: bool = True
    data: object = None


class _Claims(Received):
    iss: str
    aud: str | list[str]
    azp: str = ""
    exp: FiniteFloat
    iat: FiniteFloat
    nbf: FiniteFloat = 0
    nonce: str
    sub: str = ""
    name: str = ""
    given_name: str = ""
    family_name: str = ""
    email: str = ""
    email_verified: bool = True  # an LMS seldom says, and the operator's trust then decides
    kind: str = Field(validation_alias=f"{CLAIM}message_type")
    version: str = Field(validation_alias=f"{CLAIM}version")
    deployment: str = Field(validation_alias=f"{CLAIM}deployment_id", min_length=1)
    target: str = Field("", validation_alias=f"{CLAIM}target_link_uri")
    roles: tuple[str, ...] = Field((), validation_alias=f"{CLAIM}roles")
    context: _Context | None = Field(None, validation_alias=f"{CLAIM}context")
    link: _Link | None = Field(None, validation_alias=f"{CLAIM}resource_link")
    custom: _Custom = Field(_Custom.model_construct(), validation_alias=f"{CLAIM}custom")
    grades: _Grades = Field(_Grades(), validation_alias=vocabulary.GRADES_CLAIM)
    members: _Members = Field(_Members(), validation_alias=vocabulary.MEMBERS_CLAIM)
    choosing: _Choosing | None = Field(None, validation_alias=f"{vocabulary.DEEP_CLAIM}deep_linking_settings")


def begin(campus: Campus, asked: Mapping[str, str], address: str) -> Login:
    """Anyone can ask this, so nothing in `asked` is believed, and the browser goes only to the registered address."""
    if not (asked.get("iss") and asked.get("login_hint")):
        raise Refused("This address is for an LMS. Open quizkit from a link in your course.")
    known = platforms.of_issuer(campus, asked["iss"])
    known = [each for each in known if (asked.get("client_id") or each.client_id) == each.client_id]
    known = [each for each in known if each.deployment_id == asked.get("lti_deployment_id")] or known
    if not known:
        raise Forbidden("That LMS is not registered with this quizkit server. Whoever runs quizkit can register it.")
    if len({each.client_id for each in known}) > 1:
        raise Refused("That LMS is registered here more than once, and did not say under which client id it asks.")
    platform, nonce, proof = known[0], new_token(), new_token()
    _require_ours(platform, asked.get("target_link_uri", ""))
    facts = {"issuer": platform.issuer, "client_id": platform.client_id, "nonce": nonce, "proof": hashed(proof)}
    state = handshakes.begin(campus, _PURPOSE, facts, address)
    query = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
    query |= {"client_id": platform.client_id, "redirect_uri": platform.own_url + vocabulary.LAUNCH}
    query |= {name: asked[name] for name in ("login_hint", "lti_message_hint") if name in asked}
    joint = "&" if "?" in platform.auth_url else "?"
    return Login(platform.auth_url + joint + urlencode({**query, "state": state, "nonce": nonce}), state, proof)


def finish(campus: Campus, posted: Mapping[str, str], proof: str) -> Launch:
    state = posted.get("state", "")
    if posted.get("error"):
        raise Forbidden(f"The LMS did not sign you in. Sign in to it first. {_AGAIN}")
    if (facts := handshakes.look(campus, _PURPOSE, state)) is None:
        raise Forbidden(_SPENT)
    if not secrets.compare_digest(hashed(proof), facts["proof"]):
        raise Forbidden(f"This launch began in another browser, or this one blocks quizkit's cookies. {_AGAIN}")
    known = [each for each in platforms.of_issuer(campus, facts["issuer"]) if each.client_id == facts["client_id"]]
    if handshakes.spend(campus, _PURPOSE, state) is None or not known:
        raise Forbidden(_SPENT)
    now = campus.now()
    claims = _Claims.read(signatures.verified(known[0], posted.get("id_token", ""), now), "token")
    _check(claims, known[0], facts["nonce"], now.timestamp())
    for platform in known:
        if platform.deployment_id == claims.deployment and platform.keys_url == known[0].keys_url:
            return _launch(claims, platform)
    raise Forbidden(
        f"The LMS's deployment {claims.deployment[:100]!r} is not registered here. Whoever runs quizkit can add it."
    )


def _check(claims: _Claims, platform: Platform, nonce: str, now: float) -> None:
    audience = [claims.aud] if isinstance(claims.aud, str) else claims.aud
    ours = platform.client_id in audience and (claims.azp or " ".join(audience)) == platform.client_id
    faults = {
        "comes from another issuer than the one that was asked": claims.iss != platform.issuer,
        "is meant for another tool": not ours,
        "has expired": claims.exp + LATE_SECONDS < now,
        "is dated in the future, so one of the two clocks is wrong": max(claims.iat, claims.nbf) > now + EARLY_SECONDS,
        "belongs to another launch, and cannot be used again": claims.nonce != nonce,
        "is not for LTI 1.3": claims.version != vocabulary.VERSION,
    }
    for fault, found in faults.items():
        if found:
            raise Forbidden(f"The LMS's token {fault}. {_AGAIN}")


def _launch(claims: _Claims, platform: Platform) -> Launch:
    _require_ours(platform, claims.target)
    choosing = claims.choosing if claims.kind == vocabulary.CHOOSING else None
    if not (choosing or (claims.kind == vocabulary.OPENING and claims.link)):
        raise Refused("The LMS asked for something other than opening an activity or choosing one.")
    if claims.context is None:
        raise Refused("The LMS did not name a course. Open quizkit from inside one.")
    if (role := vocabulary.role(claims.roles)) is None:
        raise Forbidden("The LMS does not list you as a student, an assistant or an instructor of this course.")
    name = claims.name or f"{claims.given_name} {claims.family_name}"
    verified = platform.trusted and claims.email_verified
    return Launch(
        platform_id=platform.id,
        identity=Identity(platform.issuer, claims.sub, name[:200], claims.email[:200], verified),
        role=role,
        context_id=claims.context.id,
        title=(claims.context.title.strip() or claims.context.label.strip() or "Untitled course")[:200],
        label=claims.context.label[:200],
        activity="" if choosing else claims.custom.activity,
        column_url=claims.grades.lineitem[:2000],
        columns_url=claims.grades.lineitems[:2000],
        members_url=claims.members.context_memberships_url[:2000],
        scopes=tuple(scope for scope in vocabulary.SCOPES if scope in claims.grades.scope),
        choosing=_choosing(choosing, platform) if choosing else None,
    )


def _choosing(asked: _Choosing, platform: Platform) -> Choosing:
    if "ltiResourceLink" not in asked.accept_types:
        raise Refused("This part of the LMS does not take links to activities. Add an assignment or an activity.")
    return Choosing(
        return_url=addresses.require_among(platform.hosts, asked.deep_link_return_url),
        several=asked.accept_multiple,
        columns=asked.accept_lineitem,
        windows="window" in asked.accept_presentation_document_targets,
        data=asked.data,
    )


def _require_ours(platform: Platform, target: str) -> None:
    """The target is never followed, but one that is elsewhere shows that the launch was not meant for us."""
    if target and not f"{target}/".lower().startswith((f"{platform.own_url}/", f"{platform.own_url}?")):
        raise Forbidden(f"This link leads to another site than {platform.own_url}, so it was not followed.")
