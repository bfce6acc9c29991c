"""The routes under /_player/. They serve our own page, and are not offered as an interface."""

from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from quizkit.web.http.player import actions, files, transport
from quizkit.web.shell import modules


class _CachedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


class _ActionsFirst:
    """Answers ahead of Streamlit's own middleware, which would add its cost to every keystroke."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._endpoints = {f"/_player/{name}": transport.Endpoint(name, each) for name, each in actions.ALL.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        endpoint = self._endpoints.get(scope["path"]) if scope.get("method") == "POST" else None
        await (endpoint or self._app)(scope, receive, send)


MIDDLEWARE = [Middleware(_ActionsFirst)]
ROUTES: list[BaseRoute] = [
    # Any version is served, so that a page that was open during an upgrade can still load what it lacks.
    Mount("/_player/static/{version}", _CachedFiles(directory=modules.FOLDER)),
    Route("/_player/files/{digest}", files.serve),
]
