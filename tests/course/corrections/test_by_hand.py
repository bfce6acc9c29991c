from fractions import Fraction
from itertools import permutations

import pytest

from quizkit.answers import Status
from quizkit.course.access import Role
from quizkit.course.corrections import by_hand
from quizkit.course.corrections.by_hand import BadTemplate, BadVariant, Override, Reversal
from quizkit.course.people import classes
from quizkit.course.rosters import privacy
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from tests.support.course import open_template


def test_an_override_sets_one_part_and_names_who_and_why(school, desk):
    quiz = school.quiz(questions=[{"template": "add-then-double", "points": 3}])
    task_id = school.sit(school.ana, quiz, ("1", "")).cards[0].id
    desk.override(task_id, "1/4", part=1)
    first, second = desk.card(school.ana, task_id).tries[0].grades
    assert (desk.score(school.ana, quiz), first.correction, second.status) == (Fraction(1, 2), "", Status.PARTIAL)
    assert second.correction == "Grade set by Teacher, from 0% to 25%: “By hand”"
    assert desk.override(task_id, "1/4", part=1).empty
    assert [(entry.subject, entry.student) for entry in desk.log()] == [("add-then-double in week-1", "Ana")]


def test_an_override_does_not_make_a_prediction_come_true(school, desk):
    task_id = school.sit(school.ana, school.quiz("sum-parity", mark_predictions=True), "neither").cards[0].id
    desk.override(task_id, 1)
    (result,) = school.rows(tables.results)
    assert (result.first_right, result.credit) == (False, 1)


def test_an_override_needs_a_grade_and_a_credit_in_range(school, desk):
    task_id = open_template(school.campus, school.ana, "add")
    with pytest.raises(Refused, match="no grade"):
        desk.override(task_id, 1)
    school.practise(school.ana, "add", "1")
    for credit, part in (("-1/2", 0), ("3/2", 0), (1, 1), (1, -1)):
        with pytest.raises(Refused):
            desk.override(task_id, credit, part)
    assert desk.log() == []


def test_an_override_survives_a_regrade_which_shows_once_it_is_reversed(school, desk, quiz, misgraded):
    desk.override(misgraded[0], "1/3")
    assert desk.regrade().notes == ("Questions that keep an override or full credit: 1.",)
    assert (desk.score(school.ana, quiz), desk.preview().empty) == (1, True)
    assert desk.card(school.ana, misgraded[0]).solution.keys == (f"${desk.total(misgraded[0])}$",)
    desk.reverse(1)
    assert desk.score(school.ana, quiz) == 3
    assert desk.card(school.ana, misgraded[0]).tries[0].grades[0].correction.splitlines() == [
        "Grade set by Teacher, from 0% to 33.33%: “By hand”",
        "Regraded by Teacher: “Wrong key”",
        "A correction was reversed by Teacher, from 33.33% to 100%: “Too hasty”",
    ]


@pytest.mark.parametrize("order", list(permutations((1, 2, 3))))
def test_corrections_can_be_reversed_in_any_order(school, desk, quiz, misgraded, order):
    before = school.rows(tables.results), desk.card(school.ben, misgraded[1]).solution
    desk.correct(BadTemplate(quiz.id, "add"))
    desk.override(misgraded[1], "1/3")
    desk.regrade()
    left = {2: 1, 1: 3, 3: 0}  # Ben's points under each correction, in order of precedence
    for correction_id in order:
        (entry,) = [entry for entry in desk.log() if entry.id == correction_id]
        was, previewed = desk.score(school.ben, quiz), desk.reverse(entry.id).effects.scores
        del left[correction_id]
        now = desk.score(school.ben, quiz)
        assert now == next(iter(left.values()), 3)
        assert sum(each.after - each.before for each in previewed if each.whose.login == "ben") == now - was
    assert (school.rows(tables.results), desk.card(school.ben, misgraded[1]).solution) == before


def test_a_correction_is_reversed_only_once(desk, misgraded):
    desk.regrade()
    desk.reverse(1)
    assert [(entry.kind, entry.reversed, entry.reversible) for entry in desk.log()] == [
        ("reversal", False, False),
        ("regrade", True, False),
    ]
    for correction_id, why in ((1, "already been reversed"), (2, "Make the correction again")):
        with pytest.raises(Refused, match=why):
            desk.reverse(correction_id)
    assert len(desk.regrade().effects.scores) == 2


