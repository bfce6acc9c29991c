"""Student pages at a phone's width: no serious finding from axe-core, nothing cut off, every figure described."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from quizkit.course.study import practice_quizzes
from tests.browser.steps import idle, ready, see
from tests.support.course import School


@pytest.fixture(scope="module")
def visits(site):
    """Ana, and each address with words that show it has loaded."""
    school = School(site.campus)
    ana, campus = school.ana, site.campus
    for template in ("add", "third"):
        school.practise(ana, template, "mistake", "right", confidence=80)
    revealed = school.practise(ana, "beta-stronger-prior", "right", confidence=60)
    school.practise(ana, "beta-next-success", "mistake")
    quiz = school.quiz("add-then-double", "divisors", "sum-parity", minutes=30, attempts=2)
    done, running = school.sit(ana, quiz, ["5", "10"], "right"), school.sit(ana, quiz, hand_in=False)
    return ana, {
        "/": "Topics",
        "/practice?topic=evidence": "Go to the exercise",
        "/practice?template=beta-next-success": "Report a problem",
        f"/practice?task={revealed}": "Report a problem",
        "/explore?topic=gaussian-process": "Practise this topic",
        "/quizzes": "Recommended",
        f"/practice-quiz?id={practice_quizzes.on_topics(campus, ana, ['sums'], 2)}": "Report a problem",
        f"/attempt?id={running.id}": "Hand in",
        f"/attempt?id={done.id}": "Back to quizzes",
        "/progress": "you got",
        "/history": "Full credit",
        "/profile": "Join the class",
        "/account/sign-up": "Create an account",
    }


def findings(page, within):
    violations = Axe().run(page, within).response["violations"]
    return [
        (each["id"], node["html"][:200])
        for each in violations
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"]
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_student_pages(site, visits, new_page, scheme):
    page = new_page(viewport={"width": 360, "height": 2400}, color_scheme=scheme, reduced_motion="reduce")
    site.sign_in(page, visits[0])
    found = {}
    for address, words in visits[1].items():
        page.goto(site.url + address)
        see(page, words)
        if address == "/progress":
            for fold in ("these words", "your calibration"):
                page.get_by_text(f"The statistics behind {fold}").click()
            see(page, "Brier score")
        within = "main" if address.startswith("/account") else "[data-testid=stMain]"
        if within != "main":
            idle(page)
            expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
        if page.locator(".qk-player").count():
            ready(page)
        for chart in page.locator("[data-testid=stVegaLiteChart], .qk-canvas:visible").all():
            expect(chart).to_have_accessible_name(re.compile(r"(\S+ ){4}"))
        assert page.locator(within).evaluate("main => main.scrollWidth <= main.clientWidth"), address
        found[address] = findings(page, within)
    assert {address: each for address, each in found.items() if each} == {}
