import threading

import anyio
import httpx
from anyio.from_thread import start_blocking_portal
from starlette.applications import Starlette
from starlette.responses import Response

from quizkit.web.http import accounts, guard


def test_a_hall_signing_in_leaves_the_shared_threads_free(monkeypatch):
    began, finish = threading.Event(), threading.Event()

    def slow_sign_in(*_):
        began.set()
        finish.wait(30)
        return Response()

    monkeypatch.setattr(accounts, "_respond", slow_sign_in)
    transport = httpx.ASGITransport(Starlette(routes=accounts.ROUTES, middleware=guard.MIDDLEWARE))
    with start_blocking_portal() as portal:
        posted = portal.start_task_soon(httpx.AsyncClient(transport=transport).post, "http://127.0.0.1/account/sign-in")
        assert began.wait(30)
        borrowed = portal.call(anyio.to_thread.current_default_thread_limiter).borrowed_tokens
        finish.set()
        assert (posted.result().status_code, borrowed) == (200, 0)
