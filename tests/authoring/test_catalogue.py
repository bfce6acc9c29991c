import pytest

from quizkit.authoring.catalogue import Catalogue, NotInCatalogue, Shelf
from quizkit.authoring.illustration import SettingError

SOUND = 'return Item(f"{a} times {b}?", Number(a * b))'


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("x = 1\ndef broken(:\n", 3, "SyntaxError"),
        ("x = 1\n\nimport no_such_thing\n", 4, "no_such_thing"),
        ("import question\n", 2, "from .question import"),
        ("raise SystemExit(1)\n", 2, "SystemExit"),
        ('@template("two words", topic="t")\ndef f(draw): ...\n', 2, "cannot be an id"),
        ('@template("x", topic="t", kind="guess")\ndef f(draw): ...\n', 2, "'predict' or 'check'"),
        ('@template("x", topic="t", difficulty="easy")\ndef f(draw): ...\n', 2, "from 1 to 5"),
        ('@template("x", topic="t", waive=["slow"])\ndef f(draw): ...\n', 2, "its reason"),
        ('@template("x", topic="t")\ndef f(draw): ...\n1 / 0\n', 4, "ZeroDivisionError"),
    ],
)
def test_a_file_that_fails_is_named_with_its_line_and_the_rest_load(write, write_template, source, line, words):
    write_template(SOUND)
    broken = write(source, "broken.py")
    catalogue = Catalogue.load([broken.parent])
    [problem] = catalogue.problems
    assert (problem.code, problem.location.file, problem.location.line) == ("load-error", broken, line)
    assert words in problem.message
    assert list(catalogue.templates) == ["question"]


def test_a_duplicate_id_names_both_places_and_the_first_stands(write, write_template, tmp_path):
    first = write_template(SOUND)
    second = write('x = 1\n@template("question", topic="other")\ndef f(draw): ...\n', "second.py")
    catalogue = Catalogue.load([tmp_path])
    [problem] = catalogue.problems
    assert (problem.code, str(problem.location)) == ("duplicate-id", f"{second}:3")
    assert f"{first}:2" in problem.message
    assert catalogue.template("question").topic == "sums"


def test_a_file_that_is_imported_or_named_twice_is_no_duplicate(write, write_template, tmp_path):
    file = write_template(SOUND)
    write("from .question import question", "again.py")
    write("from ..question import question", "question/below.py")
    catalogue = Catalogue.load([tmp_path, file])
    assert (list(catalogue.templates), catalogue.problems) == (["question"], [])


def test_hidden_files_and_virtual_environments_are_left_alone(write, tmp_path):
    for name in (".hidden/x.py", "env/x.py", "_helper.py"):
        write("1 / 0", name)
    (tmp_path / "env/pyvenv.cfg").touch()
    assert Catalogue.load([tmp_path]).problems == []


def test_topics_come_in_order_with_predictions_first(write):
    file = write("""
        topic("cells", title="The cell", order=1)
        for id, on, kind in [("a", "plant-life", "check"), ("b", "cells", "check"), ("c", "cells", "predict")]:
            template(id, topic=on, kind=kind)(lambda draw: None)
    """)
    catalogue = Catalogue.load([file])
    assert list(catalogue.templates) == ["c", "b", "a"]
    assert [topic.title for topic in catalogue.topics.values()] == ["The cell", "Plant life"]
    assert [template.id for template in catalogue.named(["b", "cells"])] == ["b", "c"]


def test_what_is_missing_is_named(write_template, tmp_path):
    with pytest.raises(NotInCatalogue, match="Did you mean 'question'"):
        Catalogue.load([write_template(SOUND)]).template("qeustion")
    with pytest.raises(NotInCatalogue, match="nowhere"):
        Catalogue.load([tmp_path / "nowhere"])


def test_the_shelf_picks_up_edits_new_files_and_deletions(write, write_template, tmp_path):
    write("KEY = 1", "_shared.py")
    file = write_template('from ._shared import KEY\nreturn Item("?", Number(KEY))')
    shelf = Shelf([tmp_path], check_every=0)
    first = shelf.current()
    assert first.template("question").variant(0).item.answer.key == 1
    assert shelf.current() is first
    write("KEY = 22", "_shared.py")
    assert shelf.current().template("question").variant(0).item.answer.key == 22
    write_template(SOUND, id="another")
    file.unlink()
    assert list(shelf.current().templates) == ["another"]


def test_an_illustration_checks_its_settings(write):
    file = write("""
        @illustration("sums", controls=[
            Slider("n", "Count", 1, 5, default=2),
            Slider("p", "Chance", 0, 1, default=0.5, step=0.1),
            Select("way", "Way", {"up": "Upward"}, default="up"),
        ])
        def sums(n, p, way): ...
    """)
    illustration = Catalogue.load([file]).illustration("sums")
    assert illustration.settings({"p": "1/4", "way": "UP"}) == {"n": 2, "p": 0.25, "way": "up"}
    for wrong in ({"n": "6"}, {"n": "1.5"}, {"p": "nan"}, {"p": "1/0"}, {"p": "half"}, {"way": "down"}):
        with pytest.raises(SettingError, match=f"^{next(iter(wrong))} must be"):
            illustration.settings(wrong)


def test_a_topic_runs_from_easy_to_hard_with_predictions_first_among_equals(write):
    declared = {
        "hard": "difficulty=5",
        "usual": "",
        "late-prediction": 'kind="predict", difficulty=3',
        "easy": "difficulty=1",
        "prediction": 'kind="predict"',
    }
    source = "".join(f'@template("{id}", topic="t", {more})\ndef f(draw): ...\n' for id, more in declared.items())
    catalogue = Catalogue.load([write(source, "all.py")])
    assert list(catalogue.templates) == ["prediction", "easy", "late-prediction", "usual", "hard"]


@pytest.mark.parametrize(
    "slip",
    [
        'order="3"',
        "order=None",
        "question=3",
        "equations=[1]",
        'symbols={"n": 3}',
        "unit=1",
        'symbols=["n"]',
        'picture="a.png"',
    ],
)
def test_a_slip_in_a_topic_is_named_and_its_templates_still_load(write, write_template, slip):
    write_template(SOUND)
    file = write(f'topic("first", title="First", order=1)\ntopic("sums", title="Sums", {slip})')
    catalogue = Catalogue.load([file.parent])
    [problem] = catalogue.problems
    assert problem.location.line == 3
    assert f"the {slip.partition('=')[0]} of the topic 'sums' must be" in problem.message
    assert [topic.title for topic in catalogue.topics.values()] == ["First", "Sums"]
    assert list(catalogue.templates) == ["question"]


def test_a_file_that_stops_loading_keeps_its_last_working_version(write, write_template, tmp_path):
    write_template(SOUND)
    shelf = Shelf([tmp_path], check_every=0)
    working = shelf.current().template("question")
    for slip in ("def broken(:", "1 / 0"):
        write(slip, "question.py")
        assert shelf.current().template("question") is working
        [problem] = shelf.current().problems
        assert "last working version" in problem.message
    write_template(SOUND)
    assert shelf.current().template("question") is not working
    assert not shelf.current().problems
