"""What a person does on a page."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError, expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def see(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def idle(page):
    """Wait until the server has finished with the page, and our own script and style, which come late, are in it."""
    page.wait_for_selector("[data-quizkit] [data-test-script-state=notRunning][data-test-connection-state=CONNECTED]")


def ready(page):
    """Wait until the player says that it has nothing left to fetch or draw."""
    page.wait_for_selector('.qk-player[data-state="ready"]')


def listen(page):
    """A function that gives all that the page has been sent, by Streamlit's socket and by the player's routes."""
    frames = []

    def record(route):
        reply = route.fetch()
        frames.append(reply.body())
        route.fulfill(response=reply)

    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(bytes(frame))))
    page.route(re.compile(r"/_player/(?!static)"), record)
    return lambda: b"".join(frames)


def box(page):
    return page.get_by_role("textbox", name="Your answer", exact=True)


def type_and_save(page, into, text):
    into.fill(text)
    saved(into.locator("xpath=ancestor::*[contains(@class, 'qk-card')]"))


def saved(card):
    expect(card.locator(".qk-saved")).to_have_text("Draft saved")


def choose(page, option):
    page.get_by_role("radio", name=option, exact=True).click()


def in_list(page, label, act):
    """A list closes if the page moves under it, as while a folder is still opening. A person then opens it again."""
    box = page.get_by_role("combobox", name=label)
    for _ in range(2):
        box.click()
        with suppress(TimeoutError, AssertionError):
            return act(timeout=10_000)
        box.blur()
    box.click()
    return act()


def select(page, label, option):
    def pick(**how):
        page.keyboard.type(option)
        page.get_by_role("option", name=option).first.click(**how)

    in_list(page, label, pick)


def unfold(page, quiz):
    """The quiz's part of the builder's table, with all that can be done to it in view."""
    line = page.locator(f".st-key-quiz-{quiz.id}")
    expect(line.get_by_text("More", exact=True)).to_be_visible()
    idle(page)
    if not line.get_by_label("More", exact=True).is_checked():
        line.get_by_text("More", exact=True).click()
    return line


def task_id(page):
    page.wait_for_url(re.compile("task="))
    return int(re.search(r"task=(\d+)", page.url)[1])


def start_as_guest(page, site, template):
    page.goto(f"{site.url}/practice?template={template}")
    press(page, "Start practising")
    expect(page.get_by_role("button", name="Submit")).to_be_visible()
    return task_id(page)


def fill_account(page, name, login):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username or email").fill(login)
    page.get_by_label("Password").fill("correct horse")
