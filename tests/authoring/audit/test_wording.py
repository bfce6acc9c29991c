from fractions import Fraction

import pytest

from quizkit import Item, Number, Part
from quizkit.authoring.audit import numerals, percentages, wording

BROKEN = {
    "broken-maths": [
        "It is $x.",
        "$$x + 1$",
        "$a\n\nb$",
        "It costs $5 or $6.",
        "$\frac{1}{2}$",
        "$2 \times 3$",
        "$a \neq b$",
        r"$\frac{1}{2$",
        r"So \alpha is small.",
        r"$12% \times 5$",
        "$p = 12%$",
    ],
    "placeholder": [
        "Take {n} cases.",
        "Take {} cases.",
        "Take {0} of {1} cases.",
        "Take {{ n }} cases.",
        "Take {n + 1} cases.",
        "About {mean:.2f}.",
        "About {num(mean)}.",
        "Take %d cases.",
        "Take %(count)s cases.",
        r"$\mathrm{Beta}({n}, 2)$",
        r"$\frac{{n}}{2}$",
        "It is Fraction(1, 3).",
        "It is [np.float64(0.5)].",
        "It is nan.",
        "TODO: explain.",
    ],
    "lost-braces": [
        "$3^10$",
        "$x_12$",
        "$10^-3$",
        "$x^0.5$",
        r"$\sigma_max$",
        r"$\log_10 x$",
        r"$\frac6472$",
        r"$\frac0.53$",
        r"$\frac{1}12$",
        r"$\binom103$",
        r"$\sqrt25$",
        r"$\textAlice$",
    ],
    "stray-sign": ["$9 + -16$", "$x - -3$", "$2 \\times -3$", "Add 5 + -3.", "It is -0.0.", "$z = -0.00$", "So -0 m"],
    "stray-markup": ["What is 3*4*7?", "2*x + 3*y", "2**3 + 4**2", "(a+b)*(c+d)*(e+f)", "So E[X](1-p)."],
    "broken-table": [
        "| x | y |\n| --- | --- |\n| 1 | 2 |\nWhat is x?",
        "| x | y |\n| --- | --- |\n| 1 | 2 |\nWhat is $P(x|y)$?",
        "| x | $P(x|y)$ |\n| --- | --- |\n| 1 | 2 |",
        "| x | y |\n| --- | --- |\n| 1 | 2 | 3 |",
    ],
    "missing-picture": ["![A graph](graph.png)", "![A](https://example.org/a.png)", '<img src="a.png">'],
    "float-noise": [
        f"{0.1 + 0.2}",
        f"${1.1 * 3}$",
        f"{0.7 + 0.1}%",
        f"{0.1 + 0.2 - 0.3}",
        f"{1 / 3}",
        "2.4999999999999",
    ],
}
FINE = [
    r"$3^{10} + x^2 + x_1x_2 + x_1^2 + \frac12 + \frac1n + \tfrac12x + \sqrt2 + \log_28 + 0^- + x^+$",
    r"$\sum_ix_i = x^2.$",
    r"$\textbf{a} + \textstyle \text{file\_10} + \int_0^1 2x + \frac{1}{2}3 + \binom52$",
    "$$\na % the first\n+ b\n$$",
    r"$x = -3$, $[-3, -1]$, $2 \times (-3)$, $-3^2$, $10^{-3}$, $e^{-0.05}$, $x - 0$, $0^- -1$",
    "From -0.04 to -0.5, a 3-0 win, 2020-01-05, and a drop - -3 is its size.",
    "A *p*-value, the *k*th, **bold**, *un*biased, (*so*), **a**, **b**, 3 * 4 * 7, 3*4, $a*b*c$, `a*b*c`, 3\\*4\\*7",
    "Take x* and y*, $x^*$ and $y^*$, [the notes](https://example.org/notes) and $E[X](1-p)$.",
    "| x | $P(x \\mid y)$ |\n| --- | --- |\n| 1 | 2 |\n| 3 | |\n\nWhat is $P(x|y)$?",
    "x | y\n--- | ---\n1 | 2",
    "Do these\n1. Add.\n2. Halve.",
    "$$a\n- b$$",
    "Given:\n- one fact",
    r"It costs \$5 or \$6.",
    "In the shell, `echo $HOME` and `f'{n}'` are code.",
    "```python\nprint({n}, '$')\n```",
    r"$\frac{n}{k} + x^{n} + x_{n} + \sqrt[3]{n} + \text{mean} + \mathbb{E}[x] + {n \choose k}$",
    r"$\{n\}$ and $\{1, 2\}$ and the set {H, T} or {1, 2, 3}, and the set {1}",
    "$$\ne^{-x}\nu + 1\n$$",
    r"$\begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}$",
    r"$1{,}000$ and $5\%$ and 20% do, 5% fewer",
    "0.000000001, 3.14159265 and 1.000001",
    "Between $1$ and $2$, or $3 + x$ and $4$.",
]


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, texts in BROKEN.items() for text in texts])
def test_broken_text_is_named(code, text):
    assert [flaw.code for flaw in wording.flaws(text, frozenset({"n"}))] == [code]


