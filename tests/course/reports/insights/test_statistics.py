import itertools

import numpy as np
import pytest
from scipy import stats

from quizkit.course.reports.insights import statistics


@pytest.mark.parametrize(("right", "count"), [(0, 1), (1, 1), (0, 12), (12, 12), (7, 20), (612_345, 1_000_000)])
@pytest.mark.parametrize("level", [0.9, 0.95])
def test_wilson_matches_scipy(right, count, level):
    expected = stats.binomtest(right, count).proportion_ci(level, method="wilson")
    assert statistics.wilson(right / count, count, level) == pytest.approx(tuple(expected), abs=1e-12)


def test_fisher_matches_scipy():
    small = [(a, n, b, m) for n, m in [(1, 1), (4, 4), (3, 8)] for a in range(n + 1) for b in range(m + 1)]
    large = [(37, 63, 58, 67), (5, 500, 90, 1500), (9_900, 20_000, 30_500, 60_000), (100, 500, 600_000, 1_000_000)]
    for a, n, b, m in small + large:
        expected = stats.fisher_exact([[a, n - a], [b, m - b]]).pvalue
        assert statistics.fisher(a, n, b, m) == pytest.approx(expected, rel=1e-6, abs=0)


def test_the_binomial_tail_matches_scipy():
    for right, count in [(0, 5), (5, 5), (9, 40)]:
        expected = stats.binomtest(right, count, 0.5, alternative="less").pvalue
        assert statistics.at_most(right, count, 0.5) == pytest.approx(expected)


def test_holm_is_bonferroni_applied_to_every_subset():
    p = [0.01, 0.04, 0.03, 0.005, 0.6, 0.03]
    subsets = [each for size in range(1, 7) for each in itertools.combinations(range(6), size)]
    closed = [max(min(1, len(s) * min(p[i] for i in s)) for s in subsets if at in s) for at in range(6)]
    assert statistics.holm(p) == pytest.approx(closed)
    assert statistics.holm([]) == []


def test_correlation_matches_scipy_and_needs_variation():
    x, noise = np.random.default_rng(1).normal(size=(2, 40))
    assert statistics.correlation(x, x + noise) == pytest.approx(stats.pearsonr(x, x + noise).statistic)
    assert statistics.correlation([0.1] * 40, x) is None


def test_alpha_of_standardized_items_follows_from_their_mean_correlation():
    random = np.random.default_rng(2)
    items = stats.zscore(random.normal(size=(80, 1)) + random.normal(size=(80, 5)))
    mean = np.mean([stats.pearsonr(a, b).statistic for a, b in itertools.combinations(items.T, 2)])
    assert statistics.cronbach_alpha(items) == pytest.approx(5 * mean / (1 + 4 * mean))
    assert statistics.cronbach_alpha(items[:, :1]) is None
    assert statistics.cronbach_alpha([[1, 0], [0, 1]]) is None


def test_answers_that_repeat_a_student_are_worth_less():
    assert statistics.effective_count([1, 0, 1], [1, 1, 1]) == pytest.approx(3)
    assert statistics.effective_count([50, 0, 50], [50, 50, 50]) == pytest.approx(3)
    assert statistics.effective_count([50, 50, 0], [50, 50, 0]) == pytest.approx(2)
    assert statistics.effective_count([25, 25], [50, 50]) == 100


def test_the_interval_keeps_its_level_when_students_differ():
    random = np.random.default_rng(3)
    covered = 0
    for _ in range(1000):
        counts = random.integers(1, 30, size=60)
        right = random.binomial(counts, random.beta(3, 2, size=60))
        low, high = statistics.wilson(right.sum() / counts.sum(), statistics.effective_count(right, counts), 0.95)
        covered += low <= 0.6 <= high
    assert 920 <= covered <= 975
