"""The builder's forms show what is stored and save what is shown."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from quizkit.course.answering import sittings
from quizkit.course.quizzes import quizzes
from tests.browser.steps import idle, press, see, select, unfold
from tests.support.course import School


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def plans(school):
    return {quiz.plan.id: quiz.plan for quiz in quizzes.listed(school.campus, school.teacher, school.stats.id)}


def press_on(page, quiz, name):
    unfold(page, quiz).get_by_role("button", name=name, exact=True).click()


def test_dates_abandoned_edits_and_deleting(site, school, page):
    other, quiz = school.quiz("add", id="other", title="Twin"), school.quiz("add", "third", id="exam", title="Twin")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder")
    press_on(page, quiz, "Edit")
    page.get_by_role("button", name="Remove").last.click()
    expect(page.get_by_role("button", name="Remove")).to_have_count(1)
    idle(page)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("button", name="Remove")).to_have_count(0)
    idle(page)
    page.go_back()
    expect(page.get_by_role("button", name="Remove")).to_have_count(2)

    see(page, "Students can begin at once")
    page.get_by_role("textbox", name="Opens").fill("2037-03-09")
    page.get_by_role("textbox", name="Due").fill("2037-03")
    press(page, "Save the quiz")
    expect(page.get_by_role("alert").filter(has_text="Due: write it year first")).to_be_visible()
    page.get_by_role("textbox", name="Due").fill("2037-03-09")
    see(page, "begin from Mon 9 Mar 2037, 00:00 (UTC-04:00), until Mon 9 Mar 2037, 23:59")
    press(page, "Save the quiz")
    see(page, "Saved “Twin”")
    saved = plans(school)["exam"]
    assert (saved.length, saved.opens) == (2, datetime(2037, 3, 9, 4, tzinfo=UTC))
    assert saved.due == datetime(2037, 3, 10, 3, 59, 59, tzinfo=UTC)

    press_on(page, quiz, "Delete")
    see(page, "Delete “Twin” (exam)")
    see(page, "With it go: 2 questions")
    page.get_by_role("button", name="Yes, delete this quiz").dblclick()
    see(page, "Deleted “Twin” (exam)")
    idle(page)
    assert "exam" not in plans(school) and other.plan.id in plans(school)


def test_closing_a_quiz_extending_it_and_reopening_an_attempt(site, school, page):
    quiz = school.quiz("add", id="homework", due=site.campus.now() + timedelta(days=1))
    attempt = school.sit(school.ana, quiz, "right", hand_in=False)
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    page.get_by_role("textbox", name="Due").fill("2020-01-01")
    see(page, "has passed")
    press(page, "Save the quiz")
    see(page, "This closes 1 open attempt")
    assert sittings.view(site.campus, school.ana, attempt.id).open
    press(page, "Yes, save it")
    see(page, "Saved “Week 1”")
    see(page, "Wed 1 Jan 2020, 23:59")
    assert not sittings.view(site.campus, school.ana, attempt.id).open

    unfold(page, quiz).get_by_text("Extensions", exact=True).click()
    select(page, "Student", "Ana")
    page.get_by_role("textbox", name="New due time").fill("2037-03-09")
    see(page, "Read as Mon 9 Mar 2037, 23:59")
    press(page, "Save the extension")
    see(page, "Their attempt had already run out")
    idle(page)
    page.get_by_role("textbox", name="More minutes").fill("5")
    press(page, "Save the extension")
    see(page, "due Mon 9 Mar 2037, 23:59 (UTC-04:00), 5 minutes more")
    press(page, "Reopen")
    see(page, "until Tue 10 Mar 2037, 00:04")
    press(page, "Yes, reopen")
    see(page, "Reopened the attempt of Ana")
    again = sittings.view(site.campus, school.ana, attempt.id)
    assert again.open and again.cards[0].draft.texts == school.keys(again.cards[0].id)

    sittings.hand_in(site.campus, school.ana, attempt.id)
    school.quiz(id="homework", questions=[{"template": "add", "points": 3}])
    page.locator(f".st-key-quiz-{quiz.id}").get_by_text("Corrected points", exact=True).click()
    press(page, "Preview")
    page.get_by_label("Reason").fill("Worth three")
    press(page, "Apply the points")
    see(page, "0 quiz scores changed.")
    assert sittings.view(site.campus, school.ana, attempt.id).score == 3


def test_a_refusal_past_the_edge_of_a_phone_is_brought_into_view(site, school, new_page):
    quiz, phone = school.quiz("add", id="edge"), new_page(viewport={"width": 375, "height": 740}, has_touch=True)
    site.sign_in(phone, school.teacher)
    phone.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    phone.get_by_label("Title", exact=True).fill("")
    phone.get_by_label("Attempts", exact=True).fill("2")
    phone.keyboard.press("Tab")
    see(phone, "Each has 2 attempts")
    idle(phone)
    save = phone.get_by_role("button", name="Save the quiz")
    save.evaluate("button => button.scrollIntoView({block: 'end'})")
    save.tap()
    expect(phone.get_by_text("Give the quiz a title")).to_be_in_viewport(ratio=0.9)


def test_a_number_that_cannot_be_saved_is_refused_and_no_other_takes_its_place(site, school, page):
    quiz = school.quiz("add", id="numbers", minutes=30)
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    for label, text in {"How many": "500", "Time limit in minutes": "7.5", "Attempts": "0"}.items():
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")
    see(page, "Attempts: this cannot be less than 1")
    idle(page)
    press(page, "Save the quiz")
    see(page, "Question 1, How many: this cannot be more than 200. Time limit in minutes: write a whole number")
    assert plans(school)["numbers"] == quiz.plan

    press(page, "Cancel")
    unfold(page, quiz).get_by_text("Extensions", exact=True).click()
    select(page, "Student", "Ben")
    page.get_by_label("Attempts in all").fill("2")
    page.get_by_label("More minutes").fill("99999")
    press(page, "Save the extension")
    see(page, "More minutes: write a whole number from 0 to 10000.")
    assert not quizzes.extensions_on(site.campus, school.teacher, quiz.id)


def test_a_list_that_has_been_unequally_hard_is_warned_of(site, school, page):
    for number in range(10):
        student = school.enrol(f"student{number}")
        school.practise(student, "add", "right")
        school.practise(student, "third", "right" if number < 2 else "-1")
        school.practise(student, "add-then-double", "right" if number < 7 else ("-1", "-1"))
    lists = [["add", "third"], ["add", "add-then-double"]]  # the second gap is wide too, but may be chance
    quiz = school.quiz(id="uneven", questions=[{"one_of": each} for each in lists])
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit=new&like={quiz.id}")
    see(page, "70% right first time, of 10 answers")
    idle(page)
    expect(page.get_by_text("have not been equally hard")).to_have_text(
        ["These checks have not been equally hard: from 20% to 100% right first time."]
    )

    press(page, "Save the quiz")
    see(page, "Saved “Week 1 (copy)”")
    idle(page)
    page.go_back()
    assert "edit=new" in page.url


def test_boxes_that_load_late_still_hold_what_is_stored(site, school, page):
    quiz, held = school.quiz("third", id="slow", sections=["A"], solutions="never"), []
    page.route("**/{Multiselect,Selectbox}*.js", lambda route: held.append(route))
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    page.get_by_role("textbox", name="Due").first.fill("2037-03-09")
    see(page, "until Mon 9 Mar 2037, 23:59")
    idle(page)
    assert held
    for route in held:
        route.continue_()
    expect(page.get_by_role("combobox", name="Assign to sections")).to_be_visible()
    idle(page)
    press(page, "Save the quiz")
    see(page, "Saved “Week 1”")
    saved = plans(school)["slow"]
    assert saved.due and saved.model_copy(update={"due": None}) == quiz.plan


def test_a_new_quiz_says_what_it_lacks_asks_before_it_is_left_and_takes_its_id_from_its_title(site, school, page):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit=new")
    press(page, "Save the quiz")
    see(page, "Give the quiz a title")
    expect(page.locator("[data-unsaved=false]")).to_have_count(1)
    page.get_by_role("textbox", name="Title").fill("Priors, part 2")
    expect(page.locator("[data-unsaved=true]")).to_have_count(1)  # before the box is left
    press(page, "Save the quiz")
    see(page, "Choose what question 1 asks, or remove it.")
    select(page, "Question 1", "Odd or even?")
    see(page, "Everyone gets 1")
    idle(page)
    page.on("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        page.evaluate("setTimeout(() => location.reload())")
    with page.expect_event("dialog"):
        page.get_by_role("link", name="Home").click()
    with page.expect_event("dialog"):
        page.get_by_role("button", name="Navigate to home page").click()
    press(page, "Save the quiz")
    see(page, "Saved “Priors, part 2”")
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    assert plans(school)["priors-part-2"].length == 1


def test_back_asks_before_it_leaves_a_changed_form(site, school, page):
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?class=stats")
    press(page, "New quiz")
    title = page.get_by_role("textbox", name="Title")
    title.fill("Half done")
    title.blur()
    see(page, "Save the quiz")
    idle(page)
    form = page.url
    for answer in ("dismiss", "accept"):
        expect(page).to_have_url(form)
        expect(title).to_have_value("Half done")
        title.click()
        with page.expect_event("dialog") as asked:
            page.evaluate("setTimeout(() => history.back())")
        getattr(asked.value, answer)()
    see(page, "Import quiz files")
    expect(page).to_have_url(f"{site.url}/quiz-builder?class=stats")


def test_a_form_warns_before_it_replaces_a_newer_edit(site, school, page):
    quiz = school.quiz("add", id="shared")
    site.sign_in(page, school.teacher)
    page.goto(f"{site.url}/quiz-builder?edit={quiz.id}")
    see(page, "Save the quiz")
    idle(page)
    newer = quiz.plan.model_copy(update={"minutes": 20})
    quizzes.save(site.campus, school.teacher, school.stats.id, newer, replace=True)
    page.get_by_role("textbox", name="Title").fill("Renamed")
    press(page, "Save the quiz")
    see(page, "This quiz was changed elsewhere")
    idle(page)
    assert plans(school)["shared"] == newer
