"""Dynamic Registration: an LMS that has been given a one-time link exchanges its settings for ours."""

from typing import Any
from urllib.parse import urlsplit

from pydantic import Field

from quizkit.course.campus import Campus
from quizkit.course.lti import addresses, platforms
from quizkit.course.lti.platforms import Platform
from quizkit.errors import Forbidden, Refused
from quizkit.lms.lti import vendors, vocabulary
from quizkit.lms.lti.calls import Calls
from quizkit.lms.lti.received import Received

_TOOL = f"{vocabulary.SPEC}/lti-tool-configuration"


class _Offer(Received):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    registration_endpoint: str
    authorization_server: str = ""
    scopes_supported: tuple[str, ...] = vocabulary.SCOPES


class _Tool(Received):
    deployment_id: str = ""


class _Registered(Received):
    client_id: str = Field(min_length=1)
    deployment_id: str = ""
    tool: _Tool = Field(_Tool(), validation_alias=_TOOL)


def register(campus: Campus, token: str, configuration_url: str, registration_token: str) -> Platform:
    """The link is spent only if this succeeds."""
    invited = platforms.invitation(campus, token)
    if not configuration_url:
        raise Refused("This link is not for opening. Paste it where your LMS asks for a Dynamic Registration URL.")
    with Calls(invited.hosts) as calls:
        offer = _Offer.read(calls.request("GET", configuration_url, registration_token).body, "configuration")
        if addresses.origin(offer.issuer) not in invited.issuers:  # or it could sign in another issuer's people
            raise Forbidden(f"This link was made for another LMS than {offer.issuer}.")
        endpoints = (offer.authorization_endpoint, offer.token_endpoint, offer.jwks_uri)
        for url in endpoints:
            addresses.require_among(invited.hosts, url)
        platforms.check_signer(campus, offer.issuer, offer.jwks_uri)
        canvas = invited.name == vendors.VENDORS["canvas"].name
        ours = _description(invited.own_url, offer, canvas=canvas)
        reply = calls.request("POST", offer.registration_endpoint, registration_token, json=ours)
    done = _Registered.read(reply.body, "registration")
    ids = (offer.issuer, done.client_id, done.tool.deployment_id or done.deployment_id)
    # Brightspace's audience is not its token address. Canvas names a bare host here, and does take that address.
    audience = offer.authorization_server if "://" in offer.authorization_server else offer.token_endpoint
    platform = Platform(invited.name, *ids, *endpoints, audience, invited.own_url, invited.hosts, invited.trusted)
    return platforms.accept(campus, token, platform)


def _description(own: str, offer: _Offer, *, canvas: bool) -> dict[str, Any]:
    messages = [
        {"type": kind, "label": "quizkit", "target_link_uri": own + vocabulary.LAUNCH}
        | ({"placements": [at for at, takes in vendors.CANVAS_PLACEMENTS.items() if takes == kind]} if canvas else {})
        for kind in (vocabulary.OPENING, vocabulary.CHOOSING)
    ]
    return {
        "application_type": "web",
        "client_name": "quizkit",
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": own + vocabulary.LOGIN,
        "redirect_uris": [own + vocabulary.LAUNCH],
        "jwks_uri": own + vocabulary.KEYS,
        "scope": " ".join(scope for scope in vocabulary.SCOPES if scope in offer.scopes_supported),
        _TOOL: {
            "domain": urlsplit(own).netloc,
            "description": vendors.DESCRIPTION,
            "target_link_uri": own + vocabulary.LAUNCH,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": messages,
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }
