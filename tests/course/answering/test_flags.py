"""A report keeps what its student saw, and always reaches somebody."""

import pytest

from quizkit.course.access import Role
from quizkit.course.answering import practice, sittings
from quizkit.course.people import classes
from quizkit.course.work import flags
from quizkit.errors import Forbidden


def test_each_report_keeps_the_text_and_the_refusal_whatever_happens_next(school, campus):
    task_id = school.practise(school.ana, "third", "1 +")
    school.type_in(school.ana, task_id, "(2")
    refusal = practice.submit(campus, school.ana, task_id, 1, ["(2"]).problems
    for _ in range(2):  # a double click
        flags.raise_flag(campus, school.ana, task_id, "Why?")
    practice.submit(campus, school.ana, task_id, 1, school.keys(task_id))
    flags.raise_flag(campus, school.ana, task_id, "Never mind")

    first, second = flags.sightings(campus, school.teacher, school.stats.id, task_id)
    assert (first.comment, first.card.open, first.card.draft.texts, first.problems) == ("Why?", True, ("(2",), refusal)
    assert (first.card.tries, first.card.solution) == ((), None)
    assert first.refused == (("1 +", school.task(task_id).variant.item.answer.grade("1 +").message),)
    assert (second.card.open, second.card.credit, second.problems) == (False, 1, ())
    assert second.card.solution and [text for text, _ in second.refused] == ["1 +", "(2"]


def test_a_report_from_a_quiz_shows_the_draft_of_the_time(school, campus):
    attempt = school.sit(school.ana, school.quiz("add"), "1 +", hand_in=False)
    flags.raise_flag(campus, school.ana, task_id := attempt.cards[0].id, "Odd")
    school.type_in(school.ana, task_id, "5")
    sittings.hand_in(campus, school.ana, attempt.id)
    (seen,) = flags.sightings(campus, school.teacher, school.stats.id, task_id)
    assert (seen.card.open, seen.card.draft.texts, seen.card.tries) == (True, ("1 +",), ())
    assert seen.card.readings[0].problem


def test_every_report_reaches_somebody_and_no_other_class(school, campus):
    stats, outsider = school.stats.id, school.person("outsider", Role.INSTRUCTOR)
    last_year = classes.create(campus, school.teacher, "last-year")
    former = school.enrol("former", into=last_year)
    classes.set_archived(campus, school.teacher, last_year.id, True)
    senders = [school.ana, school.guest(), school.person("loner"), former]
    own, *stray = reported = [school.practise(sender, "add") for sender in senders]
    previewed = school.sit(school.teacher, school.quiz("add"), hand_in=False).cards[0].id
    for sender, task_id in zip([*senders, school.teacher], [*reported, previewed], strict=True):
        flags.raise_flag(campus, sender, task_id, "Odd")

    in_class = flags.in_class(campus, school.teacher, stats)
    assert [(flag.task_id, flag.preview) for flag in in_class] == [(previewed, True), (own, False)]
    outside = flags.from_outside(campus, outsider)[::-1]
    assert [flag.task_id for flag in outside] == stray
    assert [flag.student for flag in outside] == ["A guest", "Someone with no class", "Someone with no class"]
    assert flags.card(campus, school.teacher, stats, previewed).id == previewed
    for task_id in (own, previewed, school.practise(senders[1], "third")):
        for use in (flags.card, flags.sightings, flags.resolve):
            with pytest.raises(Forbidden):
                use(campus, outsider, None, task_id)

    flags.resolve(campus, outsider, None, stray[0])
    assert flags.waiting(campus, school.teacher) == {stats: 2, last_year.id: 1, None: 2}
    assert (flags.waiting(campus, outsider), flags.waiting(campus, school.ana)) == ({None: 2}, {})
