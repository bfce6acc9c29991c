"""An independent LMS, a real server and a real browser."""

import re
from fractions import Fraction

import httpx
import pytest
from playwright.sync_api import expect

from quizkit.course.access import OPERATOR
from quizkit.course.corrections import by_hand
from quizkit.course.lti import platforms
from quizkit.course.people import classes
from quizkit.lms.lti import vendors
from quizkit.store import tables
from tests.browser.steps import box, press, ready, see, type_and_save
from tests.support.course import School
from tests.support.independent_lms import IndependentLms
from tests.support.lms import INSTRUCTOR, StandIn

BLOCKED_STORAGE = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('blocked') } });"
BLOCKED_COOKIES = "Object.defineProperty(document, 'cookie', { get: () => '', set() {} });"


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


@pytest.fixture
def lms(site):
    lms = IndependentLms(site.url)
    given = {f"{name}_url": f"{lms.url}/{name}" for name in ("auth", "token", "keys")}
    platform = vendors.VENDORS["other"].platform(lms.url, site.url, "client", "deployment", given, [])
    registered = platforms.add(site.campus, OPERATOR, platform)
    yield lms
    platforms.remove(site.campus, OPERATOR, registered.id)
    lms.close()


def framed(page, address):
    page.goto(address)
    return page.frame_locator("iframe")


def new_window(page, control):
    with page.context.expect_page() as opened:
        control.click()
    return opened.value


def test_from_linking_a_class_to_a_corrected_grade(site, school, lms, new_page):
    school.quiz("add")
    teacher, student = new_page(), new_page(viewport={"width": 360, "height": 700})
    see(framed(student, lms.address("s1", framed=True)), "Its instructor must open quizkit from it first.")

    site.sign_in(teacher, school.teacher)
    frame = framed(teacher, lms.address("t1", "choose", framed=True))
    window = new_window(teacher, frame.get_by_role("button", name="Open in a new window"))
    press(window, "Both are me: link them")
    window.get_by_role("radio", name="stats").check()
    press(window, "Link the course")
    see(window, "Bayesian learning in the LMS")
    press(frame, "Continue")
    press(frame, "Add")
    see(frame, "Choose at least one activity.")
    for title in ("Week 1", "Beta update"):
        frame.get_by_role("checkbox", name=title).check()
    press(frame, "Add")
    see(frame, "Placed 2")
    assert [link.get("lineItem", {}).get("scoreMaximum") for link in lms.links] == [1, None]

    frame = framed(student, lms.address("s1", 0, framed=True))
    see(frame, "signed in as Sam <b>Student")
    quiz = new_window(student, frame.get_by_role("button", name="Open in a new window"))
    press(quiz, "Begin")
    ready(quiz)
    task = school.rows(tables.tasks)[-1].id
    type_and_save(quiz, box(quiz), school.keys(task)[0])
    press(quiz, "Hand in")
    press(quiz, "Yes, hand it in now")
    lms.wait_for(0, "s1", 1)
    see(new_window(student, frame.get_by_role("button", name="Open in a new window")), "Your score: 1 out of 1")

    lms.closed = True
    by_hand.apply(site.campus, school.teacher, school.stats.id, by_hand.Override(task, Fraction(1, 2)), "Why", None)
    window.goto(f"{site.url}/roster?class=stats")
    window.get_by_text("Get the roster from the LMS").click()
    press(window, "Fetch the roster")
    see(window, "Tess Teacher teaches the course")
    press(window, "Import")
    see(window, "Imported: 1 new, 0 updated, 1 unchanged.")
    lms.wait_for_refusal()
    window.goto(f"{site.url}/lms?class=stats")
    press(window, "Refresh")
    see(window, "1 score refused. The LMS answered 403: notapplied.")
    lms.closed = False
    press(window, "Try again now")
    lms.wait_for(0, "s1", 0.5)

    student.goto(lms.address("s2", 1))
    student.wait_for_url(re.compile("/practice.*topic=beta-update"))
    ready(student)
    assert len(school.rows(tables.lti_members)) == 3
    press(window, "Unlink")
    press(window, "Unlink the course")
    see(window, "This class is not linked")


