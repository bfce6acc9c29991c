import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from quizkit.course import times
from quizkit.course.quizzes import quizzes, timetable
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
        (
            "opens = 2027-03-09\ndue = 2027-03-08",
            "",
            "The quiz would be due on Mon 8 Mar.* not after it opens, on Tue 9 Mar",
        ),
        ('due = "03/04/2027"', "", "due: write the time year first"),
        ("minuets = 3", "", "minuets: there is no such setting"),
        ("attempts = 0", "", "attempts: "),
        ("attempts = true", "", "attempts: "),
        ("minutes = 2.5", "", "minutes: "),
        ('feedback = "soon"', "", "feedback: .*hand-in"),
        ("minutes = ", "", "not valid TOML.*line 3"),
        ("", '[[questions]]\ntemplate = "ad"', "Question 3: There is no template 'ad'. Did you mean 'add'"),
        ("", '[[questions]]\ntopic = "sums"\ncount = 2', "Question 3: .*4 from “Sums” .sums., which has only 3"),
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


@pytest.mark.parametrize("name", ["opens", "due"])
@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2027-03-15", "2027-03-15"),
        (" 2027/3/15 ", "2027-03-15"),
        ("2027\u201303\u201315,\xa09:05", "2027-03-15T09:05:00"),
        ("2027-03-15 12:30 AM", "2027-03-15T00:30:00"),
        ("2027-03-15 5pm", "2027-03-15T17:00:00"),
        ("2027-11-07T01:30:00-05:00", "2027-11-07T01:30:00-05:00"),
    ],
)
def test_a_typed_date_means_what_it_does_in_a_file(name, typed, written):
    filed = read_quiz_file(f"{HEAD}{name} = {written}\n{QUESTIONS}".encode())
    assert times.typed(typed, name, due=name == "due") == getattr(filed, name)


@pytest.mark.parametrize("typed", ["2027-03", "03/04/2027", "2027-02-30", "2027-03-15 9", "2027-03-15 24:30", "soon"])
def test_a_date_that_cannot_be_read_is_refused(typed):
    with pytest.raises(Refused, match=r"^Due: "):
        times.typed(typed, "Due", due=True)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("", "begin at once, and it never closes.*solutions appear as soon as.*others have yet to begin"),
        ("opens = 2027-03-08\ndue = 2027-03-08", "from Mon 8 Mar 2027, 00:00.*23:59.*solutions appear at the due time"),
        ('due = 2027-03-08\nfeedback = "never"\nsolutions = "hand-in"', "solutions stay hidden"),
        ("due = 2027-02-08", "has passed.*solutions appear now"),
        ("opens = 2027-03-08T09:00:00\ndue = 2027-03-08T09:30:00\nminutes = 60", "less than its 60 minutes"),
    ],
)
def test_plain_words_say_when_students_will_see_what(settings, words):
    plan = read_quiz_file(f"{HEAD}{settings}\n{QUESTIONS}".encode())
    said = timetable.of(plan, ZoneInfo("America/New_York"), datetime(2027, 3, 1, tzinfo=UTC))
    assert re.search(words, " ".join(said.sentences + said.cautions))


def test_an_outsize_file_is_refused():
    with pytest.raises(Refused, match="up to 200 kB"):
        read_quiz_file(b"#" * (MAX_FILE_BYTES + 1))


def test_a_topic_gives_different_templates_with_its_prediction_first(catalogue):
    questions = [{"template": "beta-next-success"}, {"topic": "beta-update", "count": 3}]
    plan = read_plan({"id": "q", "title": "Q", "questions": questions})
    for seed in range(20):
        templates = [slot.template for slot in plan.draw(catalogue, seed)]
        assert len({template.id for template in templates}) == 4 and templates[1].kind == "predict"
