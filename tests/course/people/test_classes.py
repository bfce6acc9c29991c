from datetime import timedelta

import pytest

from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import arranging, assigned, sittings, syllabus
from quizkit.course.answering.outline import Note
from quizkit.course.people import classes
from quizkit.course.reports import gradebook
from quizkit.course.work import locating
from quizkit.errors import Refused
from tests.support.rosters import bring_in, claim_token, use


def archive(school, archived=True):
    classes.set_archived(school.campus, school.teacher, school.stats.id, archived)


def test_renaming_changes_the_title_alone(school):
    classes.rename(school.campus, school.teacher, school.stats.id, "  Bayes, spring ")
    with pytest.raises(Refused, match="title"):
        classes.rename(school.campus, school.teacher, school.stats.id, " ")
    found = classes.find(school.campus, school.teacher, "stats")
    assert (found.title, found.join_code) == ("Bayes, spring", school.stats.join_code)


def test_an_archived_class_admits_nobody_and_loses_nothing(school):
    campus, ana, newcomer = school.campus, school.ana, school.person("cleo")
    bring_in(school, "Name,Email\nDev,dev@example.edu\n")
    token = claim_token(school, "dev@example.edu")
    sat, begun, untouched = (school.quiz("add", id=id, attempts=2) for id in ("sat", "begun", "untouched"))
    school.sit(ana, sat, "right")
    under_way = school.sit(ana, begun, "right", hand_in=False)
    ways_in = [
        lambda: classes.join(campus, newcomer, school.stats.join_code),
        lambda: use(school, token, "dev"),
        lambda: sittings.begin(campus, ana, untouched.id),
    ]

    archive(school)
    for way in ways_in:
        with pytest.raises(Refused, match="archived"):
            way()
    assert sittings.begin(campus, ana, begun.id) == under_way.id
    sittings.hand_in(campus, ana, under_way.id)
    assert [(each.score, each.obstacle) for each in assigned.to(campus, ana)] == [(1, classes.ARCHIVED)] * 2
    assert gradebook.of_class(campus, school.teacher, school.stats.id).lines[0].scores == (1, 1, None)

    archive(school, False)
    assert all(way() for way in ways_in)


def test_an_archived_class_has_no_say_in_practice(school, clock):
    campus, teacher, ana = school.campus, school.teacher, school.ana
    current = classes.create(campus, teacher, "current")
    classes.set_role(campus, OPERATOR, current.id, "ana", Role.STUDENT)
    arranging.note_topic(campus, teacher, current.id, "sums", Note(clock() + timedelta(days=7)))
    arranging.note_topic(campus, teacher, school.stats.id, "sums", Note(reading="Old notes"))
    school.quiz("add", withhold=True)

    def practice():
        offer = syllabus.offer(campus, ana)
        return set(offer.withheld), set(offer.coming), syllabus.readings(campus, ana, "sums")

    assert practice() == ({"add"}, set(), ["Old notes"])
    archive(school)
    assert practice() == (set(), {"sums"}, [])


def test_a_quiz_a_task_or_a_student_leads_to_its_class_for_its_staff_alone(school):
    campus, teacher, quiz = school.campus, school.teacher, school.quiz("add")
    newer = classes.create(campus, teacher, "newer")
    classes.set_role(campus, OPERATOR, newer.id, "ana", Role.STUDENT)
    in_quiz, practice = school.sit(school.ana, quiz, "right").cards[0].id, school.practise(school.ana, "add", "right")
    for named, slugs in [
        ((quiz.id, None, None), ["stats"]),
        ((None, in_quiz, school.ana.id), ["stats"]),
        ((None, practice, None), ["stats", "newer"]),
        ((None, None, school.ben.id), ["stats"]),
        ((None, None, None), []),
    ]:
        assert [each.slug for each in locating.classes_with(campus, teacher, *named)] == slugs
        assert locating.classes_with(campus, school.ana, *named) == []
