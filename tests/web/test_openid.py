"""Our routes against a provider that misbehaves. tests/browser/test_sign_in.py uses one that we did not write."""

import html
import json
import re
import threading
import time
from dataclasses import replace
from types import SimpleNamespace

import httpx
import pytest
from anyio.from_thread import start_blocking_portal
from joserfc import jwt
from joserfc.jwk import OctKey
from starlette.applications import Starlette
from werkzeug import Response

from quizkit import switches
from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import accounts, classes, identities, sessions
from quizkit.course.people.members import Details
from quizkit.course.rosters import enrolment, links
from quizkit.errors import Refused
from quizkit.lms import openid
from quizkit.store import tables
from quizkit.store.database import AT_THE_DOOR
from quizkit.store.postgresql import CONNECTIONS, PostgreSQL
from quizkit.web import http
from quizkit.web.http import accounts as routes
from quizkit.web.http import door, guard
from tests.support.providers import CLIENT, SECRET, StandIn, base64url, new_key, signed
from tests.support.storage import only_postgresql

PASSWORD = "correct horse"
DEV = {"email": "dev@example.edu", "email_verified": True}

on_one_database = pytest.mark.parametrize("target", ["sqlite"], indirect=True)


@pytest.fixture
def stand_in():
    stand_in = StandIn()
    yield stand_in
    stand_in.stop()


@pytest.fixture
def server(campus, stand_in, monkeypatch):
    """The account routes in this process. A test may replace its `campus` and its `provider`."""
    provider = openid.Provider(stand_in.url, CLIENT, SECRET, "Example ID", trust_email=True)
    server = SimpleNamespace(campus=campus, provider=provider, stand_in=stand_in)
    for module in (http.accounts, http.door, http.openid):
        monkeypatch.setattr(module, "campus", lambda: server.campus)
        monkeypatch.setattr(module, "provider", lambda: server.provider)
    server.transport = httpx.ASGITransport(Starlette(routes=routes.ROUTES, middleware=guard.MIDDLEWARE))
    with start_blocking_portal() as server.portal:
        yield server


class Browser:
    def __init__(self, server, person=None):
        self.server = server
        self.client = httpx.AsyncClient(transport=server.transport, base_url="http://127.0.0.1", trust_env=False)
        self.get("/account/sign-in")
        if person:
            with server.campus.db.write() as connection:
                token = sessions.begin(connection, person.id, server.campus.now())
            self.client.cookies.set("quizkit_session", token, "127.0.0.1")

    @property
    def person(self):
        return sessions.who(self.server.campus, self.client.cookies.get("quizkit_session"))

    def get(self, address):
        return self.server.portal.call(self.client.get, address)

    def post(self, form, **fields):
        data = {"csrf": self.client.cookies["quizkit_csrf"], **fields}
        return self.server.portal.call(lambda: self.client.post(f"/account/{form}", data=data))

    def leave(self, **fields):
        return html.unescape(re.search(r'url=(.*?)"', self.post("oidc", **fields).text)[1])

    def approved(self, fields=None, **claims):
        return self.server.stand_in.approve(self.leave(**fields or {}), self.server.campus.now(), **claims)

    def sign_in(self, fields=None, **claims):
        return self.get(self.approved(fields, **claims))


def problem(response):
    return html.unescape(re.search(r'<p role="alert">(.*?)</p>', response.text, re.DOTALL)[1])


def list_dev(school):
    roster = enrolment.Roster({2: Details("Dev Rao", email=DEV["email"], student_id="7")})
    enrolment.apply(school.campus, school.teacher, school.stats.id, roster)
    return enrolment.find(school.campus, school.teacher, school.stats.id, "7").person_id


def test_a_sign_in_can_be_finished_by_another_process_and_only_once(server):
    browser = Browser(server)
    back = browser.approved({"next": "/practice?template=add"})
    server.provider = replace(server.provider, _remembered={})
    assert browser.get(back).headers["location"] == "/practice?template=add"
    assert (browser.person.name, browser.person.role) == ("Dev Rao", Role.STUDENT)
    assert "has been used already" in problem(browser.get(back))


