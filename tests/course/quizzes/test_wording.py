"""Whatever is wrong with a quiz, it is said in our words and not in a library's."""

import re

import pytest

from quizkit.course import times
from quizkit.course.quizzes.questions import Question
from quizkit.course.quizzes.quiz_plan import Late, QuizPlan, Section, read_plan, read_quiz_file
from quizkit.errors import Refused

THEIRS = re.compile(
    r"Input should|should (have|be|match)|Value error|[Ff]ield required|Extra inputs|valid (\w+ )?(str|int|dec|date)"
    r"|out of range for|must be in \d|isoformat|Decimal|pydantic|\{\w+\}|this cannot be read"
)
GOOD = {"id": "a", "title": "A", "questions": [{"template": "add"}]}
BAD = [None, "", "x", "x" * 6000, -1, 0, 1e30, 0.123456, float("nan"), True, [], [[]], ["x"], {}, {"x": 1}]
BAD += ["2027-02-30", "2027-13-01", "0000-01-01", "2027-03-15 25:00", "2027-03-15T10:00+99:00", "9" * 5000]
PLACES = [
    (QuizPlan, lambda wrong: wrong),
    (Question, lambda wrong: {"questions": [{"template": "add"} | wrong]}),
    (Section, lambda wrong: {"sections": [{"name": "A"} | wrong]}),
    (Late, lambda wrong: {"late": [{"hours": 1, "percent": 50} | wrong]}),
]


@pytest.mark.parametrize(("model", "placed"), PLACES, ids=[model.__name__ for model, _ in PLACES])
def test_every_setting_with_every_wrong_value(model, placed):
    said = set()
    for name in model.model_fields:
        for value in BAD:
            try:
                read_plan(GOOD | placed({name: value}))
            except Refused as error:
                said.add(str(error))
    assert len(said) > 2 * len(model.model_fields)
    assert not [each for each in said if THEIRS.search(each)]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("title = Week 3", "straight quotation marks"),
        ("title = “Week 3”", "straight quotation marks"),
        ("withhold = True", "small letters"),
        ("minutes = 30 minutes", "Something follows the value"),
        ('id = "b"', "given twice"),
        ('title = "Week 3', "closing quotation mark"),
        ('title = "$\\sigma$"', "backslash twice"),
        ("due = 2027-02-30", "no such date"),
        ("time limit = 3", "name = value"),
        ("[[questions]", "as many brackets"),
        ('sections = ["A" "B"]', "commas between"),
    ],
)
def test_a_line_that_is_not_toml_is_quoted_with_what_to_do(line, advice):
    with pytest.raises(Refused, match=f"at line 2, “{re.escape(line)}”. .*{advice}"):
        read_quiz_file(f'id = "a"\n{line}\nkeep = "best"\n'.encode())


@pytest.mark.parametrize("text", ["2027-02-30", "2027-15-03", "2027-03-15 25:00"])
def test_a_typed_time_that_does_not_exist(text):
    with pytest.raises(Refused, match=f"^Due: there is no such day or time as {text}. The month"):
        times.typed(text, "Due", due=True)
