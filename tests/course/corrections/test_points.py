import pytest

from quizkit.course.answering import assigned, sittings
from quizkit.course.corrections import by_hand, points
from quizkit.course.corrections.staging import Outdated
from quizkit.course.reports import gradebook
from quizkit.errors import Refused


def worth(school, *questions):
    return school.quiz(
        questions=[{"topic" if id == "sums" else "template": id, "points": each} for id, each in questions]
    )


def book(school):
    return [line.scores[0] for line in gradebook.of_class(school.campus, school.teacher, school.stats.id).lines]


def test_the_same_work_gets_the_same_score_once_corrected_points_are_applied(school, campus):
    asking = (campus, school.teacher, school.stats.id)
    quiz = worth(school, ("third", 1), ("sums", 1))
    school.sit(school.ana, quiz, "right")
    cleo = school.enrol("cleo")
    under_way = school.sit(cleo, quiz, "right", hand_in=False)
    worth(school, ("third", 2), ("sums", 1))
    stale = points.preview(*asking, quiz.id)
    worth(school, ("third", 3), ("sums", 1))
    school.sit(school.ben, quiz, "right")
    with pytest.raises(Outdated):
        points.apply(*asking, quiz.id, "Typo", stale.fingerprint)

    shown = points.preview(*asking, quiz.id)
    assert [(row.whose.student, row.before, row.after) for row in shown.effects.scores] == [("Ana", 2, 3)]
    assert book(school) == [2, 3, None]
    points.apply(*asking, quiz.id, "Typo", shown.fingerprint)
    sittings.hand_in(campus, cleo, under_way.id)
    assert book(school) == [3, 3, 3]
    assert points.apply(*asking, quiz.id, "Again", None).empty
    assert assigned.to(campus, school.ana)[0].corrections == ("Points corrected by Teacher: “Typo”",)

    (entry,) = by_hand.log(*asking)
    assert (entry.subject, entry.reason, entry.reversible) == ("week-1 (2 attempts)", "Typo", False)
    with pytest.raises(Refused, match="set the quiz's points back"):
        by_hand.preview(*asking, by_hand.Reversal(entry.id))


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ([("third", 5), ("add", 2), ("add", 1)], [1, 2, 5]),  # moved
        ([("add", 2), ("third", 0)], [1, 2, 0]),  # one has gone
        ([("divisors", 9), ("add", 1), ("add", 2.5), ("third", 3)], [1, 2.5, 3]),  # one is new
    ],
)
def test_questions_are_matched_though_the_quiz_was_rearranged(school, campus, now, expected):
    attempt = school.sit(school.ana, worth(school, ("add", 1), ("add", 2), ("third", 3)))
    points.apply(campus, school.teacher, school.stats.id, worth(school, *now).id, "Why", None)
    after = sittings.view(campus, school.ana, attempt.id)
    assert ([card.points for card in after.cards], after.possible) == (expected, sum(expected))
