"""Checking that an LMS signed a token. Its keys are fetched once for a whole hall, and again when they change."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import RSAKey

from quizkit.course.lti.platforms import Platform
from quizkit.errors import Forbidden, Refused
from quizkit.lms.lti.calls import Calls, Outage

FRESH = timedelta(hours=1)  # for which fetched keys are used without asking again
QUIET = timedelta(seconds=10)  # after a fetch that did not help, so that bad tokens cannot make us flood the LMS
QUIET_AFTER_FAILURE = timedelta(seconds=30)  # longer, since the fetch itself may have used up its time limit

_ALGORITHMS = ("RS256", "RS384", "RS512")
_REGISTRY = jws.JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
_UNREADABLE = (JoseError, ValueError, TypeError, KeyError, AttributeError, RecursionError)


@dataclass
class _KeySet:
    keys: list[RSAKey] = field(default_factory=list)
    fetched_at: datetime | None = None
    quiet_until: datetime | None = None
    problem: str = ""
    lock: threading.Lock = field(default_factory=threading.Lock)


_known: dict[str, _KeySet] = {}  # by the address of the keys


def verified(platform: Platform, token: str, now: datetime) -> Any:
    """The token's claims, of which none has been checked yet."""
    try:
        signed = jws.extract_compact(token.encode(), registry=_REGISTRY)
        algorithm, claims = signed.headers()["alg"], json.loads(signed.payload)
    except _UNREADABLE as error:
        raise Forbidden("The LMS's token cannot be read.") from error
    if algorithm not in _ALGORITHMS:
        raise Forbidden("The LMS's token is not signed with an RSA key, as LTI requires.")
    known = _known.setdefault(platform.keys_url, _KeySet())
    if _signed_by_fresh_key(known, signed, now):
        return claims
    with known.lock:
        quiet = known.quiet_until and now < known.quiet_until
        if not (quiet or _signed_by_fresh_key(known, signed, now)):  # another thread may have fetched meanwhile
            _fetch(known, platform, now)
            wait = QUIET_AFTER_FAILURE if known.problem else QUIET
            known.quiet_until = None if _signed_by_fresh_key(known, signed, now) else now + wait
        if _signed_by(known.keys, signed):  # while the LMS's keys cannot be fetched, the last ones serve
            return claims
        if known.problem:
            raise Outage(f"The LMS's keys could not be fetched. {known.problem}")
    raise Forbidden("The token's signature is not that of the LMS.")


def _signed_by_fresh_key(known: _KeySet, signed: jws.CompactSignature, now: datetime) -> bool:
    return bool(known.fetched_at and now < known.fetched_at + FRESH and _signed_by(known.keys, signed))


def _signed_by(keys: list[RSAKey], signed: jws.CompactSignature) -> bool:
    for key in keys:
        with suppress(*_UNREADABLE):
            named = signed.headers().get("kid", key.kid) == key.kid
            if named and jws.validate_compact(signed, key, registry=_REGISTRY):
                return True
    return False


def _fetch(known: _KeySet, platform: Platform, now: datetime) -> None:
    try:
        with Calls(platform.hosts) as calls:
            body = calls.request("GET", platform.keys_url).body
        if not isinstance(body, dict) or not isinstance(body.get("keys"), list):
            raise Refused("Its reply is not a set of keys.")
    except Refused as error:
        known.problem = str(error)
        return
    keys = []
    for each in body["keys"]:
        with suppress(*_UNREADABLE):  # a set may hold other kinds of key, and Brightspace's name no algorithm
            keys.append(RSAKey.import_key({name: each[name] for name in ("kty", "n", "e", "kid") if name in each}))
    known.keys, known.fetched_at, known.problem = keys, now, ""
