"""A mixture's variance, split into noise within models and disagreement between them."""

from collections.abc import Sequence
from fractions import Fraction

from quizkit import Figure, Readout, Scene, Slider, equals, illustration, num
from quizkit.numerics import variance
from quizkit.numerics.exact import exact

from ._figures import changed, mixture, models, predictions, stacks, with_share
from ._shared import moved, spaced


@illustration(
    "total-variance",
    setup="""
        Three models each predict a bell curve of the same width, centred on $-s$, $0$ and $s$. We give them equal
        weights, and split the spread of their mixture into noise and disagreement.
    """,
    controls=[
        Slider("noise", "Noise standard deviation", 0, 2.5, default=1, step=0.05),
        Slider("separation", "Separation s", 0, 2, default=2, step=0.1),
    ],
)
def three_models(noise: float, separation: float) -> Scene:
    sd, s = exact(noise), exact(separation)
    means = spaced(0, s)
    split = variance.split(means, noise_variance=sd**2)
    curves = Figure(
        "Three models and their mixture",
        [
            mixture(means, sd, "Mixture", 1 / 3 if s else 1),
            *([models(means, sd, "Each model × 1/3", share=1 / 3)] if sd else []),
        ],
        x_label="Predicted value",
        y_label="Density" if sd else "Probability",
        x_range=(-8, 8),
        description=f"Models {num(s)} apart with noise {num(sd)} mix to a standard deviation of {num(split.sd, 3)}.",
    )
    splits = {
        num(each) + ("\n(this setting)" if each == s else ""): variance.split(spaced(0, each), noise_variance=sd**2)
        for each in sorted({*map(Fraction, range(3)), s})
    }
    if split.share is None:
        summary = "With no noise and no disagreement the prediction is certain: there is no variance to share out."
    else:
        summary = (
            f"Disagreement between the models makes up {float(split.share):.1%} of the total variance, "
            f"and noise {float(1 - split.share):.1%}."
        )
    return Scene(
        readouts=[
            Readout("within", "Within models", split.within),
            Readout("between", "Between models", split.between),
            Readout("total", "Total variance", split.total),
            Readout("share", "Share between", split.share),
        ],
        figures=[curves, stacks(splits, "Separation s")],
        summary=summary,
        calculation=rf"""
            $$\text{{within}} = {num(sd)}^2 {equals(split.within)}$$

            The means average 0, so their variance is their mean square:

            $$\text{{between}} = \frac{{{num(s)}^2 + 0 + {num(s)}^2}}{{3}} {equals(split.between)}$$

            $$\text{{total}} = \text{{within}} + \text{{between}} {equals(split.total)}$$

            Take the square root last: the mixture's standard deviation is ${num(split.sd)}$.
        """,
    )


def _sum(name: str, split: variance.Split) -> str:
    return rf"$$\text{{{name}}}: {num(split.within)} + {num(split.between)} {equals(split.total)}$$"


@illustration(
    "total-variance-change",
    setup="The same three models, before and after their means and their noise are changed.",
    controls=[
        Slider("spread", "Multiply the means' gaps by", 0, 3, default=2, step=0.5),
        Slider("noise_factor", "Multiply the noise sd by", 0, 3, default=1, step=0.5),
        Slider("shift", "Add to every mean", 0, 5, default=0),
    ],
)
def changed_models(
    spread: float, noise_factor: float, shift: int, means: Sequence[float] = (-2, 0, 2), noise: float = 1
) -> Scene:
    old_means, old_sd = [exact(mean) for mean in means], exact(noise)
    new_means, new_sd = moved(old_means, exact(spread), shift), old_sd * exact(noise_factor)
    before = variance.split(old_means, noise_variance=old_sd**2)
    after = variance.split(new_means, noise_variance=new_sd**2)
    curves = predictions(
        "The ensemble's prediction",
        [mixture(old_means, old_sd, "Before"), changed(new_means, new_sd, old_sd)],
        f"The standard deviation is {num(before.sd, 3)} before and {num(after.sd, 3)} after.",
    )
    return Scene(
        readouts=[
            Readout("within", "Within, after", after.within),
            Readout("between", "Between, after", after.between),
            Readout("share_before", "Share between, before", before.share),
            Readout("share_after", "Share between, after", after.share),
        ],
        figures=[stacks(with_share("Before", before) | with_share("After", after)), curves],
        summary=f"""
            The variance between models is multiplied by {num(exact(spread) ** 2)}, and the variance within
            them by {num(exact(noise_factor) ** 2)}. Adding the same amount to every mean changes neither.
        """,
        calculation=f"""
            The total is within plus between.

            {_sum("before", before)}

            {_sum("after", after)}
        """,
    )
