"""Slips that course staff really make. Each is named by its line, which is marked here, and with a fix."""

import textwrap

import pytest

pytestmark = pytest.mark.filterwarnings("ignore:.* encountered in :RuntimeWarning")

WORDS = 'x_label="x", y_label="y", description="F."'
SLIPS = {
    "a power's braces": ("lost-braces", "{{{name}}}", 'return Item(\nrf"What is ${a}^{b}$?",  # here\nNumber(a * b))'),
    "a fraction's braces, in a long solution": (
        "lost-braces",
        "{{{name}}}",
        r'''
        return Item(f"Divide {a} by {b + 60}.", Number(Fraction(a, b + 60)), solution=rf"""
            First write down both numbers, {a} and {b + 60}.
            Their ratio is $\frac{a}{b + 60}$, as a fraction.  # here
            Then divide.
        """)
        ''',
    ),
    "a percent sign, in joined strings": (
        "broken-maths",
        r"\%",
        r"""
        prompt = (
            f"A shop has {b} hats. "
            rf"What is ${a}% \times {b}$?"  # here
        )
        return Item(prompt, Number(Fraction(a * b, 100)))
        """,
    ),
    "stars": ("stray-markup", "×", 'ask = f"What is {a}*{b}*7?"  # here\nreturn Item(ask, Integer(a * b * 7))'),
    "two signs": ("stray-sign", "signed", 'ask = f"Find ${b} + {a - 30}$."  # here\nreturn Item(ask, Integer(a * b))'),
    "a negative base": (
        "stray-sign",
        "bracket",
        'ask = f"Find ${a - 15}^2 + {b}$."  # here\nreturn Item(ask, Integer(a * a))',
    ),
    "negative zero": (
        "stray-sign",
        "num",
        'ask = f"A z-score is {-a / 1000:.1f}. Add {a} to {b}."  # here\nreturn Item(ask, Integer(a + b))',
    ),
    "a table that swallows the question": (
        "broken-table",
        "blank line",
        'ask = table(["x", "y"], [[a, b]]) + "What is x times y?"  # here\nreturn Item(ask, Integer(a * b))',
    ),
    "a picture": (
        "missing-picture",
        "graph.png",
        'ask = f"![A graph](graph.png) What is {a} times {b}?"  # here\nreturn Item(ask, Integer(a * b))',
    ),
    "a misspelt command": (
        "broken-maths",
        r"\operatorname{Var}",
        'ask = rf"Find $\\Var(X) = {a} + {b}$."  # here\nreturn Item(ask, Integer(a * b))',
    ),
    "a proportion as the key of a percentage": (
        "key-not-percent",
        "multiply it by 100",
        """
        key = Number(Fraction(a, a + b), unit="%")
        return Item(f"What percentage of {a + b} is {a}?", key, solution=f"{100 * a / (a + b):.1f}%.")  # here
        """,
    ),
    "names up the y axis": (
        "blank-figure",
        "names as x",
        f"""
        bars = Bars([a, b], ["Cats", "Dogs"])  # here
        return Item(f"What is {{a}} times {{b}}?", Number(a * b), figure=Figure("F", [bars], {WORDS}))
        """,
    ),
    "a comma after the prompt": ("misuse", "comma", 'ask = "Why?",\nreturn Item(ask, Number(a))  # here'),
    "a number as the solution": ("misuse", "must be text", 'return Item("Why?", Number(a), solution=a)  # here'),
    "a mistake with no feedback": (
        "misuse",
        "must be text",
        'slip = Mistake("m", 0, None)  # here\nreturn Item(f"{a} times {b}?", Number(a * b, mistakes=[slip]))',
    ),
    "a bare outcome": ("misuse", "Reveal(outcome)", 'return Item("Why?", Number(a), reveal="It rises.")  # here'),
    "a file as the figure": ("misuse", "Picture", 'return Item("Why?", Number(a), figure="plot.png")  # here'),
    "noise for zero": (
        "noisy-key",
        "atol",
        """
        xs = [n / 10 for n in (a % 9, b % 9, (a + b) % 7)]
        key = Number(xs[0] - sum(xs) / 3)  # here
        return Item(f"Take {a} and {b}.", key)
        """,
    ),
    "noise in an exact key": (
        "noisy-key",
        "Fraction",
        'key = Number(a / 10 + b / 10, rtol=0)  # here\nreturn Item(f"What is {a / 10} + {b / 10}?", key)',
    ),
    "a root as an exact key": (
        "noisy-key",
        "tolerance",
        'key = Number(math.sqrt(a * b + 9000), rtol=0)  # here\nreturn Item(f"Take {a} and {b}.", key)',
    ),
    "NumPy divides by zero": (
        "noisy-key",
        "draw.require",
        """
        import numpy as np
        key = a * b / np.std([a % 9, b % 9])  # here
        return Item(f"Take {a} and {b}.", Number(key))
        """,
    ),
    "a grade method of one's own": (
        "not-restorable",
        "Satisfying",
        """
        class AnyPair(Vector):
            def grade(self, text):  # here
                return super().grade(self.shown_key if "," in text else text)
        return Item(f"Take {a} and {b}.", AnyPair([a * b, a + b]))
        """,
    ),
    "the key is the largest option": (
        "guessable",
        "largest",
        'key = Choice(f"{a * b} m", [f"{n} m" for n in (a * b, a + b, a)])  # here\nreturn Item(f"{a}, {b}", key)',
    ),
    "the key is the smallest option": (
        "guessable",
        "smallest",
        'key = Choice(a - b, [a - b, a + b, a * b])  # here\nreturn Item(f"{a}, {b}", key)',
    ),
    "the right step has the larger number": (
        "guessable",
        "largest",
        """
        from quizkit import Ordering
        key = Ordering(["Weigh it", f"Add {a + 1} g", "Stir"], distractors=[f"Add {a} g"])  # here
        return Item(f"Take {b}.", key)
        """,
    ),
    "a log axis from 0, late on": (
        "misuse",
        "above 0",
        f"""
        shown = Figure("F", [Line([1, 2], [a, b])], {WORDS}, log_y=True, y_range=(abs(a - b), 99))  # here
        return Item("The product?", Integer(a * b), figure=shown)
        """,
    ),
    "a point at 0 on a log axis": (
        "blank-figure",
        "x_range",
        f"""
        shown = Figure("F", [Line([0, 2], [a, b])], {WORDS}, log_x=True)  # here
        return Item("The product?", Integer(a * b), figure=shown)
        """,
    ),
}


