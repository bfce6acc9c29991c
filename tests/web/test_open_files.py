"""A shell's low limit on open files does not limit the class."""

import asyncio
import sys

from tests.support.browser import Server
from tests.support.tab import Tab


def test_more_pages_are_open_than_the_shell_allowed(tmp_path):
    async def open_pages():
        tabs = [Tab(server) for _ in range(30)]
        for tab in tabs:
            await asyncio.wait_for(tab.open("practice"), 60)
        found = [tab.found for tab in tabs]
        await asyncio.gather(*(tab.close() for tab in tabs))
        return found

    server = Server(tmp_path / "quizkit.db", tmp_path)
    serve = [sys.executable, "-m", "quizkit", "serve", "--db", server.target, "--port", str(server.port)]
    server.start(["sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", *serve])
    try:
        assert asyncio.run(open_pages()) == [True] * 30
    finally:
        server.kill()
    assert "Too many open files" not in server.log.read_text()
