"""The grader beside SymPy and math-verify, on the same typed answers: CPU time and share of expected verdicts."""

import logging
import multiprocessing
import statistics
import time
from functools import partial

import math_verify
import sympy
from sympy.parsing.sympy_parser import convert_xor, implicit_multiplication, parse_expr, standard_transformations

from quizkit import Expression, Number, Vector
from tests.answers.cases import answer_for, costly_texts, sampled_cases, spelling_cases

REPEATS = 5
PATIENCE = 5  # seconds, after which a grader counts as hung
GROUPS = {"numbers": ("number", "integer"), "expressions": ("expression",)}
SLOWEST_MS = 50


def with_quizkit(case):
    answer = answer_for(case)
    return lambda: answer.grade(case["typed"]).status


def with_sympy(case):
    """parse_expr runs its input, so it is only ever given the project's own case table."""
    names = {name: sympy.Symbol(name) for name in [*case.get("variables", {}), "lamda"]}
    constants = {"e": sympy.E, "inf": sympy.oo}
    rules = (*standard_transformations, convert_xor, implicit_multiplication)
    read = partial(parse_expr, local_dict=constants | names, transformations=rules)
    rtol = case.get("rtol", 0 if "atol" in case or case["kind"] == "integer" else 0.01)

    def verdict():
        try:
            key, typed = (read(text.replace("lambda", "lamda")) for text in (case["key"], case["typed"]))
            gap = sympy.simplify(typed - key)
            if case["kind"] == "expression":
                right = gap == 0
            else:
                right = typed == key or (key.is_finite and abs(gap) <= max(case.get("atol", 0), rtol * abs(key)))
            return "correct" if right else "incorrect"
        except Exception:
            return "invalid"

    return verdict


def with_math_verify(case):
    """It takes no tolerance, and reads LaTeX best, so text without dollar signs is given them."""
    read = partial(math_verify.parse, parsing_timeout=None)

    def verdict():
        typed = read(case["typed"] if "$" in case["typed"] else f"${case['typed']}$")
        if not typed:
            return "invalid"
        return "correct" if math_verify.verify(read(f"${case['key']}$"), typed, timeout_seconds=None) else "incorrect"

    return verdict


def timed(grade):
    """The verdict, and the median CPU time in milliseconds. Repeats favour the rivals, which cache their results."""
    times = []
    while len(times) < REPEATS and sum(times) < 500:
        start = time.process_time()
        status = grade()
        times.append(1000 * (time.process_time() - start))
    return status, statistics.median(times)


def measure(grader, case):
    return timed(grader(case))


def results(jobs):
    """Each job's verdict and time, from a worker that can be replaced when it hangs."""
    found = []
    while len(found) < len(jobs):
        with multiprocessing.get_context("fork").Pool(1) as worker:
            try:
                for job in jobs[len(found) :]:
                    found.append(worker.apply_async(measure, job).get(PATIENCE))
            except multiprocessing.TimeoutError:
                found.append(("hung", 1000 * PATIENCE))
    return found


def compare(group, cases):
    graders = {"quizkit": with_quizkit, "SymPy": with_sympy, "math-verify": with_math_verify}
    for grader in graders.values():
        measure(grader, cases[0])  # each worker inherits the imports and tables that a first call makes
    # The graders take turns at each case, so that a change in the machine's load falls on all three.
    found = results([(grader, case) for case in cases for grader in graders.values()])
    print(f"\n{len(cases)} {group}{'':<6}\tmedian ms\tslowest ms\thung\texpected verdicts")
    medians = {}
    for turn, name in enumerate(graders):
        statuses, times = zip(*found[turn :: len(graders)], strict=True)
        expected = sum(s in (c["expect"], *c.get("also_ok", ())) for s, c in zip(statuses, cases, strict=True))
        medians[name] = statistics.median(times)
        print(
            f"{name:<16}\t{medians[name]:9.3f}\t{max(times):10.1f}\t{statuses.count('hung'):4}"
            f"\t{expected / len(cases):.0%}"
        )
    for rival in ("SymPy", "math-verify"):
        print(f"{medians[rival] / medians['quizkit']:.1f} times {rival}'s speed (target: more than 1)")


def slowest_input():
    answers = [Number(1), Vector([1] * 20), Expression("x", {"x": (0.5, 5), "y": (-3, 3)})]
    trials = [(answer_for(case), case["typed"]) for case in sampled_cases() + spelling_cases()]
    trials += [(answer, text) for answer in answers for text in costly_texts()]
    slowest, text = max((timed(partial(answer.grade, text))[1], text) for answer, text in trials)
    print(f"\nSlowest of {len(trials):,} inputs: {slowest:.1f} ms (target: at most {SLOWEST_MS}), for {text[:40]!r}")


def main():
    logging.disable()  # math-verify warns whenever its own time limit is off
    print("The cases are model-labelled and awkward on purpose. quizkit was developed against them.")
    for group, kinds in GROUPS.items():
        compare(group, [case for case in sampled_cases() if case["kind"] in kinds])
    slowest_input()


if __name__ == "__main__":
    main()
