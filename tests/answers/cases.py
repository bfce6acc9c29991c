"""The grader's specification: typed answers with the verdict that each must get. All are model-labelled."""

import json
import tomllib
from pathlib import Path

from quizkit import Expression, Integer, Interval, Number, Vector

HERE = Path(__file__).parent


def sampled_cases():
    return [json.loads(line) for line in (HERE / "typed-answers.jsonl").read_text("utf-8").splitlines()]


def spelling_cases():
    """The files in spellings/ list many ways of typing an answer to one question, by verdict."""
    return [
        question | {"typed": typed, "expect": expect}
        for path in sorted((HERE / "spellings").glob("*.toml"))
        for question in tomllib.loads(path.read_text("utf-8"))["question"]
        for expect in ("correct", "incorrect", "invalid")
        for typed in question.get(expect, [])
    ]


def answer_for(case):
    kind, key = case["kind"], case["key"]
    tolerance = {name: case[name] for name in ("rtol", "atol") if name in case}
    if kind == "expression":
        return Expression(key, variables=case.get("variables"))
    if kind == "interval":
        return Interval(*key.strip("[]").split(","), **tolerance)
    if kind == "vector":
        return Vector(key.strip("[]").split(","), **tolerance)
    return {"number": Number, "integer": Integer}[kind](key, **tolerance)


def costly_texts():
    """Texts at the length limit, each built to make one step of reading or evaluating as slow as it can be."""
    terms = [
        *[
            "x",
            "1",
            "xy",
            "x/y",
            "x^y",
            "x^x^x",
            "x^9999",
            "x!",
            "sin(x)",
            "tan(x)",
            "asin(1/x)",
            "atan(x)",
            "acosh(x)",
        ],
        *["ln(x)", "e^x", "e^(99999x)", "sqrt(x)", "binomial(x,y)", "binomial(x,20)", "gamma(x+999)", "x-x", "|x|"],
        *["sin(x)-sin(x)", "x!-x!", "atanh(1/x)-atanh(1/x)", "floor(x^999)", "ln(x^99999)", "sin(1e-99999x)", "1e4999"],
        *[
            "2000!",
            "1999!/7^999",
            "1/7^2999",
            "1/1999!+1/3^3999",
            "0.1!",
            "9999.5!",
            "pi",
            "pi^pi",
            "sqrt(2)",
            "1e999999",
        ],
        *["binomial(1800,900)", "sqrt(7^4999)", "1.0001^999999", "asinh(1e-9999)", "acos(1e-9999)", "cosh(1e-99999)"],
        *["0.987^999", "0.987^999/0.913^999", "pi*7^4999", "pi/3^9999", "7^9999/3^9999", "binomial(1000,500)"],
        *[
            "Phi(-8.4)",
            "erfc(5.4+x/9)",
            "erf(6.1)",
            "Phi(1)-Phi(1)",
            "0.1(6)",
            "0.1666...",
            "1/5*10^6",
            "pi^pi (36.5)",
        ],
        *["max(7^-2999,3^-3999)", "floor(1e999999)", "root(-2,1e99999)", "1e-99999!", "\\frac{x}{y}", "√x", "½", "x²"],
    ]
    texts = [joint.join([term] * (1000 // (len(term) + 1))) for term in terms for joint in "+*,"]
    texts += [",".join([term] * 20) for term in terms]
    texts += [opening * 99 + "x" + ")" * 99 for opening in ("(", "sin(", "ln(", "sqrt(", "exp(-", "1/(1+")]
    texts += [(piece * 1000)[:999] + "1" for piece in ("x", "-", "√", "x^", "1 ", "1,", "9", "a ", "(", "|", "$", ". ")]
    texts += [(piece * 1000)[:999] + "=" for piece in ("a", "a ", "a(", "\\text{", "_{", "²", "x" * 59 + " ", "max(1,")]
    return [*terms, *texts, "9^9^9^9", "factorial(10^9)", "9" * 1_000_000]
