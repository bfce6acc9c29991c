"""A large roster is written in batches, and still whole or not at all."""

import itertools

import pytest

from quizkit.course.people.members import Details
from quizkit.course.rosters import enrolment, privacy, staged
from quizkit.course.rosters.enrolment import Roster
from quizkit.store import tables
from tests.support.batches import Died, before_each_batch


@pytest.fixture
def asking(school, monkeypatch):
    monkeypatch.setattr(staged, "BATCH", 2)
    return school.campus, school.teacher, school.stats.id


def roster(size, section=""):
    return Roster({row: Details("Sam", login=f"sam{row}", section=section) for row in range(size)})


def test_an_import_is_staged_in_batches_and_appears_at_once(school, asking):
    sizes = []
    with before_each_batch(
        school, lambda _: sizes.append((len(school.rows(tables.people)), len(enrolment.everyone(*asking))))
    ):
        enrolment.apply(*asking, roster(5))
    assert list(dict.fromkeys(sizes)) == [(3, 3), (5, 3), (7, 3), (8, 3), (8, 8)]
    assert school.rows(tables.staged_members) == []


def test_an_import_that_dies_leaves_nothing(school, asking, clock):
    enrolment.apply(*asking, roster(2))
    before = enrolment.everyone(*asking), school.rows(tables.people)
    for fatal in itertools.count():

        def die(number, fatal=fatal):
            if number >= fatal:
                raise Died

        with before_each_batch(school, die), pytest.raises(Died):
            enrolment.apply(*asking, roster(5, "B"))
        clock.advance(hours=2)
        staged.clear_up(school.campus)
        if (enrolment.everyone(*asking), school.rows(tables.people)) != before:
            break
    assert (fatal, [place.details.section for place in enrolment.everyone(*asking)].count("B")) == (4, 5)


def test_two_imports_at_once_add_nobody_twice(school, asking):
    with before_each_batch(school, lambda number: number == 3 and enrolment.apply(*asking, roster(3))):
        changes = enrolment.apply(*asking, roster(5))
    assert (len(changes.added), len(enrolment.everyone(*asking)), len(school.rows(tables.people))) == (2, 8, 8)


def test_claim_links_are_issued_in_batches_and_skip_whoever_has_gone(school, asking):
    enrolment.apply(*asking, roster(5))
    last, counts = school.rows(tables.people)[-1].id, []

    def look(number):
        counts.append(len(school.rows(tables.links)))
        if number == 1:
            privacy.erase(*asking, last)

    with before_each_batch(school, look):
        assert len(enrolment.claim_links(*asking)) == 4
    assert counts == [0, 2, 4]
