import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from scipy import stats

from quizkit.course.answering import next_task, paths, practice
from quizkit.course.answering.syllabus import Offer
from quizkit.course.study import origins, practice_quizzes, progress, reviews
from quizkit.course.study.confidence import Calibration
from quizkit.course.study.mastery import Mastery
from quizkit.course.study.progress import Record, Result
from quizkit.course.study.recommending import recommend
from quizkit.course.study.reviews import due_topics
from quizkit.course.work.cards import own
from quizkit.errors import Refused
from tests.support.course import open_template

START = datetime(2027, 1, 4, 18, tzinfo=UTC)


def test_mastery_is_a_beta_posterior_in_which_recent_work_counts_most():
    mastery = Mastery.of([1, 0, 1])
    assert (mastery.a, mastery.b) == pytest.approx((1 + 0.81 + 1, 1 + 0.9))
    assert mastery.interval == pytest.approx(stats.beta(mastery.a, mastery.b).interval(0.9))
    assert Mastery.of([0] * 5 + [1] * 5).mean > 0.5 > Mastery.of([1] * 5 + [0] * 5).mean


def test_only_first_tries_at_checks_without_hints_count(school, campus):
    school.practise(school.ana, "add", "mistake", "right")
    school.practise(school.ana, "sum-parity", "right")
    hinted = school.practise(school.ana, "add")
    practice.hint(campus, school.ana, hinted, 0)
    school.practise(school.ana, "add", "right")
    school.practise(school.ben, "add", "right")
    assert progress.record(campus, school.ana).mastery == {"sums": Mastery(1, 2, 1)}


def test_a_mistake_recurs_across_templates_and_is_then_targeted(school, campus):
    school.practise(school.ana, "add", "mistake", "right")
    assert not progress.record(campus, school.ana).habits
    school.practise(school.ana, "third", "mistake", "right")
    (habit,) = progress.record(campus, school.ana).habits
    assert (habit.mistake, habit.count, habit.topic) == ("multiplies", 2, "shares")
    cards = practice_quizzes.questions(campus, school.ana, practice_quizzes.recommended(campus, school.ana, 6))
    assert len(cards) == 6 and all(card.reason for card in cards)
    aimed = next(card for card in cards if "made 2 times: multiplies" in card.reason)
    assert "multiplies" in next_task.mistakes_of(school.task(aimed.id).variant)


def test_a_recurring_mistake_is_explained_in_the_words_that_were_last_given_for_it(school, campus):
    school.practise(school.ana, "add", "mistake", "right")
    last = school.practise(school.ana, "third", "1", "mistake")
    right = school.practise(school.ana, "add", "right")
    (habit,) = progress.record(campus, school.ana).habits
    assert habit.task_id == last
    assert [progress.mistake_feedback(own(campus, school.ana, id)) for id in (last, right)] == ["Divide.", ""]


def test_confidence_changes_no_mark_and_feeds_calibration(school, campus):
    school.practise(school.ana, "add", "right", confidence=20)
    school.practise(school.ana, "add", "1", "right", confidence=95)
    school.practise(school.ana, "add", "right")
    calibration = progress.record(campus, school.ana).calibration
    assert calibration.brier == pytest.approx((0.8**2 + 0.95**2) / 2) and calibration.ece == pytest.approx(0.875)
    assert not calibration.enough and not calibration.lean
    assert [entry.credit for entry in progress.history(campus, school.ana)[0]] == [1, 1, 1]


@pytest.mark.parametrize(("right", "lean"), [(25, "overconfident"), (38, ""), (49, "underconfident")])
def test_a_lean_is_named_only_when_chance_would_not_explain_it(right, lean):
    assert Calibration.of({(80, True): right, (80, False): 50 - right}).lean == lean


def test_gaps_that_cancel_are_no_match():
    opposed = Calibration.of({(95, False): 12, (20, True): 13})
    assert (opposed.lean, opposed.matches) == ("overconfident at some levels and underconfident at others", False)
    vague = Calibration.of({(60, True): 4, (60, False): 6, (40, True): 6, (40, False): 4})
    assert (vague.lean, vague.matches) == ("", False)
    assert Calibration.of({(80, True): 38, (80, False): 12}).matches


def test_history_comes_in_pages(school, campus):
    tasks = [school.practise(school.ana, "add", "right") for _ in range(progress.PAGE + 2)]
    (first, more), (second, no_more) = (progress.history(campus, school.ana, page) for page in (0, 1))
    assert [entry.task_id for entry in first + second] == tasks[::-1] and (more, no_more) == (True, False)


def test_history_is_in_the_order_of_the_times_that_it_shows(school, campus, clock):
    begun_first = school.practise(school.ana, "add", "mistake")
    clock.advance(hours=1)
    other = school.practise(school.ana, "third", "right")
    clock.advance(hours=1)
    practice.give_up(campus, school.ana, begun_first)
    entries, _ = progress.history(campus, school.ana)
    assert [entry.task_id for entry in entries] == [begun_first, other] and entries[0].at > entries[1].at


def test_history_names_the_quiz_its_class_and_the_attempt(school, campus, clock):
    school.practise(school.ana, "third", "right")
    once, twice = (
        school.quiz("add", id="once", title="Priors"),
        school.quiz("add", id="twice", title="Odds", attempts=2),
    )
    school.sit(school.ben, twice, "right")
    for quiz in (twice, once, twice):
        clock.advance(hours=1)
        school.sit(school.ana, quiz, "right")
    (*sat, practised), _ = progress.history(campus, school.ana)
    assert [entry.origin.in_words for entry in sat] == ["Odds, attempt 2", "Priors", "Odds, attempt 1"]
    assert {entry.origin.class_id for entry in sat} == {school.stats.id} and practised.origin is None
    for entry in (*sat, practised):
        assert origins.of_task(campus, school.ana, entry.task_id) == entry.origin
        assert origins.of_task(campus, school.ben, entry.task_id) is None


