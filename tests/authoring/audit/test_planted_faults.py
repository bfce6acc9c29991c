"""Each check, against templates with one fault planted in them. A body starts on line 5; line 2 declares it."""

import pytest

from quizkit.authoring.audit.report import CODES
from quizkit.authoring.template import TemplateFault
from tests.authoring.audit.test_slips import SLIPS

SOUND = 'return Item(f"What is {a} times {b}?", Number(a * b))'


def asking(answer, prompt="Take {a} and {b}.", more=""):
    return f'return Item(f"{prompt}", {answer}, {more})'


def saying(text):
    return f'return Item(f"What is {{a}} times {{b}}?", Number(a * b), solution={text})'


def choosing(key, options='["up", "down", "same", "unknown"]', more=""):
    return asking(f"Choice({key}, {options}, {more})")


def drawing(answer, marks="[]", x_range="(0, 100)"):
    axes = f'x_label="x", y_label="y", x_range={x_range}, y_range=(0, 100)'
    return asking(answer, "Take {a * 1000} and {b * 1000}.", f'figure=Figure("F", {marks}, {axes}, description="F.")')


NEAR = 'features=[Feature("place", within=2)]'
HEIGHT = 'features=[Feature("height", within=3)]'
WAYS = 'ways = ["up", "down", "same", "unknown"]\n'
PLANTED = {
    "crash": {
        "rarely": f"1 / (a - b)\n{SOUND}",
        "by exiting": "raise SystemExit(0)",
        "by recursion": "question(draw.__class__('x'))",
    },
    "misuse": {
        "a figure's columns differ in length": asking(
            "Number(a * b)", more='figure=Figure("F", [Line([1, 2], [1])], x_label="x", y_label="y", description="F.")'
        ),
        "a drawing with no figure": asking(f"Position(a, {NEAR})"),
        "a drawing on an axis with no range": drawing(f"Position(a, {NEAR})", x_range="None"),
        "no item": "return None",
        "a bare key": asking("a * b"),
        "a name drawn twice": f'draw.integer("a", 1, 2)\n{SOUND}',
        "an empty range": f'draw.integer("c", 5, 4)\n{SOUND}',
        "a negative tolerance": asking("Number(a * b, rtol=-1)"),
        "a carried formula that misses": 'return Item(f"{a}, {b}", parts=[Part("p", "", Number(a * b)), '
        'Part("q", "", Number(a * b + 900), carried="2*p")])',
    },
    "bad-key": {
        "nan at times": asking('Number(float("nan") if a == 20 else a * b)'),
        "complex": asking("Number((a - 30) ** 0.5)"),
        "words": asking('Number("many")'),
        "none": asking("Number(None)"),
        "not whole": asking("Integer(a / b)"),
        "not an option": choosing('"left"'),
    },
    "needs-steady-hand": {"a tight tolerance": drawing('Position(a, features=[Feature("place", within=0.5)])')},
    "thoughtless-drawing": {
        "a flat line": drawing(f"Curve([0, 50, 100], [a, a + 2, a], {HEIGHT})"),
        "a traced line": drawing(f"Curve([0, 50, 100], [a, 95, b], {HEIGHT})", "[Line([0, 50, 100], [a, 96, b])]"),
        "a traced peak": drawing(f"Position(a, {NEAR})", "[Line([0, a, 100], [0, 9, 0])]"),
        "traced bars": drawing(f'Heights(["A", "B"], [a, b + 35], {HEIGHT})', '[Bars(["A", "B"], [a, b + 35])]'),
        "a traced span": drawing(
            'Span(a, a + b / 2, features=[Feature("overlap", share=0.6)])', "[Rule(x=a), Rule(x=a + b / 2)]"
        ),
        "the start": drawing(f"Position(a, {NEAR}, start=a if b > 48 else b + 35)"),
    },
    "figure-gives-key": {
        "by its axes": drawing(f"Position(a, {NEAR})", x_range="(a - 10, a + 40)"),
        "by its start": drawing(f"Position(a, {NEAR}, start=a + 20)"),
    },
    "unmet-require": {
        "never": f"draw.require(a > 60)\n{SOUND}",
        "for one outcome": f"draw.require(a > draw.outcome([20, 99]))\n{SOUND}",
    },
    "slow": {
        "sleeps": f"time.sleep(0.002)\n{SOUND}",
        "sleeps at times": f"time.sleep(0.1 * (a == b))\n{SOUND}",
        "works": f"end = time.thread_time() + 0.085\nwhile time.thread_time() < end: pass\n{SOUND}",
    },
    "unrepeatable": {
        "random": asking("Number(a * b + random.random())"),
        "numpy": "import numpy as np\n" + asking("Number(a * b + np.random.default_rng().normal())"),
        "rarely, in a hint": asking("Number(a * b)", more='hints=[f"{random.randrange(10**9) * (a == b)}"]'),
        "today's date": asking("Number(a * b + datetime.date.today().year)"),
        "the hour": asking("Number(a * b + time.time() // 3600 % 24)"),
        "a counter": 'question.n = getattr(question, "n", 0) + 1\n' + asking("Number(a * b + question.n)"),
    },
    "key-rejected": {
        "shown too coarsely": "class Coarse(Number):\n    shown_key = property(lambda self: str(round(self.key)))\n"
        + asking("Coarse(Fraction(a, b) * 7)"),
    },
    "not-restorable": {
        "a draw that is changed in place": 'ways = draw.choice("ways", [[1, 2], [3, 4]])\n'
        + "seen = type(draw).__name__\n"
        + asking("Number(a * b)", "{a} {b} {seen}"),
    },
    "guessable": {
        "always one option": choosing('"up"'),
        "one of four, half the time": WAYS + choosing("ways[max(a % 6 - 2, 0)]"),
        "one of two, mostly": choosing('"yes" if a > 22 else "no"', '["yes", "no"]'),
        "always listed first": choosing("a + b", "[a + b, a + b + 1, a - b]", "shuffle=False"),
        "one option, worded with a draw": choosing('f"Over {a}"', '[f"Over {a}", f"Under {a}", f"Just {a}"]'),
        "mostly zero": asking("Number(max(a - b, 0) * 100)"),
        "mostly infinite": asking('Number("inf" if a > b else a * b)'),
        "keys within a tolerance": asking("Number(1 + Fraction(a * b, 10**6))"),
        "a wide tolerance": asking("Number(Fraction(a, a + b), atol=0.2)"),
        "one interval": asking("Interval(0, 1000 + Fraction(a, b))"),
        "one formula in many forms": asking('Expression(f"{a} * x / {a}", {"x": (1, 2)})'),
        "the same ticks": asking('SelectAll(["x", "y"], ["x", "y", "z"])'),
        "one part of two": 'return Item(f"{a}, {b}", parts=[Part("p", "", Number(a * b)), Part("q", "", Number(1))])',
    },
    "key-in-prompt": {
        "always": asking("Number(a)"),
        "one or the other": asking("Integer(max(a, b))"),
        "a third of the time": asking("Number(a if b % 3 == 0 else a * b)"),
        "nearly": asking("Number(a + Fraction(1, b))"),
        "as a percentage": asking("Number(Fraction(a, 100))", "{a}% of {b}"),
        "as a fraction": asking("Number(Fraction(a, b))", r"$\\frac{{{a}}}{{{b}}}$"),
        "as an exponent": asking("Integer(a)", "The degree of $x^{{{a}}} + {b + 100}$"),
        "as a constant formula": asking('Expression(a, {"x": (0, 1)})'),
        "negative": asking("Number(-a)", "From $-{a}$ to {b}."),
        "with separators": asking("Number(a * 1000)", "{a * 1000:,} and {b}"),
        "as an interval": asking("Interval(a, a + b)", "Between {a} and {a + b}."),
        "as ends far apart": asking("Interval(a, a + b)", "At most {a + b}, in 1000 trials, and at least {a}."),
        "in a part's prompt": 'return Item(f"{b}", parts=[Part("p", f"Is it {a}?", Number(a))])',
    },
    "mistake-always-right": {
        "typed": asking('Number(a * b, mistakes=[Mistake("swap", b * a, "No.")])'),
        "within tolerance": asking('Number(a * b, mistakes=[Mistake("near", a * b + 0.1, "No.")])'),
        "allowed to coincide": asking('Number(a * b, mistakes=[Mistake("swap", b * a, "No.", may_coincide=True)])'),
        "whenever it is there": asking('Number(a * b, mistakes=[Mistake("swap", b * a, "No.")] * (a > b))'),
        "an option": WAYS + choosing("ways[a % 4]", more='mistakes=[Mistake("m", ways[a % 4], "No.")]'),
        "in one part of two": WAYS
        + 'return Item(f"{a}, {b}", parts=[Part("p", "", Number(a * b, mistakes=[Mistake("m", 0, "No.")])), '
        + 'Part("q", "", Choice(ways[a % 4], ways, mistakes=[Mistake("m", ways[a % 4], "No.")]))])',
    },
    "repeated-options": {
        "at times": choosing("a + b", "[a + b, a, b]"),
        "as numbers": choosing("a * b", '[a * b, a, f"{a}.0", 9999]'),
    },
    "many-redraws": {
        "by a require": f'draw.require(draw.integer("c", 1, 14) == 1)\n{SOUND}',
        "hopelessly": f'draw.require(draw.integer("c", 1, 60) == 1)\n{SOUND}',
        "by a mistake": 'c = draw.integer("c", 1, 14)\n'
        + asking('Number(a * b, mistakes=[Mistake("m", a * b * (c > 1), "No.")])'),
    },
    "few-variants": {
        "49": 'c = draw.integer("c", 101, 149)\n' + asking("Integer(2 * c)", "Double {c}."),
        "with a story": 'c, who = draw.integer("c", 1, 9), draw.story(range(100, 130))\n'
        + asking("Integer(2 * c)", "Room {who}: double {c}."),
        "with an undeclared story": 'c, who = draw.integer("c", 1, 9), draw.choice("who", "ABCDEFGHIJKL")\n'
        + asking("Integer(2 * c)", "{who} doubles {c}."),
        "with a story in the options": 'who = draw.choice("who", "Ann Bob Cy Di Ed Flo".split())\n'
        + 'ways = [f"{who} wins", f"{who} loses"]\n'
        + asking("Choice(ways[a % 2], ways)", "{who} rolls {a % 4}."),
        "with its numbers left out": asking("Number(a * b)", "What is the product?"),
        "with numbered names": 'c, who = draw.integer("c", 1, 9), f"ResNet-{a}"\n'
        + asking("Integer(2 * c)", "{who} doubles {c}."),
        "with options reordered": 'c = draw.integer("c", 1, 8)\n'
        + 'ways = draw.sample("order", range(4), 4)\n'
        + asking("Choice(c % 4, ways)", "What is {c} mod 4?"),
    },
    "broken-maths": {
        "one dollar sign": saying('"It is $x + 1."'),
        "at times": saying('"$x" + "$" * (a != b)'),
        "in feedback": asking('Number(a * b, mistakes=[Mistake("m", 0, "Not $0.")])'),
    },
    "placeholder": {
        "a missing f": saying('"Multiply {a} by {b}."'),
        "a local name in a formula": "p = a * b\n" + saying('"So $x = {p}$."'),
        "in a hint": asking("Number(a * b)", more='hints=["Start from {a}."]'),
    },
    "float-noise": {
        "in the prompt": asking("Number(a * b)", "Take {a * 0.1} and {b}."),
        "in an option": choosing("a * 0.1", "[a * 0.1, 100 + b, 0]"),
    },
    "percent-without-unit": {
        "in the question": asking("Number(100 * a / (a + b))", "What percentage of {a + b} is {a}?")
    },
    "stray-list": {"when a number is 1": saying(r'f"The count is\n{a % 9}. Use it."')},
    "bad-reveal": {"no such illustration": asking("Number(a * b)", more='reveal=Reveal("So.", illustration="none")')},
}
CASES = [pytest.param(code, body, id=f"{code}, {how}") for code, ways in PLANTED.items() for how, body in ways.items()]


