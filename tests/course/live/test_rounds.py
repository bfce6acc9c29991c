"""A round from the queue to the reveal."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from quizkit.course.access import Role
from quizkit.course.answering import practice
from quizkit.course.live import rounds, running, voting
from quizkit.course.live.rounds import Phase
from quizkit.course.people import classes
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from tests.support.course import open_template
from tests.support.lecture import Lecture


def cast(school):
    return [(row.ballot, row.person_id, *row.texts) for row in school.rows(tables.votes)]


def test_a_vote_can_be_changed_until_the_close(school, clock):
    lecture = Lecture(school, "add")
    for text in ("1", "2", "2"):
        assert lecture.vote(school.ana, text) == ()
    on_its_way = clock()
    clock.advance(seconds=1)
    lecture.move("close")
    with pytest.raises(voting.Closed):
        lecture.vote(school.ana, "3")
    lecture.vote(school.ben, "4", arrived=on_its_way)
    assert cast(school) == [(1, school.ana.id, "2"), (1, school.ben.id, "4")]
    lecture.move("reopen").vote(school.ana, "5")
    lecture.vote(school.ana, "6", arrived=on_its_way)  # overtaken by the one before
    assert cast(school)[0] == (1, school.ana.id, "5")
    assert lecture.board.turnout == (2,)


def test_a_vote_that_is_sent_many_times_at_once_is_stored_once(school):
    lecture = Lecture(school, "add")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: lecture.vote(school.ana, "7"), range(8))) == {()}
    assert cast(school) == [(1, school.ana.id, "7")]


def test_unreadable_text_leaves_the_earlier_vote_standing(school):
    lecture = Lecture(school, "add")
    lecture.vote(school.ana, "7")
    for text in ("(1/3", " "):
        assert all(lecture.vote(school.ana, text)) and lecture.vote(school.ana, text)
    for texts in ([], ["1", "2"], ["1" * 1_000_000]):
        with pytest.raises(Refused):
            lecture.vote(school.ana, *texts)
    assert cast(school) == [(1, school.ana.id, "7")]


def test_a_vote_for_the_first_ballot_never_lands_in_the_second(school, campus):
    lecture = Lecture(school, "add").move("close", "again")
    with pytest.raises(voting.Closed):
        voting.vote(campus, school.ana, lecture.code, lecture.id, 1, ["7"])
    with pytest.raises(Refused):
        lecture.move("close", "again")
    assert cast(school) == []


def test_a_move_acts_once_and_a_reveal_is_final(school, campus):
    lecture = Lecture(school, "add")
    step = lecture.round.step
    for move in ("close", "reveal"):  # the second is from a window that has not caught up
        running.move(campus, school.teacher, lecture.id, move, step)
    assert lecture.round.phase is Phase.CLOSED
    lecture.move("reveal")
    for undo in (lambda: lecture.move("reopen"), lambda: rounds.delete(campus, school.teacher, lecture.id)):
        with pytest.raises(Refused):
            undo()


def test_phones_follow_the_code_from_round_to_round(school, campus):
    first = Lecture(school, "add")
    seen = voting.screen(campus, first.code)
    second = Lecture(school, "third")
    now = voting.screen(campus, f" {first.code[:3].lower()} {first.code[3:]}")
    assert (now.round_id, now.step > seen.step, first.round.phase) == (second.id, True, Phase.CLOSED)
    with pytest.raises(voting.Closed):
        first.vote(school.ana, "7")
    second.move("end")
    with pytest.raises(voting.NoSuchCode):
        voting.screen(campus, first.code)


def test_the_queue_keeps_its_order_and_the_chosen_variant(school, campus):
    asking, variant = (campus, school.teacher), campus.catalogue.template("add").variant(5)
    one, two, three = (rounds.queue(*asking, school.stats.id, "add", variant).id for _ in range(3))
    rounds.bring_forward(*asking, three)
    rounds.delete(*asking, one)
    assert [(each.id, each.variant.item) for each in rounds.listed(*asking, school.stats.id)] == [
        (three, variant.item),
        (two, variant.item),
    ]
    classes.set_archived(*asking, school.stats.id, True)
    with pytest.raises(Refused, match="archived"):
        running.move(*asking, three, "open")


def test_guests_vote_only_where_they_are_allowed(school, campus):
    lecture, guest = Lecture(school, "add", guests=False), school.guest()
    with pytest.raises(Forbidden):
        lecture.vote(guest, "7")
    rounds.configure(campus, school.enrol("assistant", Role.STAFF), lecture.id, guests=True, counts=False)
    assert lecture.vote(guest, "7") == ()


@pytest.mark.parametrize("ending", ["reveal", "lapse"])
def test_practice_does_not_give_the_answer_away(school, campus, clock, ending):
    same, other = (school.practise(each, "add") for each in (school.ana, school.ben))
    while school.task(other).variant.draws == school.task(same).variant.draws:
        practice.give_up(campus, school.ben, other)
        other = school.practise(school.ben, "add")
    lecture = Lecture(school, "add", school.task(same).variant)
    ways = [
        lambda: open_template(campus, school.guest(), "add"),
        lambda: practice.hint(campus, school.ana, same, 0),
        lambda: practice.submit(campus, school.ana, same, 1, ["1"]),
        lambda: practice.give_up(campus, school.ana, same),
    ]
    for way in ways:
        with pytest.raises(Refused, match="lecture is voting"):
            way()
    assert practice.give_up(campus, school.ben, other).solution
    if ending == "reveal":
        lecture.move("reveal")
    else:
        clock.advance(hours=3)
        running.lapse(campus)
        assert (lecture.round.code, lecture.round.phase) == (None, Phase.CLOSED)
    for way in ways:
        way()
