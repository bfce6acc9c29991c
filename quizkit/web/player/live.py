"""A live round as the JSON that static/live/types.js describes."""

from dataclasses import replace

import segno

from quizkit.course.live import running
from quizkit.course.live.running import Board
from quizkit.course.live.spread import Spread
from quizkit.course.live.voting import Own, Screen
from quizkit.course.work.cards import Card
from quizkit.web.player import Json, markup, scenes, shown

_PAUSE_PER_VOTER = 0.003  # seconds, so that the reveal reaches the whole hall before any phone asks for its verdict


def card(asked: Card) -> Json:
    """A vote is not asked for its confidence."""
    return shown.card(asked) | {"confidences": []}


def screen(current: Screen) -> Json:
    asked = card(current.card)
    reveal = asked["solution"] and asked["solution"]["reveal"]
    return {
        "round": current.round_id,
        **{name: getattr(current, name) for name in ("step", "phase", "ballot", "counts")},
        "card": asked,
        "scene": scenes.of_reveal(None, current.card, {}) if reveal and reveal["illustrated"] else None,
        "pause": current.voters * _PAUSE_PER_VOTER,
    }


def own(theirs: Own) -> Json:
    """Only what differs from the screen's card, since a whole hall asks at once."""
    whole, solution = shown.card(replace(theirs.card, figure=None)), theirs.card.solution
    return {
        "round": theirs.round_id,
        "person": theirs.card.person_id,
        "member": theirs.member,
        "ballots": theirs.ballots,
        "gaps": solution.gaps if solution else (),
        **{name: whole[name] for name in ("draft", "tries", "drawing")},
    }


def board(current: Board) -> Json:
    return {
        "round": current.round.id,
        **{name: getattr(current.round, name) for name in ("step", "phase", "ballot", "code")},
        "turnout": current.turnout,
        "queue": current.queue,
        "moves": running.moves(current.round),
    }


def qr_code(address: str) -> str:
    """As an image's `src`. The least error correction gives the largest squares, which a far phone needs."""
    return str(segno.make_qr(address, error="l").svg_data_uri(border=2, light="#fff", omitsize=True))


def spread(votes: Spread) -> Json:
    parts = [
        vars(part) | {"bars": [vars(bar) | {"label": markup.inline(bar.label)} for bar in part.bars]}
        for part in votes.parts
    ]
    return {"turnout": votes.turnout, "right": votes.right, "parts": parts}
