import secrets
from random import Random

import pytest

from quizkit.authoring.catalogue import SHIPPED, Catalogue

pytest_plugins = ["tests.support.databases", "tests.support.course", "tests.support.browser"]

# Fixtures that make a test slow: a browser, PostgreSQL, variants of every template, and the demo's whole class.
_COSTLY = {"browser", "postgres", "sample", "simulated"}


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue.load([SHIPPED])


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A test meets the same variants on every run."""
    secrets.randbits = Random(item.nodeid).getrandbits


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One student's way through the pages stays among the quick tests."""
    for item in items:
        if _COSTLY & set(item.fixturenames) and item.nodeid.partition("::")[0] != "tests/browser/test_practice.py":
            item.add_marker(pytest.mark.slow)
