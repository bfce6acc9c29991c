"""OpenID Connect in a real browser, against a provider that we did not write."""

import os
import re
import subprocess
import sys

import httpx
import oidc_provider_mock
import pytest
from playwright.sync_api import expect

from quizkit.course.access import Role
from quizkit.course.people import identities
from quizkit.course.people.members import Details
from quizkit.course.rosters import enrolment
from quizkit.store import tables
from tests.browser.steps import box, idle, press, see, start_as_guest
from tests.support.browser import Server, Site
from tests.support.course import EXERCISES, School

NAME = "Example <b>University</b>"
DEV = oidc_provider_mock.User(sub="u-7", claims={"name": "Dev Rao", "email": "dev@example.edu", "email_verified": True})


@pytest.fixture(scope="module")
def issuer():
    """The provider is at localhost and quizkit at 127.0.0.1, which a browser takes for two sites."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")  # for the provider, and not passed on to quizkit
        with oidc_provider_mock.run_server_in_thread(
            require_client_registration=True, require_nonce=True, user_claims=[DEV]
        ) as provider:
            yield f"http://localhost:{provider.server_port}"


def start(server, issuer, **more):
    callback = f"{server.url}/account/oidc/callback"
    client = httpx.post(f"{issuer}/oauth2/clients", json={"redirect_uris": [callback]}, trust_env=False).json()
    given = {"ISSUER": issuer, "CLIENT_ID": client["client_id"], "CLIENT_SECRET": client["client_secret"], "NAME": NAME}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AUTHLIB")}
    return server.start(env=environment | {f"QUIZKIT_OIDC_{name}": value for name, value in given.items()} | more)


@pytest.fixture(scope="module")
def site(tmp_path_factory, issuer):
    folder = tmp_path_factory.mktemp("site")
    site = start(Site(folder / "quizkit.db", folder, EXERCISES), issuer, QUIZKIT_OIDC_TRUST_EMAIL="on")
    yield site
    site.kill()
    site.campus.db.close()
    assert "Traceback" not in site.log.read_text(), site.log.read_text()


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


@pytest.fixture
def page(new_page):
    page = new_page()
    # The provider's page names a style sheet on the internet.
    page.route(re.compile(r"^https://"), lambda route: route.abort())
    return page


def authorize(page, subject):
    page.get_by_placeholder("sub").fill(subject)
    press(page, "Authorize")


def test_a_guest_signs_in_keeps_their_work_and_finds_their_place(site, school, page):
    roster = enrolment.Roster({2: Details("Dev Rao", email="Dev@example.edu")})
    enrolment.apply(site.campus, school.teacher, school.stats.id, roster)
    start_as_guest(page, site, "add")
    box(page).fill("7")
    box(page).press("Enter")
    see(page, "Not right")
    page.goto(f"{site.url}/account/sign-in?next=/profile")
    see(page, "The guest in this browser answered 1 exercise")
    press(page, f"Continue with {NAME}")
    press(page, "Deny")
    see(page, "The sign-in was cancelled")
    page.get_by_role("link", name="Try again").click()
    press(page, f"Continue with {NAME}")
    authorize(page, DEV.sub)
    page.get_by_role("link", name="Account").click()
    see(page, "Dev Rao, signed in as dev@example.edu")
    see(page, f"You can sign in with {NAME}")
    see(page, "stats (student)")
    expect(page.get_by_text(re.compile("Change your password|Unlink"))).to_have_count(0)
    page.goto(f"{site.url}/practice?template=add")
    see(page, "Not right")


def test_someone_with_a_password_joins_a_class_links_and_unlinks(site, school, page):
    page.goto(f"{site.url}/account/sign-up?next=/profile")
    page.get_by_label("Your name").fill("Cleo")
    page.get_by_label("Username or email").fill("cleo")
    page.get_by_label("Password").fill("correct horse")
    page.keyboard.press("Enter")  # which must not press the provider's button above
    code = page.get_by_role("textbox", name="Class code")
    code.fill("MISTYPED")
    press(page, "Join the class")
    expect(page.locator("[role=alert]")).to_contain_text("code")
    idle(page)
    expect(code).to_have_value("MISTYPED")
    code.fill(school.stats.join_code)
    press(page, "Join the class")
    see(page, "You are in stats.")
    expect(code).to_have_value("")
    press(page, f"Link to {NAME}")
    authorize(page, "u-8")
    see(page, f"You can sign in with {NAME}")
    see(page, "Cleo, signed in as cleo")
    press(page, "Unlink")
    press(page, "Unlink it")
    see(page, "no longer linked")
    assert "u-8" not in {row.subject for row in school.rows(tables.identities)}


def test_with_passwords_and_sign_up_off_the_operator_still_gets_in(site, school, issuer, tmp_path, page):
    operator = school.person("root", Role.INSTRUCTOR)
    closed = start(Server(site.target, tmp_path), issuer, QUIZKIT_PASSWORDS="off", QUIZKIT_SIGN_UP="off")
    try:
        page.goto(closed.url)
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
        expect(page.get_by_role("link", name="Create an account")).to_have_count(0)
        page.get_by_role("link", name="Sign in").click()
        expect(page.get_by_role("button")).to_have_text([f"Continue with {NAME}"])
        press(page, f"Continue with {NAME}")
        authorize(page, "u-9")
        see(page, "You have no account here")
        command = [sys.executable, "-m", "quizkit", "user", "link", "root", "--db", site.target, "--url", closed.url]
        page.goto(re.search(r"http\S+", subprocess.check_output(command, text=True))[0])
        press(page, "Sign in")
        press(page, f"Link to {NAME}")
        authorize(page, "u-9")
        see(page, f"You can sign in with {NAME}")
        assert identities.issuers(site.campus, operator) == [issuer]
    finally:
        closed.kill()