@on_one_database
def test_each_false_claim_is_refused_with_its_own_sentence(server, school, clock, caplog):
    now, browser = int(clock().timestamp()), Browser(server)
    for claims, sentence in [
        ({"aud": "another"}, "was meant for another application"),
        ({"aud": [CLIENT, "another"], "azp": "another"}, "was meant for another application"),
        ({"iss": f"{server.stand_in.url}/other"}, "comes from another provider"),
        ({"exp": now - 61}, "has expired"),
        ({"iat": now + 600}, "is dated in the future"),
        ({"nonce": "of an earlier sign-in"}, "belongs to another sign-in"),
        ({"nonce": None}, "belongs to another sign-in"),
        ({"exp": None}, "is incomplete"),
        ({"exp": "soon"}, "is incomplete"),
        ({"sub": None}, "who you are"),
        ({"sub": 7}, "who you are"),
        ({"sub": ""}, "who you are"),
    ]:
        response = browser.sign_in(**claims)
        assert sentence in problem(response) and response.is_client_error, claims
    assert browser.person is None and not school.rows(tables.identities)
    assert "was refused" in caplog.text and SECRET not in caplog.text and "eyJ" not in caplog.text


@on_one_database
def test_only_the_provider_s_own_signature_counts(server):
    stand_in, browser = server.stand_in, Browser(server)
    stand_in.discovery["id_token_signing_alg_values_supported"] = ["none", "HS256", "ES256"]

    def unsigned(header, claims):
        return ".".join([*(base64url(json.dumps(part).encode()) for part in (header, claims)), ""])

    for sign in [
        lambda claims: jwt.encode({"alg": "ES256", "kid": stand_in.key.kid}, claims, new_key()),
        lambda claims: signed(claims, new_key()),
        lambda claims: unsigned({"alg": "none"}, claims),
        lambda claims: unsigned({"alg": "ES256", "kid": stand_in.key.kid}, claims),
        lambda claims: unsigned({"alg": ["none"]}, claims),
        lambda claims: jwt.encode({"alg": "HS256"}, claims, OctKey.import_key(SECRET)),
        lambda claims: "not a token",
    ]:
        stand_in.sign = sign
        assert "does not carry its signature" in problem(browser.sign_in())
    assert browser.person is None
    stand_in.key, stand_in.sign = new_key(), lambda claims: signed(claims, stand_in.key)
    browser.sign_in()
    assert browser.person.name == "Dev Rao"


@on_one_database
def test_an_answer_counts_only_for_the_sign_in_and_the_browser_that_asked(server, clock):
    ours, theirs = Browser(server), Browser(server)
    assert "another browser" in problem(ours.get(theirs.approved()))
    assert "was not begun here" in problem(ours.get("/account/oidc/callback?code=1&state=made-up"))
    code, state = theirs.approved().partition("&")[0], ours.approved().partition("&")[2]
    assert "has been used already" in problem(ours.get(f"{code}&{state}"))  # PKCE
    assert "another provider" in problem(ours.get(ours.approved() + "&iss=other"))
    assert "was cancelled" in problem(ours.get(ours.approved() + "&error=access_denied"))
    late = ours.approved()
    clock.advance(minutes=10)
    assert "over ten minutes" in problem(ours.get(late))
    assert "form had expired" in problem(ours.post("oidc", csrf="wrong"))
    for elsewhere in ("https://elsewhere.invalid/", "//elsewhere.invalid", "/\\elsewhere.invalid", "javascript:1"):
        assert "only to a page of this server" in problem(ours.post("oidc", next=elsewhere))
    assert "front page instead" in problem(ours.get("/account/sign-in?next=//elsewhere.invalid"))
    assert ours.person is None


