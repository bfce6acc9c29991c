"""One template for each answer type, named after its kind, and for each kind of file. Each diagnoses `slip`."""

from quizkit import (
    Bars,
    Choice,
    Curve,
    DataSet,
    Expression,
    Feature,
    Figure,
    Heights,
    Integer,
    Interval,
    Item,
    Matrix,
    Mistake,
    Number,
    Ordering,
    Picture,
    Position,
    Satisfying,
    SelectAll,
    Span,
    Vector,
    template,
)

MENDED = False  # a test sets this, to make what was the mistake the key


def slip(value):
    return {"mistakes": [Mistake("slip", value, "Look again.")]}


def declare(id, answer, *, drawn=False, files=lambda n: ()):
    """`answer` is given the right number and the mistaken one."""

    @template(id, topic="types")
    def build(draw):
        n, other = draw.integer("n", 10, 45), draw.integer("other", 100, 110)
        right, wrong = (n + 40, 2 * n) if MENDED else (2 * n, n + 40)
        draw.require(abs(right - wrong) > 12)
        bars = Bars([20, 80], [1, 1])
        ranges = {"x_range": (0, 100), "y_range": (0, 100)}
        figure = Figure("Axes", [bars], x_label="x", y_label="y", description="Two bars.", **ranges) if drawn else None
        prompt = f"Case {other}: double {n}."
        return Item(prompt, answer(right, wrong), figure=figure, files=files(n), solution="Add it to itself.")


def options(*numbers):
    return [f"${number}$" for number in numbers]


NEAR = {"within": 2}

declare("number", lambda k, w: Number(k, **slip(w)))
declare("number-with-unit", lambda k, w: Number(k, unit="%", **slip(w)))
declare("picture", lambda k, w: Number(k, **slip(w)), files=lambda n: [Picture("dot.svg", description='A "dot"')])
declare("data", lambda k, w: Number(k, **slip(w)), files=lambda n: [DataSet("n.csv", {"n": [n], "<b>": ["=1+1"]})])
declare("integer", lambda k, w: Integer(k, **slip(w)))
declare("interval", lambda k, w: Interval(k, k + 5, **slip((w, w + 5))))
declare("vector", lambda k, w: Vector([k, 1, -k], **slip([w, 1, -w])))
declare("matrix", lambda k, w: Matrix([[k, 1], [2, -k]], by_entry=True, **slip([[w, 1], [2, -w]])))
declare("expression", lambda k, w: Expression(f"{k}x", {"x": (1, 2)}, **slip(f"{w}x")))
declare("satisfying", lambda k, w: Satisfying({"b": k, "a": 1}, conditions=[f"b/a = {k}"], **slip((w, 1))))
declare("choice", lambda k, w: Choice(f"${k}$", options(k, w, 0), **slip(f"${w}$")))
declare("select-all", lambda k, w: SelectAll(options(k, 1), options(k, w, 1, 0), **slip(f"${w}$")))
declare("ordering", lambda k, w: Ordering(options(1, k, w, 2), distractors=options(0), **slip(options(w, k))))
declare("position", lambda k, w: Position(k, features=[Feature("place", **NEAR)], **slip(w)), drawn=True)
declare(
    "span", lambda k, w: Span(k - 4, k + 4, features=[Feature("centre", **NEAR)], **slip((w - 4, w + 4))), drawn=True
)
declare(
    "heights", lambda k, w: Heights([20, 80], [k, 9], features=[Feature("height", **NEAR)], **slip([w, 9])), drawn=True
)
declare("curve", lambda k, w: Curve([0, 100], [9, k], features=[Feature("height", **NEAR)], **slip([9, w])), drawn=True)
