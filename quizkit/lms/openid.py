"""Talking to the institution's OpenID Connect provider: the code flow with PKCE. Nothing is called until someone asks.

A process remembers only the provider's public documents. What one sign-in must remember is a `Challenge`, which the
caller keeps, so the process that finishes a sign-in need not be the one that began it.
"""

import logging
import os
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import requests
from authlib.integrations.requests_client import OAuth2Session, OAuthError  # type: ignore[import-untyped]
from authlib.oidc.core import CodeIDToken  # type: ignore[import-untyped]
from joserfc import errors, jwt
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from quizkit.course.lti import addresses
from quizkit.course.people.identities import Identity
from quizkit.errors import Forbidden, Refused
from quizkit.switches import switch

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 8
REMEMBER_SECONDS = 300
LEEWAY_SECONDS = 60  # between the provider's clock and ours

_DISCOVERY = "/.well-known/openid-configuration"
# Only those with a public key: never "none", and never one whose key is a shared secret.
_ALGORITHMS = [*(f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)), "EdDSA", "Ed25519"]
_SIGNATURES = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_WRONG_CLAIMS = {
    "iss": "comes from another provider",
    "aud": "was meant for another application",
    "azp": "was meant for another application",
    "nonce": "belongs to another sign-in, and cannot be used again",
    "sub": "does not say who you are",
    "iat": "is dated in the future, so one of the two clocks is wrong",
    "nbf": "is dated in the future, so one of the two clocks is wrong",
}

Document = dict[str, Any]


class ProviderFailed(Refused):
    """The provider is down, or it and quizkit are not set up for each other."""


@dataclass(frozen=True)
class Challenge:
    """What ties the provider's answer to one sign-in."""

    redirect_uri: str
    nonce: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    verifier: str = field(default_factory=lambda: secrets.token_urlsafe(48), repr=False)


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    secret: str = field(repr=False)
    name: str = "your institution"
    trust_email: bool = False
    _remembered: dict[str, tuple[float, Document]] = field(default_factory=dict, repr=False, compare=False)

    def discover(self) -> Document:
        with self._calling():
            found = self._document(self.issuer.rstrip("/") + _DISCOVERY)
        if found.get("issuer") != self.issuer:
            raise self._misconfigured(f"it calls itself {found.get('issuer')!r}, so set QUIZKIT_OIDC_ISSUER to that")
        optional = ["userinfo_endpoint"] if found.get("userinfo_endpoint") else []
        for endpoint in ("authorization_endpoint", "token_endpoint", "jwks_uri", *optional):
            if not self._may_call(found.get(endpoint)):
                raise self._misconfigured(f"its {endpoint} is not an https address")
        return found

    def sign_in_address(self, discovered: Document, challenge: Challenge, state: str, *, afresh: bool) -> str:
        """Where to send the browser. `afresh` has the provider ask who it is, whoever last signed in there."""
        with self._client(discovered, challenge) as client:
            address, _ = client.create_authorization_url(
                discovered["authorization_endpoint"],
                state=state,
                code_verifier=challenge.verifier,
                nonce=challenge.nonce,
                prompt="login" if afresh else None,
            )
        return str(address)

    def check_not_denied(self, answer: Mapping[str, str]) -> None:
        if answer.get("error") == "access_denied":
            raise Forbidden(f"The sign-in was cancelled, or {self.name} does not let you use quizkit.")

    def identify(self, answer: Mapping[str, str], challenge: Challenge, now: datetime) -> Identity:
        """Who signed in, from the query that the browser came back with."""
        if answer.get("iss", self.issuer) != self.issuer:
            raise self._untrusted(_WRONG_CLAIMS["iss"])
        self.check_not_denied(answer)
        if answer.get("error") or not answer.get("code"):
            raise self._misconfigured(f"it sent back no code, but the error {answer.get('error', '')[:80]!r}")
        discovered = self.discover()
        with self._calling(), self._client(discovered, challenge) as client:
            tokens = client.fetch_token(
                discovered["token_endpoint"],
                code=answer["code"],
                code_verifier=challenge.verifier,
                allow_redirects=False,
            )
            if not isinstance(tokens.get("id_token"), str):
                raise self._misconfigured("it sent no ID token")
            claims = self._checked(self._signed(tokens["id_token"], discovered), tokens, challenge, now)
            userinfo = {}
            if discovered.get("userinfo_endpoint") and not (_name(claims) and _has_email(claims)):
                userinfo = _json(client.get(discovered["userinfo_endpoint"], allow_redirects=False))
                if userinfo.get("sub") != claims["sub"]:
                    raise self._untrusted("names two different people")
        # An email address and the claim that it is verified must come from the same place.
        source = claims if _has_email(claims) or not userinfo.get("email") else userinfo
        email = source.get("email")
        email = email if isinstance(email, str) and email.isprintable() else ""
        verified = self.trust_email and str(source.get("email_verified")).lower() == "true"
        return Identity(self.issuer, claims["sub"], _name(claims) or _name(userinfo), email, verified)

    def _may_call(self, endpoint: object) -> bool:
        """Only a provider that is itself on loopback may name a plain HTTP address there."""
        if not (isinstance(endpoint, str) and addresses.is_secure(endpoint)):
            return False
        return endpoint.lower().startswith("https:") or addresses.is_loopback(self.issuer)

    def _signed(self, token: str, discovered: Document) -> jwt.Token:
        for afresh in (False, True):  # the provider may have changed its keys since we fetched them
            published: Any = self._document(discovered["jwks_uri"], afresh=afresh)
            try:
                keys = KeySet.import_key_set(published)
            except (errors.JoseError, ValueError, KeyError, TypeError) as error:
                raise self._misconfigured("its keys cannot be read") from error
            with suppress(errors.JoseError, ValueError, TypeError):
                return jwt.decode(token, keys, registry=_SIGNATURES)
        raise self._untrusted("does not carry its signature")

    def _checked(self, token: jwt.Token, tokens: Document, challenge: Challenge, now: datetime) -> Document:
        expected = {"nonce": challenge.nonce, "client_id": self.client_id, "access_token": tokens.get("access_token")}
        try:
            claims = CodeIDToken(token.claims, token.header, {"iss": {"values": [self.issuer]}}, expected)
            claims.validate(int(now.timestamp()), LEEWAY_SECONDS)
        except errors.ExpiredTokenError as error:
            raise self._untrusted("has expired") from error
        except (errors.JoseError, ValueError, TypeError) as error:
            raise self._untrusted(_WRONG_CLAIMS.get(getattr(error, "claim", ""), "is incomplete")) from error
        if not isinstance(claims["sub"], str):
            raise self._untrusted(_WRONG_CLAIMS["sub"])
        return dict(claims)

    def _client(self, discovered: Document, challenge: Challenge) -> OAuth2Session:
        methods = discovered.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
        method = "client_secret_basic" if "client_secret_basic" in methods else "client_secret_post"
        return OAuth2Session(
            self.client_id,
            self.secret,
            token_endpoint_auth_method=method,
            scope="openid profile email",
            redirect_uri=challenge.redirect_uri,
            code_challenge_method="S256",
            default_timeout=TIMEOUT_SECONDS,
            leeway=0,  # the access token is used at once, however short its life
        )

    def _document(self, address: str, *, afresh: bool = False) -> Document:
        until, document = self._remembered.get(address, (0, {}))
        if afresh or until <= time.monotonic():
            document = _json(requests.get(address, timeout=TIMEOUT_SECONDS, allow_redirects=False))
            self._remembered[address] = time.monotonic() + REMEMBER_SECONDS, document
        return document

    @contextmanager
    def _calling(self) -> Iterator[None]:
        try:
            yield
        except OAuthError as error:
            if error.error == "invalid_grant":
                raise self._untrusted("has expired or has been used already") from error
            raise self._misconfigured(f"it answered with the error {str(error.error)[:80]!r}") from error
        except (requests.RequestException, ValueError) as error:
            raise self.unreachable(str(error)) from error

    def unreachable(self, cause: str) -> ProviderFailed:
        log.error("The OpenID provider %s cannot be used: %s", self.issuer, cause)
        self._remembered.clear()  # so that the next person is told here, and not sent to a dead page
        return ProviderFailed(f"Signing in with {self.name} is not working just now. Try again in a few minutes.")

    def _misconfigured(self, cause: str) -> ProviderFailed:
        log.error("The OpenID provider %s cannot be used: %s.", self.issuer, cause)
        return ProviderFailed(
            f"Signing in with {self.name} is not set up correctly. Tell whoever runs this server: its log says why."
        )

    def _untrusted(self, fault: str) -> Forbidden:
        log.warning("An answer from the OpenID provider %s was refused: it %s.", self.issuer, fault)
        return Forbidden(f"The answer from {self.name} {fault}. You have not been signed in.")


