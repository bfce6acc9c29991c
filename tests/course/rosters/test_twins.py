from datetime import timedelta

import pytest

from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import sittings
from quizkit.course.people import classes, members
from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.course.quizzes.quizzes import Extension
from quizkit.course.reports import gradebook
from quizkit.course.rosters import enrolment, privacy, twins
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from tests.support.rosters import bring_in, claim_token, place, use

EVE = "Name,Email,Student ID\nEve,eve@example.edu,007\n"


def merge(school, twin_id, kept_id):
    twins.merge(school.campus, school.teacher, school.stats.id, twin_id, kept_id)


def scores(school, taught=None):
    book = gradebook.of_class(school.campus, school.teacher, (taught or school.stats).id)
    return {line.student.account: line.scores for line in book.lines}


@pytest.mark.parametrize("heading", ["Username", "Email", "Student ID"])
def test_nobody_on_the_roster_can_claim_a_second_place_whatever_identifies_them(school, heading):
    pat, quinn = (f"{name}@example.edu" if heading == "Email" else name for name in ("pat1", "quinn2"))
    bring_in(school, f"Name,{heading}\nPat,{pat}\nQuinn,{quinn}\n")
    account = use(school, claim_token(school, pat), "patty")
    school.sit(account, school.quiz("add"), "right")
    token = claim_token(school, quinn)
    with pytest.raises(Refused, match="already holds"):
        use(school, token, current=account)
    assert (place(school, pat).account, place(school, quinn).account) == ("patty", None)
    assert use(school, token, "quinny").name == "Quinn"


@pytest.mark.parametrize("by", ["claim", "merge"])
def test_claiming_and_merging_keep_the_grades_and_the_most_generous_terms(school, clock, by):
    campus, teacher, stats, ana = school.campus, school.teacher, school.stats.id, school.ana
    bring_in(school, EVE)
    empty, token, due = place(school, "007").person_id, claim_token(school, "007"), clock() + timedelta(days=1)
    school.sit(ana, school.quiz("add"), "right")
    exam = school.quiz("add", id="exam", minutes=60, due=due)
    quizzes.give_extra_time(campus, teacher, stats, empty, 50)
    quizzes.extend(campus, teacher, exam.id, Extension(empty, due + timedelta(days=2), 5))
    quizzes.extend(campus, teacher, exam.id, Extension(ana.id, due + timedelta(days=1), 10))
    begun = school.sit(ana, exam, hand_in=False)

    if by == "claim":
        use(school, token, current=ana)
    else:
        merge(school, empty, ana.id)

    assert scores(school) == {"ana": (1, None), "ben": (None, None)}
    assert (place(school, "007").account, place(school, "007").extra_time_percent) == ("ana", 50)
    assert quizzes.extensions_on(campus, teacher, exam.id) == [Extension(ana.id, due + timedelta(days=2), 10)]
    assert sittings.view(campus, ana, begun.id).deadline == clock() + timedelta(minutes=100)
    assert bring_in(school, EVE).unchanged == 1
    with pytest.raises(Forbidden, match="has been used"):
        use(school, token, "someone")


def test_a_second_account_gives_up_its_attempts_in_this_class_and_nothing_else(school):
    campus, teacher, ana, ben = school.campus, school.teacher, school.ana, school.ben
    other = classes.create(campus, teacher, "other")
    classes.set_role(campus, OPERATOR, other.id, "ben", Role.STUDENT)
    plan = read_plan({"id": "far", "title": "Far", "questions": [{"template": "add"}]})
    school.sit(ben, quizzes.save(campus, teacher, other.id, plan), "right")
    first, second = school.quiz("add"), school.quiz("add", id="week-2")
    school.sit(ana, first, "mistake")
    moved = school.sit(ben, first, "right")
    under_way = school.sit(ben, second, "right", hand_in=False)
    practice = school.practise(ben, "add", "right")

    merger = twins.preview(campus, teacher, school.stats.id, ben.id, ana.id)
    assert (merger.attempts, merger.quizzes_in_common) == (2, 1)
    merge(school, ben.id, ana.id)

    sittings.hand_in(campus, ana, under_way.id)
    assert (scores(school), scores(school, other)) == ({"ana": (1, 1)}, {"ben": (1,)})
    assert school.task(practice).person_id == ben.id
    assert {row.person_id for row in school.rows(tables.results) if row.sitting_id == moved.id} == {ana.id}
    privacy.erase(campus, OPERATOR, None, ben.id)
    assert scores(school) == {"ana": (1, 1)}


def test_a_merge_that_could_join_two_people_is_refused_and_changes_nothing(school):
    bring_in(school, EVE + "Fay,fay@example.edu,008\n")
    eve, fay = use(school, claim_token(school, "007"), "eve").id, place(school, "008").person_id
    before = school.rows(tables.members)
    for twin, kept, cause in [
        (fay, eve, "already holds another place"),
        (school.ana.id, fay, "Nobody has claimed"),
        (fay, school.teacher.id, "teaches"),
        (eve, eve, "two different"),
        (school.person("stranger").id, eve, "Both must have a place"),
    ]:
        with pytest.raises(Refused, match=cause):
            merge(school, twin, kept)
    assert school.rows(tables.members) == before


def test_only_an_instructor_joins_two_roster_places_and_both_files_then_find_the_one(school):
    files = ["Name,Username\nEve Ames,eames\n", "Name,Student ID\nEvelyn Ames,007\n"]
    for file in files:
        bring_in(school, file)
    eve = use(school, claim_token(school, "eames"), "eve")
    with pytest.raises(Refused, match="already holds"):
        use(school, claim_token(school, "007"), current=eve)
    merge(school, place(school, "007").person_id, eve.id)
    assert place(school, "eve").details == members.Details("Eve Ames", "eames", student_id="007")
    assert [bring_in(school, file).added for file in files] == [[], []]


def test_twins_are_told_apart_in_lists_in_commands_and_before_erasing(school):
    campus, teacher, stats = school.campus, school.teacher, school.stats.id
    bring_in(school, "Name,Email\nEve@Example.Edu,eve@example.edu\n")
    real = school.enrol("eve@example.edu")
    school.sit(real, school.quiz("add"), "right")
    school.practise(real, "add", "right")
    everyone = enrolment.everyone(campus, teacher, stats)
    [empty] = [each.person_id for each in everyone if each.account is None]
    labels = members.labels(everyone)
    assert ("yet to claim" in labels[empty], "joined by code" in labels[real.id]) == (True, True)
    assert labels[school.ana.id] == "Ana (ana)"

    with pytest.raises(Refused, match=f"place:{empty} .*yet to claim"):
        place(school, "eve@example.edu")
    assert place(school, f"place:{real.id}").account == "eve@example.edu"

    said = {id: " ".join(privacy.preview(campus, teacher, stats, id).consequences) for id in (empty, real.id)}
    assert "no account" in said[empty]
    assert "1 quiz attempt" in said[real.id]
    assert "The account eve@example.edu goes too, with 1 practice exercise" in said[real.id]
    privacy.erase(campus, teacher, stats, empty)
    assert scores(school)["eve@example.edu"] == (1,)
