"""Every use case and every page, as every kind of person."""

import asyncio
import importlib
import inspect
import pkgutil
from contextlib import closing
from datetime import UTC, datetime
from fractions import Fraction
from types import SimpleNamespace

import httpx
import pytest

from quizkit import course
from quizkit.authoring.catalogue import Shelf
from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import arranging
from quizkit.course.answering.next_task import Wish
from quizkit.course.answering.outline import Note
from quizkit.course.campus import Campus
from quizkit.course.corrections.by_hand import Override
from quizkit.course.corrections.regrading import Regrade
from quizkit.course.live import rounds
from quizkit.course.lti import launches, platforms
from quizkit.course.people import classes, sessions
from quizkit.course.people.identities import Identity
from quizkit.course.people.members import Details
from quizkit.course.people.staff import Powers
from quizkit.course.quizzes.quizzes import Extension
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.rosters.enrolment import Roster
from quizkit.course.study import practice_quizzes
from quizkit.course.work import flags
from quizkit.course.work.drafts import Change
from quizkit.errors import Forbidden
from quizkit.store.tables import metadata
from quizkit.web.http.player import actions
from quizkit.web.shell.sitemap import PAGES
from tests.support.course import EXERCISES, Clock, School
from tests.support.databases import KINDS, copied, reopened
from tests.support.lecture import Lecture
from tests.support.tab import Tab

ROLES = ("visitor", "guest", "student", "classmate", "outside student", "staff", "instructor", "outside instructor")

TABLES = metadata.sorted_tables
ANYONE = set(ROLES) - {"visitor"}
ACCOUNTS = ANYONE - {"guest"}
OWNER = {"student"}
INSTRUCTOR = {"instructor"}
STAFF = {"staff", "instructor"}
MEMBERS = {"student", "classmate", *STAFF}
ANY_STAFF = {*STAFF, "outside instructor"}
COMMAND_LINE = set()

