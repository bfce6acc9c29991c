"""A real server on loopback, and a real browser to visit it."""

import shutil
import subprocess
import sys
import time

import httpx
import pytest

from quizkit.authoring.catalogue import SHIPPED
from quizkit.course.campus import Campus
from quizkit.course.people import sessions
from tests.support import free_port, missing
from tests.support.course import EXERCISES

PATIENCE_MS = 60_000

# The command line, with variants that are fixed by the test that starts it. Outside a test they stay random.
_SEEDED = """
import os, random, secrets
secrets.randbits = random.Random(os.environ.get("PYTEST_CURRENT_TEST")).getrandbits
from quizkit.cli import main
main()
"""
_CLIENT = httpx.Client(trust_env=False, timeout=PATIENCE_MS / 1000, limits=httpx.Limits(max_keepalive_connections=0))


class Server:
    """`quizkit serve` in a process of its own. What it prints goes to `log`."""

    def __init__(self, target, folder, *options):
        self.target, self.options, self.port = str(target), [str(option) for option in options], free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / f"server-{self.port}.log"

    def start(self, command=None, ready="/healthz", **how):
        command = command or [sys.executable, "-c", _SEEDED, "serve", "--db", self.target, "--port", str(self.port)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen([*command, *self.options], stdout=log, stderr=log, **how)
        give_up = time.monotonic() + PATIENCE_MS / 1000
        while self.process.poll() is None and time.monotonic() < give_up:
            try:
                if httpx.get(f"{self.url}{ready}", trust_env=False).is_success:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(0.1)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log.read_text()}")

    def ask(self, token, action, request=None, **how):
        """One of the player's requests, without the player."""
        headers = {"Cookie": f"quizkit_session={token}", "Content-Type": "application/json", **how.pop("headers", {})}
        return _CLIENT.post(f"{self.url}/_player/{action}", json=request, headers=headers, **how)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Site(Server):
    """A server, with `campus` as a way into its database behind the browser's back."""

    def __init__(self, target, folder, exercises, *options):
        super().__init__(target, folder, "--exercises", exercises, *options)
        self.campus = Campus.open(self.target, [SHIPPED, exercises])

    def sign_in(self, page, person):
        """Give the browser a session, as the sign-in page would."""
        page.context.add_cookies([{"name": "quizkit_session", "value": self.token(person), "url": self.url}])

    def token(self, person):
        with self.campus.db.write() as connection:
            return sessions.begin(connection, person.id, self.campus.now())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One server for a module's tests, with the shipped exercises and a copy of the small ones."""
    folder = tmp_path_factory.mktemp("site")
    exercises = shutil.copytree(EXERCISES, folder / "exercises")
    site = Site(folder / "quizkit.db", folder, exercises).start()
    site.exercises = exercises
    yield site
    site.kill()
    site.campus.db.close()
    assert "Traceback" not in site.log.read_text(), site.log.read_text()


def chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first opens a page in a third of the time
    return next(filter(None, map(shutil.which, names)), None) or missing("Chromium")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium())


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser profile of its own, as on another device."""
    contexts = []

    def new_page(**options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 900}, **options}))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