def test_a_new_class_is_made_in_a_frame_whatever_the_browser_blocks(site, lms, new_page):
    page = new_page(timezone_id="Asia/Tokyo")
    page.add_init_script(BLOCKED_STORAGE)
    frame = framed(page, lms.address("t1", "choose", "second", framed=True))
    press(frame, "Link the course")
    press(frame, "Cancel")
    see(frame, "Placed 0")
    assert str(classes.find(site.campus, OPERATOR, "bml").zone) == "Asia/Tokyo"
    assert "quizkit_session" not in [cookie["name"] for cookie in page.context.cookies()]
    page.add_init_script(f"if (window !== top) {{ {BLOCKED_COOKIES} }}")
    frame = framed(page, lms.address("s1", course="second", framed=True))
    window = new_window(page, frame.get_by_role("link", name="Open quizkit in a new window"))
    expect(window).to_have_url(f"{site.url}/")
    assert "quizkit_session" in [cookie["name"] for cookie in page.context.cookies()]


def test_on_a_shared_computer_nobody_gets_the_last_persons_work_or_account(site, school, lms, page):
    page.goto(lms.address("t1", "choose", "third"))
    press(page, "Link the course")
    see(page, "Add to your course")
    for mine in (False, True):  # the first launch makes the account, and the second finds it
        guest = school.guest()
        school.practise(guest, "add", "right")
        site.sign_in(page, guest)
        page.goto(lms.address("s1", course="third"))
        see(page, "The guest in this browser answered 1 exercise")
        page.get_by_label("That was someone else").set_checked(not mine)
        press(page, "Continue")
        page.wait_for_url(f"{site.url}/", wait_until="commit")
        owner = school.rows(tables.tasks)[-1].person_id
        assert (owner in {each.person_id for each in school.rows(tables.lti_members)}) == mine

    button = framed(page, lms.address("s1", course="third", framed=True)).get_by_role("button")
    window = new_window(page, button)
    window.wait_for_url(f"{site.url}/", wait_until="commit")
    window.close()
    site.sign_in(page, school.ben)
    see(new_window(page, button), "This page has been used or has expired.")


def test_what_the_routes_accept_from_another_site(site, school):
    lms, foreign = StandIn(site.campus).register(own_url=site.url), {"Origin": "https://other.example"}
    lms.link(school)

    def begin(browser, subject, *role):
        reply = browser.post("/lti/login", data={"iss": lms.url, "login_hint": "x"}, headers=foreign)
        asked = httpx.URL(reply.headers["location"]).params
        return {"state": asked["state"], "id_token": lms.sign(lms.claims(asked["nonce"], subject, *role))}

    with (
        httpx.Client(base_url=site.url, trust_env=False) as own,
        httpx.Client(base_url=site.url, trust_env=False) as other,
    ):
        posted = begin(own, "dev")
        [proof] = own.cookies.values()
        in_frame = {**foreign, "Sec-Fetch-Dest": "iframe", "Sec-Fetch-Site": "cross-site"}
        for headers in (foreign, in_frame):
            refusal = other.post("/lti/launch", data={**posted, "proof": proof}, headers=headers)
            assert (refusal.status_code, "began in another browser" in refusal.text) == (403, True)
        assert not other.cookies
        onward = own.post("/lti/launch", data=posted, headers=foreign).headers["location"]
        assert other.get(onward).status_code == 403
        navigating = {**foreign, "Sec-Fetch-Mode": "navigate"}
        assert own.get(onward, headers={**foreign, "Sec-Fetch-Mode": "cors"}).text == "Forbidden"
        assert own.get(onward, headers=navigating).headers["location"] == "/"
        assert "has been used already" in own.post("/lti/launch", data=posted, headers=foreign).text
        assert "has been used or has expired" in own.get(onward).text

        other.cookies.set("quizkit_session", site.token(school.ana))
        onward = own.post("/lti/launch", data=begin(own, "mal", INSTRUCTOR), headers=foreign)
        [ticket] = onward.cookies.values()
        assert "form had expired" in other.post("/arrive", data={"ticket": ticket, "do": "link"}).text
        policy = other.post("/arrive", data={"ticket": ticket}).headers["content-security-policy"]
        assert policy.endswith(f"frame-ancestors {lms.url}")
        by_tls = other.get(
            "/lti/login", params={"iss": lms.url, "login_hint": "x"}, headers={"X-Forwarded-Proto": "https"}
        )
        assert by_tls.headers["set-cookie"].endswith("Path=/lti/launch; SameSite=none; Secure")
        for path in ("/arrive", "/lti/register", "/lti/keys", "/account/sign-in"):
            assert other.post(path, headers=navigating).text == "Forbidden"
        assert "too large" in other.post("/lti/launch", data={"id_token": "x" * 200_000}).text
        assert "This registration link has been used" in other.get("/lti/register?token=made-up").text
        assert set(other.get("/lti/keys").json()["keys"][0]) == {"kty", "n", "e", "kid", "alg", "use"}
    platforms.remove(site.campus, OPERATOR, lms.platform.id)
    lms.close()
