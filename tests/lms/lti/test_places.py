"""The account, the class and the place that a launch or the LMS's roster gives someone."""

import pytest

from quizkit.course.access import OPERATOR, Role
from quizkit.course.lti import courses, launches, platforms, roster
from quizkit.course.people import classes, sessions
from quizkit.course.people.members import Details
from quizkit.course.rosters import enrolment, links, twins
from quizkit.errors import Forbidden, Refused
from quizkit.lms.lti import services
from quizkit.store import tables
from tests.support.lms import INSTRUCTOR, LEARNER


def user(subject, role=LEARNER, **more):
    return {"user_id": subject, "roles": [role], "name": subject.title(), "email": f"{subject}@example.edu", **more}


def places(school):
    everyone = enrolment.everyone(school.campus, school.teacher, school.stats.id)
    return [(each.details.name, each.status) for each in everyone if each.login not in ("ana", "ben", "teacher")]


def sync(school, **options):
    about = (school.campus, school.teacher, school.stats.id)
    users = services.users_of(*about)
    previewed = roster.preview(*about, users)
    assert roster.apply(*about, users, **options).summary == previewed.summary
    return previewed


def list_dev(school):
    listed = enrolment.Roster({2: Details("Dev", email="dev@example.edu", student_id="7")})
    enrolment.apply(school.campus, school.teacher, school.stats.id, listed)


def test_an_instructor_links_a_new_class_and_teaches_only_there(lms, school, campus):
    with pytest.raises(Refused, match="not linked to a class"):
        lms.arrive("dev")
    with pytest.raises(Forbidden):
        launches.link_course(campus, lms.launch("dev"), None)
    launch = lms.launch("eve", INSTRUCTOR)
    with pytest.raises(Forbidden, match="not one of yours"):
        launches.link_course(campus, launch, school.stats.id)
    for _ in range(2):
        launches.link_course(campus, launch, None, zone="Europe/Oslo")
    eve = sessions.who(campus, launches.arrive(campus, launch, None).session)
    [taught] = classes.mine(campus, eve)
    assert (taught.slug, taught.title, str(taught.zone), taught.role) == (
        *("stat-1", "Statistics", "Europe/Oslo", Role.INSTRUCTOR),
    )
    dev = lms.arrive("dev").person
    classes.set_role(campus, eve, taught.id, dev.login, Role.INSTRUCTOR)
    for person in (eve, dev):
        with pytest.raises(Forbidden, match="You teach through an LMS"):
            classes.create(campus, person, "elsewhere")
    lms.link(school, "c2")
    assert lms.arrive("eve", course="c2").role is Role.STUDENT
    assert [each.role for each in classes.mine(campus, eve)] == [Role.STUDENT, Role.INSTRUCTOR]


def test_a_role_follows_the_lms_until_an_instructor_sets_it(lms, school, campus):
    lms.link(school)
    assert [lms.arrive("dev", role).role for role in (LEARNER, INSTRUCTOR, LEARNER)] == [
        *(Role.STUDENT, Role.INSTRUCTOR, Role.STUDENT)
    ]
    assert lms.arrive("teacher", LEARNER).role is Role.INSTRUCTOR
    dev = lms.arrive("dev").person
    classes.set_role(campus, school.teacher, school.stats.id, dev.login, Role.STAFF)
    assert [lms.arrive("dev", role).role for role in (LEARNER, INSTRUCTOR)] == [Role.STAFF] * 2
    classes.set_active(campus, school.teacher, school.stats.id, dev.id, False)
    with pytest.raises(Forbidden, match="inactive"):
        lms.arrive("dev")
    classes.set_archived(campus, school.teacher, school.stats.id, True)
    with pytest.raises(Forbidden, match="archived"):
        lms.arrive("new")


def test_only_a_trusted_address_claims_a_place_and_none_takes_an_account(lms, school, campus):
    lms.link(school)
    list_dev(school)
    existing = school.person("dev@example.edu")
    lms.users = [user("mal", name="Dev", email="dev@example.edu")]
    assert "does not let the LMS's word claim a place" in sync(school).warnings[0]
    lms.arrive("mal", email="dev@example.edu", email_verified=True)
    platforms.amend(campus, OPERATOR, lms.platform.id, trusted=True)
    lms.arrive("nat", email="dev@example.edu", email_verified=False)
    assert places(school) == [("Dev", "Yet to claim"), ("Mal", "Came from the LMS"), ("Nat", "Came from the LMS")]
    dev = lms.arrive("dev").person
    assert enrolment.find(campus, school.teacher, school.stats.id, "7").person_id == dev.id != existing.id


def test_someone_signed_in_is_asked_and_keeps_their_history(lms, school, campus):
    lms.link(school)
    made, launch = lms.arrive("ana").person, lms.launch("ana")
    assert made != school.ana
    assert launches.standing(campus, launch, school.ana).linkable == school.ana
    assert [launches.standing(campus, launch, other).linkable for other in (made, school.guest(), school.teacher)] == [
        *(None, None, None)
    ]
    launches.link_account(campus, school.ana, launch)
    assert (lms.arrive("ana").person, places(school)) == (school.ana, [])


