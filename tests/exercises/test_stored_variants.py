"""Variants that students were given by commit e0d9b2c can still be regraded.

Each line of stored_draws.jsonl was recorded there: the draws, the keys, and a digest of what was asked.
"""

import hashlib
import json
from pathlib import Path

import pytest

from quizkit.answers import Status
from quizkit.authoring.plain import from_plain

STORED = list(map(json.loads, Path(__file__).with_name("stored_draws.jsonl").read_text("utf-8").splitlines()))

# Their prompts were unclear. A regrade leaves their earlier tasks as they were marked, and says so.
REWORDED = {"conformal-rank", "leapfrog-stability"}


def face(item, figure):
    """A digest of what a regrade compares: the prompt, the parts, the options and the figure."""
    parts = [[part.prompt, part.answer.kind, sorted(getattr(part.answer, "options", []))] for part in item.parts]
    asked = json.dumps([item.prompt, parts, figure and figure.to_data()], sort_keys=True)
    return hashlib.sha256(asked.encode()).hexdigest()[:12]


@pytest.fixture(scope="module")
def replayed(catalogue):
    def item(stored):
        draws = {name: from_plain(value) for name, value in stored["draws"].items()}
        return catalogue.template(stored["template"]).replay(draws).item

    return [(stored, item(stored)) for stored in STORED]


def test_stored_draws_replay_and_their_keys_are_still_right(replayed):
    assert len({stored["template"] for stored, _ in replayed}) == 75
    for stored, item in replayed:
        for part, key in zip(item.parts, stored["keys"], strict=True):
            assert part.answer.grade(key).status is Status.CORRECT, stored


def test_stored_draws_give_the_question_that_the_student_saw(replayed):
    """A figure may have been added since."""
    faces = [(stored, {face(item, item.figure), face(item, None)}) for stored, item in replayed]
    assert {stored["template"] for stored, now in faces if stored["face"] not in now} == REWORDED