def from_environment() -> Provider | None:
    """The provider that the operator has set up, if any."""
    needed = {
        name: os.environ.get(name, "").strip()
        for name in ("QUIZKIT_OIDC_ISSUER", "QUIZKIT_OIDC_CLIENT_ID", "QUIZKIT_OIDC_CLIENT_SECRET")
    }
    if not any(needed.values()):
        return None
    if missing := [name for name, value in needed.items() if not value]:
        raise Refused(f"OpenID Connect also needs {' and '.join(missing)}.")
    issuer, client_id, secret = needed.values()
    issuer = issuer.removesuffix(_DISCOVERY)
    if not addresses.is_secure(issuer):
        raise Refused("QUIZKIT_OIDC_ISSUER must be an https address, such as https://id.example.edu.")
    name = os.environ.get("QUIZKIT_OIDC_NAME", "").strip() or Provider.name
    return Provider(issuer, client_id, secret, name, switch("QUIZKIT_OIDC_TRUST_EMAIL", default=False))


def _json(reply: requests.Response) -> Document:
    if reply.status_code != 200 or not isinstance(document := reply.json(), dict):
        raise ValueError(f"{reply.url} answered with status {reply.status_code} and no JSON object")
    return document


def _has_email(claims: Document) -> bool:
    return bool(claims.get("email")) and "email_verified" in claims


def _name(claims: Document) -> str:
    for keys in (["name"], ["given_name", "family_name"], ["preferred_username"]):
        words = " ".join(claims[key] for key in keys if isinstance(claims.get(key), str))
        if name := _NOT_TEXT.sub(" ", words).strip():
            return name
    return ""
