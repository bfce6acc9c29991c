"""Accepting text that arrived after the deadline."""

import pytest

from quizkit.course.access import Role
from quizkit.course.corrections import by_hand, late
from quizkit.course.corrections.by_hand import BadTemplate
from quizkit.course.corrections.late import Acceptance
from quizkit.course.people import classes
from quizkit.course.reports import responses
from quizkit.course.rosters import privacy
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables


@pytest.fixture
def quiz(school):
    return school.quiz(questions=[{"template": "add", "points": 3}], minutes=10)


@pytest.fixture
def overrun(school, desk, quiz, clock):
    """Ana types the true sum plus one error in time, and plus another a minute too late. Gives the task's id."""

    def overrun(in_time, too_late):
        task_id = desk.sit(school.ana, quiz, in_time, hand_in=False)
        clock.advance(minutes=11)
        school.type_in(school.ana, task_id, str(desk.total(task_id) + too_late))
        return task_id

    return overrun


def test_late_text_is_listed_previewed_accepted_logged_and_reversed(school, desk, quiz, overrun, clock):
    task_id = overrun(None, 0)
    right = (str(desk.total(task_id)),)
    (listed,) = late.in_class(school.campus, school.enrol("tam", Role.STAFF), school.stats.id)
    assert (listed.texts, listed.handed_in, listed.arrived_at, listed.accepted) == (right, ("",), clock(), False)
    (change,) = by_hand.preview(*desk.asking, Acceptance((task_id,))).effects.answers
    assert (change.texts, change.after, desk.score(school.ana, quiz)) == (right, 3, 0)

    desk.correct(Acceptance((task_id,)), "The network failed")
    (tried,) = desk.card(school.ana, task_id).tries
    assert (desk.score(school.ana, quiz), tried.texts, late.in_class(*desk.asking)[0].accepted) == (3, right, True)
    assert tried.grades[0].correction == "Late text accepted by Teacher, from 0% to 100%: “The network failed”"
    assert [(row.text, row.status) for row in responses.stream(*desk.asking)] == [(right[0], "correct")]
    assert [(entry.kind, entry.subject, entry.student) for entry in desk.log()] == [("late-text", "week-1", "Ana")]
    assert (desk.card(school.ana, task_id).late, desk.correct(Acceptance((task_id,))).empty) == ((), True)

    desk.reverse(1)
    assert (desk.score(school.ana, quiz), desk.card(school.ana, task_id).tries[0].texts) == (0, ("",))
    assert [row.text for row in school.rows(tables.responses)] == [""]


@pytest.mark.parametrize("accept_first", [True, False])
@pytest.mark.parametrize(("undo", "text", "points"), [("regrade", 0, 0), ("late-text", 1, 0)])
def test_it_is_marked_by_the_key_that_stands(school, desk, quiz, overrun, accept_first, undo, text, points):
    """What she typed in time fits the faulty key, and her late text fits the mended one."""
    desk.spoil()
    task_id = overrun(1, 0)
    desk.mend()
    steps = [lambda: desk.correct(Acceptance((task_id,))), desk.regrade]
    for step in steps if accept_first else steps[::-1]:
        step()
    assert (desk.score(school.ana, quiz), desk.preview().empty) == (3, True)
    desk.reverse(next(entry.id for entry in desk.log() if entry.kind == undo))
    assert desk.score(school.ana, quiz) == points
    assert desk.card(school.ana, task_id).tries[0].texts == (str(desk.total(task_id) + text),)
    desk.reverse(next(entry.id for entry in desk.log() if entry.reversible))
    assert desk.score(school.ana, quiz) == 3


def test_a_regrade_that_never_lowers_keeps_what_late_text_earned(school, desk, quiz, overrun):
    desk.spoil()
    desk.correct(Acceptance((overrun(None, 1),)))
    desk.mend()
    desk.regrade(never_lower=True)
    assert (desk.score(school.ana, quiz), desk.preview(never_lower=True).empty) == (3, True)
    desk.regrade()
    assert desk.score(school.ana, quiz) == 0


def test_an_override_or_full_credit_stays_on_top_of_it(school, desk, quiz, overrun):
    task_id = overrun(5, 0)
    desk.override(task_id, "1/3")
    assert "keep an override" in desk.correct(Acceptance((task_id,))).notes[0]
    assert desk.score(school.ana, quiz) == 1
    desk.correct(BadTemplate(quiz.id, "add"))
    assert late.in_class(*desk.asking)[0].accepted
    desk.reverse(3), desk.reverse(1)
    assert (desk.score(school.ana, quiz), school.task(task_id).tries[0].grades[0].code) == (3, "correct")


def test_only_its_own_class_sees_and_accepts_it_and_its_reason_goes_with_the_student(school, desk, quiz, overrun):
    task_id, stranger = overrun(None, 0), school.person("else", Role.INSTRUCTOR)
    other = classes.create(school.campus, stranger, "other")
    classes.join(school.campus, school.ana, other.join_code)
    assert late.in_class(school.campus, stranger, other.id) == []
    with pytest.raises(Forbidden):
        by_hand.preview(school.campus, stranger, other.id, Acceptance((task_id,)))
    with pytest.raises(Refused, match="that has some"):
        desk.correct(Acceptance((task_id, desk.sit(school.ben, quiz, 1))))
    desk.correct(Acceptance((task_id,)), "She was ill")
    privacy.erase(*desk.asking, school.ana.id)
    assert desk.log()[0].reason == privacy.ERASED


def test_one_late_part_joins_the_parts_that_were_in_time(school, desk, clock):
    quiz = school.quiz("add-then-double", minutes=10)
    task_id = school.sit(school.ana, quiz, hand_in=False).cards[0].id
    first, second = school.keys(task_id)
    school.type_in(school.ana, task_id, (first, ""))
    clock.advance(minutes=11)
    school.type_in(school.ana, task_id, (first, second))
    desk.correct(Acceptance((task_id,)))
    assert (desk.score(school.ana, quiz), desk.card(school.ana, task_id).tries[0].texts) == (1, (first, second))
