"""A Gaussian process fitted to a few noisy points, and how sure it is between and beyond them."""

from collections.abc import Sequence

import numpy as np

from quizkit import Figure, Line, Points, Readout, Rule, Scene, Slider, illustration, num, table
from quizkit.numerics import gaussian_process

from ._shared import band, changed_fit

X = [0.1, 0.3, 0.5, 0.7, 0.9]
AT = 0.4
RANGE = np.linspace(0, 1, 101)


def _truth(x: Sequence[float]) -> list[float]:
    return [float(np.sin(2 * np.pi * each)) for each in x]


@illustration(
    "gaussian-process",
    setup=r"""
        We measure the curve $\sin(2\pi x)$ at five places, with simulated noise. A Gaussian process then guesses the
        rest. It uses the RBF kernel, which expects a smooth curve.
    """,
    controls=[
        Slider("length_scale", "Length-scale", 0.05, 1.2, default=0.3, step=0.05),
        Slider("noise_variance", "Noise variance", 0.001, 0.5, default=0.01, step=0.001, log=True),
    ],
)
def five_points(length_scale: float, noise_variance: float) -> Scene:
    y = list(_truth(X) + np.random.default_rng(1401).normal(0, 0.1, len(X)))
    means, sds = changed_fit(X, y, RANGE, length_scale, noise_variance)
    (mean,), (sd,) = changed_fit(X, y, AT, length_scale, noise_variance)
    (truth,) = _truth([AT])
    kernel = gaussian_process.rbf(np.subtract(X, AT), length_scale=length_scale)
    # The mean is linear in the responses, so fitting one response of 1 among zeros gives that point's weight.
    weights = [changed_fit(X, list(unit), AT, length_scale, noise_variance)[0][0] for unit in np.eye(len(X))]
    rows = [
        [f"${each:.3f}$".replace("-0.000", "0.000") for each in row] for row in zip(y, kernel, weights, strict=True)
    ]
    fit = Figure(
        "The fit and its band",
        [
            *band(RANGE, means, sds),
            Line(RANGE, _truth(list(RANGE)), label="True curve"),
            Points(X, y, label="Observations"),
            Rule(x=AT),
        ],
        x_label="Input x",
        y_label="Response",
        y_range=(-2.5, 2.5),
        description=f"At x = {AT} the fit is {mean:.3f} ± {2 * sd:.3f}, and the true curve is at {truth:.3f}.",
    )
    spread = Figure(
        "How unsure the fit is",
        [
            Line(RANGE, sds, label="Sd of the curve"),
            Points([AT], [sd], label=f"At x = {AT}", highlight=True),
            Points(X, changed_fit(X, y, np.array(X), length_scale, noise_variance)[1], label="At the observations"),
        ],
        x_label="Input x",
        y_label="Standard deviation",
        y_range=(0, sds.max() * 1.1),
        description=f"From x = 0 to 1 the standard deviation lies between {sds.min():.3f} and {sds.max():.3f}.",
    )
    return Scene(
        readouts=[
            Readout("mean", f"Mean at x = {AT}", mean),
            Readout("truth", "True value there", truth),
            Readout("sd", "Sd there", sd),
            Readout("largest_sd", "Largest sd, 0 to 1", sds.max()),
        ],
        figures=[fit, spread],
        summary=f"""
            At $x = {AT}$ the data take the standard deviation from the prior's $1$ to ${num(sd, 3)}$. The true value
            lies {"inside" if abs(mean - truth) <= 2 * sd else "outside"} the band of two standard deviations.
        """,
        calculation=rf"""
            At $x = {AT}$, observation $i$ has a kernel value $k_i$ and gets a weight $w_i$, where
            $\mathbf{{w}} = (K + \sigma^2 I)^{{-1}} \mathbf{{k}}$.

            {table(["$x_i$", "$y_i$", "$k_i$", "$w_i$"], [[x, *row] for x, row in zip(X, rows, strict=True)])}

            With unrounded values,

            $$\mu = \sum_i w_i y_i \approx {num(mean)}$$

            $$s^2 = 1 - \sum_i w_i k_i \approx {num(sd**2)}$$

            The root of that is $s \approx {num(sd)}$. The responses play no part in it.
        """,
    )


@illustration(
    "gaussian-process-change",
    setup="The same observed inputs, before and after the model or the responses are changed.",
    controls=[
        Slider("length_factor", "Multiply the length-scale by", 0.25, 4, default=2, step=0.25),
        Slider("noise_factor", "Multiply the noise variance by", 0.25, 4, default=1, step=0.25),
        Slider("response_factor", "Multiply the responses by", 0.25, 4, default=1, step=0.25),
    ],
)
def changed_model(
    x: Sequence[float] = (0.2,),
    y: Sequence[float] = (1,),
    at: float = 0.5,
    length_scale: float = 0.3,
    noise_variance: float = 0.1,
    **factors: float,
) -> Scene:
    fits, values = {}, {}
    for label, change in {"Before": {}, "After": factors}.items():
        fits[label] = changed_fit(x, y, RANGE, length_scale, noise_variance, **change)
        values[label] = [each[0] for each in changed_fit(x, y, at, length_scale, noise_variance, **change)]
    (old_mean, old_sd), (new_mean, new_sd) = values.values()
    moved = [float(each) * factors["response_factor"] for each in y]
    curves = Figure(
        "The mean, and its band of ± 2 sd",
        [
            *(mark for label, fit in fits.items() for mark in band(RANGE, *fit, label)),
            Points(x, y, label="Before"),
            Points(x, moved, label="After"),
            Rule(x=at),
        ],
        x_label="Input x",
        y_label="Response",
        description=f"At x = {num(at)} the mean is {old_mean:.3f} before the change and {new_mean:.3f} after it.",
    )
    spread = Figure(
        "How unsure the fit is",
        [*(Line(RANGE, sds, label=label) for label, (_, sds) in fits.items()), Rule(x=at)],
        x_label="Input x",
        y_label="Standard deviation",
        y_range=(0, 1.05),
        description=f"At x = {num(at)} the standard deviation is {old_sd:.3f} before and {new_sd:.3f} after.",
    )
    return Scene(
        readouts=[
            Readout("sd_before", f"Sd at x = {num(at)}, before", old_sd),
            Readout("sd_after", "Sd there, after", new_sd),
            Readout("mean_before", "Mean there, before", old_mean),
            Readout("mean_after", "Mean there, after", new_mean),
        ],
        figures=[spread, curves],
        summary=f"""
            At $x = {num(at)}$ the standard deviation is ${num(old_sd, 3)}$ before and ${num(new_sd, 3)}$ after. The
            length-scale and the noise can move it; the responses move only the mean.
        """,
        calculation=table(
            ["Quantity", "Before", "After"],
            [
                ["Length-scale", length_scale, length_scale * factors["length_factor"]],
                ["Noise variance", noise_variance, noise_variance * factors["noise_factor"]],
                ["Variance the data remove", 1 - old_sd**2, 1 - new_sd**2],
                ["Variance left", old_sd**2, new_sd**2],
            ],
        ),
    )
