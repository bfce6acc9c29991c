import pytest

from quizkit.lms.lti import signatures
from tests.support.lms import Loopback, StandIn


@pytest.fixture
def unregistered(campus, monkeypatch):
    monkeypatch.setattr(signatures, "_known", {})  # a later test's server may get the same port
    lms = StandIn(campus)
    yield lms
    lms.close()


@pytest.fixture
def lms(unregistered):
    return unregistered.register()


@pytest.fixture
def elsewhere():
    """A host that is not registered, and so must hear nothing."""
    server = Loopback()
    yield server
    server.close()
    assert server.asked == []
