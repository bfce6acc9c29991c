"""One attempt at an assigned quiz: its questions while it is open, and its review afterwards."""

from quizkit.web.player import mount


def show() -> None:
    mount.show_own("attempt")