def test_mastery_in_words():
    words = [Mastery.of(scores).in_words for scores in ([0, 0], [0, 1, 0], [1, 0, 1], [1, 1, 1])]
    assert words == ["Too early to tell", "Needs practice", "Getting there", "Strong"]


def test_what_was_missed_is_reviewed_before_what_is_fading(school, campus, clock):
    def wanted():
        found = reviews.wanted(paths.mine(campus, school.ana).every(), progress.record(campus, school.ana), clock())
        return [(each.template.id, each.missed, each.days) for each in found]

    school.practise(school.ana, "add-then-double", "right")
    school.practise(school.ana, "add", "right")
    assert wanted() == []
    clock.advance(days=10)
    school.practise(school.ana, "third", "mistake", "right")
    assert wanted() == [("third", 1, 0), ("add-then-double", 0, 10)]


@pytest.mark.parametrize("length", [1, 2, 5, 12])
def test_a_practice_quiz_has_the_length_asked_and_predictions_before_checks(school, campus, length):
    quiz = practice_quizzes.on_topics(campus, school.ana, ["shares", "sums"], length)
    cards = practice_quizzes.questions(campus, school.ana, quiz)
    assert len({card.prompt for card in cards}) == len(cards) == length
    sums = [card.kind for card in cards if card.topic == "sums"]
    assert abs(2 * len(sums) - length) <= 1
    assert sums == ["predict"] * (len(sums) > 1) + ["check"] * (len(sums) - (len(sums) > 1))


def test_a_practice_quiz_needs_a_topic_and_a_sane_length(school, campus):
    for topics, length in ((["nothing"], 3), (["sums"], 0), (["sums"], 41)):
        with pytest.raises(Refused):
            practice_quizzes.on_topics(campus, school.ana, topics, length)


def test_a_topic_done_badly_falls_due_sooner():
    results = [Result(0, "t", topic, START, score, bool(score), True) for topic, score in (("known", 1), ("shaky", 0))]
    assert [topic for topic, _ in due_topics(results, START + timedelta(hours=1))] == []
    assert [topic for topic, _ in due_topics(results, START + timedelta(days=1))] == ["shaky"]
    assert [topic for topic, _ in due_topics(results, START + timedelta(days=30))] == ["shaky", "known"]


def test_reviews_are_counted_in_calendar_days_of_the_classs_zone(school, campus):
    zone = progress.record(campus, school.ana).zone
    assert (zone, progress.record(campus, school.guest()).zone) == (school.stats.zone, UTC)

    def next_due(*times):
        results = [Result(0, "t", "sums", at.astimezone(UTC), 1, True, True) for at in times]
        return next(n for n in range(400) if due_topics(results, times[-1] + timedelta(days=n), zone))

    evening = datetime(2027, 3, 12, 19, 1, tzinfo=zone)  # around midnight in UTC, and the clocks change on the 14th
    gaps = (timedelta(hours=23, minutes=59), timedelta(hours=24, minutes=1))
    assert len({next_due(*(evening + day * gap for day in range(5))) for gap in gaps}) == 1
    assert next_due(evening - timedelta(hours=3), evening) == next_due(evening)


def test_a_review_says_what_was_last_done_without_a_hint(school, campus, clock):
    school.practise(school.ana, "add", "right")
    clock.advance(days=9, hours=23)
    hinted = open_template(campus, school.ana, "add")
    practice.hint(campus, school.ana, hinted, 0)
    school.practise(school.ana, "add", "right")
    cards = practice_quizzes.questions(campus, school.ana, practice_quizzes.recommended(campus, school.ana, 12))
    reasons = {card.reason for card in cards}
    assert "Due for review: you last practised this without hints 10 days ago." in reasons
    assert not any("about 50%" in reason for reason in reasons)


def simulate(catalogue, seed, recommended):
    """A simulated learner who is weak at three topics. Gives two rates over the later sittings:

    the share of questions that were on a weak topic, and the questions served for each topic that was due.
    """
    chance = random.Random(seed)
    offered = Offer(catalogue.templates, frozenset(), {}, catalogue)
    weak = chance.sample(offered.topics, 3)
    results, served = [], Counter()
    for sitting in range(24):
        now = START + timedelta(days=2 * sitting)
        due = {topic for topic, _ in due_topics(results, now)}
        templates = chance.choices(list(offered.templates.values()), k=6)
        if recommended:
            templates = [want.template for want in recommend(Record(list(results)), offered, 6, now, chance)]
        for template in templates:
            right = chance.random() < (0.25 if template.topic in weak else 0.85)
            results.append(Result(0, template.id, template.topic, now, float(right), right, template.kind == "check"))
            if sitting >= 12:
                served.update(all=1, weak=template.topic in weak, due=template.topic in due)
                served.update(waiting=len(due) / 6)
    return served["weak"] / served["all"], served["due"] / served["waiting"]


def test_recommended_serves_weak_and_due_topics_more_than_uniform_choice(catalogue):
    (weak, due), (weak_by_chance, due_by_chance) = (
        np.mean([simulate(catalogue, seed, recommended) for seed in range(12)], axis=0) for recommended in (True, False)
    )
    assert weak > 2 * weak_by_chance
    assert due > 2 * due_by_chance
