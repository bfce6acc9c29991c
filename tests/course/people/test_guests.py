from quizkit.course.people import guests
from quizkit.store import tables
from quizkit.store.database import AT_THE_DOOR
from tests.support.lecture import Lecture


def absorb(campus, guest, person):
    with campus.db.write(AT_THE_DOOR) as connection:
        guests.absorb(connection, guest, person.id)


def test_a_guest_s_vote_moves_unless_the_account_has_its_own(school, campus):
    lecture, first, second = Lecture(school, "add"), school.guest(), school.guest()
    for voter, text in ((school.ana, "1"), (first, "2"), (second, "3")):
        lecture.vote(voter, text)
    absorb(campus, first, school.ana)
    absorb(campus, second, school.ben)
    assert {row.person_id: row.texts for row in school.rows(tables.votes)} == {
        school.ana.id: ["1"],
        school.ben.id: ["3"],
    }


def test_an_account_s_history_is_never_taken(school, campus):
    task = school.practise(school.ben, "add", "right")
    absorb(campus, school.ben, school.ana)
    assert school.task(task).person_id == school.ben.id and guests.history(campus, school.ben) is None