@on_one_database
def test_a_provider_that_fails_or_is_set_up_wrongly_says_so(server, caplog):
    stand_in, browser = server.stand_in, Browser(server)
    moved = Response(status=307, headers={"Location": f"{stand_in.url}/moved"})
    for path in ("/token", "/keys"):
        for reply in (Response("Down", 503), Response("<html>"), Response("[]"), moved):
            stand_in.replies = {path: lambda reply=reply: reply}
            response = browser.sign_in()
            assert "is not working just now" in problem(response) and response.status_code == 502
    assert "/moved" not in stand_in.asked
    stand_in.replies, good = {}, server.provider
    server.provider = replace(good, secret="wrong")
    assert "not set up correctly" in problem(browser.sign_in()) and "invalid_client" in caplog.text
    for change in ({"issuer": f"{stand_in.url}/"}, {"token_endpoint": "ftp://127.0.0.1/"}, {"jwks_uri": None}):
        server.provider, usual = replace(good, _remembered={}), stand_in.discovery
        stand_in.discovery = usual | change
        assert "not set up correctly" in problem(browser.post("oidc"))
        stand_in.discovery = usual
    server.provider = replace(good, _remembered={})
    stand_in.stop()
    assert "is not working just now" in problem(browser.post("oidc")) and browser.person is None


def test_only_a_provider_on_loopback_may_name_plain_addresses(stand_in, monkeypatch, caplog):
    remote = openid.Provider("https://id.example.edu", CLIENT, SECRET)
    monkeypatch.setattr(openid.Provider, "_document", lambda *_: stand_in.discovery | {"issuer": remote.issuer})
    with pytest.raises(Refused, match="not set up correctly"):
        remote.discover()
    assert "authorization_endpoint is not an https address" in caplog.text


@on_one_database
def test_a_provider_that_hangs_holds_up_no_password(server, monkeypatch):
    accounts.add(server.campus, OPERATOR, "cleo", "Cleo", PASSWORD, Role.STUDENT)
    hanging, release = threading.Semaphore(0), threading.Event()
    server.stand_in.replies["/token"] = lambda: (hanging.release(), release.wait(60), Response(status=503))[-1]
    monkeypatch.setattr(openid, "TIMEOUT_SECONDS", 60)
    browser, cleo = Browser(server), Browser(server)
    hall = [server.portal.start_task_soon(browser.client.get, browser.approved()) for _ in range(door.AT_ONCE + 1)]
    assert all(hanging.acquire(timeout=30) for _ in hall)
    cleo.post("sign-in", login="cleo", password=PASSWORD)
    assert cleo.person.login == "cleo" and not any(each.done() for each in hall)
    back = browser.approved()
    monkeypatch.setattr(http.openid, "PATIENCE_SECONDS", 0.05)
    assert "is not working just now" in problem(browser.get(back))
    release.set()
    assert {each.result().status_code for each in hall} == {502}


@on_one_database
def test_with_no_provider_nothing_is_offered_or_called(server):
    server.provider = None
    browser = Browser(server)
    assert "/account/oidc" not in browser.get("/account/sign-in").text
    assert "is not set up" in problem(browser.post("oidc")) and not server.stand_in.asked


@on_one_database
def test_an_address_takes_over_no_account_and_claims_a_place_only_if_verified_and_trusted(server, school):
    existing, trusting = school.person(DEV["email"]), server.provider
    list_dev(school)
    cases = [(False, True), (True, False), (True, "false"), (True, None), (True, "true"), (True, True)]
    placed = []
    for number, (trusted, verified) in enumerate(cases):
        server.provider, browser = replace(trusting, trust_email=trusted), Browser(server)
        browser.sign_in(sub=str(number), email=DEV["email"], email_verified=verified)
        assert browser.person.id != existing.id
        placed.append(bool(classes.mine(server.campus, browser.person)))
    assert placed == [False, False, False, False, True, False]