def test_full_credit_covers_blanks_in_one_quiz_and_is_no_evidence_of_mastery(school, desk):
    quiz, later = school.quiz("add", "third"), school.quiz("add", id="week-2")
    task_id = desk.sit(school.ana, quiz, None)
    desk.sit(school.ana, later, 5)
    desk.correct(BadTemplate(quiz.id, "add"))
    assert [desk.score(*each) for each in ((school.ana, quiz), (school.ana, later), (school.ben, quiz))] == [1, 0, None]
    assert school.task(task_id).tries[0].grades[0].code == "full-credit"
    assert desk.card(school.ana, task_id).tries[0].grades[0].excused
    assert [row.tried for row in school.rows(tables.results) if row.task_id == task_id] == [False]
    with pytest.raises(Refused, match="already been given"):
        desk.correct(BadTemplate(quiz.id, "add"))
    with pytest.raises(Refused, match="no question from"):
        desk.correct(BadTemplate(later.id, "third"))


def test_full_credit_reaches_later_hand_ins_until_it_is_reversed(school, desk):
    quiz = school.quiz("add", "third")
    desk.sit(school.ana, quiz, 5, hand_in=False)
    desk.correct(BadTemplate(quiz.id, "add"))
    assert (school.sit(school.ana, quiz).score, school.sit(school.ben, quiz).score) == (1, 1)
    desk.reverse(1)
    assert (desk.score(school.ana, quiz), school.sit(school.enrol("cy"), quiz).score) == (0, 0)


def test_full_credit_for_a_variant_reaches_only_those_who_drew_it(school, desk, quiz):
    cy, dee, eve = map(school.enrol, ("cy", "dee", "eve"))
    desk.edit("11, 99", "5, 5")
    task_id = desk.sit(school.ana, quiz, 1)
    desk.sit(school.ben, quiz, 2), desk.sit(dee, quiz, 2, hand_in=False)
    practised = school.practise(school.ben, "add", "1")
    desk.mend()
    desk.sit(cy, quiz, 1)
    desk.correct(BadVariant(task_id))
    desk.sit(dee, quiz), desk.sit(eve, quiz, 1)
    assert [desk.score(each, quiz) for each in (school.ana, school.ben, cy, dee, eve)] == [3, 3, 0, 3, 0]
    assert desk.card(school.ben, practised).credit == 0
    assert len(desk.correct(BadVariant(practised)).effects.answers) == 1
    assert not desk.card(school.ben, practised).open


def test_staff_read_the_log_and_only_its_own_instructors_correct_a_class(school, desk, quiz, misgraded):
    desk.override(misgraded[0], 1)
    staff, stranger = school.enrol("tam", Role.STAFF), school.person("else", Role.INSTRUCTOR)
    theirs = classes.create(school.campus, stranger, "other")
    assert by_hand.log(school.campus, staff, school.stats.id) == desk.log()
    assert by_hand.log(school.campus, stranger, theirs.id) == []
    asked = [(school.ana, school.stats), (stranger, school.stats), (staff, school.stats), (stranger, theirs)]
    for person, taught in asked[:2]:
        with pytest.raises(Forbidden):
            by_hand.log(school.campus, person, taught.id)
    task_id = misgraded[1]
    for wanted in (Override(task_id, Fraction(0)), BadTemplate(quiz.id, "add"), BadVariant(task_id), Reversal(1)):
        for person, taught in asked:
            with pytest.raises(Forbidden):
                by_hand.apply(school.campus, person, taught.id, wanted, "Because", None)


def test_the_log_and_reversal_outlive_an_erased_student(school, desk, quiz, misgraded):
    desk.override(misgraded[0], 1)
    desk.regrade()
    privacy.erase(*desk.asking, school.ana.id)
    assert [(entry.students, entry.student) for entry in desk.log()] == [(1, "Ben"), (0, "")]
    desk.reverse(1), desk.reverse(2)
    assert desk.score(school.ben, quiz) == 3
