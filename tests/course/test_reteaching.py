from datetime import UTC, datetime

import pytest

from quizkit.course.live import recording, rounds, running, voting
from quizkit.course.quizzes import quizzes
from quizkit.course.reports.insights import change, lessons
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.reteaching import record, setting
from quizkit.errors import Refused
from quizkit.store import tables


@pytest.fixture
def asking(school):
    return school.campus, school.teacher, school.stats.id


def test_a_round_is_queued_once_and_followed_from_its_reveal(school, asking, clock):
    setting.queue_round(*asking, "add", "multiplies")
    with pytest.raises(Refused, match="already waiting"):
        setting.queue_round(*asking, "add", "multiplies")
    [queued] = rounds.listed(*asking)
    assert (queued.variant.template, queued.counts) == ("add", False)
    assert record.listed(*asking) == [record.Reteaching("add", "multiplies", None, None)]

    clock.advance(days=1)
    running.move(*asking[:2], queued.id, "open")
    answer, [code] = queued.variant.item.answer, [each.code for each in rounds.listed(*asking)]
    voting.vote(school.campus, school.ana, code, queued.id, 1, [answer.mistake_text(answer.mistakes[0])], None)
    clock.advance(minutes=1)
    for move in ("reveal", "end"):
        running.move(*asking[:2], queued.id, move)
    revealed = clock.time
    clock.advance(minutes=1)
    recording.settle(school.campus)
    everything = (*asking[:2], Selection(school.stats.id))
    assert lessons.follow(*everything).lesson.explained.variant.draws == queued.variant.draws
    school.practise(school.ana, "add", "right")
    found = change.around(*everything, "add", "multiplies", revealed)
    assert (found.before.rate.share, found.since.rate.share) == (1, 0)

    rounds.queue(*asking, "add")
    rounds.queue(*asking, "third")
    assert [each.at for each in record.listed(*asking)] == [revealed]
    assert [(each.mistake, each.at) for each in record.listed(*asking, "add")] == [
        (None, None),
        ("multiplies", revealed),
    ]


def test_homework_opens_at_once_and_its_answers_count_as_since(school, asking, clock):
    school.practise(school.ana, "add", "mistake")
    clock.time = datetime(2027, 3, 11, 3, tzinfo=UTC)  # still the 10th in New York, and the clocks change on the 14th
    quiz = setting.set_homework(*asking, "add", "multiplies")
    assert (quiz.plan.homework, quiz.plan.length) == (True, 3)
    assert quiz.plan.due == datetime(2027, 3, 18, 3, 59, 59, tzinfo=UTC)
    school.answer(school.ana, quiz, 1, "right")
    [done] = record.listed(*asking)
    found = change.around(*asking[:2], Selection(school.stats.id), "add", done.mistake, done.at)
    assert (found.before.rate.share, found.since.rate.share) == (1, 0)

    clock.advance(days=2)
    with pytest.raises(Refused, match="already set"):
        setting.set_homework(*asking, "add", None, "B")
    clock.advance(days=7)
    assert setting.set_homework(*asking, "add", None).id != quiz.id


def test_each_section_can_have_its_own_homework_and_deleting_it_forgets_it(school, asking):
    first, second = (setting.set_homework(*asking, "add", None, section) for section in "AB")
    assert [each.sections for each in record.listed(*asking)] == [["B"], ["A"]]
    with pytest.raises(Refused, match="already set"):
        setting.set_homework(*asking, "add", None, "a")
    quizzes.delete(*asking[:2], first.id)
    assert [each.homework for each in record.listed(*asking)] == [second]


@pytest.mark.parametrize("use", [setting.queue_round, setting.set_homework])
def test_a_secret_or_missing_template_is_not_set(school, asking, exercises, use):
    source = exercises / "arithmetic.py"
    source.write_text(source.read_text().replace('"third", topic="shares"', '"third", topic="shares", practice=False'))
    for template, reason in (("third", "kept secret"), ("gone", "no longer on the server")):
        with pytest.raises(Refused, match=reason):
            use(*asking, template, None)
    assert not school.rows(tables.reteachings)


def test_quizzes_that_reteaching_would_spoil(school, asking):
    coming = school.quiz(id="coming", due="2027-04-01", questions=[{"topic": "sums"}])
    school.quiz("add", id="over", due="2027-02-01")
    school.quiz("add", id="homework", mode="homework")
    school.quiz("third", id="other")
    assert setting.spoils(*asking, "add") == [coming]
