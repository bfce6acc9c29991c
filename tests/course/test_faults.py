"""A fault stays inside its template: it is named to staff, and students go on."""

import pytest
import sqlalchemy as sa

from quizkit.authoring import time_limit
from quizkit.authoring.template import TemplateFault
from quizkit.course import faults, previews
from quizkit.course.answering import next_task, sittings
from quizkit.course.answering.next_task import Wish
from quizkit.course.work import cards, variants
from quizkit.store import tables
from tests.support.course import open_template

FIGURE = 'Figure("F", [Line([1, 2], {y})], x_label="x", y_label="y", description="A line.", y_range=(7, 9), log_y=True)'


@pytest.fixture
def add(exercises):
    """Saves a template whose `line` is line 5 of its file."""

    def add(id, line="pass", figure="None"):
        (exercises / f"{id}.py").write_text(
            f"from quizkit import *\n@template('{id}', topic='own')\ndef build(draw):\n"
            f"    a = draw.integer('a', 1, 1000)\n    {line}\n    return Item(f'{{a}}?', Integer(a), figure={figure})\n"
        )

    return add


def test_a_quiz_begins_despite_a_faulty_figure_and_its_seed_shows_staff_the_fault(school, campus, add):
    add("uneven", figure=FIGURE.format(y="[8]"))
    attempt = sittings.view(campus, school.ana, sittings.begin(campus, school.ana, school.quiz("add", "uneven").id))
    assert (len(attempt.cards), attempt.free_points) == (1, 1)
    [failure] = faults.recent(campus, school.teacher)
    assert "differ in length" in failure.detail and "uneven.py:6" in failure.detail
    with pytest.raises(TemplateFault, match="differ in length"):
        previews.variant(campus, school.teacher, "uneven", int(failure.seed))


def test_a_seed_that_fails_is_logged_and_another_is_served(school, campus, add, monkeypatch):
    add("odd", "1 / (a % 2)")
    template = campus.catalogue.template("odd")
    outcomes = {}
    for seed in range(20):
        try:
            outcomes["good"] = template.variant(seed) and seed
        except TemplateFault:
            outcomes["bad"] = seed
    seeds = iter([outcomes["bad"], outcomes["good"]])
    monkeypatch.setattr(variants.secrets, "randbits", lambda _: next(seeds))
    assert open_template(campus, school.ana, "odd")
    assert [failure.seed for failure in faults.recent(campus, school.teacher)] == [str(outcomes["bad"])]


def test_a_template_that_only_loops_is_left_alone_for_a_while(school, campus, add):
    add("endless", "build.runs = getattr(build, 'runs', 0) + 1\n    while True: pass")
    template = campus.catalogue.template("endless")
    template.limit.seconds = time_limit.SECONDS / 100
    runs = []
    for student in (school.ana, school.ben):
        with pytest.raises(next_task.NotServed, match="our fault"):
            open_template(campus, student, "endless")
        runs.append(template.build.runs)
    assert runs[0] == runs[1]
    [failure] = faults.recent(campus, school.teacher)
    assert failure.count == 2 and "endless.py:6" in failure.detail


def test_practice_goes_on_past_a_topics_broken_template(school, campus, add):
    add("a-broken", "1 / 0")
    with pytest.raises(next_task.NotServed, match="our fault"):
        next_task.fetch(campus, school.ana, Wish(topic="own"))
    add("b-sound")
    assert next_task.fetch(campus, school.ana, Wish(topic="own")).card.template == "b-sound"
    assert next_task.fetch(campus, school.ana, Wish(after="b-sound")).card.template != "a-broken"
    with pytest.raises(next_task.NotServed, match="our fault"):
        next_task.fetch(campus, school.ana, Wish(template="a-broken"))


def test_a_preview_is_not_counted_and_an_entry_can_be_cleared(school, campus, add):
    add("broken", "1 / 0")
    quiz = school.quiz("add", "broken")
    counts = []
    for person in (school.teacher, school.ana, school.teacher):
        sittings.begin(campus, person, quiz.id)
        [failure] = faults.recent(campus, school.teacher)
        counts.append(failure.count)
    assert counts == [0, 1, 1]
    faults.clear(campus, school.teacher, failure.template, failure.detail)
    assert faults.recent(campus, school.teacher) == []


def test_a_student_goes_on_from_a_stored_figure_that_cannot_be_drawn(school, campus, add):
    add("shown", figure=FIGURE.format(y="[8, 8]"))
    dead = open_template(campus, school.ana, "shown")
    attempt = sittings.begin(campus, school.ben, school.quiz("shown").id)
    with campus.db.write() as connection:  # as an earlier release could have stored it
        from_zero = sa.func.replace(tables.snapshots.c.content, "[7.0,9.0]", "[0.0,9.0]")
        connection.execute(sa.update(tables.snapshots).values(content=from_zero, digest=tables.snapshots.c.id))
        connection.execute(sa.update(tables.variants).values(digest=tables.variants.c.id))
    assert "cannot be drawn" in cards.own(campus, school.ana, dead).figure.title
    for wish in (Wish(task=dead, template="shown"), Wish(template="shown"), Wish(topic="own")):
        assert next_task.fetch(campus, school.ana, wish).card.figure.title == "F"
    sittings.hand_in(campus, school.ben, attempt)
    assert sittings.view(campus, school.ben, attempt).score == 1