# Each use case: who may, and its arguments after the campus and the actor. The work in question is the student's.
USE_CASES = {
    "answering.assigned.to": (ANYONE, lambda w: ()),
    "answering.next_task.fetch": (ANYONE, lambda w: (Wish(template="add"),)),
    "answering.paths.mine": (ANYONE, lambda w: ()),
    "answering.practice.give_up": (OWNER, lambda w: (w.task,)),
    "answering.practice.hint": (OWNER, lambda w: (w.task, 1)),
    "answering.practice.submit": (OWNER, lambda w: (w.task, 2, ["5"])),
    "answering.reopening.offered": (STAFF, lambda w: (w.quiz.id,)),
    "answering.reopening.reopen": (INSTRUCTOR, lambda w: (w.quiz.id, [])),
    "answering.homework.again": (OWNER, lambda w: (w.homework, 1)),
    "answering.homework.is_one": (ANYONE, lambda w: (w.homework,)),
    "answering.homework.view": (OWNER, lambda w: (w.homework,)),
    "answering.sittings.begin": (MEMBERS, lambda w: (w.quiz.id,)),
    "answering.sittings.hand_in": (OWNER, lambda w: (w.sitting,)),
    "answering.sittings.state": (OWNER, lambda w: (w.sitting,)),
    "answering.sittings.view": (OWNER, lambda w: (w.sitting,)),
    "answering.arranging.note_topic": (INSTRUCTOR, lambda w: (w.stats, "sums", Note())),
    "answering.arranging.note_template": (INSTRUCTOR, lambda w: (w.stats, "add", Note(hidden=True))),
    "answering.arranging.move_topic": (INSTRUCTOR, lambda w: (w.stats, "sums", 2)),
    "answering.arranging.move_template": (INSTRUCTOR, lambda w: (w.stats, "add", 1)),
    "answering.syllabus.offer": (ANYONE, lambda w: ()),
    "answering.syllabus.readings": (ANYONE, lambda w: ("sums",)),
    "answering.arranging.of_class": (STAFF, lambda w: (w.stats,)),
    "corrections.by_hand.apply": (INSTRUCTOR, lambda w: (w.stats, Override(w.task, Fraction(1)), "Why", None)),
    "corrections.by_hand.log": (STAFF, lambda w: (w.stats,)),
    "corrections.by_hand.preview": (INSTRUCTOR, lambda w: (w.stats, Override(w.task, Fraction(1)))),
    "corrections.by_hand.templates_in": (STAFF, lambda w: (w.stats, w.quiz.id)),
    "corrections.points.apply": (INSTRUCTOR, lambda w: (w.stats, w.quiz.id, "Why", None)),
    "corrections.points.preview": (INSTRUCTOR, lambda w: (w.stats, w.quiz.id)),
    "corrections.late.in_class": (STAFF, lambda w: (w.stats,)),
    "corrections.regrading.apply": (INSTRUCTOR, lambda w: (w.stats, Regrade(("add",)), "Why", None)),
    "corrections.regrading.preview": (INSTRUCTOR, lambda w: (w.stats, Regrade(("add",)))),
    "demo.simulate": (COMMAND_LINE, lambda w: (5,)),
    "faults.clear": (ANY_STAFF, lambda w: ("add", "It failed.")),
    "faults.recent": (ANY_STAFF, lambda w: ()),
    "live.rounds.bring_forward": (STAFF, lambda w: (w.queued,)),
    "live.rounds.configure": (INSTRUCTOR, lambda w: (w.queued, True, True)),
    "live.rounds.delete": (INSTRUCTOR, lambda w: (w.counting,)),
    "live.running.board": (STAFF, lambda w: (w.queued,)),
    "live.running.move": (STAFF, lambda w: (w.queued, "open")),
    "live.spread.of_round": (STAFF, lambda w: (w.finished,)),
    "live.voting.own": (MEMBERS, lambda w: (w.round_code,)),
    "live.voting.projected": (STAFF, lambda w: (w.round,)),
    "live.voting.read": (MEMBERS, lambda w: (w.round_code, w.round, ["2"])),
    "live.voting.seat": (ANYONE, lambda w: (w.round_code,)),
    "live.voting.vote": (MEMBERS, lambda w: (w.round_code, w.round, 1, ["2"])),
    "live.rounds.listed": (STAFF, lambda w: (w.stats,)),
    "live.rounds.queue": (STAFF, lambda w: (w.stats, "add")),
    "next_term.copy": (INSTRUCTOR, lambda w: (w.stats, "next", 52)),
    "lti.activities.offered": (STAFF, lambda w: (w.stats, 1)),
    "lti.courses.linked_to": (INSTRUCTOR, lambda w: (w.stats,)),
    "lti.courses.unlink": (INSTRUCTOR, lambda w: (w.stats, 1)),
    "lti.grades.of_class": (INSTRUCTOR, lambda w: (w.stats,)),
    "lti.grades.retry": (INSTRUCTOR, lambda w: (w.stats,)),
    "lti.keys.rotate": (COMMAND_LINE, lambda w: ()),
    "lti.launches.link_account": (ACCOUNTS, lambda w: (launch_of(f"user-{w.turn}"),)),
    "lti.platforms.add": (COMMAND_LINE, lambda w: (LMS,)),
    "lti.platforms.add_deployment": (COMMAND_LINE, lambda w: (1, "2")),
    "lti.platforms.amend": (COMMAND_LINE, lambda w: (1,)),
    "lti.platforms.invite": (COMMAND_LINE, lambda w: (None,)),
    "lti.platforms.listed": (COMMAND_LINE, lambda w: ()),
    "lti.platforms.remove": (COMMAND_LINE, lambda w: (1,)),
    "lti.roster.apply": (INSTRUCTOR, lambda w: (w.stats, [])),
    "lti.roster.preview": (INSTRUCTOR, lambda w: (w.stats, [])),
    "people.accounts.add": (COMMAND_LINE, lambda w: ("new", "New", "long enough", Role.INSTRUCTOR)),
    "people.accounts.everyone": (COMMAND_LINE, lambda w: ()),
    "people.accounts.set_password": (COMMAND_LINE, lambda w: ("ana", "long enough")),
    "people.accounts.set_server_role": (COMMAND_LINE, lambda w: ("ana", Role.INSTRUCTOR)),
    "people.classes.create": ({"instructor", "outside instructor"}, lambda w: (f"new-{w.turn}",)),
    "people.classes.find": (MEMBERS, lambda w: ("stats",)),
    "people.classes.join": (ACCOUNTS, lambda w: (w.code,)),
    "people.classes.mine": (ANYONE, lambda w: ()),
    "people.classes.rename": (INSTRUCTOR, lambda w: (w.stats, "New title")),
    "people.classes.renew_code": (INSTRUCTOR, lambda w: (w.stats,)),
    "people.classes.set_active": (INSTRUCTOR, lambda w: (w.stats, w.ana, False)),
    "people.classes.set_archived": (INSTRUCTOR, lambda w: (w.stats, True)),
    "people.classes.set_role": (INSTRUCTOR, lambda w: (w.stats, "ana", Role.STAFF)),
    "people.staff.mine": (STAFF, lambda w: (w.stats,)),
    "people.staff.powers": (STAFF, lambda w: (w.stats,)),
    "people.staff.set_powers": (INSTRUCTOR, lambda w: (w.stats, w.people["staff"].id, Powers(True))),
    "people.classes.taught": (ANYONE, lambda w: ()),
    "people.accounts.uses_password": (ANYONE, lambda w: ()),
    "people.guests.history": (ANYONE, lambda w: ()),
    "people.identities.unlink": (ACCOUNTS, lambda w: ("https://id.example.edu", "")),
    "people.identities.unlink_all": (COMMAND_LINE, lambda w: ("ana",)),
    "people.identities.issuers": (ANYONE, lambda w: ()),
    "people.identities.signs_in": (ANYONE, lambda w: ("",)),
    "previews.audit": (ANY_STAFF, lambda w: ("add",)),
    "previews.catalogue": (ANY_STAFF, lambda w: ()),
    "previews.card": (ANY_STAFF, lambda w: (w.variant, ["5"])),
    "previews.variant": (ANY_STAFF, lambda w: ("add", 1)),
    "quizzes.catching_up.excuse": (INSTRUCTOR, lambda w: (w.stats, w.ana, [w.quiz.id])),
    "quizzes.catching_up.extend": (
        INSTRUCTOR,
        lambda w: (w.stats, w.ana, [w.unbegun.id], datetime(2027, 5, 1, tzinfo=UTC)),
    ),
    "quizzes.catching_up.of_student": (STAFF, lambda w: (w.stats, w.ana)),
    "quizzes.quizzes.changes_on": (STAFF, lambda w: (w.quiz.id,)),
    "quizzes.quizzes.delete": (INSTRUCTOR, lambda w: (w.unbegun.id,)),
    "quizzes.quizzes.extend": (INSTRUCTOR, lambda w: (w.quiz.id, Extension(w.ana, None, 5))),
    "quizzes.quizzes.extensions_on": (STAFF, lambda w: (w.quiz.id,)),
    "quizzes.quizzes.give_extra_time": (INSTRUCTOR, lambda w: (w.stats, w.ana, 25)),
    "quizzes.quizzes.listed": (STAFF, lambda w: (w.stats,)),
    "quizzes.quizzes.save": (INSTRUCTOR, lambda w: (w.stats, w.quiz.plan)),
    "quizzes.quizzes.save_all": (INSTRUCTOR, lambda w: (w.stats, [w.quiz.plan, w.unbegun.plan])),
    "quizzes.quizzes.use": (STAFF, lambda w: (w.quiz.id,)),
    "reports.attempts.of_tasks": (STAFF, lambda w: (w.stats, [w.task])),
    "reports.gradebook.of_class": (STAFF, lambda w: (w.stats,)),
    "reports.insights.activity.by_day": (STAFF, lambda w: (w.everything,)),
    "reports.insights.answered.author": (STAFF, lambda w: (w.stats, w.task)),
    "reports.insights.answered.of_student": (STAFF, lambda w: (w.everything, w.ana)),
    "reports.insights.calibration.of_class": (STAFF, lambda w: (w.everything,)),
    "reports.insights.change.around": (STAFF, lambda w: (w.everything, "add", None, datetime(2027, 3, 1, tzinfo=UTC))),
    "reports.insights.lessons.follow": (STAFF, lambda w: (w.everything,)),
    "reports.insights.scope.last_week": (STAFF, lambda w: (w.everything,)),
    "reports.insights.students.of_class": (STAFF, lambda w: (w.everything,)),
    "reteaching.record.listed": (STAFF, lambda w: (w.stats,)),
    "reteaching.setting.queue_round": (STAFF, lambda w: (w.stats, ("third", "add-then-double")[w.turn % 2], None)),
    "reteaching.setting.set_homework": (INSTRUCTOR, lambda w: (w.stats, "add", None)),
    "reteaching.setting.spoils": (STAFF, lambda w: (w.stats, "add")),
    "reports.insights.difficulty.of_templates": (INSTRUCTOR, lambda w: (w.stats, ["add"])),
    "reports.insights.fairness.of_class": (STAFF, lambda w: (w.everything,)),
    "reports.insights.mastery_map.of_class": (STAFF, lambda w: (w.everything,)),
    "reports.insights.overview.of_class": (STAFF, lambda w: (w.everything,)),
    "reports.insights.predictions.of_template": (STAFF, lambda w: (w.everything, "sum-parity")),
    "reports.insights.predictions.templates": (STAFF, lambda w: (w.everything,)),
    "reports.insights.quiz_scores.reports": (STAFF, lambda w: (w.everything,)),
    "reports.insights.scope.extent": (STAFF, lambda w: (w.everything,)),
    "reports.insights.scope.sections": (STAFF, lambda w: (w.stats,)),
    "reports.insights.templates.reports": (STAFF, lambda w: (w.everything,)),
    "reports.insights.wrong_answers.by_template": (STAFF, lambda w: (w.everything,)),
    "reports.insights.wrong_answers.of_template": (STAFF, lambda w: (w.everything, "add")),
    "reports.responses.page": (STAFF, lambda w: (w.stats,)),
    "reports.responses.stream": (STAFF, lambda w: (w.stats,)),
    "rosters.arrivals.link": (ACCOUNTS, lambda w: (Identity("https://id.example.edu", str(w.turn)),)),
    "reports.turnout.of_quiz": (STAFF, lambda w: (w.quiz.id,)),
    "rosters.enrolment.apply": (INSTRUCTOR, lambda w: (w.stats, w.roster)),
    "rosters.enrolment.claim_links": (INSTRUCTOR, lambda w: (w.stats,)),
    "rosters.enrolment.everyone": (STAFF, lambda w: (w.stats,)),
    "rosters.enrolment.find": (STAFF, lambda w: (w.stats, "ana")),
    "rosters.enrolment.preview": (INSTRUCTOR, lambda w: (w.stats, w.roster)),
    "rosters.links.entry_link": (COMMAND_LINE, lambda w: ("ana",)),
    "rosters.links.reset_link": (INSTRUCTOR, lambda w: (w.stats, w.ana)),
    "rosters.privacy.account": (COMMAND_LINE, lambda w: ("ana",)),
    "rosters.privacy.erase": (INSTRUCTOR, lambda w: (w.stats, w.ana)),
    "rosters.privacy.export": (INSTRUCTOR, lambda w: (w.stats, w.ana)),
    "rosters.privacy.preview": (INSTRUCTOR, lambda w: (w.stats, w.ana)),
    "rosters.sectioning.assign": (INSTRUCTOR, lambda w: (w.stats, [w.ana], "A")),
    "rosters.sectioning.cautions": (STAFF, lambda w: (w.stats, w.quiz.plan)),
    "rosters.sectioning.sizes": (STAFF, lambda w: (w.stats,)),
    "rosters.twins.merge": (INSTRUCTOR, lambda w: (w.stats, w.people["classmate"].id, w.ana)),
    "rosters.twins.preview": (INSTRUCTOR, lambda w: (w.stats, w.people["classmate"].id, w.ana)),
    "study.origins.of_attempts": (ANYONE, lambda w: ()),
    "study.origins.of_task": (ANYONE, lambda w: (w.task,)),
    "study.practice_quizzes.latest": (ANYONE, lambda w: ()),
    "study.practice_quizzes.on_topics": (ANYONE, lambda w: (["sums"], 2)),
    "study.practice_quizzes.questions": (OWNER, lambda w: (w.practice_quiz,)),
    "study.practice_quizzes.recommended": (ANYONE, lambda w: (2,)),
    "study.progress.history": (ANYONE, lambda w: ()),
    "study.progress.record": (ANYONE, lambda w: ()),
    "work.cards.for_staff": (STAFF, lambda w: (w.stats, w.task)),
    "work.cards.own": (OWNER, lambda w: (w.task,)),
    "work.drafts.save": (OWNER, lambda w: (w.task, [Change("0", "5", "a:1")])),
    "work.flags.card": (STAFF, lambda w: (w.stats, w.task)),
    "work.flags.from_outside": (ANY_STAFF, lambda w: ()),
    "work.flags.sightings": (STAFF, lambda w: (w.stats, w.task)),
    "work.flags.waiting": (ANYONE, lambda w: ()),
    "work.flags.in_class": (STAFF, lambda w: (w.stats,)),
    "work.flags.raise_flag": (OWNER, lambda w: (w.task, "Odd")),
    "work.locating.classes_with": (ANYONE, lambda w: (w.quiz.id, w.task, w.ana)),
    "work.flags.reopen": (STAFF, lambda w: (w.stats, w.task)),
    "work.flags.resolve": (STAFF, lambda w: (w.stats, w.task)),
    "work.summaries.rebuild": (COMMAND_LINE, lambda w: ()),
}
# Steps of the use cases above, and one that the old password guards.
ELSEWHERE = {
    "people.accounts.change_password",
    "reports.insights.scope.reading",
    "corrections.proposals.apply",
    "corrections.proposals.preview",
}
ELSEWHERE |= {"answering.next_task.already_had", "answering.next_task.draw", "work.variants.fresh"}


