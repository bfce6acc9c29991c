from fractions import Fraction

import numpy as np
import pytest

from quizkit.course.access import OPERATOR
from quizkit.course.answering import practice
from quizkit.course.live import recording
from quizkit.course.reports.insights import (
    answered,
    calibration,
    mastery_map,
    overview,
    predictions,
    quiz_scores,
    templates,
    wrong_answers,
)
from quizkit.course.study import progress
from quizkit.course.work import summaries
from quizkit.store import tables
from tests.support.course import open_template
from tests.support.lecture import Lecture


def test_the_map_and_the_calibration_agree_with_the_student_s_own_page(school, ask, clock):
    for template, text in [("add", "1"), ("add", "right"), ("third", "right"), ("sum-parity", "neither")]:
        practice.give_up(school.campus, school.ana, school.practise(school.ana, template, text, confidence=80))
        clock.advance(minutes=1)
    own, found = progress.record(school.campus, school.ana), ask(mastery_map.of_class)
    assert [(row.name, row.mastery) for row in found.rows] == [("Ana", own.mastery), ("Ben", {})]
    assert found.topics == ["sums", "shares"]
    assert ask(calibration.of_class) == own.calibration


def test_the_map_pages_from_the_weakest(crowd, play, ask, monkeypatch):
    monkeypatch.setattr(mastery_map, "PAGE", 10)
    play(crowd, ["add"], lambda student, _: "1" if student is crowd[20] else None)
    pages = [[row.person_id for row in ask(mastery_map.of_class, page).rows] for page in range(3)]
    assert pages[0][0] == crowd[20].id
    assert sorted(id for page in pages for id in page) == [each.id for each in crowd]


def test_hints_and_predictions_are_no_evidence_and_silence_is_noticed(school, ask, clock):
    school.enrol("cy")
    school.practise(school.ana, "add", "right")
    clock.advance(days=11)
    practice.hint(school.campus, school.ben, open_template(school.campus, school.ben, "add"), 0)
    school.practise(school.ben, "add", "right")
    school.practise(school.ben, "sum-parity", "neither")
    found = ask(overview.of_class)
    assert [(each.name, each.rate.count, each.rate.few) for each in found.standings] == [("Ana", 1, True)]
    assert [(each.name, each.last_seen and each.last_seen.day) for each in found.absences] == [("Cy", None), ("Ana", 1)]
    assert [(each.topic, each.rate.count) for each in found.topics] == [("sums", 1)]


def test_a_quiz_s_scores_completion_and_reliability(school, crowd, ask):
    quiz = school.quiz(attempts=2, questions=[{"template": "add", "count": 2}, {"template": "third", "points": 2}])
    firsts = [(1, 1, 1)] * 4 + [(1, 1, 0)] * 2 + [(0, 1, 0), (1, 0, 1)] + [(0, 0, 0)] * 2
    for student, marks in zip(crowd, firsts, strict=False):
        school.sit(student, quiz, *("right" if mark else "" for mark in marks))
    school.sit(crowd[9], quiz, "right", "right", "right")
    school.sit(crowd[0], quiz, hand_in=False)
    school.sit(crowd[10], quiz, hand_in=False)

    [report], total = ask(quiz_scores.reports)
    assert (total, report.enrolled, report.under_way) == (1, 24, 1)
    assert report.scores == [0, 1, 2, 2, 3, 4, 4, 4, 4, 4]
    assert report.histogram == [1, 0, 1, 0, 0, 2, 0, 1, 0, 5]
    covariance = np.cov((np.array(firsts) * [1, 1, 2]).T)
    assert report.alpha == pytest.approx(1.5 * (1 - covariance.trace() / covariance.sum()))


def test_an_attempt_whose_time_ran_out_is_counted(school, ask, clock):
    school.sit(school.ana, school.quiz("add", minutes=5), "right", hand_in=False)
    clock.advance(minutes=6)
    [report], _ = ask(quiz_scores.reports)
    assert (report.scores, report.under_way, report.alpha) == ([1], 0, None)


