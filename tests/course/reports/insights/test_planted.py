"""Simulated classes in which the truth is known."""

from random import Random

import numpy as np
import pytest
from scipy import special, stats

from quizkit.course.reports.insights import fairness, overview, students, templates, wrong_answers
from quizkit.course.reports.insights.grid import Grid


def test_known_abilities_a_hard_topic_and_a_common_mistake_are_found(crowd, play, ask):
    random = Random(1)
    ability = {each.id: -2 if at < 2 else random.uniform(0.6, 2.6) for at, each in enumerate(crowd)}
    made = []

    def reply(student, variant):
        if random.random() < special.expit(ability[student.id] - 1.0 * (variant.topic == "shares")):
            return None
        if random.random() < 0.3:
            return "1"
        made.append(student.id)
        return variant.item.answer.mistake_text(variant.item.answer.mistakes[0])

    play(crowd, ["add", "third"] * 20, reply)
    found = ask(overview.of_class)

    assert {each.person_id for each in found.standings if each.needs_help} == {each.id for each in crowd[:2]}
    assert stats.spearmanr([ability[each.person_id] for each in found.standings], range(24)).statistic > 0.75
    assert [each.topic for each in found.topics] == ["shares", "sums"]
    [mistake] = found.mistakes
    assert (mistake.name, mistake.students, mistake.times) == ("multiplies", len(set(made)), len(made))
    assert [int(each.text) > float(each.key.partition("/")[0]) for each in found.examples] == [True]
    assert not any(each.flagged for each in ask(fairness.of_class).parameters)


def test_an_unfair_parameter_is_found_and_its_neighbours_are_not(crowd, play, ask):
    random = Random(2)
    seen = []

    def reply(_, variant):
        right = random.random() < (0.3 if variant.draws.get("a", 0) > 77 else 0.8)
        seen.append((variant.draws.get("a"), right))
        return None if right else "1"

    play(crowd, ["add", "third"] * 12, reply)
    found = ask(fairness.of_class)

    assert [(each.template, each.name) for each in found.parameters if each.flagged] == [("add", "a")]
    assert found.comparisons == 12
    top = found.parameters[0].groups[-1]
    lowest = int(top.label.split()[0])
    table = [
        [sum(a is not None and (a >= lowest, right) == (i, j) for a, right in seen) for j in (1, 0)] for i in (1, 0)
    ]
    assert top.flagged
    assert top.p == pytest.approx(12 * stats.fisher_exact(table).pvalue, abs=0, rel=1e-6)


def test_nothing_is_flagged_in_fair_data(crowd, play, ask):
    random = Random(3)
    play(crowd, ["add", "third"] * 12, lambda *_: None if random.random() < 0.65 else "1")
    found = ask(fairness.of_class)
    assert found.comparisons == 12
    assert not any(each.flagged for each in found.parameters)
    assert not any(each.needs_help for each in ask(overview.of_class).standings)


def grid_of(counts, right):
    size, width = counts.shape
    names, ids = dict.fromkeys(range(size), ""), list(map(str, range(width)))
    return Grid(names, ids, ids, np.ones(width, dtype=bool), counts, counts, right, counts, counts)


@pytest.mark.parametrize("size", [2, 30])
def test_equal_students_are_rarely_flagged_however_their_templates_differ(size):
    random = np.random.default_rng(4)
    alarms = 0
    for _ in range(200):
        counts = random.poisson(random.exponential(6, size=(size, 8)))
        right = random.binomial(counts, np.linspace(0.5, 0.95, 8))
        alarms += any(each.needs_help for each in students.standings(grid_of(counts, right)))
    assert alarms <= 10


def test_choosing_hard_templates_is_not_falling_behind():
    counts, right = np.array([[10, 100]] * 20 + [[100, 0]]), np.array([[5, 95]] * 20 + [[50, 0]])
    assert not any(each.needs_help for each in students.standings(grid_of(counts, right)))


def test_a_whole_class_that_fails_needs_help():
    found = students.standings(grid_of(np.full((3, 1), 30), np.full((3, 1), 3)))
    assert [each.needs_help for each in found] == [True] * 3


