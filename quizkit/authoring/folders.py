"""Which folders of exercises a server or a command uses. Both ask here, so they agree on what a quiz can name."""

from pathlib import Path

from quizkit.authoring.catalogue import SHIPPED
from quizkit.errors import Refused
from quizkit.switches import switch

SWITCH = "QUIZKIT_SHIPPED"


def shipped_too() -> bool:
    return switch(SWITCH, default=True)


def in_use(*own: Path) -> list[Path]:
    """The shipped exercises, unless they are switched off, and then the course's own."""
    if shipped_too():
        return [SHIPPED, *own]
    if not own:
        raise Refused(
            "Without the shipped topics there are no exercises. Name your own folder with --exercises or "
            "QUIZKIT_EXERCISES."
        )
    return list(own)
