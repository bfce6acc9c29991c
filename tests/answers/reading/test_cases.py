import json

import pytest

from quizkit.answers import answer_from_data
from tests.answers.cases import answer_for, sampled_cases, spelling_cases
from tests.answers.random_text import check_any_text

CASES = sampled_cases() + spelling_cases()
QUESTIONS = list({(case["kind"], case["key"]): case for case in CASES}.values())


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['key'][:20]} <- {case['typed'][:40]!a}")
def test_a_typed_answer_gets_its_verdict(case):
    answer = answer_for(case)
    verdict = answer.grade(case["typed"])
    assert verdict.status == case["expect"], verdict
    check_any_text(answer, case["typed"])


@pytest.mark.parametrize("case", QUESTIONS, ids=lambda case: case["key"])
def test_a_stored_answer_accepts_its_key_as_shown_and_as_typeset(case):
    answer = answer_from_data(json.loads(json.dumps(answer_for(case).to_data())))
    assert answer == answer_for(case)
    assert answer.grade(answer.shown_key).status == "correct"
    assert answer.grade(answer.key_markdown.partition(r"\approx")[0].strip("$")).status == "correct"
