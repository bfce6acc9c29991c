from datetime import UTC, datetime

import pytest

from quizkit.course.quizzes import quizzes
from quizkit.course.quizzes.quiz_plan import MAX_FILE_BYTES, read_plan, read_quiz_file
from quizkit.errors import Refused

HEAD = 'id = "week-3"\ntitle = "Café"\n'
QUESTIONS = '[[questions]]\ntopic = "sums"\ncount = 2\n\n[[questions]]\ntemplate = "third"\npoints = 0.1\n'


def imported(school, text):
    return quizzes.save(school.campus, school.teacher, school.stats.id, read_quiz_file(text.encode())).plan


@pytest.mark.parametrize(
    ("written", "utc"),
    [
        ("2027-03-08T09:00:00", (2027, 3, 8, 14, 0)),
        ("2027-03-15 09:00:00", (2027, 3, 15, 13, 0)),
        ('"2027-03-15 09:00"', (2027, 3, 15, 13, 0)),
        ("2027-11-07T01:30:00-05:00", (2027, 11, 7, 6, 30)),
        ("2027-03-15", (2027, 3, 16, 3, 59, 59)),
    ],
)
def test_a_time_is_local_to_the_class_on_its_own_day(school, written, utc):
    assert imported(school, f"{HEAD}due = {written}\n{QUESTIONS}").due == datetime(*utc, tzinfo=UTC)


@pytest.mark.parametrize(
    ("settings", "questions", "cause"),
    [
        ("due = 2027-03-14T02:30:00", "", "due: 2027-03-14 02:30 does not exist"),
        ("opens = 2027-11-07T01:30:00", "", "opens: 2027-11-07 01:30 occurs twice"),
        ("opens = 2027-03-09\ndue = 2027-03-08", "", "due: .* is not after"),
        ('due = "03/04/2027"', "", "due: write the time year first"),
        ("minuets = 3", "", "minuets: there is no such setting"),
        ("attempts = 0", "", "attempts: "),
        ("attempts = true", "", "attempts: "),
        ("minutes = 2.5", "", "minutes: "),
        ('feedback = "soon"', "", "feedback: .*hand-in"),
        ("minutes = ", "", "not valid TOML.*line 3"),
        ("", '[[questions]]\ntemplate = "ad"', "Question 3: There is no template 'ad'. Did you mean 'add'"),
        ("", '[[questions]]\ntopic = "sums"\ncount = 2', "Question 3: .*4 from sums, which has only 3"),
        ("", '[[questions]]\ntopic = "sums"\ntemplate = "add"', "Question 3: give either"),
        ("", '[[questions]]\ntemplate = "add"\npoints = -1', "Question 3, points"),
        ("", '[[questions]]\ntemplate = "add"\npoints = nan', "Question 3, points"),
    ],
)
def test_a_bad_file_names_the_entry_and_changes_nothing(school, settings, questions, cause):
    before = imported(school, HEAD + QUESTIONS)
    with pytest.raises(Refused, match=cause):
        imported(school, f"{HEAD}{settings}\n{QUESTIONS}{questions}")
    assert [quiz.plan for quiz in quizzes.listed(school.campus, school.teacher, school.stats.id)] == [before]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    text = HEAD + QUESTIONS
    assert read_quiz_file(text.replace("\n", "\r\n").replace("title", "Title").encode(encoding)) == read_quiz_file(
        text.encode()
    )


@pytest.mark.parametrize("line", ['minutes = "30"', "minutes = 30.0", "minutes\xa0=\xa030"])
def test_a_count_reads_the_same_however_it_is_typed(line):
    assert read_quiz_file(f"{HEAD}{line}\n{QUESTIONS}".encode()).minutes == 30


def test_an_outsize_file_is_refused():
    with pytest.raises(Refused, match="up to 200 kB"):
        read_quiz_file(b"#" * (MAX_FILE_BYTES + 1))


def test_a_topic_gives_different_templates_with_its_prediction_first(catalogue):
    questions = [{"template": "beta-next-success"}, {"topic": "beta-update", "count": 3}]
    plan = read_plan({"id": "q", "title": "Q", "questions": questions})
    for seed in range(20):
        templates = [slot.template for slot in plan.draw(catalogue, seed)]
        assert len({template.id for template in templates}) == 4 and templates[1].kind == "predict"
