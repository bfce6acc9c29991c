"""What every request passes through: foreign origins and Streamlit's metrics are refused, and headers are set."""

import base64
import hashlib
import re
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from quizkit.lms.lti.vocabulary import LAUNCH, LOGIN
from quizkit.web.http import first_paint
from quizkit.web.shell import ui
from quizkit.web.shell.cookies import CSRF_COOKIE


def script_hash(script: str) -> str:
    """How a content security policy names an inline script that may run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _inline_scripts() -> str:
    """The policy's names for our scripts and for the one in Streamlit's page. No other inline script may run."""
    scripts = [
        ui.SCRIPT,
        ui.ADDRESS_SCRIPT,
        ui.FORM_SCRIPT,
        *re.findall(r"<script>(.*?)</script>", first_paint.PAGE.decode(), re.DOTALL),
    ]
    return " ".join(map(script_hash, scripts))


_HEADERS = {
    # Streamlit runs a component's script from a blob.
    "Content-Security-Policy": (
        f"default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval' {_inline_scripts()}; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
        "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "strict-origin",  # a one-time link's token must not reach a proxy's log as a referrer
    "X-Content-Type-Options": "nosniff",
}
# On losing its socket, Streamlit would put a dialog over the page, and a student could not go on typing. Only this
# reply can tell it not to.
_HOST_CONFIG = {"allowedOrigins": [], "useExternalAuthToken": False, "blockErrorDialogs": True}
_COOKIE_SECONDS = 400 * 24 * 3600  # it must outlast a browser's restart, which can redraw a page without asking for it
# Anything else may hold a secret beside text that an outsider chose, and its compressed size could reveal the secret.
_COMPRESSED = (".js", ".mjs", ".css", ".json", ".svg", ".wasm")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if _is_navigation(scope):
            scope["headers"] = [header for header in scope["headers"] if header[0] != b"origin"]
        request = HTTPConnection(scope)
        # Left to Streamlit, a foreign origin would also make it look up its own address on the internet.
        launching = scope["type"] == "http" and scope["path"] in (LOGIN, LAUNCH)  # an LMS's page posts to these
        if (_foreign(request) and not launching) or "_stcore/metrics" in scope["path"]:
            refusal = WebSocketClose(1008) if scope["type"] == "websocket" else PlainTextResponse("Forbidden", 403)
            return await refusal(scope, receive, send)
        if scope["path"] == "/_stcore/host-config":
            return await JSONResponse(_HOST_CONFIG)(scope, receive, send)
        if not _may_compress(scope["path"]):
            scope["headers"] = [header for header in scope["headers"] if header[0] != b"accept-encoding"]
        known = request.cookies.get(CSRF_COOKIE)
        request.state.csrf = known or secrets.token_urlsafe(24)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():  # the pages that an LMS may frame bring their own policy
                    headers.setdefault(name, value)
                # A foreign post comes without our cookie even if the browser has one, which must not be replaced.
                if not (known or launching) and _is_page(scope["path"], message["status"], headers):
                    secure = "; Secure" if scope["scheme"] == "https" else ""
                    cookie = f"{CSRF_COOKIE}={request.state.csrf}; Max-Age={_COOKIE_SECONDS}; Path=/"
                    headers.append("Set-Cookie", f"{cookie}; HttpOnly; SameSite=Lax{secure}")
            await send(message)

        return await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)


def _may_compress(path: str) -> bool:
    return path.endswith(_COMPRESSED) and not path.startswith("/media/")  # which serves the pages' downloads


def _is_page(path: str, status: int, headers: MutableHeaders) -> bool:
    """A 304 has no content type, but a page's address has no file extension."""
    return "." not in path if status == 304 else headers.get("content-type", "").startswith("text/html")


def _is_navigation(scope: Scope) -> bool:
    """Any site can link to us, so its origin says nothing. A browser may keep one from a post that was redirected."""
    return scope.get("method") == "GET" and (b"sec-fetch-mode", b"navigate") in scope["headers"]


def _foreign(request: HTTPConnection) -> bool:
    origin = request.headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc.lower() != request.headers.get("host", "").lower()
    except ValueError:
        return True


MIDDLEWARE = [Middleware(Guard), Middleware(first_paint.DarkFromTheStart)]
