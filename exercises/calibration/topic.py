"""The topic's place in the course, and what students read about it."""

from quizkit import Bars, Figure, Line, topic

FORECASTS, HAPPENED = [0.1, 0.3, 0.5, 0.7, 0.9], [0.2, 0.35, 0.45, 0.55, 0.65]
PICTURE = Figure(
    "A reliability diagram of an invented forecaster",
    [Bars(FORECASTS, HAPPENED, width=0.17, label="This forecaster"), Line([0, 1], [0, 1], label="Perfect calibration")],
    x_label="Forecast",
    y_label="How often it happened",
    description="Five bars rise more slowly than the diagonal. Forecasts of 0.9 come true only 65% of the time.",
)

topic(
    "calibration",
    title="Calibration error",
    order=9,
    unit="How far to trust a prediction",
    question="When a model says 80%, does the event happen 80% of the time?",
    primer="""
        A forecaster is **calibrated** if, of all the times it says 80%, the event happens about 80% of the time, and
        likewise for every other figure. To check, sort the forecasts into **bins**. In each, compare the mean forecast
        with how often the event happened. A plot of the two is a **reliability diagram**.

        The **expected calibration error (ECE)** is the average gap, with each bin weighted by its share of the
        forecasts. The **Brier score** needs no bins: it is the mean squared difference between forecast and outcome (1
        or 0). For both, lower is better.
    """,
    picture=PICTURE,
    summary="""
        - A calibrated forecaster lies on the diagonal of the reliability diagram.
        - ECE depends on the bins, since errors in opposite directions cancel inside one.
        - Calibrated does not mean useful. Always forecasting the overall rate has an ECE of 0, and the Brier score
          shows what that lacks.
    """,
    equations=[
        r"\text{ECE} = \sum_b \frac{n_b}{n}\, \lvert \bar y_b - \bar p_b \rvert",
        r"\text{Brier} = \frac{1}{n} \sum_i (p_i - y_i)^2",
    ],
    symbols={
        "p_i, y_i": "a record's forecast, and its outcome: 1 if the event happened and 0 if not",
        "n, n_b": "the number of records in all, and in bin $b$",
        r"\bar p_b, \bar y_b": "the mean forecast in bin $b$, and the observed frequency of events there",
        r"\text{ECE}": "the expected calibration error",
    },
    holds="""
        Bins are of equal width. Each holds its left edge, the last also holds 1, and empty bins are skipped. ECE
        depends on the bins: splitting existing bins never lowers it, but another bin count can move it either way. With
        few records, ECE is unreliable and tends to be too high. Copying the records does not help, since a copy tells
        you nothing new.
    """,
    matters="""
        A language model's stated probability is only useful, say for deciding when to ask a person, if answers given
        at 80% are right about 80% of the time. A reported ECE means little without its bins and its number of records.
    """,
)