@pytest.mark.parametrize("text", FINE)
def test_sound_text_is_left_alone(text):
    assert wording.flaws(text, frozenset({"n", "k", "mean"})) == ()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("It is 5. Then .25, or −3.", "5 1/4 -3"),
        ("From 3-4", "3 4"),
        (r"$x_1^2 \times3$", "3"),
        (r"$2.5 \times 10^{-3}$ or $10^{4}$", "1/400 10000"),
        ("Beta(100,200)", "100200 100 200"),
        ("25% or 3/4", "25 1/4 3 4 3/4"),
        ("1/0", "1"),
    ],
)
def test_numbers_are_read_as_a_student_sees_them(text, values):
    assert [value for each in numerals.readings(text) for value in each] == list(map(Fraction, values.split()))


def test_options_are_equal_by_their_value():
    assert numerals.equal_pair(["0.5", "2", r"$\frac{1}{2}$"]) == ("0.5", r"$\frac{1}{2}$")
    assert numerals.equal_pair(["2", "-2", "2%", "$2^3$", "2 m", "$2x$", r"$\sqrt{2}$", r"$2\pi$"]) is None


@pytest.mark.parametrize(
    ("prompt", "asks"),
    [
        ("What percentage of them fail?", True),
        ("It rose. By how many percent?", True),
        ("Find the error rate. Give your answer as a\npercentage.", True),
        (r"What is the coverage, in \%?", True),
        ("What is the error rate (%)?", True),
        ("Compute the percent change.", True),
        ("What is the 95% interval's width?", False),
        ("Scores are given in percent. What is their variance?", False),
        ("What is the 90th percentile?", False),
        ("If 12 percent fail, how many pass?", False),
        ("What is the rate, as a fraction or as a percentage?", False),
        ("Give the rate as a decimal, not as a percentage.", False),
    ],
)
def test_a_question_that_asks_for_a_percentage_needs_the_unit(prompt, asks):
    in_parts = Item("Think.", parts=[Part("a", "How many?", Number(3)), Part("b", prompt, Number(12))])
    assert [len(list(percentages.asked_without_unit(i))) for i in (Item(prompt, Number(12)), in_parts)] == [asks] * 2
    assert list(percentages.asked_without_unit(Item(prompt, Number(12, unit="%")))) == []


@pytest.mark.parametrize(
    ("formula", "named"),
    [
        (r"\fraq{1}{2}", r"\fraq"),
        (r"\E[X]", r"\E"),
        (r"\left( x + 1", r"\left"),
        (r"x \right)", r"\right"),
        (r"\begin{pmatrix} 1 & 2 \end{bmatrix}", "pmatrix"),
        (r"\begin{tabular}{c} 1 \end{tabular}", "tabular"),
        (r"\begin{align*} a &= b \end{align*}", "double them"),
        (r"\text{log_loss}", "log_loss"),
        (r"\sigma^2^n", "twice"),
        (r"x_i_j", "twice"),
        (r"x^", "nothing after"),
        (r"a &= b", "&"),
        (r"#A", "#"),
    ],
)
def test_a_formula_that_the_player_cannot_typeset_is_named(formula, named):
    [flaw] = wording.flaws(f"So ${formula}$ holds.")
    assert flaw.code == "broken-maths"
    assert named in flaw.message


@pytest.mark.parametrize(
    "formula",
    [
        r"\argmax_\theta \operatorname{Var}[\bm{x}] \in \R^n",
        r"\left\{ x \right. \leftarrow \rightarrow",
        r"\begin{aligned} a &= 1 \\b &= 2 \end{aligned}",
        r"\text{log\_loss} + \#A \& B",
        r"x_i^2 + {x^a}^b + e^{x^2} + x_{i_j} + x^\top_i",
        r"\newcommand{\E}[1]{\mathbb E #1} \E x",
        r"\textcolor{#aa0000}{x}",
        r"$\begin{align*} a &= b \end{align*}$",
    ],
)
def test_a_formula_that_the_player_can_typeset_passes(formula):
    assert wording.flaws(f"So ${formula}$ holds.") == ()


@pytest.mark.parametrize(
    ("key", "prompt", "solution", "slipped"),
    [
        ("0.125", "What share?", r"It is $12.5\%$.", True),
        ("12.5", "What share?", "It is 12.5%.", False),
        ("0.5", "What share?", "Of 1% half remain, so 0.5%, far below 50%.", False),
        ("0.5", "Of 1%, 50% remain. What share?", "Multiply by 50%.", False),
    ],
)
def test_a_key_in_percent_is_held_against_its_solution(key, prompt, solution, slipped):
    item = Item(prompt, Number(key, unit="%"), solution=solution)
    assert len(list(percentages.keyed_as_proportions(item))) == slipped
