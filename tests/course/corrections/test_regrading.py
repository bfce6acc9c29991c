from fractions import Fraction

import pytest

from quizkit.answers import Integer, Status
from quizkit.authoring.catalogue import NotInCatalogue
from quizkit.course.access import OPERATOR, Role
from quizkit.course.answering import practice, sittings
from quizkit.course.corrections import regrading
from quizkit.course.corrections.regrading import Regrade
from quizkit.course.corrections.staging import Outdated
from quizkit.course.people import classes
from quizkit.course.quizzes import quizzes
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables
from tests.support.course import open_template


def changes(preview):
    return [(each.whose.student, each.before, each.after) for each in preview.effects.scores]


def test_a_preview_gives_points_and_changes_nothing(school, desk, quiz, misgraded):
    assert changes(desk.preview()) == [("Ana", 0, 3), ("Ben", 3, 0)]
    assert (desk.score(school.ana, quiz), desk.score(school.ben, quiz), desk.log()) == (0, 3, [])


def test_a_regrade_appends_is_shown_to_the_student_and_is_done_once(school, desk, quiz, misgraded):
    responses, grades = school.rows(tables.responses), school.rows(tables.grades)
    desk.regrade()
    assert (desk.score(school.ana, quiz), desk.score(school.ben, quiz)) == (3, 0)
    assert school.rows(tables.responses) == responses
    assert school.rows(tables.grades)[:2] == grades
    card = desk.card(school.ana, misgraded[0])
    assert card.tries[0].grades[0].correction == "Regraded by Teacher, from 0% to 100%: “Wrong key”"
    assert card.solution.keys == (f"${desk.total(card.id)}$",)
    assert desk.regrade().empty
    assert [(entry.by, entry.reason, entry.students) for entry in desk.log()] == [("Teacher", "Wrong key", 2)]


def test_unchanged_templates_change_nothing(school, desk):
    for template in school.campus.catalogue.templates:
        school.practise(school.ana, template, "right")
    school.practise(school.ben, "add", "mistake")
    preview = desk.preview()
    assert preview.empty
    assert preview.effects.tables() == []


def test_never_lower_keeps_the_credit_and_tells_the_truth(school, desk, quiz, misgraded):
    done = desk.regrade(never_lower=True)
    assert changes(done) == [("Ana", 0, 3)]
    assert done.notes == ("Questions that keep credit which today's key would take away: 1.",)
    mark = desk.card(school.ben, misgraded[1]).tries[0].grades[0]
    assert (mark.status, mark.score, desk.score(school.ben, quiz)) == (Status.INCORRECT, 1, 3)
    assert desk.preview(never_lower=True).empty
    assert changes(desk.preview()) == [("Ben", 3, 0)]


def test_a_wider_tolerance_accepts_the_stored_text(school, desk):
    task_id = open_template(school.campus, school.ana, "third")
    school.practise(school.ana, "third", f"{school.task(task_id).variant.draws['n']}/3 * 1.04")
    desk.edit('Number(f"{n}/3", ', 'Number(f"{n}/3", rtol=0.05, ')
    desk.regrade()
    card = desk.card(school.ana, task_id)
    assert (card.credit, card.open, bool(card.solution)) == (1, False, True)


def test_the_score_that_counts_is_previewed_over_several_attempts(school, desk):
    quiz = school.quiz("add", "add", attempts=2)
    desk.spoil()
    desk.sit(school.ana, quiz, 1, 5), desk.sit(school.ana, quiz, 0, 0)
    desk.sit(school.ben, quiz, 1, 5), desk.sit(school.ben, quiz, 0, 5)
    desk.mend()
    done = desk.regrade()
    assert (changes(done), len(done.effects.answers)) == ([("Ana", 1, 2)], 5)
    assert (desk.score(school.ana, quiz), desk.score(school.ben, quiz)) == (2, 1)


def test_parts_are_weighted_and_carried_afresh(school, desk):
    quiz = school.quiz(questions=[{"template": "add-then-double", "points": 6}])
    desk.edit(', carried="2*total"', "")
    school.sit(school.ana, quiz, ("7", "14"))
    desk.mend()
    assert changes(desk.regrade()) == [("Ana", 0, 4)]


