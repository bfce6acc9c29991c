"""Practice, one exercise after another. The address names the task, so a refresh brings it back as it was."""

from quizkit.web.player import mount


def show() -> None:
    mount.show_own("practice")
