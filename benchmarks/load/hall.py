"""The servers under test, and the simulated students who use them."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import psutil

from quizkit.answers import SelectAll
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
    """A signed-in student who looks the key up in the database."""

    def __init__(self, server, name):
        with server.campus.db.write() as connection:
            self.person = accounts.create(connection, name, name, "", Role.STUDENT, server.campus.now())
        super().__init__(server, signed_in(server.campus, self.person.id))

    async def begin(self, template):
        return await self.open("practice", f"template={template}")

    def item(self):
        with self.server.campus.db.read() as connection:
            return tasks.load(connection, [int(self.parameter("task"))])[0].variant.item

    def entries(self, *, right=True):
        """Each widget that has to be set, and its value."""
        inputs = [widget for widget in self.widgets.values() if widget.kind != "button"]
        for part in self.item().parts:
            answer = part.answer
            text = answer.shown_key
            if not right and answer.mistakes:
                text = answer.mistake_text(answer.mistakes[0])
            if isinstance(answer, SelectAll):
                yield from ((inputs.pop(0), option in SelectAll.split(text)) for option in answer.options)
            else:
                yield inputs.pop(0), text

    async def type(self, *, right=True):
        """Type in two bursts for each box, each of which costs a preview and a saved draft. Gives how many."""
        runs = 0
        for widget, value in list(self.entries(right=right)):
            for held in [value[: len(value) // 2], value] if widget.kind == "text_input" else [value]:
                await self.change(widget, held)
                runs += 1
        return runs

    async def submit(self):
        seconds = await self.press("Submit")
        assert any(sign in self.words for sign in "✓✗◐"), self.words[-600:]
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
