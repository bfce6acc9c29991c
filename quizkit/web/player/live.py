"""A live round as the JSON that static/live/types.js describes."""

from dataclasses import replace

import segno

from quizkit.course.live import running
from quizkit.course.live.running import Board
from quizkit.course.live.spread import Spread
from quizkit.course.live.voting import Own, Screen
from quizkit.course.work.cards import Card
from quizkit.web.player import markup, scenes, shown
from quizkit.web.player.shown import Json

_PAUSE_PER_VOTER = 0.003  # seconds. The reveal reaches the whole hall before any phone asks for its verdict.


def card(asked: Card) -> Json:
    return shown.card(asked) | {"confidences": []}


def screen(now: Screen) -> Json:
    facts = {"round": now.round_id, "step": now.step, "phase": now.phase, "ballot": now.ballot, "counts": now.counts}
    asked = card(now.card)
    reveal = asked["solution"] and asked["solution"]["reveal"]
    scene = scenes.of_reveal(None, now.card, {}) if reveal and reveal["illustrated"] else None
    return facts | {"card": asked, "scene": scene, "pause": now.voters * _PAUSE_PER_VOTER}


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


def board(now: Board) -> Json:
    facts = {name: getattr(now.round, name) for name in ("step", "phase", "ballot", "code")}
    return facts | {
        "round": now.round.id,
        "turnout": now.turnout,
        "queue": now.queue,
        "moves": running.moves(now.round),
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
