"""Which addresses may be sent a token, a grade or a browser. The rule holds for an OpenID provider as for an LMS."""

import re
from collections.abc import Collection

from quizkit.errors import Refused

# Narrower than any parser's idea of an address, so that no two of them can disagree about its host.
_ADDRESS = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?([/?#][!-~]{0,2000})?", re.I | re.A)
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|\[::1\]")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def is_secure(url: str) -> bool:
    """HTTPS, or plain HTTP on loopback."""
    found = _ADDRESS.fullmatch(url)
    return bool(found and found[1].lower() == "https") or is_loopback(url)


def origin(url: str) -> str:
    """The scheme, host and port of a secure address."""
    found = _ADDRESS.fullmatch(url)
    if not (found and is_secure(url)):
        raise Refused(f"{url[:200]!r} cannot be used: an address must be like https://lms.example.edu.")
    scheme, port = found[1].lower(), found[3] or ""
    return f"{scheme}://{found[2].lower()}{'' if port == _USUAL_PORTS[scheme] else port}"


def is_loopback(url: str) -> bool:
    found = _ADDRESS.fullmatch(url)
    return bool(found and _LOOPBACK.fullmatch(found[2].lower()))


def require_among(hosts: Collection[str], url: str) -> str:
    if origin(url) not in hosts:
        raise Refused(
            f"The LMS named an address at {origin(url)}, which is not one of its registered hosts, so nothing was "
            "sent there. Whoever runs quizkit can allow that host."
        )
    return url