def test_time_taken_and_unreadable_input(school, crowd, ask, clock):
    for student, seconds in zip(crowd, (20, 40, 300, 90_000), strict=False):
        open_template(school.campus, student, "add")
        clock.advance(seconds=seconds)
        for text in ("(1", "(2", "right") if student is school.ana else ("right",):
            school.practise(student, "add", text)
    for template in ("add", "third"):
        school.practise(crowd[4], template, "(1")  # and never anything readable
    quiz = school.quiz("add")
    school.sit(crowd[5], quiz, "(1")
    school.sit(crowd[6], quiz, "")

    add, third = ask(templates.reports)
    assert (add.students, add.seconds, add.unreadable, add.item_rest) == (4, 40, 3 / 6, None)
    assert (third.success, third.unreadable) == (None, 1)
    assert ask(wrong_answers.of_template, "add").unreadable == [("(1", 3), ("(2", 1)]
    assert ask(wrong_answers.of_template, "add", quiz_id=quiz.id).unreadable == [("(1", 1)]
    assert set(ask(wrong_answers.by_template)) == {"add", "third"}


def test_only_the_newest_grade_is_read(school, ask):
    for student in (school.ana, school.ben):
        school.practise(student, "add", "1")
        school.practise(student, "sum-parity", "neither")
    assert ask(wrong_answers.of_template, "add").examined == 2
    with school.campus.db.write() as connection:
        for grade in school.rows(tables.grades)[:2]:
            mended = {**grade._asdict(), "status": "correct", "score": Fraction(1)}
            del mended["id"]
            connection.execute(tables.all_grades.insert(), mended)
    summaries.rebuild(school.campus, OPERATOR)
    assert ask(wrong_answers.of_template, "add").examined == 1
    rate = ask(predictions.of_template, "sum-parity").rate
    assert (rate.right, rate.count) == (1, 2)


def test_first_predictions_are_set_against_each_outcome(crowd, play, ask):
    outcomes = []

    def always_odd(_, variant):
        outcomes.append(variant.item.answer.key)
        return "odd"

    play(crowd, ["sum-parity"], always_odd)
    play(crowd, ["sum-parity", "add"], lambda *_: None)
    found = ask(predictions.of_template, "sum-parity")
    assert ask(predictions.templates) == ["sum-parity"]
    assert found.choices == {key: {"even": 0, "neither": 0, "odd": outcomes.count(key)} for key in ("even", "odd")}
    assert (found.rate.right, found.rate.count) == (outcomes.count("odd"), 24)


def test_a_predicted_number_is_paired_with_its_outcome(school, ask, exercises):
    (exercises / "guess.py").write_text(
        "from quizkit import *\n"
        "@template('guess', topic='sums', kind='predict')\n"
        "def guess(draw):\n"
        "    return Item('How many?', Number(12), reveal=Reveal('Twelve.'))\n"
    )
    school.practise(school.ana, "guess", "1/2")
    assert ask(predictions.of_template, "guess").numbers == [(12, 0.5)]


def test_a_student_s_attempts_are_listed_newest_first(school, ask, clock):
    first = school.practise(school.ana, "add", "mistake", "right")
    clock.advance(hours=1)
    school.sit(school.ana, school.quiz("third"), "1")
    school.practise(school.ben, "add", "right")
    lines, total = ask(answered.of_student, school.ana.id)
    expected = [("third", "Week 1", 0, 1, None), ("add", None, 1, 2, "multiplies")]
    assert [(line.template, line.quiz, line.credit, line.tries, line.mistake) for line in lines] == expected
    assert (total, answered.author(school.campus, school.teacher, school.stats.id, first)) == (2, "Ana")


def test_a_vote_in_a_lecture_is_not_listed_as_practice(school, ask, clock):
    school.practise(school.ana, "add", "right")
    clock.advance(hours=1)
    lecture = Lecture(school, "add")
    lecture.vote(school.ana, lecture.key)
    lecture.move("close", "reveal")
    recording.settle(school.campus)
    assert [line.live for line in ask(answered.of_student, school.ana.id)[0]] == [True, False]
