import re

import pytest

from quizkit import Choice


@pytest.fixture(scope="session")
def sample(catalogue):
    """A dozen variants of every template."""
    return [template.variant(seed) for template in catalogue.templates.values() for seed in range(12)]


@pytest.fixture
def variants(catalogue):
    """The draws and the item of a template's first variants."""

    def first(id, count=40):
        return [(variant.draws, variant.item) for variant in map(catalogue.template(id).variant, range(count))]

    return first


@pytest.fixture
def readouts(catalogue):
    """An illustration's readouts by name, at these settings."""

    def at(id, /, **settings):
        return {readout.name: readout.value for readout in catalogue.illustration(id).scene(settings).readouts}

    return at


@pytest.fixture
def revealed(readouts):
    """The readouts that follow a prediction whose reveal names its illustration."""
    return lambda item: readouts(item.reveal.illustration, **item.reveal.settings)


@pytest.fixture
def change():
    """The option that describes a move from one number to another."""

    def option(old, new):
        return "It stays the same" if abs(new - old) < 1e-9 else "It rises" if new > old else "It falls"

    return option


@pytest.fixture
def keys():
    """An item's keys, part by part, with each number as a float."""

    def plain(answer):
        if isinstance(answer, Choice):
            return [answer.key]
        return [float(target.value) for target in answer.targets]

    return lambda item: [key for part in item.parts for key in plain(part.answer)]


@pytest.fixture
def columns():
    """The numbers in the table of an item's prompt, column by column, as a student reads them."""

    def read(item):
        rows = [re.findall(r"\| \$(-?[\d.]+)\$", line) for line in item.prompt.splitlines()]
        return [list(map(float, column)) for column in zip(*filter(None, rows), strict=True)]

    return read
