"""What is left of a round: responses, participation, and a person's data."""

import json

from quizkit.course.access import OPERATOR, Role
from quizkit.course.corrections import regrading
from quizkit.course.live import recording, rounds
from quizkit.course.people import classes
from quizkit.course.reports import gradebook, responses
from quizkit.course.reports.insights import predictions
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.rosters import privacy, twins
from quizkit.course.study import progress
from quizkit.lms import gradebooks
from quizkit.store import tables
from tests.support.lecture import Lecture


def book(school):
    return gradebook.of_class(school.campus, school.teacher, school.stats.id)


def test_votes_become_responses_at_the_reveal_and_no_sooner(school, campus, clock):
    lecture = Lecture(school, "sum-parity")
    lecture.vote(school.ana, "neither")
    lecture.vote(school.guest(), "neither")
    lecture.move("close", "again").vote(school.ana, lecture.key)
    lecture.move("close", "spread")
    clock.advance(minutes=1)
    recording.settle(campus)
    assert school.rows(tables.tasks) == []
    lecture.move("reveal")
    rows = list(responses.stream(campus, school.teacher, school.stats.id))
    assert [(row.name, row.mode, row.attempt, row.status, row.hints_seen) for row in rows] == [
        ("Ana", "lecture", 1, "incorrect", 0),
        ("Ana", "lecture", 2, "correct", 1),
    ]
    [past], _ = progress.history(campus, school.ana)
    assert (past.live, past.finished, past.credit, past.tries) == (True, True, 1, 2)
    assert "sum-parity" in str(predictions.templates(campus, school.teacher, Selection(school.stats.id)))
    assert {row.seconds for row in school.rows(tables.all_results)} == {None}


def test_a_large_hall_is_recorded_in_batches_and_once(school, campus, clock, monkeypatch):
    monkeypatch.setattr(recording, "BATCH", 2)
    lecture = Lecture(school, "add")
    for _ in range(5):
        lecture.vote(school.guest(), "7")
    lecture.move("reveal")
    recording.settle(campus)
    assert school.rows(tables.responses) == []
    clock.advance(seconds=5)
    for _ in range(2):
        recording.settle(campus)
        assert len(school.rows(tables.responses)) == len(school.rows(tables.all_results)) == 5


def test_participation_is_a_point_for_each_round_that_counts(school, campus):
    school.sit(school.ana, school.quiz("third", title="Participation"), "right")
    Lecture(school, "add").vote(school.ben, "7")
    rounds.queue(campus, school.teacher, school.stats.id, "add", counts=True)
    assert book(school).titles == ["Participation"]
    for _ in range(2):
        lecture = Lecture(school, "add", counts=True)
        lecture.vote(school.ana, "7")
    lecture.move("close", "again").vote(school.ana, "8")
    header, ana, ben = gradebooks.plain(book(school)).rows
    assert header[-3:] == ["Participation - week-1 (out of 1)", "Participation (out of 2)", "Total (out of 3)"]
    assert (ana[-3:], ben[-3:]) == (["1", "2", "3"], ["", "0", "0"])
    assert [row[-1] for row in gradebooks.canvas(book(school)).rows] == ["Participation", "2", "2", "0"]
    assert all(len(set(map(len, layout(book(school)).rows))) == 1 for layout in gradebooks.LAYOUTS.values())


def test_votes_are_exported_and_erased_even_where_the_account_stays(school, campus):
    other = classes.create(campus, school.teacher, "other")
    classes.set_role(campus, OPERATOR, other.id, "ana", Role.STUDENT)
    for moves in (["reveal"], []):
        lecture = Lecture(school, "add")
        lecture.vote(school.ana, "31337")
        lecture.vote(school.ben, "7")
        lecture.move(*moves)
    asking = (campus, school.teacher, school.stats.id, school.ana.id)
    assert [vote["texts"] for vote in json.loads(privacy.export(*asking))["votes"]] == [["31337"]] * 2
    assert json.loads(privacy.export(campus, school.teacher, other.id, school.ana.id))["votes"] == []
    assert "2 votes in lectures" in privacy.preview(*asking).consequences[0]
    assert not privacy.erase(*asking)
    assert [row.texts for row in school.rows(tables.votes)] == [["7"]] * 2
    assert [row.text for row in school.rows(tables.responses)] == ["7"]
    assert privacy.erase(campus, school.teacher, school.stats.id, school.ben.id)
    assert school.rows(tables.votes) == school.rows(tables.responses) == []


def test_a_twin_s_votes_go_to_the_place_that_is_kept(school, campus):
    for voters in ([school.ben], [school.ana, school.ben]):
        lecture = Lecture(school, "add", counts=True)
        for voter in voters:
            lecture.vote(voter, str(voter.id))
        lecture.move("reveal")
    twins.merge(campus, school.teacher, school.stats.id, school.ben.id, school.ana.id)
    assert [line.scores for line in book(school).lines] == [(2,)]
    texts = [row.text for row in responses.stream(campus, school.teacher, school.stats.id)]
    assert texts == [str(school.ben.id), str(school.ana.id)]
    assert len(progress.record(campus, school.ana).results) == 2


def test_a_regrade_marks_each_vote_by_the_mended_key_and_changes_nothing_else(school, campus, exercises):
    lecture = Lecture(school, "add")
    lecture.vote(school.ana, lecture.key)
    lecture.move("close", "again").vote(school.ana, f"{lecture.key} + 1")
    lecture.move("reveal")

    def changes():
        effects = regrading.preview(campus, school.teacher, school.stats.id, regrading.Regrade()).effects
        return [(each.before, each.after) for each in effects.answers]

    assert changes() == []
    source = exercises / "arithmetic.py"
    source.write_text(source.read_text().replace("Integer(a + b, mistakes", "Integer(a + b + 1, mistakes"))
    assert changes() == [(1, 0), (0, 1)]
