"""The small pages of a launch. Only these may be shown in an LMS's frame, and none of them needs a cookie there."""

from collections.abc import Awaitable, Callable, Collection

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from quizkit.errors import Refused
from quizkit.web.http import door, guard
from quizkit.web.shell import ui

MAX_FORM_BYTES = 100_000
ANYWHERE = ("*",)

Endpoint = Callable[[Request], Awaitable[Response]]

_SCRIPT = ui.FORM_SCRIPT + ui.asset("lti.js")
_SCRIPT_HASH = guard.script_hash(_SCRIPT)


def page(step: str, framers: Collection[str], posts_to: Collection[str] = (), /, **shown: object) -> Response:
    """`framers` are the sites that may frame it. A page with a button that changes anything names only the LMS."""
    policy = (
        f"default-src 'none'; script-src {_SCRIPT_HASH}; style-src 'unsafe-inline'; img-src data:; "
        f"base-uri 'none'; form-action 'self' {' '.join(posts_to)}; frame-ancestors {' '.join(framers)}"
    )
    html = door.TEMPLATES.get_template("lti.html").render(shown, step=step, script=_SCRIPT)
    return HTMLResponse(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-store"})


def explained(endpoint: Endpoint) -> Endpoint:
    """Show a refusal as a page."""

    async def respond(request: Request) -> Response:
        try:
            return await endpoint(request)
        except Refused as error:
            response = page("refused", ANYWHERE, problem=str(error))
            response.status_code = door.status_of(error)
            return response

    return respond


async def form(request: Request) -> FormData:
    """What was posted, which is nothing for a GET."""
    if request.method != "POST":
        return FormData()
    if int(request.headers.get("content-length", MAX_FORM_BYTES + 1)) > MAX_FORM_BYTES:
        raise Refused("That form is too large.")
    return await request.form(max_files=0)


def texts(posted: FormData) -> dict[str, str]:
    return {name: str(value) for name, value in posted.items()}


def is_framed(request: Request) -> bool:
    return request.headers.get("sec-fetch-dest") in ("iframe", "frame")
