import httpx
import pytest
from anyio.from_thread import start_blocking_portal
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from quizkit.web.http import guard


def get(path, response):
    """Through the guard and then a compressor, as under Streamlit."""
    routes = [Route("/{path:path}", lambda _: response)]
    app = Starlette(routes=routes, middleware=[*guard.MIDDLEWARE, Middleware(GZipMiddleware)])
    with start_blocking_portal() as portal:
        return portal.call(httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1").get, path)


@pytest.mark.parametrize(
    ("path", "encoding"),
    [("/_player/a.js", "gzip"), ("/account/link?token=a.js", None), ("/responses.csv", None), ("/media/a.json", None)],
)
def test_only_static_files_are_compressed(path, encoding):
    assert get(path, PlainTextResponse("text " * 999)).headers.get("content-encoding") == encoding


@pytest.mark.parametrize(("path", "is_set"), [("/", True), ("/grades", True), ("/static/js/index.js", False)])
def test_an_unchanged_page_sets_the_cookie_and_an_unchanged_script_does_not(path, is_set):
    assert ("quizkit_csrf" in get(path, Response(status_code=304)).cookies) == is_set
