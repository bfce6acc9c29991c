import os
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from quizkit.answers import AuthorError
from quizkit.authoring.draw import Draw, Redraw, Replay, values_of

SCRIPT = """
from quizkit import Draw
draw = Draw("question:1")
print(draw.integer("n", 1, 10**6), draw.decimal("p", 0, 1, 0.001), draw.choice("w", set("abcdefgh")))
print(*draw.sample("s", range(9), 3))
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_draws_in_every_process_and_release(hash_seed):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, text=True)
    assert printed.split() == ["207317", "761/1000", "d", "6", "2", "5"]


def many(take, count=3000):
    return Counter(take(Draw(str(seed))) for seed in range(count))


def test_integers_are_even_and_include_both_ends():
    counts = many(lambda draw: draw.integer("n", -1, 1))
    assert counts.keys() == {-1, 0, 1}
    assert min(counts.values()) > 900


def test_decimals_are_exact_and_include_both_ends():
    assert many(lambda draw: draw.decimal("p", 0.1, 0.3, 0.1), 50).keys() == {Fraction(n, 10) for n in (1, 2, 3)}


def test_a_sample_has_no_repeats_and_every_order():
    assert len(many(lambda draw: draw.sample("s", "abc", 2), 100)) == 6


def test_a_new_draw_leaves_the_others_as_they_were():
    before, after = Draw("1"), Draw("1")
    after.integer("new", 1, 1000)
    assert before.integer("n", 1, 1000) == after.integer("n", 1, 1000)


def test_only_the_outcome_holds_through_redraws():
    assert len({Draw("1", redraws).outcome(range(1000)) for redraws in range(5)}) == 1
    assert len({Draw("1", redraws).choice("outcome", range(1000)) for redraws in range(5)}) > 1


def test_require():
    Draw("1").require([0])
    with pytest.raises(Redraw):
        Draw("1").require([])


@pytest.mark.parametrize(
    "misuse",
    [
        lambda draw: draw.integer("n", 2, 1),
        lambda draw: draw.integer(1, 2, 3),
        lambda draw: draw.choice("c", []),
        lambda draw: draw.sample("s", "ab", 3),
        lambda draw: (draw.integer("n", 1, 2), draw.choice("n", "ab")),
    ],
)
def test_a_draw_that_makes_no_sense_is_the_authors_error(misuse):
    with pytest.raises(AuthorError):
        misuse(Draw("1"))


def test_a_replay_finds_options_that_are_not_plain_data():
    draw = Draw("1")
    chosen = draw.choice("f", [min, max, sum]), draw.sample("rows", [[1], [2], [3]], 2)
    replay = Replay(values_of(draw))
    assert (replay.choice("f", [min, max, sum]), replay.sample("rows", [[3], [2], [1]], 2)) == chosen
