"""One term in New York, played with the clock moved. The expected gradebook was worked out from the syllabus alone.

The clocks go forward at 02:00 on Sunday 14 March 2027, from UTC-5 to UTC-4. Right answers come from the prompts.
"""

import csv
import io
import re
from datetime import UTC, datetime

import pytest

from quizkit.course.access import Role
from quizkit.course.answering import assigned, homework, practice, sittings
from quizkit.course.people import staff
from quizkit.course.quizzes import catching_up, quizzes
from quizkit.course.quizzes.extending import Extension
from quizkit.course.quizzes.quiz_plan import read_quiz_file
from quizkit.course.reports import gradebook, turnout
from quizkit.course.rosters import sectioning
from quizkit.errors import Forbidden, Refused
from quizkit.lms import gradebooks

HOMEWORK_1 = b"""
id = "hw-1"
title = "Homework 1"
mode = "homework"
opens = 2027-03-01
due = 2027-03-05T17:00:00
late = [{ hours = 24, percent = 80 }, { hours = 72, percent = 50 }]
questions = [{ template = "add", points = 4 }, { template = "add", points = 6 }]
"""
HOMEWORK_2 = b"""
id = "hw-2"
title = "Homework 2"
mode = "homework"
tries = 2
opens = 2027-03-08
due = 2027-03-13T17:00:00
late = [{ hours = 48, percent = 75 }]
questions = [{ template = "add", count = 2, points = 5 }]
"""
MIDTERM = b"""
id = "midterm"
title = "Midterm"
minutes = 40
sections = [
    { name = "A", opens = 2027-03-12T10:00:00, due = 2027-03-12T11:00:00, access_code = "maple" },
    { name = "B", opens = 2027-03-15T10:00:00, due = 2027-03-15T11:00:00, access_code = "birch" },
]
questions = [{ template = "add", count = 3, points = 10 }]
"""
FINAL = b"""
id = "final"
title = "Final"
opens = 2027-04-20
questions = [{ template = "add", points = 50 }]
"""

# Ana: 4 + 6 on her second try; 5 + 5; two of three.                               10 + 10 + 20 = 40
# Ben: 4 on time and 6 at 80%; 5 on time and 5 at 75%; 10, and then 30 in a retake.  8.8 + 8.75 + 30 = 47.55
# Cleo: 4 at 50%; out of tries at one, and 5; two saved when her 60 minutes ended.   2 + 5 + 20 = 27
# Dev joined late: 10 and 5 within his extension, so not late; no midterm.          10 + 5 = 15, of 20
# Eve, in section C, is not set the midterm, and gets only a wrong answer in.        0, of 20
EXPECTED = """\
Name,Homework 1 (out of 10),Homework 2 (out of 10),Midterm (out of 30),Final (out of 50),Total,Out of,Late
Ana,10,10,20,,40,50,
Ben,8.8,8.75,30,,47.55,50,Homework 1; Homework 2
Cleo,2,5,20,,27,50,Homework 1
Dev,10,5,excused,,15,20,
Eve,0,,not assigned,,0,20,
"""


def local(day, hour):
    """With no zone, as an instructor types it."""
    return datetime.fromisoformat(f"2027-03-{day:02} {hour:02}:00")


