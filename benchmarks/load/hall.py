"""The servers under test, and the simulated students who use them."""

import asyncio
import itertools
import os
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import psutil

from benchmarks.load.client import Client
from quizkit.authoring.catalogue import SHIPPED
from quizkit.course.access import Role
from quizkit.course.campus import Campus
from quizkit.course.people import accounts, sessions
from quizkit.course.work import tasks
from tests.support.browser import Server
from tests.support.tab import Tab


class Measured(Server):
    def cpu(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 1e6


@contextmanager
def quizkit_server(path):
    server = Measured(path, path.parent).start()
    server.campus = Campus.open(str(path), [SHIPPED])
    try:
        yield server
    finally:
        server.kill()
        server.campus.db.close()


@contextmanager
def baseline_server(folder):
    server = Measured("", folder)
    command = [sys.executable, str(Path(__file__).with_name("baseline.py")), str(server.port)]
    server.start(command, env={**os.environ, "BASELINE_DB": str(folder / f"baseline-{server.port}.db")})
    try:
        yield server
    finally:
        server.kill()


def signed_in(campus, person_id):
    with campus.db.write() as connection:
        return sessions.begin(connection, person_id, campus.now())


class Student(Tab):
    """A signed-in student who holds Streamlit's socket, answers as the player does, and knows the keys."""

    def __init__(self, server, name):
        with server.campus.db.write() as connection:
            self.person = accounts.create(connection, name, name, "", Role.STUDENT, server.campus.now())
        super().__init__(server, signed_in(server.campus, self.person.id))
        self.client, self.stamps = Client(server.port, self.token), itertools.count(1)

    async def close(self):
        self.client.close()
        await super().close()

    async def fetch(self, **wish):
        self.card = (await self.client.ask("next", **wish))["card"]
        with self.server.campus.db.read() as connection:
            self.keys = [
                part.answer.shown_key for part in tasks.load(connection, [self.card["id"]])[0].variant.item.parts
            ]

    def changes(self, texts):
        return [
            {"field": str(at), "text": text, "stamp": f"tab:{next(self.stamps)}", "over": ""}
            for at, text in enumerate(texts)
        ]

    async def save(self, task, texts):
        started = time.perf_counter()
        await self.client.ask("save", person=self.person.id, task=task, changes=self.changes(texts))
        return time.perf_counter() - started

    async def type(self, pause=0):
        """Two bursts, each of which is saved and read. An option is picked whole."""
        halves = [
            key if part["labels"] else key[: len(key) // 2]
            for key, part in zip(self.keys, self.card["parts"], strict=True)
        ]
        for texts in (halves, self.keys):
            await self.save(self.card["id"], texts)
            await asyncio.sleep(pause)

    async def submit(self):
        started = time.perf_counter()
        self.card = (await self.client.ask("submit", task=self.card["id"], number=1, texts=self.keys))["card"]
        assert self.card["solved"], self.card
        return time.perf_counter() - started

    async def reveal(self):
        if (reveal := self.card["solution"]["reveal"]) and reveal["illustrated"]:
            assert (await self.client.ask("scene", source={"task": self.card["id"]}))["scene"]["figures"]

    async def exercise(self, pause=0):
        """Answer the exercise that is open, and fetch the next. Gives the seconds that the submit took."""
        await self.type(pause)
        seconds = await self.submit()
        await self.reveal()
        await asyncio.sleep(pause)
        await self.fetch(after=self.card["template"])
        return seconds


class Visitor(Tab):
    """Someone at the baseline form."""

    async def begin(self):
        return await self.open("")

    async def submit(self):
        self.hold(self.all("text_input")[0], "0.6")
        seconds = await self.press("Submit")
        assert "Stored." in self.words
        return seconds


@asynccontextmanager
async def seated(tabs):
    try:
        yield tabs
    finally:
        await asyncio.gather(*(tab.close() for tab in tabs if hasattr(tab, "socket")))
