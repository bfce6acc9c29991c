"""Honest working to three figures earns the mark, and wrong reasoning does not."""

import math
import operator
from functools import reduce

import pytest

VARIANTS = 60


class Hand(float):
    """A number whose every sum, product and power is written down to three significant figures."""

    def __new__(cls, value):
        return super().__new__(cls, f"{float(value) * (1 + 1e-12):.3g}")  # a final 5 rounds up


def _rounding(exact):
    return lambda self, other: Hand(exact(self, float(other)))


for name in ("add", "sub", "mul", "truediv", "pow"):
    for method in (f"__{name}__", f"__r{name}__"):
        setattr(Hand, method, _rounding(getattr(float, method)))


def ln(x):
    return Hand(math.log(x))


def exp(x):
    return Hand(math.exp(x))


def product(factors):
    return reduce(operator.mul, factors)


def by_hand(draws):
    """The draws, with each number that has at most three figures as a `Hand`."""
    numbers = {name: value for name, value in draws.items() if not isinstance(value, str | tuple)}
    return {**draws, **{name: Hand(value) for name, value in numbers.items() if Hand(value) == float(value)}}


def weighted_sd(weight, low, gap, noise, **_):
    mean = weight * low + (1 - weight) * (low + gap)
    return (weight * low**2 + (1 - weight) * (low + gap) ** 2 + noise - mean**2) ** 0.5


def leapfrog_step(theta, momentum, step, **_):
    halfway = momentum - step / 2 * theta
    moved = theta + step * halfway
    return moved, halfway - step / 2 * moved


def improvement(z, sd, **_):
    return z * sd * Hand((1 + math.erf(z / 2**0.5)) / 2) + sd * Hand(math.exp(-z * z / 2) / math.sqrt(math.tau))


def top_probability(top, second, temperature, **_):
    return exp(top / temperature) / (exp(top / temperature) + exp(second / temperature) + 1)


def loo_error(a, b, c, penalty, **_):
    return sum((y - (a + b + c - y) / (2 + penalty)) ** 2 for y in (a, b, c)) / 3


def run_chance(a, b, run):
    return product((a + sum(run[:at]) if y else b + at - sum(run[:at])) / (a + b + at) for at, y in enumerate(run))


def normal_update(mean, variance, average, count, noise):
    spread = 1 / (1 / variance + count / noise)
    return spread * (mean / variance + count * average / noise), spread


def next_normal(prior, noise, y, **_):
    mean, spread = normal_update(0, prior, y, 1, noise)
    return mean, spread + noise


def log_density(y, variance):
    return 0 - ln(math.tau * variance) / 2 - y**2 / (2 * variance)


def dropout(activation, drop, **_):
    kept = activation / (1 - drop)
    return (1 - drop) * kept, (1 - drop) * kept**2 - ((1 - drop) * kept) ** 2


def two_rates(a, b, few, many, fails, **_):
    old = (a + many - fails) / (a + b + many)
    return [(a + few) / (a + b + few), old, next(m for m in range(99) if (a + few + m) / (a + b + few + m) > old)]


def unequal_noise(tenths, means, sds, **_):
    def average(values):
        return sum(Hand(weight / 10) * value for weight, value in zip(tenths, values, strict=True))

    noise = average([sd**2 for sd in sds])
    return [noise, average([mean**2 for mean in means]) - average(means) ** 2, noise**0.5]


def two_points(kernel, between, noise_variance, responses, **_):
    weight = kernel / (1 + noise_variance + between)
    return [weight, weight * responses[0] + weight * responses[1], 1 - 2 * weight * kernel]


def two_priors(a, b, y1, y2, y3, belief, **_):
    hopeful, flat = run_chance(a, b, [y1, y2, y3]), run_chance(Hand(1), Hand(1), [y1, y2, y3])
    return [hopeful / flat, belief * hopeful / (belief * hopeful + (10 - belief) * flat)]


def several_points(y1, y2, y3, noise, penalty):
    slope = (y1 + 2 * y2 + 3 * y3) / (14 + penalty)
    fit = sum(log_density(y - slope * x, noise) for x, y in enumerate([y1, y2, y3], 1))
    return [slope, fit, fit - penalty * slope**2 / (2 * noise) - ln(1 + 14 / penalty) / 2]


