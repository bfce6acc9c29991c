import pytest

from quizkit import switches


@pytest.mark.parametrize("value", ["off", "OFF", "off ", " no", "0\r"])
def test_every_way_in_is_closed_by_the_same_words(monkeypatch, value):
    for name in ("GUESTS", "PASSWORDS", "SIGN_UP"):
        monkeypatch.setenv(f"QUIZKIT_{name}", value)
    assert switches.ways_in() == {"guests": False, "passwords": False, "sign_up": False}


def test_an_unknown_word_leaves_guests_on(monkeypatch):
    monkeypatch.setenv("QUIZKIT_GUESTS", "allowed")
    assert switches.ways_in()["guests"]