LMS = platforms.Platform("LMS", "issuer", "client", "1", *["https://lms.example.edu"] * 5, hosts=[])


def launch_of(subject, role=Role.STUDENT):
    identity = Identity(f"issuer-of-{subject}", subject)
    return launches.Launch(platform_id=1, identity=identity, role=role, context_id="1", title="Secret course")


def link_an_lms(school):
    """It offers no services, so it is never called."""
    platforms.add(school.campus, OPERATOR, LMS)
    launch = launch_of("teacher", Role.INSTRUCTOR)
    launches.link_account(school.campus, school.teacher, launch)
    launches.link_course(school.campus, launch, school.stats.id)


def furnish(school):
    link_an_lms(school)
    campus, outsider = school.campus, school.person("outsider", Role.INSTRUCTOR)
    other = classes.create(campus, outsider, "other")
    people = [school.guest(), school.ana, school.ben, school.enrol("cleo", into=other)]
    people += [school.enrol("assistant", Role.STAFF), school.teacher, outsider]
    quiz, task = school.quiz("add", title="Secret quiz"), school.practise(school.ana, "add", "31337")
    school.practise(school.ana, "sum-parity", "odd")
    flags.raise_flag(campus, school.ana, task, "A remark")
    finished = Lecture(school, "divisors").move("reveal", "end")
    lecture = Lecture(school, "divisors", guests=False)
    return SimpleNamespace(
        finished=finished.id,
        round=lecture.id,
        round_code=lecture.code,
        queued=rounds.queue(campus, school.teacher, school.stats.id, "divisors").id,
        counting=rounds.queue(campus, school.teacher, school.stats.id, "divisors", counts=True).id,
        people=dict(zip(ROLES[1:], people, strict=True)),
        stats=school.stats.id,
        code=school.stats.join_code,
        ana=school.ana.id,
        task=task,
        variant=school.task(task).variant,
        quiz=quiz,
        unbegun=school.quiz("add", id="unbegun", due="2027-04-01"),
        sitting=school.sit(school.ana, quiz, "31337", hand_in=False).id,
        homework=school.answer(school.ana, school.quiz("third", id="homework", mode="homework"), 1, "1").sitting_id,
        practice_quiz=practice_quizzes.on_topics(campus, school.ana, ["sums"], 1),
        roster=Roster({2: Details("Dev", email="dev@example.org")}),
        everything=Selection(school.stats.id),
    )


