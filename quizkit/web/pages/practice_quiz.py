"""A practice quiz: one question at a time, and then a review of them all."""

from quizkit.web.player import mount


def show() -> None:
    mount.show_own("practice-quiz")
