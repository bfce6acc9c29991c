"""What the gradebook shows reaches the LMS, whatever the LMS and our own processes do meanwhile."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from quizkit.course.access import OPERATOR
from quizkit.course.corrections import by_hand
from quizkit.course.lti import courses, grades, keys, turns
from quizkit.course.lti.grades import DeliveryState
from quizkit.course.quizzes import quizzes
from quizkit.course.rosters import privacy
from quizkit.lms.lti import calls, sender
from tests.support.lecture import Lecture
from tests.support.lms import AGS

SEND_ONCE = """
import sys
from dataclasses import replace
from datetime import datetime
from quizkit.course.campus import Campus
from quizkit.lms.lti import sender
sender.send_due(replace(Campus.open(sys.argv[1], []), now=lambda: datetime.fromisoformat(sys.argv[2])), {})
"""


@pytest.fixture
def send(campus, clock):
    tokens = {}

    def send(**wait):
        clock.advance(**wait or {"minutes": 1})
        sender.send_due(campus, tokens)

    return send


@pytest.fixture
def dev(lms, school):
    return lms.link(school).arrive("dev").person


def states(school):
    return [(each.state, each.problem) for each in grades.of_class(school.campus, school.teacher, school.stats.id)]


def problem(school):
    return courses.linked_to(school.campus, school.teacher, school.stats.id)[0].problem


def override(school, attempt, credit):
    change = by_hand.Override(attempt.cards[0].id, Fraction(credit))
    by_hand.apply(school.campus, school.teacher, school.stats.id, change, "Why", None)


def test_a_hand_in_a_correction_its_reversal_and_an_excuse_all_arrive(lms, school, campus, dev, send):
    quiz = school.quiz("add", "third")
    send()
    attempt = school.sit(dev, quiz, "-1", "right")
    assert [each.path for each in lms.asked] == ["/keys_url"]
    assert states(school) == [(DeliveryState.WAITING, "")]
    send()
    assert (lms.grade("dev"), lms.posted[0]["scoreMaximum"], lms.columns["1"]["label"]) == (1, 2, "Week 1")
    override(school, attempt, "1/2")
    send()
    assert lms.grade("dev") == 1.5
    reversal = by_hand.Reversal(by_hand.log(campus, school.teacher, school.stats.id)[0].id)
    by_hand.apply(campus, school.teacher, school.stats.id, reversal, "Why", None)
    send()
    assert lms.grade("dev") == 1
    for excused, grade in ((True, None), (False, 1)):
        quizzes.extend(campus, school.teacher, quiz.id, quizzes.Extension(dev.id, excused=excused))
        send()
        assert lms.grade("dev") == grade
    send()
    assert (len(lms.posted), len(lms.tokens), states(school)) == (5, 2, [(DeliveryState.SENT, "")])


def test_a_score_waits_for_its_release_and_late_work_is_sent_at_its_worth(lms, school, clock, dev, send):
    held = school.quiz("add", due="2027-03-02", feedback="due")
    late = school.quiz("third", id="late", due="2027-02-28", late=[{"hours": 48, "percent": 80}])
    school.sit(dev, held, "right")
    school.sit(school.ana, late, "right")
    send()
    assert not lms.posted and {state for state, _ in states(school)} == {DeliveryState.HELD, DeliveryState.UNKNOWN}
    school.sit(dev, late, "right")
    send()
    assert [each["scoreGiven"] for each in lms.posted] == [0.8]
    send(days=2)
    assert [each["scoreGiven"] for each in lms.posted] == [0.8, 1]


def test_homework_is_sent_as_it_grows(lms, school, dev, send):
    homework = school.quiz("add", "third", mode="homework")
    for number in (1, 2):
        school.answer(dev, homework, number, "right")
        send()
        assert lms.grade("dev") == number


def test_participation_is_sent_once_the_lecture_is_over(lms, school, dev, send):
    Lecture(school, "add", counts=True).vote(dev, "7")
    Lecture(school, "add", counts=True)
    send(minutes=59)
    assert not lms.posted
    send()
    assert [(each["scoreGiven"], each["scoreMaximum"]) for each in lms.posted] == [(1, 2)]
    assert (lms.columns["1"]["label"], lms.columns["1"]["scoreMaximum"]) == ("Participation", 100)


def test_a_placed_links_column_is_found_on_a_later_page_and_a_deleted_one_replaced(lms, school, dev, send):
    for activity in ("other", "quiz:gone", "quiz:week-1"):
        lms.add_column(activity)
    attempt = school.sit(dev, school.quiz("add"), "right")
    send()
    assert (lms.grade("dev", "3"), len(lms.columns)) == (1, 3)
    del lms.columns["3"]
    override(school, attempt, "1/2")
    send()
    send()
    assert (lms.grade("dev", "4"), states(school)) == (0.5, [(DeliveryState.SENT, "")])


def test_without_leave_to_add_columns_only_a_links_own_is_used(lms, school, dev, send):
    school.sit(dev, school.quiz("add"), "right")
    only_scores = {"scope": [f"{AGS}scope/score"]}
    lms.arrive("dev", **{f"{AGS}claim/endpoint": only_scores})
    send()
    assert "does not let quizkit add columns" in problem(school)
    link = {**only_scores, "lineitem": lms.add_column("")["id"]}
    lms.arrive("dev", activity="quiz:week-1", **{f"{AGS}claim/endpoint": link})
    send(minutes=5)
    assert (lms.grade("dev"), problem(school)) == (1, "")


@pytest.mark.parametrize("status", [400, 409, 422])
def test_a_refusal_is_shown_backs_off_and_holds_up_nobody_else(lms, school, campus, dev, send, status):
    quiz = school.quiz("add")
    for student in (dev, lms.arrive("eve").person):
        school.sit(student, quiz, "right")
    lms.faults = [lambda _: (status, {"errors": [{"message": 'Still unpublished{"userId": 1}'}]}), lms.keep]
    send()
    [(state, why), (other, _)] = states(school)
    assert (state, other) == (DeliveryState.REFUSED, DeliveryState.SENT) and f"{status}: Still unpublished." in why
    lms.faults = [lambda _: (status, {})] * 4
    for _ in range(4):
        send(minutes=5)
    send(minutes=3)
    assert len(lms.posted) == 6
    grades.retry(campus, school.teacher, school.stats.id)
    send(seconds=0)
    assert (lms.grade("dev"), states(school)) == (1, [(DeliveryState.SENT, "")] * 2)


def test_a_429_pauses_the_whole_platform_for_as_long_as_it_asks(lms, school, campus, dev, send):
    quiz = school.quiz("add")
    for student in (dev, lms.link(school, "c2").arrive("eve", course="c2").person):
        school.sit(student, quiz, "right")
    lms.faults = [lambda _: (429, {}, ("Retry-After", "600"))]
    send()
    grades.retry(campus, school.teacher, school.stats.id)
    send(minutes=9)
    assert len(lms.posted) == 1 and "429" in problem(school)
    send()
    assert states(school) == [(DeliveryState.SENT, "")] * 2 and not problem(school)


def test_a_score_that_breaks_the_lms_goes_last(lms, school, dev, send):
    quiz = school.quiz("add")
    for student in (dev, lms.arrive("eve").person):
        school.sit(student, quiz, "right")
    lms.faults = [lambda asked: (500, "Oops") if asked.json["userId"] == "dev" else lms.keep(asked)] * 9
    send()
    send()
    assert [each["userId"] for each in lms.posted] == ["dev", "eve", "dev"]
    send(seconds=20)
    assert len(lms.posted) == 3


def test_a_try_with_no_reply_may_have_arrived(lms, school, dev, send, monkeypatch):
    attempt = school.sit(dev, school.quiz("add"), "right")
    send()
    override(school, attempt, "1/2")

    def keep_and_hang(asked):
        lms.keep(asked)
        lms.hang(asked)

    lms.faults = [keep_and_hang]
    with monkeypatch.context() as patched:
        patched.setattr(calls, "SECONDS", 2)
        send()
    assert lms.grade("dev") == 0.5 and "did not answer within 2 seconds" in problem(school)
    override(school, attempt, 1)  # back to what was last accepted
    grades.retry(school.campus, school.teacher, school.stats.id)
    send(seconds=0)
    assert (lms.grade("dev"), problem(school)) == (1, "")


def test_a_second_process_sends_nothing_and_no_student_waits(lms, school, campus, target, dev, monkeypatch):
    monkeypatch.setattr(calls, "SECONDS", 300)  # the first waits for its reply while the second starts
    quiz, inside, go_on = school.quiz("add"), threading.Event(), threading.Event()
    school.sit(dev, quiz, "right")
    lms.faults = [lambda asked: inside.set() or (go_on.wait(300) and lms.keep(asked))]
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(sender.send_due, campus, {})
        assert inside.wait(60)
        school.sit(lms.arrive("eve").person, quiz, "right")
        try:
            subprocess.run([sys.executable, "-c", SEND_ONCE, target, campus.now().isoformat()], check=True)
        finally:
            go_on.set()
        first.result()
    assert [each["userId"] for each in lms.posted] == ["dev"]


def test_a_dead_senders_turn_passes_on(lms, school, campus, dev, send):
    lms.arrive("dev", activity="quiz:week-1")
    school.sit(dev, school.quiz("add"), "right")
    dead = turns.take(campus, 1)
    dead.note_columns({lms.add_column("")["id"]: "quiz:week-1"})
    [delivery] = grades.due(campus, dead.course)
    dead.trying(delivery)
    send()
    assert not lms.posted
    send()
    assert lms.grade("dev") == 1
    with pytest.raises(turns.Over):
        dead.trying(delivery)


def test_a_withdrawn_token_and_a_rotated_key_stop_nothing(lms, school, campus, dev, send):
    attempt = school.sit(dev, school.quiz("add"), "right")
    send()
    keys.rotate(campus, OPERATOR, revoke=True)
    lms.tokens.clear()
    override(school, attempt, "1/2")
    send()
    assert lms.grade("dev") == 0.5
    assert b'"1/2 of 1"' in privacy.export(campus, OPERATOR, None, dev.id)
    privacy.erase(campus, school.teacher, school.stats.id, dev.id)
    assert states(school) == []


def test_no_token_goes_to_a_host_that_is_not_registered(lms, school, dev, send, elsewhere):
    school.sit(dev, school.quiz("add"), "right")
    foreign = {"scope": [f"{AGS}scope/score"], "lineitem": f"{elsewhere.url}/columns/1"}
    lms.arrive("dev", activity="quiz:week-1", **{f"{AGS}claim/endpoint": foreign})
    send()
    assert f"{elsewhere.url}, which is not one of its registered hosts" in problem(school)