def test_the_table_has_every_use_case():
    found = set()
    for module in pkgutil.walk_packages(course.__path__, "quizkit.course."):
        for name, function in inspect.getmembers(importlib.import_module(module.name), inspect.isfunction):
            own = function.__module__ == module.name and not name.startswith("_")
            if own and list(inspect.signature(function).parameters)[:2] == ["campus", "actor"]:
                found.add(f"{module.name.removeprefix('quizkit.course.')}.{name}")
    assert found == USE_CASES.keys() | ELSEWHERE


@pytest.fixture(scope="module", params=KINDS)
def furnished(request, tmp_path_factory):
    """A database that holds the world, and the world."""
    original = copied(request, request.getfixturevalue(f"migrated_{request.param}"), tmp_path_factory.mktemp("world"))
    with closing(reopened(original)) as database:
        return original, furnish(School(Campus(database, Shelf([EXERCISES]), Clock())))


@pytest.fixture
def target(request, furnished, tmp_path):
    return copied(request, furnished[0], tmp_path)


def every_row(campus):
    with campus.db.read() as connection:
        return [connection.execute(table.select().order_by(*table.primary_key)).all() for table in TABLES]


@pytest.mark.parametrize("name", USE_CASES)
def test_use_case(campus, furnished, exercises, name):
    (allowed, arguments), world = USE_CASES[name], furnished[1]
    module, _, function = name.rpartition(".")
    use = getattr(importlib.import_module(f"quizkit.course.{module}"), function)
    source = exercises / "arithmetic.py"  # a mended key, so that a regrade has something to do
    source.write_text(source.read_text().replace("Integer(a + b, mistakes", "Integer(a + b + 1, mistakes"))

    def act(role):
        world.turn = ROLES.index(role)
        outcome = use(campus, world.people[role], *arguments(world))
        return list(outcome) if inspect.isgenerator(outcome) else outcome

    before = every_row(campus)
    for role in sorted(ANYONE - allowed):
        with pytest.raises(Forbidden):
            act(role)
    assert every_row(campus) == before
    for role in sorted(allowed):
        act(role)