@pytest.mark.parametrize(("code", "body"), CASES)
def test_the_fault_is_found_and_nothing_else(audit, code, body):
    report = audit(body)
    assert [fault.code for fault in report.faults] == [code]
    [fault] = report.faults
    assert fault.seed is not None
    assert fault.location.file.name == "question.py"


def test_every_code_has_a_planted_fault():
    tested_elsewhere = {"load-error", "duplicate-id", "bad-waiver", "bad-illustration"}
    assert PLANTED.keys() | tested_elsewhere | {code for code, _, _ in SLIPS.values()} == set(CODES)


def test_a_crash_names_its_line_and_a_seed_that_repeats_it(audit, make):
    body = f"pass\n1 / (a - b)\n{SOUND}"
    [fault] = audit(body).faults
    assert fault.location.line == 6
    with pytest.raises(TemplateFault, match="ZeroDivisionError"):
        make(body).variant(fault.seed)


@pytest.mark.parametrize("line", ["draw.require(False)", "a += time.time_ns()", "time.sleep(0.001)", "Number('x')"])
def test_a_fault_on_one_line_names_that_line(audit, line):
    assert audit(f"pass\n{line}\n{SOUND}").faults[0].location.line == 6


def test_several_faults_are_reported_together(audit):
    report = audit('return Item("Is it 3? Give {a} in $", Number(3))')
    expected = {"guessable", "key-in-prompt", "few-variants", "placeholder", "broken-maths"}
    assert {fault.code for fault in report.faults} == expected


def test_a_waiver_excuses_its_own_check_alone(audit):
    report = audit(asking("Number(a)", "Take {a} and {b}$."), options='waive={"key-in-prompt": "That is the lesson."}')
    assert [fault.code for fault in report.faults] == ["broken-maths"]
    [waiver] = report.waivers
    assert (waiver.reason, waiver.excuses.code) == ("That is the lesson.", "key-in-prompt")


def test_a_waiver_that_is_not_needed_is_listed_as_such(audit):
    report = audit(SOUND, options='waive={"guessable": "Just in case."}')
    assert report.passed
    assert [waiver.excuses for waiver in report.waivers] == [None]


@pytest.mark.parametrize("waive", ['{"guessable": " "}', '{"guessable": True}', '{"crash": "Rare."}', '{"x": "Why."}'])
def test_a_waiver_needs_a_reason_and_a_check_that_can_be_waived(audit, waive):
    assert [fault.code for fault in audit(SOUND, options=f"waive={waive}").faults] == ["bad-waiver"]


def test_a_fault_that_stops_the_audit_cannot_be_waived(audit):
    report = audit(choosing("a", "[a, a]"), options='waive={"repeated-options": "Meant."}')
    assert not report.passed
    assert not report.finished
