"""Staff who grant extensions, and staff who are limited to their sections."""

import importlib
import inspect
from datetime import timedelta
from fractions import Fraction

import numpy as np
import pytest

from quizkit.course.access import Role
from quizkit.course.answering import reopening
from quizkit.course.corrections import by_hand
from quizkit.course.people import staff
from quizkit.course.people.staff import Powers
from quizkit.course.quizzes import catching_up, quizzes
from quizkit.course.quizzes.quizzes import Extension
from quizkit.course.rosters import privacy, sectioning
from quizkit.errors import Forbidden, Refused
from tests.course.test_access import STAFF, USE_CASES, furnish


def limit(school, assistant, listed, grants=False):
    asking = (school.campus, school.teacher, school.stats.id)
    sectioning.assign(*asking, [assistant.id], listed)
    staff.set_powers(*asking, assistant.id, Powers(grants, own_sections_only=True))


def test_to_limited_staff_another_section_s_student_might_as_well_not_exist(school, campus, clock):
    """Every use case that staff have answers the same before and after that student is erased."""
    world, asking = furnish(school), (campus, school.teacher, school.stats.id)
    assistant, world.turn = world.people["staff"], 0
    sectioning.assign(*asking, [school.ana.id], "A")
    sectioning.assign(*asking, [school.ben.id], "B, C")
    limit(school, assistant, "c")
    school.practise(school.ben, "add", "mistake")
    timed = world.quiz = school.quiz("add", id="timed", minutes=5)
    late = school.sit(school.ana, timed, "1", hand_in=False).cards[0].id
    clock.advance(minutes=10)
    school.type_in(school.ana, late, "7")
    quizzes.extend(campus, school.teacher, timed.id, Extension(school.ana.id, None, 20))
    by_hand.apply(*asking, by_hand.Override(world.task, Fraction(1)), "She was ill", None)

    def answers(actor):
        found = {}
        for name, (allowed, arguments) in USE_CASES.items():
            if allowed == STAFF and not name.startswith(("live.", "lti.", "reteaching.setting.")):
                module, _, function = name.rpartition(".")
                use = getattr(importlib.import_module(f"quizkit.course.{module}"), function)
                try:
                    outcome = use(campus, actor, *arguments(world))
                    with np.printoptions(threshold=10**6):
                        found[name] = repr(list(outcome) if inspect.isgenerator(outcome) else outcome)
                except Refused:
                    found[name] = "refused"
        return found

    limited, unlimited = answers(assistant), answers(school.teacher)
    assert sum(limited[name] != unlimited[name] for name in limited) >= 25
    assert "Ben" in limited["reports.gradebook.of_class"] and "Ben" in limited["reports.responses.stream"]
    privacy.erase(*asking, school.ana.id)
    assert answers(assistant) == limited


def test_staff_extend_only_if_let_and_only_their_own_students(school, campus, clock):
    assistant, asking = school.enrol("assistant", Role.STAFF), (campus, school.teacher, school.stats.id)
    quiz = school.quiz("add", minutes=5, due=clock() + timedelta(days=1))
    attempts = [school.sit(each, quiz, hand_in=False).id for each in (school.ana, school.ben)]
    clock.advance(minutes=10)
    with pytest.raises(Refused, match="no section to be limited to"):
        staff.set_powers(*asking, assistant.id, Powers(True, True))
    sectioning.assign(*asking, [school.ana.id], "A")
    limit(school, assistant, "A", grants=True)
    with pytest.raises(Refused, match="Lift that limit first"):
        sectioning.assign(*asking, [assistant.id], " ")

    quizzes.extend(campus, assistant, quiz.id, Extension(school.ana.id, None, 10))
    quizzes.extend(campus, school.teacher, quiz.id, Extension(school.ben.id, None, 10))
    for beyond in (
        Extension(school.ben.id),
        Extension(school.ana.id, attempts=2),
        Extension(school.ana.id, excused=True),
    ):
        with pytest.raises(Forbidden):
            quizzes.extend(campus, assistant, quiz.id, beyond)
    with pytest.raises(Forbidden, match="not in your sections"):
        catching_up.extend(campus, assistant, school.stats.id, school.ben.id, [quiz.id], clock() + timedelta(days=2))
    with pytest.raises(Refused):
        reopening.reopen(campus, assistant, quiz.id, attempts[1:])
    reopening.reopen(campus, assistant, quiz.id, attempts[:1])
    assert [each.by for each in quizzes.changes_on(campus, school.teacher, quiz.id)] == [
        "Assistant",
        "Teacher",
        "Assistant",
    ]

    limit(school, assistant, "A", grants=False)
    with pytest.raises(Forbidden, match="staff whom they let grant extensions"):
        quizzes.extend(campus, assistant, quiz.id, Extension(school.ana.id))
