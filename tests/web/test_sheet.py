"""Messages that a browser sends only when its timing falls so, which makes them sure only on the wire."""

import asyncio

import pytest

from quizkit.course.people import sessions
from tests.support.course import School
from tests.support.tab import Tab


@pytest.fixture(scope="module")
def school(site):
    return School(site.campus)


def tab_of(site, person):
    with site.campus.db.write() as connection:
        return Tab(site, sessions.begin(connection, person.id, site.campus.now()))


def test_a_submit_sent_along_with_the_last_keystroke_is_not_lost(site, school):
    async def visit(tab):
        await tab.open("practice", "template=add")
        (box,) = tab.all("text_input")
        tab.hold(box, "7")
        await tab.press("Submit", leaving=box)
        await tab.close()
        return int(tab.parameter("task"))

    task = asyncio.run(visit(tab_of(site, school.ana)))
    assert [attempt.texts for attempt in school.task(task).tries] == [("7",)]


def test_two_questions_changed_in_one_message_are_both_saved_and_handed_in(site, school):
    sitting = school.sit(school.ben, school.quiz("add", "sum-parity"), hand_in=False)

    async def visit(tab):
        await tab.open("attempt", f"id={sitting.id}")
        (box,), (options,) = tab.all("text_input"), tab.all("radio")
        tab.hold(options, "odd")
        await tab.change(box, "7")
        assert [school.task(card.id).draft.texts for card in sitting.cards] == [("7",), ("odd",)]
        for text, label in (("78", "Hand in"), ("789", "Yes, hand it in now")):
            tab.hold(box, text)
            await tab.press(label, leaving=box)
        await tab.close()

    asyncio.run(visit(tab_of(site, school.ben)))
    assert [school.task(card.id).tries[0].texts for card in sitting.cards] == [("789",), ("odd",)]
