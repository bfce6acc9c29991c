import math
from itertools import count, product

import pytest
from scipy.stats import binom


def enumerated(values, settings, folds):
    return sum(1 for _ in product(range(folds), *[range(values)] * settings))


def test_the_default_readouts(readouts):
    assert readouts("grid-cost") == {"fits": 3125, "evaluations": 10**8, "largest_dimension": 4}


def test_two_plans(variants, revealed):
    for draws, item in variants("grid-two-plans"):
        a, b = (enumerated(*plan, draws["folds"]) for plan in draws["plans"])
        expected = "Plan A needs more" if a > b else "Plan B needs more" if b > a else "They need the same number"
        assert item.answer.key == expected
        assert revealed(item) == {"fits_a": a, "fits_b": b}


def test_fits_by_listing_them(variants):
    for draws, item in variants("grid-count-fits"):
        assert item.answer.key == enumerated(draws["values"], draws["settings"], 1) * draws["folds"]


def test_the_largest_dimension_by_dividing_the_budget(variants):
    for draws, item in variants("grid-largest-dimension"):
        left = 10 ** draws["power"]
        assert item.answer.key == next(d for d in count() if not (left := left // draws["points"]))


def test_the_obstacle_follows_from_the_prompt(variants):
    for draws, item in variants("grid-what-blocks-tuning"):
        affordable = draws["budget"] // draws["hours"] // draws["folds"]
        obstacles = {
            "Too costly a fit": affordable == 0,
            "Too many settings": 0 < affordable < math.prod([draws["values"]] * draws["settings"]),
            "No usable score": " have no " in item.prompt,
        }
        found = [name for name, present in obstacles.items() if present] or ["Nothing"]
        assert [item.answer.key.partition(":")[0]] == found


def test_random_search_against_the_listed_grid(variants, keys):
    for d, item in variants("grid-random-search"):
        values, settings = d["plan"]
        trials = list(product(range(values), repeat=settings))
        found = sum(any(trial[0] == best for trial in trials) for best in range(d["allowed"]))
        assert keys(item) == pytest.approx([found / d["allowed"], binom.sf(0, len(trials), 1 / d["allowed"])])
