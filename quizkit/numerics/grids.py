"""What a full grid costs. Counts are Python integers, which neither wrap round nor overflow."""

import operator

from quizkit.numerics.exact import Real


def size(points: int, dimension: int) -> int:
    """The number of nodes in a grid with `points` on each of `dimension` axes."""
    if points < 1 or dimension < 0:
        raise ValueError(f"there is no grid with {points} points on each of {dimension} axes")
    return int(operator.index(points) ** operator.index(dimension))


def fits(values: int, settings: int, *, folds: int) -> int:
    """The fits needed to cross-validate every combination of settings, not counting the final refit."""
    return operator.index(folds) * size(values, settings)


def largest_dimension(points: int, *, budget: Real) -> int:
    """The most axes that `budget` evaluations can cover. A float logarithm could fall just short, so this counts."""
    if points < 2 or not 1 <= budget < float("inf"):
        raise ValueError("a largest dimension needs at least 2 points an axis, and a finite budget of at least 1")
    dimension = 0
    while size(points, dimension + 1) <= budget:
        dimension += 1
    return dimension