@pytest.mark.parametrize(("code", "fix", "body"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_named_with_its_line_and_a_fix(audit, code, fix, body):
    [fault] = audit(body).faults
    assert fault.code == code
    assert fix in fault.message
    assert "# here" in fault.location.file.read_text().split("\n")[fault.location.line - 1]


@pytest.mark.parametrize("body", [body for code, _, body in SLIPS.values() if code != "misuse"])
def test_a_template_with_a_slip_is_still_served(make, body):
    assert make(body).variant(0).item.prompt


SCENES = {
    "a rare setting": ("1 / (n - 60)  # here", "ZeroDivisionError"),
    "a readout in words": ('readouts = [Readout("size", "Size", "large" if n == 60 else n)]  # here', "give a number"),
    "a log axis from 0": (f'figures = [Figure("F", [], {WORDS}, log_x=True, x_range=(60 - n, 99))]  # here', "above 0"),
}


@pytest.mark.parametrize(("line", "words"), SCENES.values(), ids=SCENES)
@pytest.mark.parametrize("code", ["bad-reveal", "bad-illustration"])
def test_an_illustration_is_tried_at_every_reveal_and_at_the_ends_of_its_controls(audit, write, code, line, words):
    id, reveal = (
        ("sums", None)
        if code == "bad-illustration"
        else ("more", 'Reveal("So.", illustration="more", settings={"n": a})')
    )
    source = f"""
        @illustration("{id}", controls=[Slider("n", "Count", 1, 60, default=2)])
        def sums(n):
            readouts = figures = []
            {line}
            return Scene(readouts=readouts, figures=figures, summary="So.")
    """
    file = write(textwrap.dedent(source))
    [fault] = audit(f'return Item(f"{{a}} times {{b}}?", Number(a * b), reveal={reveal})').faults
    assert (fault.code, fault.location.file, fault.location.line) == (code, file, 5)
    assert words in fault.message
    assert "n=60" in fault.message