def best_q(size, sign, noise, q_variance):
    mean, variance = normal_update(0, 1, size * sign, 1, noise)
    return [mean, (q_variance / variance - 1 - ln(q_variance / variance)) / 2]


def reverse_step(share, level, size, sign, noise, **_):
    x, own = size * sign, noise * (level / (1 - share)) ** 0.5
    return [(x - (1 - share) ** 0.5 * noise) / share**0.5, (x - level**0.5 * own) / (1 - level) ** 0.5]


def early_stop(curvature, best, steps, closed):
    w = reduce(lambda w, _: w + closed * (best - w), range(int(steps)), 0)
    return [w, w / (curvature * (best - w))]


# The route that each template's hints or a textbook suggest. A list has an answer for each part.
HONEST = {
    "beta-next-success": lambda a, b, n, s, **_: (a + b) / (a + b + n) * (a / (a + b)) + n / (a + b + n) * (s / n),
    "variance-three-models": lambda separation, sd, **_: sd**2 + separation**2 / 3 * 2,
    "variance-weighted-sd": weighted_sd,
    "calibration-two-bins": lambda n, p, m, q, j, k, **_: n / (n + m) * abs(j / n - p) + m / (n + m) * abs(k / m - q),
    "conformal-coverage": lambda n, alpha, **_: math.ceil((n + 1) * (1 - alpha)) / (n + 1),
    "gp-one-point-mean": lambda distance, length_scale, noise_variance, y, **_: (
        exp(0 - distance**2 / (2 * length_scale**2)) / (1 + noise_variance) * y
    ),
    "gp-one-point-sd": lambda kernel, noise_variance, **_: (1 - kernel**2 / (1 + noise_variance)) ** 0.5,
    "expected-improvement": improvement,
    "ucb-tying-beta": lambda lag, extra, **_: (lag / extra) ** 2,
    "temperature-top-probability": top_probability,
    "temperature-best": lambda margin, accuracy, **_: margin / ln(accuracy / (1 - accuracy)),
    "leapfrog-one-step": leapfrog_step,
    "leapfrog-energy-ceiling": lambda step, **_: 1 / (1 - step**2 / 4) if step < 2 else math.inf,
    "euler-energy-growth": lambda step, steps, **_: product([1 + step**2] * int(steps)),
    "ridge-map-slope": lambda sum_xx, sum_xy, noise, prior, **_: sum_xy / (sum_xx + noise / prior),
    "loo-squared-error": loo_error,
    "sequential-run-probability": lambda a, b, y1, y2, y3, y4, **_: run_chance(a, b, [y1, y2, y3, y4]),
    "sequential-next-normal": next_normal,
    "evidence-one-point": lambda x, y, noise, penalty, **_: log_density(y, noise + x**2 * (noise / penalty)),
    "grid-largest-dimension": lambda points, power, **_: math.floor(power * ln(10) / ln(points)),
    "conjugate-count-evidence": lambda a, b, n, s, **_: (
        run_chance(a, b, [1] * int(s) + [0] * int(n - s)) * math.comb(int(n), int(s))
    ),
    "conjugate-normal-posterior": lambda story, **numbers: normal_update(**numbers),
    "elbo-kl-to-prior": lambda mean, sd, **_: (Hand(sd) ** 2 + mean**2 - 1 - ln(Hand(sd) ** 2)) / 2,
    "diffusion-two-steps": lambda start, first, second, **_: (
        start * (1 - first) ** 0.5 * (1 - second) ** 0.5,
        1 - (1 - first) * (1 - second),
    ),
    "diffusion-steps-to-noise": lambda level, target, **_: math.ceil(ln(1 - target) / ln(1 - level)),
    "dropout-moments": dropout,
    "beta-two-rates": two_rates,
    "variance-unequal-noise": unequal_noise,
    "gp-two-points": two_points,
    "sequential-two-priors": two_priors,
    "sequential-against-loo": lambda a, b, y1, y2, y3, **_: ln(run_chance(a, b, [y1, y2, y3])),
    "evidence-several-points": several_points,
    "grid-random-search": lambda plan, allowed, **_: [plan[0] / allowed, 1 - (1 - 1 / allowed) ** plan[0] ** plan[1]],
    "elbo-best-q": best_q,
    "diffusion-reverse-step": reverse_step,
    "early-stopping-prior": early_stop,
}

