"""The player's requests without a browser. It is bare, because it shares two cores with the server that it measures."""

import asyncio
import json
import re
import time
from contextlib import suppress

IDLE_SECONDS = 4  # the server closes a connection after five, and a browser then opens another


class Client:
    def __init__(self, port, token):
        self.port, self.token = port, token
        self.reader = self.writer = None
        self.used = 0

    async def ask(self, action, **request):
        return json.loads(await self.post(action, **request))

    async def post(self, action, **request):
        head, body = await self._send(f"POST /_player/{action}", json.dumps(request).encode())
        assert head.startswith(b"HTTP/1.1 200"), (action, body)
        return body

    async def get(self, path):
        """The reply's head and body."""
        return await self._send(f"GET {path}", b"")

    async def _send(self, what, body):
        """Like a browser, it tries a new connection if the server has just closed the one that it kept."""
        if time.monotonic() - self.used <= IDLE_SECONDS:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await self._exchange(what, body)
        self.close()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        return await self._exchange(what, body)

    async def _exchange(self, what, body):
        host = f"127.0.0.1:{self.port}"
        head = (
            f"{what} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            f"Cookie: quizkit_session={self.token}; quizkit_csrf=simulated\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self.writer.write(head.encode() + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        body = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self.used = time.monotonic()
        return head, body

    def close(self):
        if self.writer:
            self.writer.close()
