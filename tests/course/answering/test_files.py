"""Pictures and data sets are frozen with the variant, and stored once."""

import pytest

from quizkit.course.corrections import regrading
from quizkit.course.work import cards, files
from quizkit.store import tables

SOURCE = """from quizkit import DataSet, Item, Number, Picture, template

PLOT = Picture("plot.svg", description="A plot.")

@template("filed", topic="sums")
def filed(draw):
    n = draw.integer("n", 1, 10**9)
    return Item("Double it.", Number(2 * n), files=[PLOT, DataSet("n.csv", {"n": [n]})])
"""
PLOT = b'<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture
def exercises(exercises):
    (exercises / "plot.svg").write_bytes(PLOT)
    (exercises / "filed.py").write_text(SOURCE)
    return exercises


def test_files_outlive_their_folder_and_a_regrade_will_not_swap_them(school, campus, exercises):
    def contents(student, task_id):
        return [files.content(campus, file) for file in cards.own(campus, student, task_id).files]

    def skipped():
        preview = regrading.preview(campus, school.teacher, school.stats.id, regrading.Regrade())
        return str(list(preview.effects.skipped))

    task_id = school.practise(school.ana, "filed", "right")
    school.sit(school.ben, school.quiz("filed"), "right")
    given = [PLOT, f"n\r\n{school.task(task_id).variant.draws['n']}\r\n".encode()]
    assert (contents(school.ana, task_id), len(school.rows(tables.files)), skipped()) == (given, 3, "[]")

    (exercises / "filed.py").write_text(SOURCE.replace("[n]", "[n, n]"))
    assert "The data set is not what the student saw" in skipped()
    (exercises / "plot.svg").write_bytes(PLOT + b"\n")
    assert "The picture is not what the student saw" in skipped()
    assert contents(school.ben, school.practise(school.ben, "filed"))[0] == PLOT + b"\n"

    for name in ("plot.svg", "filed.py"):
        (exercises / name).unlink()
    assert contents(school.ana, task_id) == given