# Shortcuts that skip the idea being tested.
SHORTCUTS = [
    ("beta-next-success", lambda a, b, **_: a / (a + b)),
    ("beta-prior-weight", lambda a, b, n, **_: n / (a + b + n)),
    ("variance-weighted-sd", lambda gap, noise, **_: (noise + gap**2 / 4) ** 0.5),
    ("conformal-rank", lambda n, alpha, **_: math.ceil(n * (1 - alpha))),
    ("conformal-rank", lambda n, alpha, **_: round((n + 1) * (1 - alpha))),
    ("conformal-coverage", lambda alpha, **_: 1 - alpha),
    ("temperature-top-probability", lambda **_: 1),
    ("grid-largest-dimension", lambda points, power, **_: round(power / math.log10(points))),
    ("conjugate-rate-mean", lambda shape, rate, **_: shape / rate),
    ("conjugate-count-evidence", lambda a, b, n, s, **_: run_chance(a, b, [1] * s + [0] * (n - s))),
    ("diffusion-steps-to-noise", lambda level, target, **_: round(math.log(1 - target) / math.log(1 - level))),
]


def marks(item, answers):
    """Whether each part is marked right."""
    answers = answers if isinstance(answers, list) else [answers]
    texts = (", ".join(f"{float(x):g}" for x in (each if isinstance(each, tuple) else [each])) for each in answers)
    return [part.answer.grade(text).status == "correct" for part, text in zip(item.parts, texts, strict=False)]


@pytest.mark.parametrize("id", HONEST)
@pytest.mark.slow
def test_working_to_three_figures_is_marked_right(variants, id):
    assert [d for d, item in variants(id, VARIANTS) if not all(marks(item, HONEST[id](**by_hand(d))))] == []


@pytest.mark.parametrize(("id", "shortcut"), SHORTCUTS, ids=[id for id, _ in SHORTCUTS])
@pytest.mark.slow
def test_a_shortcut_is_marked_wrong(variants, id, shortcut):
    assert [d for d, item in variants(id, VARIANTS) if any(marks(item, shortcut(**d)))] == []


# Drawings that skip the idea being tested, and the mistake that each is told of, if it has a name.
SKETCHES = [
    ("variance-draw-mixture", lambda separation, **_: f"0 ± {separation * (2 / 3) ** 0.5}", None),
    ("ridge-draw-line", lambda sign, size, **_: f"{sign * size * 8 / 2}", None),
    ("dropout-mark-average", lambda positive, negative, **_: f"{max(positive + negative, 0)}", None),
    ("leapfrog-sketch-energy", lambda step, speed, **_: f"(30, {(step * speed) ** 2 / 8 * 2.4})", "leapfrog-drifts"),
]


@pytest.mark.parametrize(("id", "sketch", "mistake"), SKETCHES, ids=[id for id, *_ in SKETCHES])
def test_a_drawing_that_skips_the_idea_is_marked_wrong_and_told_why(variants, id, sketch, mistake):
    for d, item in variants(id, VARIANTS):
        verdict = item.answer.grade(sketch(**d))
        assert verdict.status in ("incorrect", "partial"), d
        assert verdict.mistake or any(f.feedback and f.feedback in verdict.message for f in item.answer.features), d
        assert mistake is None or verdict.mistake.name == mistake, d


def test_the_grid_alone_does_not_settle_its_race_with_the_search(variants, revealed):
    races = [
        (revealed(item)["grid_gap"], item.answer.key == "The even grid") for _, item in variants("search-against-grid")
    ]
    best_rule = max(sum((gap <= limit) == grid_won for gap, grid_won in races) for limit, _ in races)
    assert best_rule < 0.8 * len(races)
