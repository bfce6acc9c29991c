"""No false alarms: each of these is a fair question that comes close to one of the checks."""

import pytest

pytestmark = pytest.mark.filterwarnings("ignore:.* encountered in :RuntimeWarning")

SOUND = {
    "an ordinary item": """
        from quizkit.numerics import conjugate
        a, b = draw.integer("p", 1, 10), draw.integer("q", 1, 10)
        n = draw.integer("n", 5, 20)
        s = draw.integer("s", 0, n)
        mean = conjugate.beta_mean(a, b, successes=s, failures=n - s)
        return Item(
            prompt=f"Your prior is Beta({a}, {b}) and {s} of {n} trials succeed. How likely is the next to succeed?",
            answer=Number(mean, mistakes=[Mistake("ignores-prior", Fraction(s, n), "That is the data alone.")]),
            hints=["Treat the prior's counts as earlier trials."],
            solution=f"The posterior is Beta({a + s}, {b + n - s}), whose mean is {a + s}/{a + b + n}.",
        )
    """,
    "yes or no": 'return Item(f"Is {a} even?", Choice(["Yes", "No"][a % 2], ["Yes", "No"], shuffle=False))',
    "the outcome drawn first": """
        ways = ["less", "equal", "more"]
        way = draw.outcome(ways)
        a, b = a % 4, b % 4
        draw.require(ways[(a >= b) + (a > b)] == way)
        return Item(f"Compare {a} with {b}.", Choice(way, ways))
    """,
    "a draw that is merely called outcome": """
        outcome = draw.integer("outcome", 1, 6)
        draw.require(outcome != 1)
        return Item(f"A die shows {outcome}. Multiply it by {a}.", Integer(outcome * a))
    """,
    "twelve cases in words": """
        kinds = {"mammal": "cat dog whale bat", "bird": "owl hen swan crow", "fish": "cod eel pike carp"}
        kind = draw.outcome(kinds)
        animal = draw.choice("story", kinds[kind].split())
        return Item(f"What is a {animal}?", Choice(kind, kinds))
    """,
    "words as the options": """
        capitals = {f"Land of {letter}": f"{letter} Town" for letter in "ABCDEFGHIJKL"}
        land = draw.choice("land", capitals)
        others = draw.sample("others", set(capitals.values()) - {capitals[land]}, 3)
        return Item(f"What is the capital of {land}?", Choice(capitals[land], [capitals[land], *others]))
    """,
    "exactly fifty": 'return Item(f"Square {a}.", Integer(a * a))',
    "the key always written first": 'return Item(f"Add {a} and {b}.", Choice(a + b, [a + b, a + b + 1, a + b - 1]))',
    "options that differ in case": 'return Item(f"Cross {a}.", Choice(["AA", "Aa", "aa"][a % 3], ["AA", "Aa", "aa"]))',
    "the key in the prompt at times": 'return Item(f"{a}, {b}", Integer(a if b % 7 == 0 else a * b))',
    "zero at times": 'return Item(f"{a}, {b}", Integer(0 if b % 4 == 0 else a * b))',
    "four draws in five thrown away": 'draw.require(a % 5 == 0)\nreturn Item(f"{a}, {b}", Number(a * b))',
    "a generator seeded by a draw": """
        values = [random.Random(draw.integer("seed", 0, 10**6)).randint(100, 999), a]
        return Item(f"Multiply {values}.", Number(math.prod(values)))
    """,
    "data only in the figure": """
        figure = Figure("Sales in $", [Bars(["A", "B"], [a, b])], x_label="Shop", y_label="$", description="Two bars.")
        return Item("What is the total?", Integer(a + b), figure=figure)
    """,
    "options that cannot be stored": """
        import enum
        unit = draw.choice("unit", enum.Enum("Unit", {"M": "m", "S": "s"}, type=str))
        f = draw.choice("f", [math.sqrt, math.log])
        return Item(f"{f.__name__} of {a} {unit.value}?", Choice(num(f(a)), [num(f(a)), "0", "100"]))
    """,
    "indented code": '''
        return Item(f"""
            What does this print?

                print({a} * {b})
        """, Integer(a * b))
    ''',
    "a formula": 'return Item(f"Differentiate ${a}x^{{{b}}}$.", Expression(f"{a * b}*x^{b - 1}", {"x": (1, 2)}))',
    "a carried part": """
        parts = [Part("p", "The product?", Number(a * b)), Part("q", "Twice that?", Number(2 * a * b), carried="2*p")]
        return Item(f"Take {a} and {b}.", parts=parts)
    """,
    "ticks": 'return Item(f"What divides {a}?", SelectAll([n for n in (1, 2, 3, 5) if a % n == 0], [1, 2, 3, 5]))',
    "a mistake that may coincide": """
        mistake = Mistake("takes-first", 2 * a, "Use the larger.", may_coincide=True)
        return Item(f"Double the larger of {a} and {b}.", Integer(2 * max(a, b), mistakes=[mistake]))
    """,
    "a minus that the author typed": 'return Item(f"What is $-{a}^2 + {bracket(-b)}^2$?", Integer(b * b - a * a))',
    "keys that are really tiny": 'return Item(f"{a}, {b}", Number(math.exp(-a * b / 40)))',
    "powers of a half": 'return Item(f"{a}, {b}", Number(0.5 ** (a + b % 9)))',
    "long exact keys": 'return Item(f"{a}, {b}", Number(Fraction(a, 100) ** (2 + b % 10), rtol=0))',
    "noise that the tolerance covers": 'return Item(f"{a}, {b}", Number(a / 10 + 0.1 - b / 10, atol=0.001))',
    "an infinite key that is meant": 'return Item(f"{a}, {b}", Number(math.inf if a % 9 == 0 else a * b))',
    "a warning that does no harm": """
        import numpy as np
        p = np.array([0, a, b]) / (a + b)
        return Item(f"Take {a} and {b}.", Number(-a * np.where(p > 0, p * np.log(p), 0).sum()))
    """,
    "a class that only sets a tolerance": """
        class Close(Number):
            def __init__(self, key):
                super().__init__(key, rtol=0.001)
        return Item(f"{a}, {b}", Close(a * b))
    """,
    "the largest option at times": 'return Item(f"{a}, {b}", Choice(a * b, [a * b + n - a % 2 for n in (0, 1)]))',
    "a reveal in words alone": 'return Item(f"{a}, {b}", Number(a * b), reveal=Reveal("It grows."))',
}


@pytest.mark.parametrize("body", SOUND.values(), ids=SOUND)
@pytest.mark.slow
def test_a_sound_template_passes(audit, body):
    assert audit(body, variants=400).faults == ()


@pytest.mark.parametrize("variants", [1, 5, 30])
def test_a_small_sample_raises_no_alarm_of_its_own(audit, variants):
    assert audit(SOUND["an ordinary item"], variants=variants).faults == ()


def test_the_spread_counts_every_key(audit):
    [spread] = audit(SOUND["zero at times"]).spread
    assert next(iter(spread.counts)) == "0"
    assert sum(spread.counts.values()) == len(spread.numbers) == 200