@pytest.fixture(scope="module")
def served(site):
    school = School(site.campus)
    world = furnish(school)
    arranging.note_topic(site.campus, school.teacher, world.stats, "sums", Note(title="Our own sums"))
    world.prediction = school.practise(school.ana, "beta-stronger-prior", "right")
    world.unanswered = school.practise(school.ana, "beta-stronger-prior")
    with site.campus.db.write() as connection:
        world.tokens = {
            role: sessions.begin(connection, each.id, site.campus.now()) for role, each in world.people.items()
        }
    return world


# A page's query, something of the class's that it shows, and who may see that.
SECRETS = [
    ("practice", "task={task}", "quizkit_player", ANYONE),
    ("history", "", "Add two numbers", OWNER),
    ("attempt", "id={sitting}", "quizkit_player", ANYONE),
    ("practice-quiz", "id={practice_quiz}", "quizkit_player", ANYONE),
    ("quizzes", "", "Secret quiz", {"student", "classmate"}),
    ("results", "task={task}", "Ana: Add two numbers", STAFF),
    ("grades", "", "Secret quiz", STAFF),
    ("quiz-builder", "", "Secret quiz", STAFF),
    ("lectures", "", "class only", STAFF),
    ("live", "code={round_code}", "quizkit_player", set(ROLES)),
    ("projector", "round={round}", "quizkit_player", ANYONE),
    ("syllabus", "", "Our own sums", STAFF),
    ("roster", "", "Ana", STAFF),
    ("lms", "", "Secret course", INSTRUCTOR),
    ("classes", "", "{code}", STAFF),
    ("templates", "template=add", "arithmetic.py", ANY_STAFF),
    ("reports", "", "with no class", ANY_STAFF),
    ("banks", "", "Moodle", ANY_STAFF),
    ("progress", "", "Exercises answered", OWNER),
    ("profile", "", "signed in as", ACCOUNTS),
    ("home", "", "Topics", set(ROLES)),
    ("explore", "", "Beta update", set(ROLES)),
]


