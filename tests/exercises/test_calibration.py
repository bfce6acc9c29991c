import re
from fractions import Fraction

import numpy as np
import pytest


def scores(forecasts, outcomes, bins):
    """ECE from a histogram of signed errors, and the Brier score from a norm."""
    p = np.array(forecasts, dtype=float)
    errors = np.array(outcomes) - p
    sums, _ = np.histogram(p, np.arange(bins + 1) / bins, weights=errors)
    return np.abs(sums).sum() / len(p), np.linalg.norm(errors) ** 2 / len(p)


def records(d):
    return [[d[f"{name}_{at}"] for at in range(1, 5)] for name in ("forecast", "outcome")]


def events(count, total):
    return [1] * count + [0] * (total - count)


@pytest.mark.parametrize("copies", [1, 5])
def test_reference_readouts(readouts, copies):
    expected = {"ece": Fraction(1, 5), "brier": Fraction(6, 25), "accuracy": Fraction(7, 10)}
    assert readouts("calibration", copies=copies) == {"records": 10 * copies, **expected}


def test_more_bins(variants, revealed, change):
    for d, item in variants("calibration-more-bins"):
        old, new = (scores(*records(d), bins)[0] for bins in (2, 3))
        assert item.answer.key == change(old, new)
        assert [revealed(item)[name] for name in ("ece_before", "ece_after")] == pytest.approx([old, new])


def test_more_records(variants, revealed, change):
    for d, item in variants("calibration-more-records"):
        before = events(d["k"], d["n"])
        after = before + {"copies": before, "event": [1], "non-event": [0]}[d["added"]]
        old, new = (scores([d["forecast"]] * len(outcomes), outcomes, 1)[0] for outcomes in (before, after))
        assert item.answer.key == change(old, new)
        assert [revealed(item)[name] for name in ("ece_before", "ece_after")] == pytest.approx([old, new])


def test_which_score(variants, revealed):
    options = {(1, 0): "Only the ECE changes", (1, 1): "Both scores change", (0, 0): "Neither score changes"}
    for d, item in variants("calibration-which-score", 80):
        forecasts, outcomes = records(d)
        old, copies = scores(forecasts, outcomes, 2), d.get("copies", 1)
        if "flip" in d:
            outcomes[d["flip"] - 1] ^= 1
        new = scores(forecasts * copies, outcomes * copies, d.get("bins", 2))
        assert item.answer.key == options[tuple(~np.isclose(old, new))]
        assert [revealed(item)[name] for name in ("ece_after", "brier_after")] == pytest.approx(new)


def test_two_bins(variants):
    for d, item in variants("calibration-two-bins"):
        forecasts, outcomes = [d["p"]] * d["n"] + [d["q"]] * d["m"], events(d["j"], d["n"]) + events(d["k"], d["m"])
        assert item.answer.key == pytest.approx(scores(forecasts, outcomes, 2)[0])


def test_brier(variants):
    for d, item in variants("calibration-brier"):
        assert item.answer.key == pytest.approx(scores(*records(d), 1)[1])


def test_which_bin(variants):
    for d, item in variants("calibration-which-bin", 80):
        printed = float(item.prompt.split("$")[-2])
        counts, _ = np.histogram([printed], np.arange(d["bins"] + 1) / d["bins"])
        assert item.answer.key == counts.argmax() + 1


def test_reading_the_diagram(variants, keys):
    for _, item in variants("calibration-read-diagram"):
        records, forecast = map(float, re.search(r"of (\d+) records with a forecast of \$(.+)\$", item.prompt).groups())
        points = item.figure.to_data()["marks"][1]
        height = points["y"][points["x"].index(forecast)]
        assert keys(item) == [pytest.approx(height * records), "Too high" if height < forecast else "Too low"]


def test_the_useless_forecaster_record_by_record(variants, keys, columns):
    for _, item in variants("calibration-useless-forecaster"):
        sizes, events, *models = columns(item)
        outcomes = np.concatenate([np.arange(size) < count for size, count in zip(sizes, events, strict=True)])
        forecasts = [np.repeat(says, list(map(int, sizes))) for says in models]
        eces = [np.mean([abs(outcomes[each == p].mean() - p) for p in each]) for each in forecasts]
        briers = [np.mean((each - outcomes) ** 2) for each in forecasts]
        assert keys(item) == pytest.approx([*eces, *briers])
        assert eces[0] < eces[1] and briers[0] > briers[1]
