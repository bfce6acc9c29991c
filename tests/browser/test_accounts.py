import re

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from quizkit.course.access import OPERATOR, Role
from quizkit.course.people import classes, sessions
from quizkit.store import tables
from tests.browser.steps import box, fill_account, idle, press, see, start_as_guest
from tests.support.browser import Server
from tests.support.course import School

HOSTILE = "![i](/x.png) **b** <u>u</u> $x^2$ :red[r]"


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        client.get("/")
        yield client


def test_from_an_empty_server_to_a_student_in_a_class(site, page, new_page):
    page.goto(re.search(r"http\S+token=\S+", site.log.read_text())[0])
    fill_account(page, "First Teacher", "first")
    press(page, "Set up quizkit")
    press(page, "Create a class")
    page.get_by_label("Title").fill(HOSTILE)
    page.get_by_role("textbox", name="Short name").fill("bayes")
    press(page, "Create the class")
    code = page.locator(".qk-figures dd").first.inner_text()

    student = new_page()
    start_as_guest(student, site, "add")
    box(student).fill("7")
    box(student).press("Enter")
    see(student, "Not right")
    student.get_by_role("link", name="Account").click()
    student.get_by_role("link", name="Create an account").click()
    fill_account(student, HOSTILE, "cleo")
    press(student, "Create an account")
    student.get_by_role("textbox", name="Class code").fill(code)
    press(student, "Join the class")
    see(student, f"You are in {HOSTILE}.")
    see(student, f"{HOSTILE}, signed in as cleo")
    expect(student.get_by_test_id("stMain").locator("img, u, .katex")).to_have_count(0)
    (cookie,) = [cookie for cookie in student.context.cookies() if cookie["name"] == "quizkit_session"]
    assert cookie["httpOnly"] and cookie["expires"] > 0 and cookie["sameSite"] == "Lax"
    student.goto(f"{site.url}/practice?template=add")
    see(student, "Not right")


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def test_signing_out_takes_effect_in_an_open_tab(site, school, page):
    site.sign_in(page, school.ana)
    page.goto(f"{site.url}/practice?template=add")
    expect(box(page)).to_be_visible()
    before = school.rows(tables.drafts)
    other = page.context.new_page()
    other.goto(f"{site.url}/account/sign-out")
    press(other, "Sign out")
    see(other, "Create an account")
    box(page).fill("7")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert school.rows(tables.drafts) == before


def test_losing_a_role_takes_effect_in_an_open_tab(site, school, page):
    assistant = school.enrol("assistant", Role.INSTRUCTOR)
    site.sign_in(page, assistant)
    page.goto(f"{site.url}/classes")
    see(page, school.stats.join_code)
    classes.set_role(site.campus, OPERATOR, school.stats.id, "assistant", Role.STUDENT)
    press(page, "Replace the code")
    see(page, "This page is for a class's staff")
    assert classes.find(site.campus, OPERATOR, "stats").join_code == school.stats.join_code


def test_a_download_by_someone_removed_meanwhile_says_why_it_is_refused(site, school, page):
    assistant = school.enrol("leaver", Role.STAFF)
    school.sit(school.ben, school.quiz("add"), "right")
    site.sign_in(page, assistant)
    responses = page.context.new_page()
    responses.goto(f"{site.url}/grades?view=responses")
    link = responses.get_by_role("link", name="Download all responses")
    with responses.expect_download():
        link.click()
    page.goto(f"{site.url}/grades")
    see(page, "Download the gradebook")
    idle(page)
    with page.expect_download():
        press(page, "Download the gradebook")

    classes.set_active(site.campus, OPERATOR, school.stats.id, assistant.id, False)
    press(page, "Download the gradebook")
    see(page, "That class is not one of yours.")
    with responses.expect_popup() as opened:
        link.click()
    see(opened.value, "There is no class 'stats' among yours.")
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize("form", ["start", "sign-in", "sign-up", "password", "sign-out"])
def test_a_form_without_its_token_does_nothing(client, form):
    response = client.post(f"/account/{form}", data={"csrf": "ñ", "login": "x", "name": "X", "password": "long enough"})
    assert response.status_code == 403 and "quizkit_session" not in response.headers.get("set-cookie", "")


@pytest.mark.parametrize(
    ("asked", "reached"),
    [("/practice?template=add", "/practice?template=add"), ("//elsewhere.invalid", "/"), ("/\\x", "/"), ("/a\n", "/")],
)
def test_a_form_leads_only_to_a_page_of_ours(site, client, asked, reached):
    response = client.post("/account/start", data={"csrf": client.cookies["quizkit_csrf"], "next": asked})
    assert response.headers["location"] == reached
    assert sessions.who(site.campus, client.cookies["quizkit_session"]).guest


def test_foreign_origins_metrics_and_outsize_forms_are_refused(site, client):
    foreign = "http://elsewhere.invalid"
    assert (
        client.post(
            "/account/start", data={"csrf": client.cookies["quizkit_csrf"]}, headers={"Origin": foreign}
        ).status_code
        == 403
    )
    assert client.get("/_stcore/metrics").status_code == 403
    assert client.post("/account/sign-in", data={"login": "x" * 30_000}).status_code == 413
    assert "img-src 'self' data: blob:" in client.get("/").headers["content-security-policy"]
    stream = site.url.replace("http", "ws") + "/_stcore/stream"
    with pytest.raises(InvalidStatus, match="403"):
        connect(stream, origin=foreign, proxy=None)
    with connect(stream, origin=site.url, subprotocols=["streamlit"], proxy=None) as own:
        assert own.subprotocol == "streamlit"


def test_with_guests_off_a_visitor_must_sign_in(tmp_path, page):
    server = Server(tmp_path / "quizkit.db", tmp_path, "--no-guests").start()
    try:
        page.goto(f"{server.url}/practice")
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
        expect(page.get_by_role("button", name="Start practising")).to_have_count(0)
    finally:
        server.kill()


def test_a_changed_password_is_confirmed(site, page):
    page.goto(f"{site.url}/account/sign-up?next=/profile")
    fill_account(page, "Dee", "dee")
    press(page, "Create an account")
    page.get_by_role("link", name="Change your password").click()
    for current, outcome in ("wrong horse", "not your current password"), ("correct horse", "Your password is changed"):
        page.get_by_label("Current password").fill(current)
        page.get_by_label("New password").fill("battery staple")
        press(page, "Change your password")
        see(page, outcome)


def test_a_page_says_when_the_network_has_gone(site, page):
    page.goto(site.url)
    see(page, "Start practising")
    banner = "getComputedStyle(document.querySelector('[data-testid=stApp]'), '::after').content"
    page.context.set_offline(True)
    page.wait_for_selector("html[data-offline]", state="attached")
    assert "connection is lost" in page.evaluate(banner)
    page.context.set_offline(False)
    page.wait_for_selector("html[data-offline]", state="detached")