def test_the_roster_is_paged_previewed_and_kept_in_step(lms, school, campus):
    lms.link(school)
    early = lms.arrive("dev").person
    nameless = [{"user_id": id, "roles": ["Learner"], "name": None} for id in (8, 9)]
    lms.users = [user("teacher", "Instructor"), user("dev", lis_person_sourcedid="7"), user("eve"), *nameless]
    first = sync(school)
    assert (first.summary, list(first.skipped), first.warnings) == ("3 new, 1 updated, 0 unchanged", [1], [])
    assert enrolment.find(campus, school.teacher, school.stats.id, "7").person_id == early.id
    assert sync(school).summary == "0 new, 0 updated, 4 unchanged"
    lms.arrive("eve", email="changed@example.edu")
    lms.users = [user("dev", status="Inactive"), user("eve", name="Eve Wed", email="wed@example.edu"), nameless[0]]
    assert sync(school, deactivate_missing=True).summary == "0 new, 1 updated, 1 unchanged, 1 no longer enrolled"
    assert sorted(places(school)) == [
        *(("Dev", "Inactive"), ("Eve Wed", "Claimed"), ("Unnamed", "Inactive"), ("Unnamed", "Yet to claim"))
    ]


def test_a_teacher_whom_the_roster_calls_a_student_has_one_place(lms, school):
    lms.link(school).users = [user("tom")]
    sync(school)
    lms.arrive("tom", INSTRUCTOR)
    assert (sync(school).skipped, places(school)) == ({1: "teaches this class"}, [("Tom", "Instructor")])


def test_a_student_in_two_linked_courses_has_one_place(lms, school):
    lms.link(school).link(school, "c2").users = [user("dev")]
    assert sync(school).summary == "1 new, 0 updated, 0 unchanged"
    lms.arrive("dev", course="c2")
    assert places(school) == [("Dev", "Claimed")]


def test_a_place_claimed_by_its_link_is_not_taken_by_a_launch(lms, school, campus):
    lms.link(school).users = [user("dev")]
    sync(school)
    [(_, path)] = enrolment.claim_links(campus, school.teacher, school.stats.id)
    holder = school.person("dev")
    links.redeem(campus, path.partition("=")[2], holder, "", "", "")
    assert launches.standing(campus, lms.launch("dev"), None).claimed
    assert lms.arrive("dev").person != holder


def test_someone_whose_place_was_merged_away_is_led_to_it(lms, school, campus):
    made, launch = lms.link(school).arrive("ana").person, lms.launch("ana")
    assert not launches.standing(campus, launch, None).claimed
    twins.merge(campus, school.teacher, school.stats.id, made.id, school.ana.id)
    assert launches.standing(campus, launch, made).claimed
    launches.link_account(campus, launches.standing(campus, launch, school.ana).linkable, launch)
    assert not launches.standing(campus, launch, school.ana).claimed
    assert (lms.arrive("ana").person, places(school)) == (school.ana, [])


def test_a_guests_work_goes_to_an_account_that_exists(lms, school, campus):
    dev, guest = lms.link(school).arrive("dev").person, school.guest()
    school.practise(guest, "add", "right")
    launches.arrive(campus, lms.launch("dev"), guest)
    assert [task.person_id for task in school.rows(tables.tasks)] == [dev.id]


def test_a_shared_address_only_suggests_signing_in(lms, school, campus):
    platforms.amend(campus, OPERATOR, lms.link(school).platform.id, trusted=True)
    list_dev(school)
    assert not launches.standing(campus, lms.launch("dev"), None).claimed
    [(_, path)] = enrolment.claim_links(campus, school.teacher, school.stats.id)
    holder = school.person("dev")
    links.redeem(campus, path.partition("=")[2], holder, "", "", "")
    assert [launches.standing(campus, lms.launch(who), None).claimed for who in ("dev", "eve")] == [True, False]
    assert lms.arrive("dev").person != holder
    assert enrolment.find(campus, school.teacher, school.stats.id, "7").person_id == holder.id
    list_dev(school)
    assert places(school) == [("Dev", "Claimed"), ("Dev", "Came from the LMS")]


def test_a_roster_that_cannot_be_had_whole_is_refused(lms, school, elsewhere):
    usual = lms.link(school).answer
    replies = [
        ((200, {"members": []}, ("Link", f'<{elsewhere.url}/users>; rel="next"')), "not one of its registered hosts"),
        ((302, {}, ("Location", elsewhere.url)), "answered 302"),
        ((200, {"members": []}, ("Link", f'<{lms.url}/users>; rel="next"')), "no last page"),
        ((200, "<p>Sign in</p>"), "no list of members"),
        ((200, {"members": [{"name": "Dev"}]}), "user_id is missing"),
        ((429, {}), "answered 429"),
    ]
    for reply, sentence in replies:
        lms.answer = lambda asked, reply=reply: reply if asked.path == "/users" else usual(asked)
        with pytest.raises(Refused, match=sentence):
            sync(school)


def test_unlinking_keeps_the_class_and_closes_the_way_in(lms, school, campus):
    course = lms.link(school).arrive("dev").course
    other = classes.create(campus, school.teacher, "other")
    with pytest.raises(Refused, match="not linked to this class"):
        courses.unlink(campus, school.teacher, other.id, course.id)
    courses.unlink(campus, school.teacher, school.stats.id, course.id)
    assert places(school) == [("Dev", "Came from the LMS")]
    with pytest.raises(Refused, match="not linked to a class"):
        lms.arrive("dev")
