"""Every request that quizkit makes of an LMS. It goes only to a registered host, and is limited in time and size."""

import json
from collections.abc import Collection
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, Self

import anyio
import httpx
from anyio.from_thread import start_blocking_portal

from quizkit.course.lti import addresses
from quizkit.errors import Refused

SECONDS = 15.0  # for a whole request, since a reply that trickles would never trip a time-out on each read
MAX_BYTES = 20 * 2**20


class Outage(Refused):
    """The LMS cannot be used just now. It may have asked for a `pause`."""

    def __init__(self, message: str, pause: timedelta | None = None) -> None:
        super().__init__(message)
        self.pause = pause


class Declined(Refused):
    """The LMS answered, and would not do it."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Reply:
    body: Any  # None if it is not JSON
    next_page: str


class Calls:
    """A context manager. Its requests share connections, and follow no redirect."""

    def __init__(self, hosts: Collection[str]) -> None:
        self.hosts = hosts

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            use_proxy = not any(map(addresses.is_loopback, self.hosts))
            client = httpx.AsyncClient(timeout=None, trust_env=use_proxy, headers={"User-Agent": "quizkit"})
            self._client = stack.enter_context(self._portal.wrap_async_context_manager(client))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def request(self, method: str, url: str, token: str = "", **how: Any) -> Reply:
        addresses.require_among(self.hosts, url)
        headers = {"Accept": "application/json", **how.pop("headers", {})}
        if token:
            if not (token.isascii() and token.isprintable()):
                raise Refused("The LMS gave a token that cannot be read.")
            headers["Authorization"] = f"Bearer {token}"
        host = addresses.origin(url)
        try:
            response, content = self._portal.call(self._exchange, method, url, {"headers": headers, **how})
        except TimeoutError as error:
            raise Outage(f"The LMS at {host} did not answer within {SECONDS:g} seconds.") from error
        except (httpx.HTTPError, httpx.InvalidURL, OverflowError) as error:
            cause = f" ({error})" if isinstance(error, httpx.ConnectError) else ""  # the others may quote a header
            raise Outage(f"The LMS at {host} could not be reached{cause}.") from error
        body = _json(content)
        if response.is_success:
            return Reply(body, response.links.get("next", {}).get("url", ""))
        status, words = response.status_code, _explanation(body) or response.reason_phrase
        said = f"The LMS answered {status}: {(words.replace(token, '…') if token else words)[:300].rstrip('.')}."
        if status in (408, 429) or status >= 500:
            raise Outage(said, _pause(response))
        raise Declined(said, status)

    async def _exchange(self, method: str, url: str, how: dict[str, Any]) -> tuple[httpx.Response, bytearray]:
        content = bytearray()
        with anyio.fail_after(SECONDS):
            async with self._client.stream(method, url, **how) as response:
                async for piece in response.aiter_bytes():
                    content += piece
                    if len(content) > MAX_BYTES:
                        raise Outage(f"The LMS's reply was larger than {MAX_BYTES // 2**20} MB.")
        return response, content


def _json(content: bytearray) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        return None


def _explanation(body: Any, depth: int = 4) -> str:
    """The LMS's own explanation, under whichever name it goes. Moodle appends our request, which is cut off."""
    if isinstance(body, str):
        return " ".join(body.partition('{"')[0].encode(errors="replace").decode().split())
    names = ("error_description", "message", "reason", "detail", "errors", "error")
    inner = [body.get(name) for name in names] if isinstance(body, dict) else body if isinstance(body, list) else []
    return next(filter(None, (_explanation(each, depth - 1) for each in inner if depth)), "")


def _pause(response: httpx.Response) -> timedelta | None:
    asked = response.headers.get("retry-after", "")
    with suppress(ValueError, TypeError, OverflowError):
        return timedelta(seconds=int(asked)) if asked.isdigit() else parsedate_to_datetime(asked) - datetime.now(UTC)
    return timedelta(seconds=15) if response.status_code == 429 else None
