import pytest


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
