"""Match a practice in deep learning with its Bayesian reading."""

from typing import NamedTuple

from quizkit import Choice, Draw, Item, Mistake, template


class Practice(NamedTuple):
    reading: str
    sign: str  # how to know it, for a student who picks it wrongly
    explanation: str
    examples: tuple[str, ...]


PRACTICES = {
    "weight-decay": Practice(
        "A normal prior on each weight",
        "A normal prior shows up as a penalty on squared weights, which pulls each of them toward 0.",
        """This amounts to a penalty on the squared weights. The negative log of a normal density with mean 0 is also a
        multiple of the squared weight, plus a constant. So the weights with the least penalized loss are the most
        probable ones (the MAP estimate) under a normal prior.""",
        (
            "adds a multiple of the sum of the squared weights to a classifier's negative log likelihood",
            "trains with plain gradient descent, and also shrinks every weight by the same small fraction at each step",
            "fine-tunes a reward model with an L2 penalty in its loss",
            "fits a network's last layer by ridge regression",
        ),
    ),
    "dropout": Practice(
        "A rough average over many models",
        "An average over models needs many different networks, such as those made by random masks.",
        """This is dropout. Each random mask leaves a thinner network, and a prediction combines many of them, as a
        Bayesian prediction averages over models. The match is rough, because the masks' probabilities are fixed in
        advance: they are not a posterior learned from the data.""",
        (
            "sets a random half of a network's hidden units to 0 at each training step",
            "leaves random masking of units switched on at test time, and pools the outputs of 50 passes",
            "trains with units switched off at random, then predicts in one pass with the activations scaled down",
            "draws a fresh random mask over a layer's activations for every training case",
        ),
    ),
    "weight-sharing": Practice(
        "A prior that forces some weights to be equal",
        "Such a prior shows up as one set of weights that is used in several places.",
        """This is weight sharing. Imagine a larger network with separate weights in each place. Sharing acts like a
        prior which gives probability 0 to every network whose copies differ, so no amount of data can pull the copies
        apart.""",
        (
            "slides one small filter across an image, in place of a fully connected layer",
            "uses one matrix for both the input and the output embeddings of a language model",
            "applies the same recurrent cell at every position of a sequence",
            "passes both sentences of a pair through a single network before comparing them",
        ),
    ),
    "encoder": Practice(
        "An approximate posterior over a hidden variable",
        "That needs a distribution over a hidden code, which depends on the input that was seen.",
        """This is the encoder of a variational autoencoder (VAE). The true posterior of the hidden code, given an
        input, is too hard to compute. So the encoder outputs a simpler distribution in its place, and training moves
        that distribution toward the true posterior.""",
        (
            "trains a variational autoencoder, whose encoder gives each image a mean and a variance for its code",
            "trains a network to output a distribution over the codes from which a decoder could have made a sentence",
            "fits an encoder to maximize a fixed decoder's expected log likelihood, less a KL term on the codes",
            "uses a trained encoder to say which codes of a generative model are plausible for a new recording",
        ),
    ),
}


@template("bayesian-reading", topic="deep-learning-as-bayes", difficulty=2)
def bayesian_reading(draw: Draw) -> Item:
    """The Bayesian idea behind a practice."""
    practice = PRACTICES[draw.outcome(PRACTICES)]
    example = practice.examples[draw.integer("example", 0, len(practice.examples) - 1)]
    others = {name: other for name, other in PRACTICES.items() if other is not practice}
    return Item(
        prompt=f"""
            A team {example}.

            Which Bayesian idea does this practice correspond to most closely?
        """,
        answer=Choice(
            practice.reading,
            [each.reading for each in PRACTICES.values()],
            mistakes=[Mistake(f"reads-as-{name}", other.reading, other.sign) for name, other in others.items()],
        ),
        hints=[
            "Does the practice say which weights are plausible, combine several networks, or infer something unseen?",
            "A prior may merely favour some weights, or rule others out altogether.",
        ],
        solution=practice.explanation,
    )
