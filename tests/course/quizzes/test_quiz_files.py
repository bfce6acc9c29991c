from zoneinfo import ZoneInfo

import pytest

from quizkit.course.quizzes import quiz_files, quizzes
from quizkit.course.quizzes.quiz_plan import read_plan, read_quiz_file
from quizkit.errors import Refused

ZONE = ZoneInfo("America/New_York")
PLAIN = {"id": "week-1", "title": "One", "questions": [{"template": "add"}]}


def file(id, template="add"):
    return f"{id}.toml", f'id = "{id}"\ntitle = "T"\n[[questions]]\ntemplate = "{template}"\n'.encode()


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"title": 'Núñez\N{NO-BREAK SPACE}"β" \\ #1 = 2027-03-15 14:30', "instructions": 'One\n"""two"""\\\n\tthree'},
        {"instructions": "From\r\nWindows \x1b 😀"},
        {"opens": "2027-11-07T01:30:00-04:00", "due": "2027-11-07T01:30:00-05:00"},
        {
            "mode": "homework",
            "solutions": "due",
            "tries": 3,
            "due": "2027-03-15",
            "late": {"hours": 0.25, "percent": 8},
        },
        {
            "sections": ["A", {"name": "01", "opens": "2027-03-09", "access_code": "0042"}],
            "minutes": 5,
            "withhold": True,
        },
        {"questions": [{"topic": "sums", "kind": "check", "points": 0}, {"one_of": ["a", "b"], "points": "0.0001"}]},
    ],
)
def test_a_downloaded_file_gives_the_same_quiz(settings):
    plan = read_plan(PLAIN | settings).in_zone(ZONE)
    assert read_quiz_file(quiz_files.written(plan, ZONE)).in_zone(ZONE) == plan


def test_its_times_are_written_as_the_class_reads_them():
    plan = read_plan(PLAIN | {"due": "2027-03-15T14:00:00Z"})
    assert b"due = 2027-03-15 10:00:00\n" in quiz_files.written(plan, ZONE)


def test_a_file_that_is_chosen_twice_counts_once(campus):
    plans = quiz_files.read_all([file("one"), file("two"), file("one")], campus.catalogue, ZONE)
    assert [plan.id for plan in plans] == ["one", "two"]


def test_every_wrong_file_is_named(campus):
    _, other = file("good", "third")
    files = [file("good"), file("lost", "nothing"), ("torn.toml", b"id = "), ("again.toml", other)]
    with pytest.raises(Refused) as refusal:
        quiz_files.read_all(files, campus.catalogue, ZONE)
    lost, torn, again, last = str(refusal.value).splitlines()
    assert lost.startswith("lost.toml: Question 1") and torn.startswith("torn.toml: The quiz file is not valid")
    assert (again, last) == ("again.toml: The id good is also that of good.toml.", "Nothing was imported.")


def test_several_quizzes_are_saved_together_or_not_at_all(school, campus):
    begun = school.quiz("add")
    school.sit(school.ana, begun, "right")
    plans = [read_plan(PLAIN | {"id": "new"}), read_plan(PLAIN | {"mode": "homework"})]
    with pytest.raises(Refused, match="week-1: Students have begun"):
        quizzes.save_all(campus, school.teacher, school.stats.id, plans)
    assert quizzes.listed(campus, school.teacher, school.stats.id) == [begun]


def test_a_duplicate_takes_a_free_name_that_fits(school):
    listed = [school.quiz("add", id="x" * 60, title="T" * 200)]
    for _ in range(3):
        plan = quizzes.duplicate_of(listed[0].plan, listed)
        listed.append(quizzes.save(school.campus, school.teacher, school.stats.id, read_plan(plan.model_dump())))
    assert [quiz.plan.id[48:] for quiz in listed[1:]] == ["-copy", "-copy-2", "-copy-3"]
