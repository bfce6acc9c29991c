"""No change to the grammar may make a stored key unreadable, or give it another meaning.

released-keys.jsonl holds formulas that version 0.1.0 took as keys, each with the value that it then had at the first
sample point: the shipped templates' keys, every spelling that its tests read, and texts that students may no longer
type. Add to it, and never edit it.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from quizkit import Number, Part, Vector
from quizkit.answers import answer_from_data, check_parts
from tests.store.make_dump import FORMATS

LINES = (Path(__file__).parent / "released-keys.jsonl").read_text("utf-8").split("\n")[:-1]


@pytest.mark.parametrize("line", LINES, ids=range(len(LINES)))
def test_a_released_formula_keeps_its_value_and_is_shown_as_a_student_may_type_it(line):
    group = json.loads(line)
    for key, value in group["keys"].items():
        answer = answer_from_data({"kind": "expression", "key": key, "variables": group["variables"], "mistakes": []})
        assert f"{answer._key_values[0]:.12g}" == value, key
        assert answer.grade(answer.shown_key).status == "correct", key


@pytest.mark.parametrize("dump", sorted(FORMATS.glob("*.sql")), ids=lambda dump: dump.stem)
def test_every_part_in_a_stored_format_opens_unchanged_and_accepts_its_key(dump):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump.read_text("utf-8"))
        snapshots = [json.loads(content) for (content,) in connection.execute("SELECT content FROM snapshots")]
    assert snapshots
    for snapshot in snapshots:
        stored = snapshot["item"]["parts"]
        parts = list(map(Part.from_data, stored))
        check_parts(parts)
        assert [part.to_data() for part in parts] == stored
        assert {part.answer.grade(part.answer.shown_key).status for part in parts} == {"correct"}


def test_an_authors_text_is_never_in_doubt():
    assert [Number(key).key for key in ("0.5(4)", "1/5*10^6", "2 (200%)")] == [2, 200_000, 4]
    first = Part("a", "", Number(4))
    check_parts([first, Part("b", "", Number(2000), carried="a/2*10^3")])
    check_parts([first, Part("b", "", Vector([20, 0.5, 4]), carried="20, 50%, a")])
