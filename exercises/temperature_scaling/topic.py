"""The topic's place in the course, and what students read about it."""

import numpy as np

from quizkit import Figure, Line, topic

LEAD = np.linspace(-6, 6, 41)
PICTURE = Figure(
    "With two classes, how a lead becomes a probability",
    [Line(LEAD, 1 / (1 + np.exp(-LEAD / t)), label=f"T = {t:g}") for t in (1, 3, 0.4)],
    x_label="One logit minus the other",
    y_label="Probability",
    description=(
        "Three S-shaped curves cross at a probability of one half. The higher the temperature, the flatter the curve."
    ),
)

topic(
    "temperature-scaling",
    title="Temperature scaling",
    order=10,
    unit="How far to trust a prediction",
    question="Can one number cure a classifier's overconfidence?",
    primer="""
        A classifier gives each class a raw score, called a **logit**. The **softmax** function turns the logits into
        probabilities: it raises $e$ to the power of each, and divides by the total. Neural networks are often
        **overconfident**, saying 99% when they are right 80% of the time.

        **Temperature scaling** divides every logit by one positive number, $T$, before the softmax. At $T = 1$ nothing
        changes. You choose $T$ on held-out cases, to get the lowest **log loss**: the average of minus the log of the
        probability given to the right class.
    """,
    picture=PICTURE,
    summary="""
        - A temperature above 1 evens the probabilities out. One below 1 makes them more extreme.
        - The classes keep their order, so accuracy never changes.
        - An overconfident model usually needs $T$ above 1. Choose it on cases that the model was not trained on.
    """,
    equations=[
        r"p_k = \frac{e^{z_k / T}}{\sum_j e^{z_j / T}}",
        r"\text{log loss} = -\frac{1}{n} \sum_i \ln p_{i, y_i}",
    ],
    symbols={
        "z_k, p_k": "the logit (raw score) of class $k$, and its probability",
        "T": "the temperature: above 1 it evens the probabilities out, and below 1 it sharpens them",
        "n": "the number of cases",
        "p_{i, y_i}": "the probability that case $i$ gives to its true class",
    },
    holds="""
        A positive temperature keeps the classes in order, so accuracy cannot change. One temperature helps only if the
        logits are too large, or too small, by about the same factor in every case. A model that is overconfident on
        average usually needs a temperature above 1, but not always. If it gets every case right, a lower temperature
        always scores better, so none is best. Fitting and scoring on the same cases, as here, is a shortcut: in
        practice, fit on held-out cases and score on others.
    """,
    matters="""
        This is the same operation as a language model's sampling temperature. There, a higher temperature gives more
        varied text. Here, it is chosen so that the model's stated confidence matches how often it is right.
    """,
)