def test_a_gap_that_one_test_would_pass_does_not_survive_many(crowd, play, ask, exercises):
    (exercises / "coins.py").write_text(
        "from quizkit import *\n"
        "@template('coins', topic='sums')\n"
        "def coins(draw):\n"
        "    return Item('Heads?', Integer(sum(draw.integer(f'coin {n}', 0, 1) for n in range(60))))\n"
    )
    random = Random(5)
    play(crowd, ["coins"] * 5, lambda *_: None if random.random() < 0.5 else "-1")
    found = ask(fairness.of_class)
    tables = [[[g.rate.right, g.rate.count - g.rate.right] for g in each.groups] for each in found.parameters]
    assert found.comparisons == 60
    assert min(stats.fisher_exact(table).pvalue for table in tables) < 0.05
    assert not any(each.flagged for each in found.parameters)


def test_draws_of_every_kind_are_grouped(crowd, play, ask, exercises):
    (exercises / "kinds.py").write_text(
        "from quizkit import *\n"
        "@template('kinds', topic='sums')\n"
        "def kinds(draw):\n"
        "    draw.decimal('step', 0.25, 0.5, 0.25), draw.choice('text', ['10', '0.5', '2'])\n"
        "    draw.sample('pair', range(4), 2), draw.choice('mixed', [None, 'a', 1.5, float('inf'), {'k': 1}])\n"
        "    draw.choice('marks', [('a,', ':b'), (',', 'c\":')]), draw.integer(':odd \"name,', 1, 2)\n"
        "    if draw.choice('more', [False, True]):\n"
        "        draw.integer('sometimes', 1, 2)\n"
        "    return Item('One?', Integer(1))\n"
    )
    play(crowd, ["kinds"] * 4, lambda *_: None)
    groups = {each.name: each.groups for each in ask(fairness.of_class).parameters}
    labels = {name: [group.label for group in each] for name, each in groups.items()}
    assert (labels["step"], labels["text"]) == (["0.25", "0.5"], ["0.5", "2", "10"])
    assert sorted(labels["marks"]) == [',, c":', "a,, :b"]
    assert labels[':odd "name,'] == ["1", "2"]
    assert labels["pair, entry 2"] == ["0", "1", "2", "3"]
    assert sorted(labels["mixed"]) == ["1.5", "None", "a", "inf", "{'k': 1}"]
    assert sum(group.rate.count for group in groups["sometimes"]) == groups["more"][1].rate.count


def test_item_rest_correlation_and_interval_match_scipy(crowd, play, ask):
    random = Random(6)
    ability = {each.id: random.random() for each in crowd}
    scored = {(each.id, id): [] for each in crowd for id in ("add", "third")}

    def reply(student, variant):
        scored[student.id, variant.template].append(right := random.random() < ability[student.id])
        return None if right else "1"

    play(crowd, ["add", *["third"] * 6], reply)
    report = next(each for each in ask(templates.reports) if each.template == "add")
    item, rest = ([np.mean(scored[each.id, id]) for each in crowd] for id in ("add", "third"))
    assert report.item_rest == pytest.approx(stats.pointbiserialr(item, rest).statistic)
    wilson = stats.binomtest(int(sum(item)), 24).proportion_ci(method="wilson")
    assert report.success.interval == pytest.approx(tuple(wilson))


def test_an_unnamed_slip_is_found_though_every_text_differs(crowd, play, ask):
    play(crowd[:7], ["third"], lambda _, variant: f"{2 * variant.draws['n'] / 3:.1f}")
    play(crowd[7:11], ["third"], lambda _, variant: str(variant.draws["n"]))
    play(crowd[11:14], ["third"], lambda *_: "0")
    play(crowd[14:], ["third"], lambda _, variant: str(3 * variant.draws["n"]))  # the named mistake
    play(crowd[:1], ["third"] * 3, lambda *_: "10^400")
    found = ask(wrong_answers.of_template, "third")
    assert found.examined == 17
    expected = [("twice the key", 7), ("the drawn value n", 4), ("", 3)]
    assert [(each.relation, each.students) for each in found.patterns] == expected
    assert found.patterns[-1].examples[0].text == "0"
