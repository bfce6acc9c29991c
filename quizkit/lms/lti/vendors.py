"""Each make of LMS: its usual addresses, and what its administrator must enter."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from quizkit.course.lti.addresses import origin
from quizkit.course.lti.platforms import Platform, PlatformInvitation
from quizkit.errors import Refused
from quizkit.lms.lti import vocabulary
from quizkit.lms.lti.vocabulary import KEYS, LAUNCH, LOGIN

DESCRIPTION = "Randomized, auto-graded exercises and quizzes"
CANVAS_PLACEMENTS = {
    "course_navigation": vocabulary.OPENING,
    "assignment_selection": vocabulary.CHOOSING,
    "link_selection": vocabulary.CHOOSING,
}


@dataclass(frozen=True)
class Vendor:
    """In the addresses, {lms} is the school's own and {client} the client id. `hosts` are shared by all schools."""

    name: str
    steps: Callable[[str], list[str]]
    issuer: str = "{lms}"
    auth_url: str = ""
    token_url: str = ""
    keys_url: str = ""
    audience: str = ""  # the token address, unless it says otherwise
    hosts: Sequence[str] = ()

    def invitation(self, lms: str, own_url: str, hosts: Sequence[str], trusted: bool) -> PlatformInvitation:
        issuers = sorted({origin(lms), origin(self.issuer.format(lms=lms))})
        return PlatformInvitation(
            self.name, issuers, origin(own_url), sorted(map(origin, (lms, *self.hosts, *hosts))), trusted
        )

    def platform(
        self, lms: str, own_url: str, client_id: str, deployment_id: str, given: Mapping[str, str], hosts: Sequence[str]
    ) -> Platform:
        """`given` has any addresses that are not the usual ones."""
        issuer, auth_url, token_url, keys_url, audience = (
            given.get(name) or getattr(self, name).format(lms=lms.rstrip("/"), client=client_id)
            for name in ("issuer", "auth_url", "token_url", "keys_url", "audience")
        )
        if not (auth_url and token_url and keys_url):
            raise Refused("For this LMS, give --auth-url, --token-url and --keys-url.")
        endpoints = (auth_url, token_url, keys_url, audience or token_url)
        return Platform(self.name, issuer, client_id, deployment_id, *endpoints, own_url, [lms, *hosts])


def _canvas(own: str) -> list[str]:
    placements = [
        {"placement": placement, "message_type": kind, "text": "quizkit", "target_link_uri": own + LAUNCH}
        for placement, kind in CANVAS_PLACEMENTS.items()
    ]
    extension = {"platform": "canvas.instructure.com", "domain": urlsplit(own).netloc, "privacy_level": "public"}
    key = {
        "title": "quizkit",
        "description": DESCRIPTION,
        "oidc_initiation_url": own + LOGIN,
        "target_link_uri": own + LAUNCH,
        "public_jwk_url": own + KEYS,
        "scopes": vocabulary.SCOPES,
        "extensions": [{**extension, "settings": {"text": "quizkit", "placements": placements}}],
    }
    return [
        "Under Admin, Developer Keys, add an LTI Key with the method Paste JSON.",
        f"  Redirect URIs: {own}{LAUNCH}",
        json.dumps(key, indent=2),
        "Switch the key on. The number under Details is the client id.",
        "Under Settings, Apps, add an app By Client ID. Its menu shows the deployment id.",
    ]


def _moodle(own: str) -> list[str]:
    return [
        "Under Site administration, Plugins, External tool, Manage tools, configure a tool manually.",
        f"  Tool URL: {own}{LAUNCH}",
        "  LTI version: LTI 1.3",
        "  Public key type: Keyset URL",
        f"  Public keyset: {own}{KEYS}",
        f"  Initiate login URL: {own}{LOGIN}",
        f"  Redirection URI(s): {own}{LAUNCH}",
        "  Tool configuration usage: Show in activity chooser and as a preconfigured tool",
        "  Supports Deep Linking: yes",
        "  IMS LTI Assignment and Grade Services: Use this service for grade sync and column management",
        "  IMS LTI Names and Role Provisioning: Use this service",
        "  Share launcher's name and email with tool: Always",
        "The tool's configuration details then show the client id and the deployment id.",
    ]


def _blackboard(own: str) -> list[str]:
    return [
        "At developer.blackboard.com, register an application that supports LTI 1.3.",
        f"  Domain: {urlsplit(own).netloc}",
        f"  Login Initiation URL: {own}{LOGIN}",
        f"  Tool Redirect URL: {own}{LAUNCH}",
        f"  Tool JWKS URL: {own}{KEYS}",
        "  Signing Algorithm: RS256",
        "The Application ID is the client id. In Learn, under LTI Tool Providers, register an LTI 1.3 tool with it.",
        "  User Fields to Send: Role in Course, Name, Email Address",
        "  Allow grade service access, Allow Membership Service Access: Yes",
        f"That page shows the deployment id. Add a placement of the type Deep Linking content tool at {own}{LAUNCH}.",
    ]


def _brightspace(own: str) -> list[str]:
    return [
        "Under Manage Extensibility, LTI Advantage, register a Standard tool.",
        f"  Domain: {own}",
        f"  Redirect URLs, Target Link URI: {own}{LAUNCH}",
        f"  OpenID Connect Login URL: {own}{LOGIN}",
        f"  Keyset URL: {own}{KEYS}",
        "  Extensions: Assignment and Grade Services, Deep Linking, Names and Role Provisioning Services",
        "That page shows the client id. Under External Learning Tools, make a deployment, which shows its id.",
        "  Security Settings: Org Unit Information, User Information",
        f"Give the deployment a link of the type Deep Linking Quicklink at {own}{LAUNCH}.",
    ]


def _other(own: str) -> list[str]:
    return [
        "Register an LTI 1.3 tool with Deep Linking, Assignment and Grade Services, and Names and Roles.",
        f"  Login URL: {own}{LOGIN}",
        f"  Launch, redirect and Deep Linking URL: {own}{LAUNCH}",
        f"  Public keys: {own}{KEYS}",
    ]


VENDORS = {
    "canvas": Vendor(
        "Canvas",
        _canvas,
        issuer="https://canvas.instructure.com",
        auth_url="https://sso.canvaslms.com/api/lti/authorize_redirect",
        token_url="https://sso.canvaslms.com/login/oauth2/token",
        keys_url="https://sso.canvaslms.com/api/lti/security/jwks",
        hosts=("https://sso.canvaslms.com", "https://canvas.instructure.com"),
    ),
    "moodle": Vendor(
        "Moodle",
        _moodle,
        auth_url="{lms}/mod/lti/auth.php",
        token_url="{lms}/mod/lti/token.php",
        keys_url="{lms}/mod/lti/certs.php",
    ),
    "blackboard": Vendor(
        "Blackboard",
        _blackboard,
        issuer="https://blackboard.com",
        auth_url="https://developer.blackboard.com/api/v1/gateway/oidcauth",
        token_url="https://developer.blackboard.com/api/v1/gateway/oauth2/jwttoken",
        keys_url="https://developer.blackboard.com/.well-known/jwks.json",
        hosts=("https://developer.blackboard.com",),
    ),
    "brightspace": Vendor(
        "Brightspace",
        _brightspace,
        auth_url="{lms}/d2l/lti/authenticate",
        token_url="https://auth.brightspace.com/core/connect/token",
        keys_url="{lms}/d2l/.well-known/jwks",
        audience="https://api.brightspace.com/auth/token",
        hosts=("https://auth.brightspace.com",),
    ),
    "other": Vendor("the LMS", _other),
}
