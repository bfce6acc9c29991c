import pytest

from quizkit.authoring.catalogue import SHIPPED, Catalogue

pytest_plugins = ["tests.support.databases", "tests.support.course", "tests.support.browser"]


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue.load([SHIPPED])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Starting a browser or PostgreSQL is what takes the time. One student's way through the pages stays quick."""
    for item in items:
        if {"browser", "postgres"} & set(item.fixturenames) and item.path.name != "test_practice.py":
            item.add_marker(pytest.mark.slow)