def test_a_whole_term(school, campus, clock):
    teacher, stats = school.teacher, school.stats.id
    ana, ben, cleo, eve = school.ana, school.ben, school.enrol("cleo"), school.enrol("eve")
    assistant = school.enrol("assistant", Role.STAFF)
    for section, people in {"A": [ana, cleo], "B": [ben, assistant], "C": [eve]}.items():
        sectioning.assign(campus, teacher, stats, [each.id for each in people], section)
    staff.set_powers(campus, teacher, stats, assistant.id, staff.Powers(grants_extensions=True, own_sections_only=True))
    quizzes.give_extra_time(campus, teacher, stats, cleo.id, 50)
    first, second, midterm, _ = (
        quizzes.save(campus, teacher, stats, read_quiz_file(file)) for file in (HOMEWORK_1, HOMEWORK_2, MIDTERM, FINAL)
    )

    def utc(day, hour, minute=0):
        moment = datetime(2027, 3, day, hour, minute, tzinfo=UTC)
        assert moment >= clock.time
        clock.time = moment

    def text(task_id, right):
        a, b = map(int, re.findall(r"\d+", school.task(task_id).variant.item.prompt))
        return str(a + b if right else a + b + 1)

    def work(student, quiz, number, *tries):
        for right in tries:
            task_id = homework.again(campus, student, sittings.begin(campus, student, quiz.id), number)
            practice.submit(campus, student, task_id, 1, [text(task_id, right)])

    def sit(student, code, *answers):
        sitting_id = sittings.begin(campus, student, midterm.id, code)
        for card, right in zip(sittings.view(campus, student, sitting_id).cards, answers, strict=False):
            school.type_in(student, card.id, text(card.id, right))
        return sitting_id

    def refused(why):
        return pytest.raises(Refused, match=why)

    utc(3, 15)
    work(ana, first, 1, True)
    work(ana, first, 2, False, True)
    work(ben, first, 1, True)
    work(ben, first, 2, False)
    work(eve, first, 1, False)
    assert {line.possible for line in gradebook.of_class(campus, teacher, stats).lines} == {10}
    utc(6, 21, 59)  # the last minute at 80%
    work(ben, first, 2, True)
    work(ana, first, 1, True, False)  # late work lowers nothing
    utc(6, 22)
    work(cleo, first, 1, True)
    utc(8, 22)
    with refused("closed"):
        work(cleo, first, 2, True)

    utc(10, 15)
    work(ana, second, 1, True)
    work(ana, second, 2, True)
    work(ben, second, 1, True)
    work(cleo, second, 1, False, False)
    work(cleo, second, 2, True)
    with refused("used all your tries"):
        work(cleo, second, 1, True)

    utc(12, 15, 10)  # 10:10 on Friday, in section A's hour
    with refused("not opened yet"):
        sit(ben, "maple")
    with refused("not assigned"):
        sit(eve, "maple")
    with refused("not the access code"):
        sit(ana, "birch")
    hers = sit(ana, "maple", True, True, False)
    sittings.hand_in(campus, ana, hers)
    longer = sit(cleo, "Maple", True)
    seats = turnout.of_quiz(campus, teacher, midterm.id).seats
    assert [(seat.student.account, seat.stage, seat.saved) for seat in seats] == [
        ("cleo", "Under way", 1),
        ("ana", "Handed in", None),
        ("ben", "Not open yet", None),
    ]
    utc(12, 16, 9)  # after the due time, and in the last of her 60 minutes
    card = sittings.view(campus, cleo, longer).cards[1]
    school.type_in(cleo, card.id, text(card.id, True))
    utc(12, 16, 11)
    assert not sittings.view(campus, cleo, longer).open
    assert not sittings.view(campus, ana, hers).released.solutions

    utc(15, 13, 59)  # the clocks have gone forward, so Monday's 10:00 is an hour sooner
    with refused("not opened yet"):
        sit(ben, "birch")
    utc(15, 14)
    sittings.hand_in(campus, ben, sit(ben, "birch", True, False, False))
    utc(15, 15, 1)
    assert sittings.view(campus, ana, hers).released.solutions
    utc(15, 21, 30)  # 17:30, but only 47.5 hours after Saturday's 17:00
    work(ben, second, 2, True)
    utc(15, 22)
    with refused("closed"):
        work(eve, second, 1, True)

    utc(16, 12)
    dev = school.enrol("dev")
    sectioning.assign(campus, teacher, stats, [dev.id], "b")
    missed = [each.quiz.id for each in catching_up.of_student(campus, assistant, stats, dev.id) if each.missed]
    assert missed == [first.id, second.id, midterm.id]
    catching_up.extend(campus, assistant, stats, dev.id, missed[:2], local(19, 17))
    catching_up.excuse(campus, teacher, stats, dev.id, missed[2:])
    with pytest.raises(Forbidden, match="not in your sections"):
        catching_up.extend(campus, assistant, stats, cleo.id, [first.id], local(19, 17))
    retake = Extension(ben.id, opens=local(18, 9), due=local(18, 10), attempts=2)
    with pytest.raises(Forbidden, match="Only the class's instructors"):
        quizzes.extend(campus, assistant, midterm.id, retake)
    quizzes.extend(campus, teacher, midterm.id, retake)
    assert [each.title for each in assigned.to(campus, ben) if each.retake] == ["Midterm"]

    utc(18, 13, 5)
    sittings.hand_in(campus, ben, sit(ben, "birch", True, True, True))
    assert not any(each.retake for each in assigned.to(campus, ben))
    with refused("used all your attempts"):
        sit(ben, "birch")
    with refused("excused"):
        sit(dev, "birch")
    utc(19, 20, 59)
    work(dev, first, 1, True)
    work(dev, first, 2, True)
    work(dev, second, 1, False, True)

    utc(31, 12)
    expected = list(csv.DictReader(io.StringIO(EXPECTED)))

    def downloaded(by, **which):
        content = gradebooks.plain(gradebook.of_class(campus, by, stats, **which)).content().decode("utf-8-sig")
        return [{name: row.get(name, "") for name in expected[0]} for row in csv.DictReader(io.StringIO(content))]

    assert downloaded(teacher) == expected
    assert downloaded(teacher, section="B") == downloaded(assistant) == [expected[1], expected[3]]
    seen = {each.title: each.score for each in assigned.to(campus, ben) if each.score}
    assert {title: float(score) for title, score in seen.items()} == {
        "Homework 1": 8.8,
        "Homework 2": 8.75,
        "Midterm": 30,
    }