# Each of the player's routes: who is served, and a request about the student's work.
ROUTES = [
    ("next", ANYONE, lambda w: {"template": "third"}),
    ("offer", ANYONE, lambda w: {}),
    ("primer", set(ROLES), lambda w: {"topic": "beta-update"}),
    ("card", OWNER, lambda w: {"task": w.task}),
    ("card", STAFF, lambda w: {"task": w.task, "class_id": w.stats}),
    ("save", OWNER, lambda w: {"person": w.asking, "task": w.task, "changes": []}),
    ("save", set(), lambda w: {"person": w.asking + 1, "task": w.task, "changes": []}),
    ("submit", OWNER, lambda w: {"task": w.task, "number": 1, "texts": ["31337"]}),
    ("hint", OWNER, lambda w: {"task": w.task, "seen": 0}),
    ("give-up", OWNER, lambda w: {"task": w.prediction}),
    ("flag", OWNER, lambda w: {"task": w.task, "comment": "Odd"}),
    ("report", STAFF, lambda w: {"task": w.task, "class_id": w.stats}),
    ("report", set(), lambda w: {"task": w.task}),
    ("card", set(), lambda w: {"task": w.task, "reported": True}),
    ("practice-quiz", OWNER, lambda w: {"sitting": w.practice_quiz}),
    ("attempt", OWNER, lambda w: {"attempt": w.sitting}),
    ("attempt", OWNER, lambda w: {"attempt": w.homework}),
    ("review", OWNER, lambda w: {"attempt": w.sitting}),
    ("homework", OWNER, lambda w: {"attempt": w.homework}),
    ("again", OWNER, lambda w: {"attempt": w.homework, "question": 1}),
    ("clock", OWNER, lambda w: {"attempt": w.sitting}),
    ("hand-in", OWNER, lambda w: {"attempt": w.sitting}),
    ("round-watch", ANYONE, lambda w: {"code": w.round_code, "seen": 0}),
    ("round-own", MEMBERS, lambda w: {"code": w.round_code}),
    ("round-read", MEMBERS, lambda w: {"code": w.round_code, "round": w.round, "texts": ["2"]}),
    ("round-vote", MEMBERS, lambda w: {"code": w.round_code, "round": w.round, "ballot": 1, "texts": ["2"]}),
    ("round-board", STAFF, lambda w: {"round": w.round, "origin": "http://127.0.0.1"}),
    ("round-move", STAFF, lambda w: {"round": w.round, "move": "open"}),
    ("round-spread", STAFF, lambda w: {"round": w.finished}),
    ("scene", set(), lambda w: {"source": {"round": w.round}}),
    ("scene", set(), lambda w: {"source": {"code": w.round_code}}),
    ("preview", ANY_STAFF, lambda w: {"template": "add", "seed": 1}),
    ("scene", set(ROLES), lambda w: {"source": {"topic": "beta-update"}}),
    ("scene", OWNER, lambda w: {"source": {"task": w.prediction}}),
    ("scene", STAFF, lambda w: {"source": {"task": w.prediction, "class_id": w.stats}}),
    ("scene", set(), lambda w: {"source": {"task": w.unanswered}}),
    ("scene", ANY_STAFF, lambda w: {"source": {"template": "beta-stronger-prior", "seed": 1}}),
]