@on_one_database
def test_what_the_token_leaves_out_is_asked_of_userinfo(server):
    stand_in, browser = server.stand_in, Browser(server)
    stand_in.discovery["userinfo_endpoint"] = f"{stand_in.url}/userinfo"
    stand_in.discovery["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    stand_in.userinfo = {"sub": "u-2", "given_name": "Zoë\0", "family_name": "Ng\ud800", **DEV}
    assert "two different people" in problem(browser.sign_in(name=None))
    browser.sign_in(sub="u-2", name=None, email="unverified@example.edu")
    assert (browser.person.name.split(), browser.person.login) == (["Zoë", "Ng"], DEV["email"])


def test_linking_needs_the_same_account_at_both_ends_and_can_be_undone(server, school, campus):
    linking = {"link": "on"}
    assert "Sign in to the account" in problem(Browser(server, school.guest()).post("oidc", **linking))
    shared = Browser(server, school.ben)
    back = shared.approved(linking)
    shared.post("sign-out")
    assert "nothing was linked" in problem(shared.get(back)) and not school.rows(tables.identities)
    ana, phone = Browser(server, school.ana), Browser(server)
    assert "prompt=login" in ana.leave(**linking) and "prompt=login" in shared.leave()
    assert "prompt" not in phone.leave()
    ana.sign_in(linking)
    phone.sign_in()
    assert ana.person == phone.person == school.ana
    assert "belongs to another account" in problem(Browser(server, school.ben).sign_in(linking))
    session, issuer = ana.client.cookies["quizkit_session"], server.provider.issuer
    with pytest.raises(Refused, match="lock you out"):
        identities.unlink(replace(campus, passwords=False), school.ana, issuer, session)
    identities.unlink(campus, school.ana, issuer, session)
    assert (ana.person, phone.person, school.rows(tables.identities)) == (school.ana, None, [])


@pytest.mark.parametrize("way", ["password", "provider", "link", "sign-up", "first visit"])
def test_a_guest_s_history_is_kept_unless_it_is_disowned(server, school, clock, way):
    cleo = accounts.add(server.campus, OPERATOR, "cleo", "Cleo", PASSWORD, Role.STUDENT)
    Browser(server, cleo).sign_in({"link": "on"})
    for number, fields in enumerate([{"not_mine": "on"}, {}]):
        guest = school.guest()
        task = school.practise(guest, "add", "right")
        clock.advance(hours=3)
        browser = Browser(server, guest)
        assert re.search(r"answered 1 exercise, most recently\s3 hours ago", browser.get("/account/sign-in").text)
        if way in ("password", "sign-up"):
            form, login = ("sign-in", "cleo") if way == "password" else (way, f"new-{number}")
            browser.post(form, login=login, name="New", password="short", **fields)
            assert browser.person == guest
            browser.post(form, login=login, name="New", password=PASSWORD, **fields)
        elif way == "link":
            browser.post("link", token=links.entry_link(server.campus, OPERATOR, "cleo"), **fields)
        else:
            browser.sign_in(fields, sub="u-1" if way == "provider" else f"new-{number}")
        assert not browser.person.guest
        [result] = [row for row in school.rows(tables.all_results) if row.task_id == task]
        assert (school.task(task).person_id == result.person_id == browser.person.id) == (not fields)


@on_one_database
def test_without_open_sign_up_an_account_needs_a_place(server, school):
    server.campus = replace(server.campus, sign_up=False)
    browser = Browser(server)
    assert "Create an account" not in browser.get("/account/sign-up").text
    assert "only to people on a class's roster" in problem(
        browser.post("sign-up", login="x", name="X", password=PASSWORD)
    )
    assert "no class's roster lists you" in problem(browser.sign_in(**DEV))
    list_dev(school)
    browser.sign_in(**DEV)
    assert [each.slug for each in classes.mine(server.campus, browser.person)] == ["stats"]


def test_without_passwords_links_still_let_people_in(server, school, clock):
    accounts.add(server.campus, OPERATOR, "cleo", "Cleo", PASSWORD, Role.INSTRUCTOR)
    [(_, claim)] = enrolment.claim_links(server.campus, school.teacher, school.stats.id, list_dev(school))
    campus = server.campus = replace(server.campus, passwords=False, sign_up=False)
    claim, browser = claim.rpartition("=")[2], Browser(server)
    for form in ("sign-in", "sign-up", "link"):
        response = browser.post(form, login="cleo", name="Cleo", password=PASSWORD, token=claim)
        assert "does not use passwords" in problem(response) and 'type="password"' not in response.text
    reset = links.reset_link(campus, school.teacher, school.stats.id, school.ana.id)
    assert "not for a place" in problem(browser.sign_in({"token": reset})) and not school.rows(tables.identities)
    browser.sign_in({"token": claim})
    assert enrolment.find(campus, school.teacher, school.stats.id, "7").person_id == browser.person.id
    for token, login in [(reset, "ana"), (links.entry_link(campus, OPERATOR, "Cleo"), "cleo")]:
        browser.post("link", token=token)
        assert browser.person.login == login
        assert "has been used" in problem(browser.post("link", token=token))
    assert "does not use passwords" in problem(browser.post("password", old=PASSWORD, password=PASSWORD))
    token = links.entry_link(campus, OPERATOR, "cleo")
    clock.advance(minutes=15)
    assert "has expired" in problem(browser.post("link", token=token))


@only_postgresql
def test_a_hall_queueing_at_the_door_takes_no_lock_or_connection_from_a_save(server, school, campus):
    assert isinstance(campus.db, PostgreSQL)
    hall = [Browser(server) for _ in range(2 * CONNECTIONS)]
    backs = [browser.approved(sub=str(seat)) for seat, browser in enumerate(hall)]
    with campus.db.write(AT_THE_DOOR) as connection:
        coming = [server.portal.start_task_soon(b.client.get, back) for b, back in zip(hall, backs, strict=True)]
        give_up = time.monotonic() + 15

        def queued():
            at_lock = connection.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar()
            return at_lock, server.portal.call(door._THREADS.statistics).tasks_waiting

        while queued() != (door.AT_ONCE, len(hall) - door.AT_ONCE):
            assert time.monotonic() < give_up, queued()
        school.practise(school.ana, "add", "right")
        assert not any(each.done() for each in coming)
    with campus.db.write(school.ana.id):  # and a save that is under way stops none of them
        assert {each.result().status_code for each in coming} == {303}
    assert len({browser.person.id for browser in hall}) == len(hall)


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"OIDC_CLIENT_SECRET": ""}, "also needs QUIZKIT_OIDC_CLIENT_SECRET"),
        ({"OIDC_ISSUER": "http://id.example.edu"}, "must be an https address"),
        ({"OIDC_ISSUER": "id.example.edu"}, "must be an https address"),
        ({"OIDC_ISSUER": "https://id.example.edu@other.example"}, "must be an https address"),
        ({"OIDC_TRUST_EMAIL": "maybe"}, "must be on or off"),
        ({"PASSWORDS": "of"}, "must be on or off"),
    ],
)
def test_wrong_settings_are_named(monkeypatch, settings, sentence):
    assert openid.from_environment() is None
    usual = {"OIDC_ISSUER": "https://id.example.edu", "OIDC_CLIENT_ID": CLIENT, "OIDC_CLIENT_SECRET": SECRET}
    for name, value in usual.items():
        monkeypatch.setenv(f"QUIZKIT_{name}", value)
    assert not openid.from_environment().trust_email and SECRET not in repr(openid.from_environment())
    for name, value in settings.items():
        monkeypatch.setenv(f"QUIZKIT_{name}", value)
    with pytest.raises(Refused, match=sentence):
        switches.ways_in(), openid.from_environment()
