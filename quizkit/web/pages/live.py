"""A live round, on a phone in the hall."""

from quizkit.web.player import mount


def show() -> None:
    mount.show("hall")