def test_the_table_has_every_route():
    assert {name for name, *_ in ROUTES} == actions.ALL.keys()


@pytest.mark.parametrize(("name", "allowed", "request_of"), ROUTES, ids=[each[0] for each in ROUTES])
def test_route(site, served, name, allowed, request_of):
    statuses = {}
    for role in ROLES:
        served.asking = served.people[role].id if role in served.people else 0
        statuses[role] = site.ask(served.tokens.get(role, ""), name, request_of(served)).status_code
    assert {role for role in ROLES if statuses[role] == 200} == allowed
    assert set(statuses.values()) <= {200, 401, 403}


def test_a_file_is_served_only_with_a_card_that_has_it(site, served):
    card = site.ask(served.tokens["student"], "next", {"template": "dropout-connected"}).json()["card"]
    address = f"{site.url}/_player/files/{card['files'][0]['digest']}"
    for query, allowed in (
        (f"task={card['id']}", OWNER),
        (f"task={card['id']}&class_id={served.stats}", STAFF),
        ("template=dropout-connected&seed=1", ANY_STAFF),
        (f"task={served.task}", set()),
        ("template=gone&seed=1", set()),
        ("task=x", set()),
    ):
        for role in ROLES:
            headers = {"Cookie": f"quizkit_session={served.tokens.get(role, '')}"}
            reply = httpx.get(f"{address}?{query}", headers=headers, trust_env=False)
            assert reply.status_code in ((200,) if role in allowed else (400, 401, 403)), (query, role)
            if role in allowed:
                assert reply.text.startswith("<svg")
                assert reply.headers["content-disposition"].startswith("attachment")
                assert reply.headers["cache-control"] == "private, no-cache"


def test_the_table_has_every_page():
    assert {page for page, *_ in SECRETS} == PAGES.keys()


@pytest.mark.parametrize(("page", "query", "secret", "allowed"), SECRETS, ids=[each[0] for each in SECRETS])
def test_page(site, served, page, query, secret, allowed):
    """A visitor has no actor to call a use case with, and so can only be tried here, on the wire."""

    async def received(role):
        tab = Tab(site, served.tokens.get(role, ""))
        await tab.open(page, query.format(**vars(served)))
        await tab.close()
        return tab.received

    wanted = secret.format(**vars(served)).encode()
    assert {role for role in ROLES if wanted in asyncio.run(received(role))} == allowed
