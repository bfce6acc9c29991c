import secrets
from random import Random

import pytest
import sqlalchemy as sa
from scipy import stats

from quizkit.answers import grade_parts
from quizkit.authoring.catalogue import SHIPPED, Shelf
from quizkit.course import demo, faults
from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import assigned, practice
from quizkit.course.campus import Campus
from quizkit.course.corrections import regrading
from quizkit.course.demo.learner import Learner
from quizkit.course.live import rounds, spread
from quizkit.course.people import accounts, classes, sessions
from quizkit.course.reports import gradebook
from quizkit.course.reports.insights import change, fairness, overview
from quizkit.course.reports.insights.scope import Selection
from quizkit.course.reteaching import record
from quizkit.course.rosters import enrolment
from quizkit.course.work import flags
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from quizkit.store.migrating import open_database
from tests.support.course import Clock, open_template

SHELF = Shelf([SHIPPED])


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    """The campus and its demo, with the quizzes' secret seeds fixed."""
    campus = Campus(open_database(str(tmp_path_factory.mktemp("demo") / "demo.db")), SHELF, Clock())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "randbits", Random(0).getrandbits)
        made = demo.simulate(campus, OPERATOR, 30)
    yield campus, made
    campus.db.close()


@pytest.fixture
def empty(campus):
    return Campus(campus.db, SHELF, campus.now)


def column(campus, wanted):
    with campus.db.read() as connection:
        return connection.scalars(sa.select(wanted)).all()


def test_the_overview_finds_who_and_what_was_planted(simulated):
    campus, made = simulated
    found = overview.of_class(campus, OPERATOR, Selection(made.class_id))
    assert {each.person_id for each in found.standings if each.needs_help} == made.struggling
    assert {each.person_id for each in found.absences} == made.quiet
    assert (found.mistakes[0].name, found.topics[0].topic) == (made.common_mistake, made.hard_topic)
    pairs = [(made.abilities[each.person_id], each.rate.share) for each in found.standings]
    assert stats.spearmanr(pairs).statistic > 0.7


def test_the_unfair_parameter_is_flagged_and_no_fair_one(simulated):
    campus, made = simulated
    parameters = fairness.of_class(campus, OPERATOR, Selection(made.class_id)).parameters
    assert len(parameters) > 50
    assert [(each.template, each.name) for each in parameters if each.flagged] == [
        (made.unfair_template, made.unfair_draw)
    ]


def test_a_regrade_finds_only_the_planted_tolerance(simulated):
    campus, made = simulated
    effects = regrading.preview(campus, OPERATOR, made.class_id, regrading.Regrade()).effects
    assert {(each.template, each.after > each.before) for each in effects.answers} == {(made.strict_template, True)}
    assert effects.scores
    assert not effects.skipped


def test_it_holds_every_kind_of_work_and_none_from_the_future(simulated):
    campus, made = simulated
    assert set(column(campus, tables.grades.c.code)) >= {"correct", "incorrect", "mistake", "partial", "blank"}
    assert set(column(campus, tables.results.c.kind)) == {"predict", "check"}
    assert set(column(campus, tables.results.c.unaided)) == {True, False}
    assert len(set(column(campus, tables.results.c.confidence))) == 6
    assert column(campus, tables.misreads.c.text)
    assert flags.in_class(campus, OPERATOR, made.class_id)
    assert not faults.recent(campus, OPERATOR)
    assert max(column(campus, tables.responses.c.at)) < campus.now()
    students = [each.details for each in enrolment.everyone(campus, OPERATOR, made.class_id) if each.role == "student"]
    assert (len({each.name for each in students}), {each.section for each in students}) == (30, {"A", "B"})


def test_its_gradebook_has_a_midterm_by_section_and_late_and_excused_work(simulated):
    campus, made = simulated
    for section in "AB":
        book = gradebook.of_class(campus, OPERATOR, made.class_id, section=section)
        cells = {plan.id: [line.cells[at] for line in book.lines] for at, plan in enumerate(book.quizzes)}
        assert sum(cell.score is not None for cell in cells["midterm"]) > 10
        assert any(cell.remark == "late" and cell.score <= 6 * 0.8 + 1e-9 for cell in cells["homework"])
    assert "excused" in [cell.remark for cell in cells["midterm"]]


