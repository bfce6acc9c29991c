import itertools
from datetime import timedelta

import pytest

from quizkit.course.answering import sittings
from quizkit.course.work import cards, drafts
from quizkit.course.work.drafts import Change
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables


def save(school, task, *changes, arrived=None):
    return drafts.save(school.campus, school.ana, task, changes, arrived)


def test_a_writers_latest_change_stands_in_whatever_order_they_arrive(school):
    typed = [Change("0", text, f"tab:{count}") for count, text in ((9, "1"), (10, "12"), (11, "1"), (12, "123"))]
    for order in itertools.permutations(typed):
        task = school.practise(school.ana, "add")
        assert not any(save(school, task, change).clashes for change in (*order, order[0]))
        assert school.task(task).draft.texts == ("123",)
        school.practise(school.ana, "add", "right")


def test_two_devices_clash_only_over_the_same_field(school):
    task = school.practise(school.ana, "add-then-double")
    save(school, task, Change("0", "5", "laptop:1"))
    saved = save(school, task, Change("1", "10", "phone:1"), Change("confidence", "80", "phone:2"))
    assert (saved.draft.texts, saved.draft.confidence, saved.clashes) == (("5", "10"), 80, ())
    saved = save(school, task, Change("0", "6", "phone:3"), Change("1", "12", "phone:4", "phone:1"))
    assert (saved.draft.texts, saved.clashes) == (("5", "12"), ("0",))
    assert save(school, task, Change("0", "6", "phone:5", "laptop:1")).draft.texts == ("6", "12")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (Change("1", "5", "a:1"), "no such part"),
        (Change("0", "5" * 20_001, "a:1"), "too long"),
        (Change("confidence", "50", "a:1"), "How sure"),
    ],
)
def test_a_change_that_does_not_fit_is_refused_with_those_beside_it(school, change, why):
    task = school.practise(school.ana, "add")
    with pytest.raises(Refused, match=why):
        save(school, task, Change("0", "7", "b:1"), change)
    assert school.rows(tables.drafts) == []


def test_text_that_arrived_in_time_counts_though_the_attempt_closed_while_it_waited(school, campus, clock):
    attempt = school.sit(school.ana, school.quiz("add", minutes=30), "1", hand_in=False)
    task = school.task(attempt.cards[0].id)
    clock.advance(minutes=31)
    assert sittings.view(campus, school.ana, attempt.id).score == 0
    typed = drafts.retyped(task.draft, school.keys(task.id))
    assert not save(school, task.id, *typed, arrived=attempt.deadline - timedelta(milliseconds=1)).late
    assert sittings.view(campus, school.ana, attempt.id).score == 1


def test_late_text_is_kept_with_its_first_arrival_and_not_counted(school, campus, clock):
    attempt = school.sit(school.ana, school.quiz("add", minutes=30), "1", hand_in=False)
    task = attempt.cards[0].id
    clock.advance(minutes=30)
    for _ in range(2):
        assert school.type_in(school.ana, task, "right").late
        clock.advance(minutes=1)
    review = sittings.view(campus, school.ana, attempt.id)
    assert (review.score, review.cards[0].tries[0].texts) == (0, ("1",))
    assert [(each.text, each.at) for each in review.cards[0].late] == [(school.keys(task)[0], attempt.deadline)]


def test_late_text_goes_once_more_time_lets_it_in(school, campus, clock):
    task = school.sit(school.ana, school.quiz("add", minutes=30), hand_in=False).cards[0].id
    change = Change("0", "7", "tab:1")
    assert save(school, task, change, arrived=clock() + timedelta(minutes=30)).late
    school.quiz("add", minutes=60)
    assert save(school, task, change, arrived=clock() + timedelta(minutes=31)).draft.texts == ("7",)
    assert cards.own(campus, school.ana, task).late == ()


def test_handing_in_carries_the_final_texts_and_stops_at_a_clash(school, campus):
    attempt = school.sit(school.ana, school.quiz("add", "third"), "1", hand_in=False)
    first, second = (card.id for card in attempt.cards)
    final = {task: [Change("0", school.keys(task)[0], "phone:1")] for task in (first, second)}
    assert not sittings.hand_in(campus, school.ana, attempt.id, final)
    assert school.rows(tables.responses) == []
    final[first] = drafts.retyped(school.task(first).draft, school.keys(first))
    assert all(sittings.hand_in(campus, school.ana, attempt.id, final) for _ in range(2))
    assert sittings.view(campus, school.ana, attempt.id).score == 2
    assert (len(school.rows(tables.responses)), school.rows(tables.late_texts)) == (2, [])


def test_handing_in_cannot_change_a_classmates_answer(school, campus):
    quiz = school.quiz("add")
    own, other = (school.sit(student, quiz, hand_in=False) for student in (school.ana, school.ben))
    with pytest.raises(Forbidden):
        sittings.hand_in(campus, school.ana, own.id, {other.cards[0].id: [Change("0", "7", "a:1")]})
    assert school.rows(tables.drafts) == []
