"""Runs the nginx configuration and the systemd unit's command from docs/deploy.md, on loopback."""

import configparser
import os
import re
import shlex
import shutil
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from quizkit import bundled
from quizkit.course import limits
from quizkit.course.access import OPERATOR
from quizkit.course.campus import Campus
from quizkit.course.lti import platforms
from quizkit.course.people import accounts
from quizkit.course.rosters import links
from quizkit.lms.lti import vendors
from quizkit.store import tables
from tests.browser.steps import box, idle, press, see, type_and_save
from tests.support import free_port, missing
from tests.support.browser import Server
from tests.support.course import EXERCISES, School
from tests.support.independent_lms import IndependentLms

GUIDE = (bundled.ROOT / "docs" / "deploy.md").read_text(encoding="utf-8")
PASSWORD, DATABASE_PASSWORD = "correct horse", "hunter2"


def from_guide(language, **changes):
    """The guide's block in that language, with each (old, new) pair of `changes` made."""
    [text] = re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)
    for old, new in changes.values():
        assert old in text
        text = text.replace(old, str(new))
    return text


def unit():
    return from_guide("ini", program=("/opt/quizkit/bin/quizkit", Path(sys.executable).with_name("quizkit")))


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or missing(name)


class Deployment:
    def __init__(self, database, folder, stack):
        self.folder, self.stack, self.port, self.plain_port = folder, stack, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.school = School(Campus.open(database, [EXERCISES]))
        stack.callback(self.school.campus.db.close)
        self.servers = [Server(database.replace("@", f":{DATABASE_PASSWORD}@"), folder) for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(self.start, self.servers))
        self._start_nginx()

    def start(self, server):
        service = configparser.ConfigParser(interpolation=None)
        service.read_string(unit())
        command = shlex.split(service["Service"]["ExecStart"].replace("%i", str(server.port)))
        settings = {"QUIZKIT_DB": server.target, "QUIZKIT_EXERCISES": str(EXERCISES), "QUIZKIT_GUESTS": "off"}
        server.start(command, cwd=self.folder, env={**os.environ, **settings})
        self.stack.callback(server.kill)

    def _start_nginx(self):
        request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=quizkit -addext subjectAltName=IP:127.0.0.1"
        command = [program("openssl"), *request.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        site = from_guide(
            "nginx",
            first=("127.0.0.1:8501", f"127.0.0.1:{self.servers[0].port}"),
            second=("127.0.0.1:8502", f"127.0.0.1:{self.servers[1].port}"),
            plain=("listen 80;", f"listen 127.0.0.1:{self.plain_port};"),
            secure=("listen 443 ", f"listen 127.0.0.1:{self.port} "),
            certificate=("/etc/ssl/quizkit", self.folder),
            logs=("/var/log/nginx", self.folder),
        )
        spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
            f"http {{ gzip on; access_log access.log; {spools}\n{site} }}"
        )
        nginx = subprocess.Popen([program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"])
        self.stack.callback(nginx.wait)
        self.stack.callback(nginx.terminate)
        while not (self.folder / "nginx.pid").exists():  # written once it listens
            assert nginx.poll() is None, self.logs()
            time.sleep(0.05)

    def client(self, address="127.0.0.1"):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return self.stack.enter_context(httpx.Client(base_url=self.url, transport=transport, timeout=60))

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def served_by(self, path):
        """The process that answered each request for `path`, in order."""
        self.client().get("/healthz")  # nginx logs a request after answering it, and before it takes the next
        return re.findall(rf" {path} 200 \d+ .*:(\d+)$", (self.folder / "quizkit.log").read_text(), re.MULTILINE)


@pytest.fixture(scope="module")
def deployment(postgres, tmp_path_factory):
    with ExitStack() as stack:
        deployment = Deployment(postgres.create(), tmp_path_factory.mktemp("deployment"), stack)
        yield deployment
    for unwanted in ("Traceback", PASSWORD, DATABASE_PASSWORD):
        assert unwanted not in deployment.logs()


def post(client, form, headers=None, **fields):
    client.get(f"/account/{form}")
    return client.post(f"/account/{form}", data={"csrf": client.cookies["quizkit_csrf"], **fields}, headers=headers)


def test_systemd_accepts_the_unit(tmp_path):
    (tmp_path / "quizkit@.service").write_text(unit())
    run = subprocess.run([program("systemd-analyze"), "verify", tmp_path / "quizkit@.service"], capture_output=True)
    assert (run.returncode, re.findall(b".*quizkit.*", run.stderr)) == (0, [])


def test_the_guide_states_every_rate_limit():
    stated = re.findall(r"\| (\d+) \| (\d+) \|$", GUIDE, re.MULTILINE)
    actual = [(str(each.most), str(each.seconds)) for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert sorted(stated) == sorted(actual)


def test_plain_http_is_sent_on_and_scripts_are_compressed(deployment):
    client = deployment.client()
    sent_on = client.get(f"http://127.0.0.1:{deployment.plain_port}/practice?template=add")
    assert sent_on.headers["location"] == "https://127.0.0.1/practice?template=add"
    home = client.get("/")
    assert "max-age" in home.headers["strict-transport-security"]
    script = client.get(re.search(r'src="\.?(/static/[^"]+\.js)"', home.text)[1])
    assert script.headers["content-encoding"] == "gzip"
    for page in (home, client.get("/account/sign-in"), post(client, "sign-up")):
        assert "content-encoding" not in page.headers


def test_a_browser_that_kept_the_page_but_not_the_cookie_is_given_a_lasting_one(deployment):
    cached = {"If-None-Match": deployment.client().get("/").headers["etag"]}
    again = deployment.client().get("/", headers=cached)
    assert again.status_code == 304
    assert re.match(r"quizkit_csrf=[\w-]+; Max-Age=\d{8};", again.headers["set-cookie"])


def test_each_browser_keeps_to_one_process_and_one_address_uses_both(deployment):
    client = deployment.client()
    for browser in range(30):
        for _ in range(3):
            client.get("/account/sign-out", headers={"Cookie": f"quizkit_csrf=browser{browser}"})
    ports = deployment.served_by("/account/sign-out")
    assert ports[0::3] == ports[1::3] == ports[2::3]
    assert set(ports) == {str(server.port) for server in deployment.servers}


def test_failed_sign_ins_are_counted_by_the_clients_own_address(deployment):
    def guess(client, claimed):
        return post(client, "sign-in", {"X-Forwarded-For": claimed}, login="nobody", password=PASSWORD).status_code

    most = limits.FAILURES_ON_LOGIN_FROM_ADDRESS.most
    statuses = [guess(deployment.client("127.0.0.2"), f"127.0.1.{number}") for number in range(most + 1)]
    assert statuses == [400] * most + [429]
    assert guess(deployment.client("127.0.0.3"), "127.0.0.2") == 400


def test_guests_are_switched_off(deployment):
    assert "no guests" in post(deployment.client(), "start").text


def holder_of_the_page(deployment):
    """The process that nginx keeps a connection to, which is the page's WebSocket."""
    while True:
        busy = [
            server
            for server in deployment.servers
            for each in psutil.Process(server.process.pid).net_connections()
            if each.laddr.port == server.port and each.status == psutil.CONN_ESTABLISHED
        ]
        if len(busy) <= 1:
            return busy[0]
        time.sleep(0.1)


def test_a_student_goes_on_when_their_process_is_killed_in_mid_quiz(deployment, new_page):
    school, page = deployment.school, new_page(ignore_https_errors=True)
    accounts.set_password(school.campus, OPERATOR, "ana", PASSWORD)
    school.quiz("add", "third", minutes=30)
    page.goto(f"{deployment.url}/account/sign-in?next=/quizzes")
    page.locator("#login").fill("ana")
    page.locator("#password").fill(PASSWORD)
    press(page, "Sign in")
    press(page, "Begin")
    press(page, "Start the clock")
    expect(box(page)).to_have_count(2)
    cookies = [cookie for cookie in page.context.cookies() if cookie["name"].startswith("quizkit")]
    assert [(cookie["secure"], cookie["httpOnly"]) for cookie in cookies] == [(True, True)] * 2
    tasks = [row.id for row in school.rows(tables.tasks)]
    keys, deadline = [school.keys(task)[0] for task in tasks], school.task(tasks[0]).deadline
    type_and_save(page, box(page).first, keys[0])

    killed = holder_of_the_page(deployment)
    with page.expect_websocket():
        killed.kill()
    idle(page)
    expect(box(page).first).to_have_value(keys[0])
    type_and_save(page, box(page).last, keys[1])
    press(page, "Hand in")
    press(page, "Yes, hand it in now")
    see(page, "2 out of 2")
    assert [row.text for row in school.rows(tables.responses)] == keys
    assert school.task(tasks[0]).deadline == deadline
    assert not any(cookie["value"] in deployment.logs() for cookie in cookies)
    deployment.start(killed)


def test_an_lms_launches_over_tls_plainly_and_in_a_frame(deployment, new_page):
    lms, page = IndependentLms(deployment.url), new_page(ignore_https_errors=True)
    deployment.stack.callback(lms.close)
    given = {f"{name}_url": f"{lms.url}/{name}" for name in ("auth", "token", "keys")}
    platform = vendors.VENDORS["other"].platform(lms.url, deployment.url, "client", "deployment", given, [])
    platforms.add(deployment.school.campus, OPERATOR, platform)
    page.goto(lms.address("t1"))
    press(page, "Link the course")
    see(page, "Bayesian learning in the LMS")
    page.goto(lms.address("s2", framed=True))
    with page.context.expect_page() as opened:
        press(page.frame_locator("iframe"), "Open in a new window")
    opened.value.wait_for_url(f"{deployment.url}/", wait_until="commit")
    opened.value.goto(f"{deployment.url}/profile")
    see(opened.value, "Sue Student, signed in as")


def test_a_links_token_reaches_no_log_even_when_the_processes_are_down(deployment, new_page):
    """This leaves the processes dead, so it comes last."""
    school, page = deployment.school, new_page(ignore_https_errors=True)
    token = links.reset_link(school.campus, school.teacher, school.stats.id, school.ben.id)
    deployment.client().get(f"http://127.0.0.1:{deployment.plain_port}{links.path(token)}")
    page.goto(deployment.url + links.path(token))
    see(page, "Choose a new password")
    for server in deployment.servers:
        server.kill()
    with page.expect_response(f"{deployment.url}/") as home:
        page.locator('a[href="/"]').first.click()
    assert home.value.status == deployment.client().get(links.path(token)).status_code == 502
    for address in ("/account/oidc/callback?code=", "/lti/login?lti_message_hint=", "/lti/register?token="):
        assert deployment.client().get(address + token).status_code == 502
    assert deployment.served_by("/account/link")
    assert "referrer" in deployment.logs()
    assert token not in deployment.logs()