def test_the_sign_ins_work_and_a_quiz_and_late_homework_are_open_to_the_student(simulated):
    campus, made = simulated
    teacher, student = (
        sessions.who(campus, sessions.sign_in(campus, each.login, each.password, "127.0.0.1"))
        for each in (made.instructor, made.student)
    )
    assert [(each.slug, each.simulated, each.role) for each in classes.mine(campus, teacher)] == [
        ("demo", True, "instructor")
    ]
    homework, now_open, *closed = assigned.to(campus, student)
    assert (now_open.obstacle, now_open.handed_in) == ("", ())
    assert (homework.obstacle, homework.under_way, homework.terms.late_percent(campus.now())) == ("", None, 80)
    assert [each.obstacle for each in closed] == ["This quiz has closed."] * 4
    with pytest.raises(Refused):
        sessions.sign_in(campus, "demo-002", made.student.password, "127.0.0.1")


def test_the_learner_can_be_right_and_wrong_on_every_template():
    learner = Learner(0, 0, Random(0))
    for template in SHELF.current().templates.values():
        for seed in range(3):
            variant = template.variant(seed)
            for chance in (0, 1):
                verdicts = grade_parts(variant.item.parts, learner.answers(variant, chance))
                statuses = {verdict.status for verdict in verdicts}
                assert "invalid" not in statuses
                assert (statuses == {"correct"}) == chance, (template.id, seed)


def test_an_interrupted_demo_leaves_nothing_and_a_finished_one_is_not_repeated(empty):
    def interrupted(visits):
        yield visits[0]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        demo.simulate(empty, OPERATOR, 1, track=interrupted)
    assert column(empty, tables.people.c.id) == column(empty, tables.variants.c.id) == []
    sessions.start_as_guest(empty, "127.0.0.1")
    demo.simulate(empty, OPERATOR, 1)
    with pytest.raises(Refused, match="already holds the demo"):
        demo.simulate(empty, OPERATOR, 1)


@pytest.mark.parametrize("work", ["a class", "answers", "an account"])
def test_real_work_is_refused(empty, work):
    if work == "a class":
        classes.create(empty, OPERATOR, "stats")
    elif work == "answers":
        guest = sessions.who(empty, sessions.start_as_guest(empty, "127.0.0.1"))
        practice.submit(empty, guest, open_template(empty, guest, "beta-next-success"), 1, ["1/2"])
    else:
        accounts.add(empty, OPERATOR, "ana", "Ana", "a long password", Role.STUDENT)
    people = column(empty, tables.people.c.id)
    with pytest.raises(Refused, match=f"real work .{work}"):
        demo.simulate(empty, OPERATOR, 1)
    assert column(empty, tables.people.c.id) == people


def test_only_the_command_line_can_start_it(school):
    with pytest.raises(Forbidden):
        demo.simulate(school.campus, school.teacher, 1)


def test_it_holds_a_finished_round_in_which_the_second_vote_is_better(simulated):
    campus, made = simulated
    [held] = [each for each in rounds.listed(campus, OPERATOR, made.class_id) if each.revealed_at]
    votes = spread.of_round(campus, OPERATOR, held.id)
    assert (held.code, votes.turnout, votes.parts[0].form) == (None, (30, 30), "drawings")
    assert 0 < votes.right[0] < votes.right[1] < 30
    assert all(column(campus, tables.votes.c.task_id))


def test_its_round_retaught_the_common_mistake_which_then_became_rarer(simulated):
    campus, made = simulated
    [done] = record.listed(campus, OPERATOR, made.class_id)
    found = change.around(campus, OPERATOR, Selection(made.class_id), done.template, made.common_mistake, done.at)
    assert (done.mistake, found.finding, found.same_students) == (made.common_mistake, change.Conclusion.RARER, True)
