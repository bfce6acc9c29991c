import pytest

from quizkit.course.answering import arranging, next_task, paths, practice
from quizkit.course.answering.next_task import NotServed, Wish
from quizkit.course.answering.outline import Note
from quizkit.course.study import practice_quizzes

SUMS = ["sum-parity", "add", "add-then-double"]


@pytest.fixture
def fetch(school, campus):
    return lambda **wish: next_task.fetch(campus, school.ana, Wish(**wish))


@pytest.fixture
def states(school, campus):
    return lambda topic="sums": [step.state for step in paths.mine(campus, school.ana).on(topic).steps]


def solve(school, *templates):
    for template in templates:
        school.practise(school.ana, template, "right")


def test_right_answers_lead_through_each_topic_once_and_then_to_the_oldest_check(school, fetch):
    met = [fetch().card.template]
    for _ in range(5):
        solve(school, met[-1])
        met.append(fetch(after=met[-1]).card.template)
    assert met == [*SUMS, "third", "divisors", "add"]
    assert fetch(topic="shares").beyond is None


@pytest.mark.parametrize("tries", [("mistake", "right"), ("mistake", "-1"), ()], ids=["second try", "wrong", "gave up"])
def test_a_missed_exercise_comes_back_fresh_after_the_rest_until_it_is_right(school, campus, fetch, states, tries):
    solve(school, "sum-parity")
    missed = school.practise(school.ana, "add", *tries)
    practice.give_up(campus, school.ana, missed)
    assert fetch(after="add").card.template == "add-then-double"
    solve(school, "add-then-double")
    assert states() == ["done", "again", "done"]

    again = fetch(after="add-then-double")
    assert again.card.template == "add" and again.card.open and not again.path.done
    assert school.task(again.card.id).variant.draws != school.task(missed).variant.draws
    practice.give_up(campus, school.ana, again.card.id)
    assert fetch(after="add").card.template == "add"
    solve(school, "add")
    assert states() == ["done"] * 3
    assert fetch().card.template == "third"


def test_a_wrong_prediction_comes_back_too(school, fetch, states):
    task = school.practise(school.ana, "sum-parity")
    answer = school.task(task).variant.item.answer
    school.practise(school.ana, "sum-parity", next(each for each in answer.options if each != answer.shown_key))
    solve(school, "add", "add-then-double")
    assert states() == ["again", "done", "done"]
    assert fetch(topic="sums").card.template == "sum-parity"


def test_practice_is_taken_up_where_it_was_left(school, fetch):
    solve(school, "third")
    assert fetch().card.template == "divisors"
    left = school.practise(school.ana, "add-then-double")
    assert fetch().card.id == left
    assert fetch(topic="shares").card.template == "divisors"


def test_a_topic_that_is_done_can_be_gone_through_again(school, fetch):
    solve(school, *SUMS)
    assert fetch(topic="sums").card.template == "add"
    solve(school, "add")
    assert fetch(after="add").card.template == "add-then-double"


def test_an_exercise_that_is_passed_over_is_not_offered_straight_back(school, fetch):
    solve(school, "sum-parity", "add-then-double")
    assert fetch(after="add").card.template == "third"
    assert fetch(after="no-such-template").card.template == "third"


def test_a_newcomer_gets_the_primer_with_the_second_exercise(school, fetch):
    solve(school, SUMS[0])
    assert fetch(after=SUMS[0]).opening
    solve(school, SUMS[1])
    assert not fetch(after=SUMS[1]).opening


def test_a_primer_opens_a_new_topic_but_not_a_first_visit_or_a_link_to_one_exercise(school, fetch):
    assert not fetch().opening
    assert fetch(topic="sums").opening
    solve(school, *SUMS)
    assert not fetch(topic="sums").opening
    first = fetch(after=SUMS[-1])
    assert first.opening
    assert not fetch(template="third").opening and not fetch(task=first.card.id).opening


def test_practice_quizzes_count_and_assigned_quizzes_and_classmates_do_not(school, campus, states):
    school.sit(school.ana, school.quiz("add", feedback="never", solutions="never"), "right")
    school.practise(school.ben, "add", "right")
    assert states() == ["new"] * 3
    sitting = practice_quizzes.on_topics(campus, school.ana, ["shares"], 2)
    for card in practice_quizzes.questions(campus, school.ana, sitting):
        practice.submit(campus, school.ana, card.id, 1, school.keys(card.id))
    assert states("shares") == ["done"] * 2


def test_a_topic_that_is_not_released_is_on_no_path(school, campus, clock, fetch):
    old = school.practise(school.ana, "third", "right")
    note = Note(released_at=clock().replace(year=2028))
    arranging.note_topic(campus, school.teacher, school.stats.id, "shares", note)
    assert fetch(task=old).path is None
    assert fetch().beyond is None
    with pytest.raises(NotServed, match="nothing to practise"):
        fetch(topic="shares")
