"""Ana is in two classes. Her practice belongs to both, and each quiz to one."""

from fractions import Fraction

import pytest

from quizkit.course.access import Role
from quizkit.course.corrections import by_hand
from quizkit.course.corrections.by_hand import Override, Reversal
from quizkit.course.people import classes
from quizkit.course.reports import responses
from quizkit.course.rosters import privacy
from quizkit.course.work import cards, flags
from quizkit.errors import Forbidden


@pytest.fixture
def other(school):
    teacher = school.person("else", Role.INSTRUCTOR)
    taught = classes.create(school.campus, teacher, "other")
    classes.join(school.campus, school.ana, taught.join_code)
    return school.campus, teacher, taught.id


def test_the_other_class_logs_a_correction_to_practice_without_its_reason(school, desk, quiz, other):
    task_id = school.practise(school.ana, "add", "1", "2")
    desk.correct(Override(task_id, Fraction(1)), "Her father was ill")
    desk.override(desk.sit(school.ana, quiz, 1), 1), desk.override(school.practise(school.ben, "add", "1"), 1)
    (entry,) = by_hand.log(*other)
    assert (entry.id, entry.student, entry.elsewhere, entry.reversible) == (1, "Ana", True, False)
    shown = cards.for_staff(*other, task_id)
    assert shown.tries[-1].grades[0].correction == "Grade set in another class, from 0% to 100%."
    for card in (cards.for_staff(*desk.asking, task_id), desk.card(school.ana, task_id)):
        assert "father" in card.tries[-1].grades[0].correction
    read = repr([entry, shown, list(responses.stream(*other)), privacy.export(*other, school.ana.id)])
    assert "father" not in read and "Teacher" not in read
    with pytest.raises(Forbidden):
        by_hand.preview(*other, Reversal(1))
    desk.reverse(1)
    assert [(each.kind, each.reversed) for each in by_hand.log(*other)] == [("reversal", False), ("override", True)]


def test_a_preview_belongs_to_no_class_even_once_its_author_is_a_student(school, desk, quiz):
    tam = school.enrol("tam", Role.STAFF)
    task_id = school.sit(tam, quiz, "1").cards[0].id
    flags.raise_flag(school.campus, tam, task_id, "Odd")
    classes.set_role(*desk.asking, "tam", Role.STUDENT)
    assert list(responses.stream(*desk.asking)) == []
    assert [flag.preview for flag in flags.in_class(*desk.asking)] == [True]  # a report on the class's quiz still comes
    for use in (lambda: cards.for_staff(*desk.asking, task_id), lambda: desk.override(task_id, 1)):
        with pytest.raises(Forbidden):
            use()


def test_a_flag_is_resolved_by_name_and_can_be_opened_again(school, desk, other):
    task_id = school.practise(school.ana, "add", "1")
    flags.raise_flag(school.campus, school.ana, task_id, "Odd")
    flags.resolve(*desk.asking, task_id)
    flags.resolve(*other, task_id)  # too late to be the one who did
    (ours,), (theirs,) = flags.in_class(*desk.asking), flags.in_class(*other)
    assert (ours.resolver, ours.resolved_at, theirs.resolver) == ("Teacher", school.campus.now(), None)
    flags.reopen(*desk.asking, task_id)
    assert [(flag.resolved, flag.resolver) for flag in flags.in_class(*desk.asking)] == [(False, None)]