@pytest.mark.parametrize(
    ("template", "old", "new", "why"),
    [
        ("add", "What is {a} + {b}?", "What is {a} plus {b}?", "The prompt is not"),
        ("add-then-double", "Twice that", "Thrice that", "The parts are not"),
        ("sum-parity", '"neither"', '"both"', "The options are not"),
        ("third", 'Number(f"{n}/3", mistakes=[Mistake("multiplies", 3 * n, "Divide.")])', "Choice(1, [1, 2])", "form"),
        ("add", 'draw.integer("b", 11, 99)', 'draw.integer("c", 11, 99)', "now draws 'c'"),
        ("add", "    return Item(\n", "    1 / 0\n    return Item(\n", "ZeroDivisionError"),
        ("add", '"add", topic', '"plus", topic', "gone"),
    ],
)
def test_what_differs_from_what_was_seen_is_reported_and_left(school, desk, template, old, new, why):
    task_id = school.practise(school.ana, template, "right")
    desk.spoil()
    desk.edit(old, new)
    done = desk.regrade()
    assert [(each.whose.student, why in each.why) for each in done.effects.skipped] == [("Ana", True)]
    assert (done.empty, desk.card(school.ana, task_id).credit) == (True, 1)


def test_a_figure_may_be_added_but_not_changed(school, desk):
    without = school.practise(school.ana, "add", "right")
    desk.edit("        hints=[", "        figure=CHART,\n        hints=[")
    chart = 'CHART = Figure("A line", [Line([0, 1], [0, 1])], x_label="x", y_label="y", description="Rising.")'
    desk.edit('\n\n\n@template("third"', f'\nfrom quizkit import Figure, Line\n{chart}\n@template("third"')
    seen = school.practise(school.ana, "add", "right")
    desk.spoil()
    desk.edit("Line([0, 1], [0, 1])", "Line([0, 1], [0, 2])")
    assert ["The figure is not" in each.why for each in desk.regrade().effects.skipped] == [True]
    assert [desk.card(school.ana, task_id).credit for task_id in (without, seen)] == [0, 1]


def test_an_answer_that_can_no_longer_be_read_is_not_marked_down(school, desk):
    desk.edit("from quizkit import ", "from quizkit import Vector, ")
    desk.edit('Number(f"{n}/3", mistakes=[Mistake("multiplies", 3 * n, "Divide.")])', "Vector([n, 1])")
    school.practise(school.ana, "third", "right")
    desk.edit("Vector([n, 1])", "Vector([n, 1, 2])")
    assert "cannot be read" in desk.preview().effects.skipped[0].why


def test_an_answer_that_has_since_become_ambiguous_is_not_marked_down(school, desk, monkeypatch):
    n = school.task(open_template(school.campus, school.ana, "third")).variant.draws["n"]
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("quizkit.answers.kinds.numeric.check_values", lambda *_: None)
        task_id = school.practise(school.ana, "third", f"{n}/30*10^1")
    assert "ambiguous" in desk.regrade().effects.skipped[0].why
    assert desk.card(school.ana, task_id).credit == 1


def test_a_failing_grader_never_costs_a_mark(school, desk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Integer, "_grade", lambda *_: 1 / 0)
        task_id = school.practise(school.ana, "add", "1")
        assert desk.preview().effects.skipped[0].why == "Grading fails: ZeroDivisionError."
    desk.spoil()
    desk.regrade()
    assert desk.card(school.ana, task_id).credit == 1


def test_a_blank_stays_blank_and_an_unmarked_prediction_keeps_its_points(school, desk):
    quiz = school.quiz("sum-parity", "add")
    desk.spoil()
    desk.edit('"odd" if (a + b) % 2 else "even"', '"neither"')
    sitting = school.sit(school.ana, quiz, "neither")
    desk.mend()
    assert desk.regrade().effects.answers == ()
    marks = [card.tries[0].grades[0] for card in sittings.view(school.campus, school.ana, sitting.id).cards]
    assert [(mark.status, mark.score) for mark in marks] == [(Status.INCORRECT, 1), (Status.INVALID, 0)]


def test_an_attempt_under_way_is_marked_by_the_mended_key(school, desk, quiz):
    desk.spoil()
    task_id = desk.sit(school.ana, quiz, 0, hand_in=False)
    desk.mend()
    assert desk.regrade().notes == ("Unfinished questions that will be marked by today's key: 1.",)
    assert desk.card(school.ana, task_id).solution is None
    assert school.sit(school.ana, quiz).score == 3


def test_an_attempt_whose_time_has_run_out_is_regraded(school, desk, clock):
    quiz = school.quiz("add", minutes=5)
    desk.spoil()
    desk.sit(school.ana, quiz, 0, hand_in=False)
    desk.mend()
    clock.advance(minutes=6)
    assert changes(desk.regrade()) == [("Ana", 0, 1)]


