"""A hall joins a live round and votes, on one process: `python -m benchmarks.lecture [--phones 500]`.

One real browser joins first. Every simulated phone then fetches what that one did, as if its cache were empty.
"""

import argparse
import asyncio
import bisect
import json
import random
import re
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.load.client import Client
from benchmarks.load.hall import quizkit_server, signed_in
from benchmarks.load.scenarios import judged
from quizkit.store import tables
from quizkit.web.shell.server import allow_open_files
from tests.support.browser import chromium
from tests.support.course import School
from tests.support.lecture import Lecture
from tests.support.tab import Tab

TEMPLATE = "beta-draw-belief"  # a drawing, whose reveal plays and has an illustration
# For 500 phones. Each is a little short of its target, which is for the last phone to have finished.
ARRIVING_SECONDS, VOTING_SECONDS = 55, 9
POLL_SECONDS = 0.5  # as in the projector's script

now = time.perf_counter


def first_visit(server, lecture):
    """The path of everything that a browser fetches between the QR code and the question."""
    paths = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.on("request", lambda request: request.method == "GET" and paths.append(urlsplit(request.url)))
        page.goto(f"{server.url}/join/{lecture.code}")
        page.wait_for_selector('.qk-player[data-state="ready"] .qk-canvas svg', timeout=120_000)
    return [path.path for path in paths[1:] if path.scheme == "http"]


class Phone:
    def __init__(self, server, lecture):
        self.server, self.where, self.round = server, {"code": lecture.code}, lecture.id
        self.seen, self.fetched = {}, 0  # when each thing reached it; bytes

    async def join(self, paths):
        self.client = Client(self.server.port, "")
        head, _ = await self.client.get(f"/join/{self.where['code']}")
        token = self.client.token = re.search(rb"quizkit_session=([^;]+)", head)[1].decode()
        for path in paths:
            self.fetched += len((await self.client.get(path))[1])
        self.tab = Tab(self.server, token)
        await self.tab.open("live", f"code={self.where['code']}")
        screen = (await self.client.ask("round-watch", **self.where, seen=0))["screen"]
        await self.client.ask("round-own", **self.where)
        self.seen["question"] = now()
        self.following = asyncio.create_task(self._follow(Client(self.server.port, token), screen))

    async def _follow(self, line, screen):
        """Each real phone decodes its own reveal. Here that is left for later, or they would wait for each other."""
        while b'"phase":"revealed"' not in (reply := await line.post("round-watch", **self.where, seen=screen["step"])):
            screen = json.loads(reply).get("screen", screen)
        self.seen["reveal"], self.reveal = now(), reply
        await asyncio.sleep(float(re.search(rb'"pause":([\d.]+)', reply)[1]) * (1 + random.random()))
        assert (await self.client.ask("round-own", **self.where))["tries"][0]["grades"]
        self.seen["verdict"] = now()
        line.close()

    async def vote(self, chance):
        """Two strokes are read, and the second is sent. One phone in ten sends it twice."""
        for _ in range(2):
            low = chance.uniform(0.1, 0.6)
            typed = {**self.where, "round": self.round, "texts": [f"[{low:.3f}, {low + chance.uniform(0.1, 0.3):.3f}]"]}
            await self.client.ask("round-read", **typed)
        self.seen["sent"], self.texts = now(), typed["texts"]
        for _ in range(1 + (chance.random() < 0.1)):
            assert await self.client.ask("round-vote", **typed, ballot=1) == {"problems": []}
        self.seen["stored"] = now()


async def over(seconds, phones, act):
    """Each phone acts at a random moment in that span. Gives when it began."""
    chance, started = random.Random(0), now()

    async def one(phone, delay):
        await asyncio.sleep(delay)
        await act(phone)

    await asyncio.gather(*(one(phone, chance.uniform(0, seconds)) for phone in phones))
    return started


async def run(server, school, lecture, paths, size):
    phones, scale = [Phone(server, lecture) for _ in range(size)], size / 500
    projector = Client(server.port, signed_in(server.campus, school.teacher.id))
    counts = []  # when the projector was told each count

    async def count():
        step = None
        while not counts or counts[-1][1] < size:
            board = await projector.ask("round-board", round=lecture.id, seen=step, origin=server.url)
            step = board["step"]
            counts.append((now(), board["turnout"][0]))
            await asyncio.sleep(POLL_SECONDS)

    def last(what, since):
        return max(phone.seen[what] for phone in phones) - since

    counting, cpu = asyncio.create_task(count()), server.cpu()
    began = await over(ARRIVING_SECONDS * scale, phones, lambda phone: phone.join(paths))
    print(f"{size} phones from one address, each fetching {len(paths)} files and {phones[0].fetched / 1e6:.1f} MB")
    print("  seconds until the last has the question:", judged(last("question", began), 60))
    print(f"  server CPU for each: {1000 * (server.cpu() - cpu) / size:.0f} ms")

    chance = random.Random(1)
    began = await over(VOTING_SECONDS * scale, phones, lambda phone: phone.vote(chance))
    await asyncio.wait_for(counting, 60)
    print("  seconds until the last vote is stored:", judged(last("stored", began), 10))
    sent, shown = sorted(phone.seen["sent"] for phone in phones), [votes for _, votes in counts]
    lag = max(counts[bisect.bisect_left(shown, nth)][0] - at for nth, at in enumerate(sent, 1))
    print("  seconds from sending a vote to the projector's count, at worst:", judged(lag, 2))

    for move in ("close", "spread"):
        await projector.ask("round-move", round=lecture.id, move=move)
        await asyncio.sleep(1)
    began = now()
    await projector.ask("round-move", round=lecture.id, move="reveal")
    assert (await projector.ask("round-board", round=lecture.id, origin=server.url))["card"]["solution"]
    assert (await projector.ask("round-spread", round=lecture.id))["turnout"] == [size]
    print("  seconds until the reveal is on the projector:", judged(now() - began, 2))
    await asyncio.gather(*(phone.following for phone in phones))
    [screen] = (json.loads(reply)["screen"] for reply in {phone.reveal for phone in phones})
    assert screen["card"]["solution"] and screen["scene"]["scene"]["figures"]
    print("  seconds until the reveal is on the last phone:", judged(last("reveal", began), 2))
    print(f"  seconds until the last phone has its own verdict too: {last('verdict', began):.2f}")

    while len(school.rows(tables.responses)) < size and now() - began < 120:
        await asyncio.sleep(1)
    cast = sorted(phone.texts for phone in phones)
    assert sorted(row.texts for row in school.rows(tables.votes)) == cast
    assert sorted([row.text] for row in school.rows(tables.responses)) == cast
    print(f"  every vote is stored once, and was a graded response within {now() - began:.0f} s of the reveal")
    for each in (projector, *(phone.client for phone in phones)):
        each.close()
    await asyncio.gather(*(phone.tab.close() for phone in phones))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--phones", type=int, default=500)
    size = parser.parse_args().phones
    allow_open_files()
    with tempfile.TemporaryDirectory() as folder, quizkit_server(Path(folder) / "lecture.db") as server:
        school = School(server.campus)
        lecture = Lecture(school, TEMPLATE)
        asyncio.run(run(server, school, lecture, first_visit(server, lecture), size))


if __name__ == "__main__":
    main()
