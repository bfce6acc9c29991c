"""From a topic to a mistake, and whether it became rarer."""

from datetime import UTC, date, datetime

import numpy as np
import pytest

from quizkit.course.reports.insights import change, lessons, overview, scope, statistics
from quizkit.course.reports.insights.change import BeforeAndSince, Conclusion, Side
from quizkit.course.reports.insights.rates import Rate


def slipping(who):
    def reply(student, variant):
        answer = variant.item.answer
        return answer.mistake_text(answer.mistakes[0]) if student in who else None

    return reply


def test_the_trail_leads_from_the_weakest_topic_to_a_real_answer(school, ask, play, crowd):
    play(crowd, ["add"], slipping(crowd[:3]))
    play(crowd, ["third"], slipping(crowd[:15]))
    play(crowd, ["divisors"], lambda student, _: "7, 5, 3" if student in crowd[:2] else None)
    play(crowd, ["sum-parity"], lambda *_: "neither")

    trail = ask(lessons.follow)
    lesson = trail.lesson
    assert list(trail.topics) == ["shares", "sums"]
    assert [each.template for each in trail.questions] == ["third", "divisors"]
    assert (lesson.question.rate.right, lesson.mistake.name, lesson.mistake.students) == (9, "multiplies", 15)
    assert lesson.explained.feedback == "Divide."
    assert int(lesson.explained.example.text) == 3 * lesson.explained.variant.draws["n"]
    found = ask(overview.of_class)
    assert found.lesson == lesson
    assert [(each.students, each.times, each.template) for each in found.mistakes] == [(15, 18, "third")]

    sums = ask(lessons.follow, "sums")
    assert [each.template for each in sums.questions] == ["add", "sum-parity"]
    assert sums.lesson.explained.feedback == "That is the product."
    assert ask(lessons.follow, None, "add") == ask(lessons.follow, "sums", "third", "gone") == sums
    assert ask(lessons.follow, "gone", "gone") == trail
    assert ask(lessons.follow, None, "divisors").lesson.mistake is None


def test_a_class_that_is_always_right_has_nothing_to_reteach(school, ask):
    assert ask(lessons.follow) is None
    school.practise(school.ana, "add", "right")
    assert ask(overview.of_class).lesson is None


def test_the_last_week_ends_with_the_latest_answer_in_the_class_s_zone(school, ask, clock):
    assert not ask(scope.last_week).narrowed
    for moment in ("08T04:59", "08T05:00", "15T03:59"):
        clock.time = datetime.fromisoformat(f"2027-03-{moment}").replace(tzinfo=UTC)
        school.practise(school.ana, "add", "right")
    clock.advance(days=40)
    school.sit(school.ben, school.quiz("add"))  # handed in blank
    school.practise(school.teacher, "add", "right")
    week = ask(scope.last_week)
    assert (week.first_day, week.last_day) == (date(2027, 3, 8), date(2027, 3, 14))
    assert overview.of_class(school.campus, school.teacher, week).answers == 2


@pytest.mark.parametrize(
    ("before", "since", "finding"),
    [(18, 3, Conclusion.RARER), (12, 9, Conclusion.UNCLEAR), (3, 18, Conclusion.COMMONER)],
)
def test_only_a_change_beyond_chance_is_called_one(ask, play, crowd, clock, before, since, finding):
    play(crowd, ["add"], slipping(crowd[:before]))
    clock.advance(days=1)
    assert ask(change.around, "add", "multiplies", clock.time).finding is Conclusion.NOTHING_SINCE
    play(crowd, ["add"], slipping(crowd[:since]))
    play(crowd, ["third"], slipping(crowd))
    found = ask(change.around, "add", "multiplies", clock.time, last_day=date(2027, 3, 1))
    assert (found.before.rate.right, found.since.rate.right, found.finding) == (before, since, finding)


def test_it_is_no_cure_when_only_the_strong_come_back(ask, play, crowd, clock):
    play(crowd, ["add"] * 3, slipping(crowd[:12]))
    clock.advance(days=1)
    play(crowd[12:15], ["add"] * 9, slipping([]))
    assert ask(change.around, "add", "multiplies", clock.time).finding is Conclusion.TOO_FEW
    play(crowd[12:], ["add"] * 3, slipping([]))
    found = ask(change.around, "add", "multiplies", clock.time)
    assert (found.same_students, found.before.students, found.finding) == (True, 12, Conclusion.UNCLEAR)


def test_only_first_tries_are_compared(school, ask, clock):
    for tries in (("mistake", "right"), ("1", "mistake"), ("right",)):
        school.practise(school.ana, "add", *tries)
    clock.advance(days=1)
    assert ask(change.around, "add", "multiplies", clock.time).before.rate.right == 1
    assert ask(change.around, "add", None, clock.time).before.rate.right == 2


def test_the_interval_for_a_difference_is_newcombe_s():
    first, second = Rate.of(56, 70), Rate.of(48, 80)
    found = statistics.difference(first.share, first.interval, second.share, second.interval)
    assert found == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_with_no_real_change_one_is_seldom_found():
    random, found = np.random.default_rng(0), []
    for _ in range(600):
        chances, counts = random.beta(1, 2, 25), random.integers(1, 6, (2, 25))
        sides = (Side(Rate.across(random.binomial(count, chances), count), 25) for count in counts)
        found.append(BeforeAndSince(*sides, same_students=True).finding)
    assert found.count(Conclusion.UNCLEAR) >= 0.95 * len(found)
