"""The routes under /_player/. They serve our own page, and are not offered as an interface."""

from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from quizkit.web.http.player import actions, transport
from quizkit.web.shell import modules


class _KeptFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


ROUTES = [
    *(
        Route(f"/_player/{name}", transport.Endpoint(name, each), methods=["POST"])
        for name, each in actions.ALL.items()
    ),
    # Any version is served, so that a page that was open during an upgrade can still load what it lacks.
    Mount("/_player/static/{version}", _KeptFiles(directory=modules.FOLDER)),
]