def test_a_second_try_made_needless_costs_nothing(school, desk):
    desk.spoil()
    task_id = open_template(school.campus, school.ana, "add")
    school.practise(school.ana, "add", str(desk.total(task_id)), "mistake")
    desk.mend()
    desk.regrade()
    (result,) = school.rows(tables.results)
    assert (result.first_right, result.credit, result.mistake) == (True, 1, None)
    assert "earlier try was right" in desk.card(school.ana, task_id).tries[1].grades[0].message


def test_a_second_try_still_to_come_meets_the_mended_key(school, desk):
    desk.spoil()
    task_id = school.practise(school.ana, "add", "1")
    desk.mend()
    desk.regrade()
    assert desk.card(school.ana, task_id).solution is None
    assert practice.submit(school.campus, school.ana, task_id, 2, [str(desk.total(task_id))]).card.credit == 1


def test_a_regrade_releases_nothing_early(school, desk):
    quiz = school.quiz("add", feedback="never")
    desk.spoil()
    task_id = desk.sit(school.ana, quiz, 0)
    desk.mend()
    desk.regrade()
    card = desk.card(school.ana, task_id)
    assert (card.tries[0].grades, card.credit, card.solution) == ((), None, None)


def test_only_this_class_s_students_and_quizzes_are_touched(school, desk, quiz):
    other = classes.create(school.campus, school.teacher, "other")
    classes.set_role(school.campus, OPERATOR, other.id, "ana", Role.STUDENT)
    theirs = quizzes.save(school.campus, school.teacher, other.id, quiz.plan)
    desk.spoil()
    for person in (school.guest(), school.enrol("cy", into=other), school.teacher, school.ana):
        school.practise(person, "add", "right")
    desk.sit(school.ana, theirs, 1), desk.sit(school.teacher, quiz, 1), desk.sit(school.ben, quiz, 1)
    classes.set_active(*desk.asking, school.ben.id, False)
    desk.mend()

    def reached(**options):
        return [(each.whose.login, each.whose.quiz) for each in desk.preview(**options).effects.answers]

    assert reached() == reached(templates=("sums",)) == [("ana", None), ("ben", "week-1")]
    assert (reached(quiz_id=quiz.id), reached(templates=("third",))) == ([("ben", "week-1")], [])
    with pytest.raises(Forbidden):
        reached(quiz_id=theirs.id)
    with pytest.raises(NotInCatalogue, match="Did you mean 'add'"):
        reached(templates=("ad",))


@pytest.mark.parametrize("change", ["template", "override", "hand-in", "option"])
def test_a_stale_preview_is_refused(school, desk, quiz, change):
    desk.spoil()
    task_id = desk.sit(school.ana, quiz, 1)
    desk.sit(school.ben, quiz, 0, hand_in=False)
    desk.mend()
    seen = desk.preview(never_lower=change == "option").fingerprint
    if change == "template":
        desk.edit("Integer(a + b, mistakes", "Integer(a + b + 20, mistakes")
    elif change == "override":
        desk.override(task_id, Fraction(1, 2))
    elif change == "hand-in":
        school.sit(school.ben, quiz)
    grades = school.rows(tables.grades)
    with pytest.raises(Outdated):
        regrading.apply(*desk.asking, Regrade(), "Wrong key", seen)
    assert school.rows(tables.grades) == grades


def test_answers_that_it_does_not_touch_leave_a_preview_good(school, desk, quiz, misgraded):
    seen = desk.preview().fingerprint
    school.practise(school.ana, "add", "right")
    regrading.apply(*desk.asking, Regrade(), "Wrong key", seen)
    assert desk.score(school.ana, quiz) == 3


def test_it_needs_a_reason_and_an_instructor_of_the_class(school, desk, misgraded):
    for reason in (" ", "x" * 501):
        with pytest.raises(Refused, match="a reason"):
            regrading.apply(*desk.asking, Regrade(), reason, None)
    for person in (school.ana, school.enrol("tam", Role.STAFF), school.person("else", Role.INSTRUCTOR)):
        with pytest.raises(Forbidden):
            regrading.preview(school.campus, person, school.stats.id, Regrade())
        with pytest.raises(Forbidden):
            regrading.apply(school.campus, person, school.stats.id, Regrade(), "Because", None)
    assert desk.log() == []
