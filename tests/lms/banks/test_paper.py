import re

import pytest

from quizkit import Choice, Figure, Item, Line, Mistake, Number, Part, Reveal
from quizkit.course.quizzes.quiz_plan import read_plan
from quizkit.errors import Refused
from quizkit.lms.banks import paper
from quizkit.lms.banks.mathml import mathml
from tests.lms.banks.importers import catalogue_of, exported, noted


def successor(draw):
    n = draw.integer("n", 1000, 9000)
    answer = Number(n + 1, atol=0.5, mistakes=[Mistake("back", n - 1, "Wrong way.")])
    return Item(f"What follows {n}?", answer, hints=["Count up."], solution="Add one.")


def sheets(export):
    """Each copy's text, by its code."""
    articles = export.content.decode().split("<article")[1:]
    return {re.search(r"Copy ([\w-]+)", article)[1]: article for article in articles}


def test_each_copy_has_its_own_numbers_and_the_key_with_its_code():
    copies, key = map(sheets, exported(paper, successor, 12))
    asked = {code: int(re.search(r"follows (\d+)", text)[1]) for code, text in copies.items()}
    assert list(key) == list(copies)
    assert len(set(asked.values())) == 12
    for code, n in asked.items():
        assert f"Accept {n}.5 to {n + 1}.5." in key[code]
        assert "Add one." in key[code]
        assert not any(secret in copies[code] for secret in (str(n + 1), "Add one", "Count up", "Wrong way", "seed"))


def test_more_copies_of_the_same_seed_begin_with_the_same_ones():
    few, more, other = (sheets(exported(paper, successor, *args)[0]) for args in ((2, 1), (4, 1), (2, 2)))
    assert list(more)[:2] == list(few)
    assert not few.keys() & other.keys()


def test_the_keys_letter_is_that_of_the_option_on_the_copy():
    def pick(draw):
        return Item(f"Case {draw.integer('n', 1, 99)}", Choice("right", ["right", "wrong", "worse"]))

    copies, key = map(sheets, exported(paper, pick, 8))
    letters = {code: re.search(r"<b>(\w)</b><div>right", text)[1] for code, text in copies.items()}
    assert len(set(letters.values())) > 1
    assert all(f"<b>{letter}.</b> right" in key[code] for code, letter in letters.items())


def test_a_plan_gives_the_title_points_and_draws_from_a_topic():
    questions = [{"topic": "own", "count": 2, "points": 1.5}]
    plan = read_plan({"id": "w3", "title": "</style><b>Week 3", "minutes": 20, "questions": questions})
    copies, key = paper(catalogue_of(successor, successor, successor), plan, 2, 0)
    assert (copies.file_name, key.file_name) == ("w3.html", "w3-key.html")
    assert b"<b>Week" not in copies.content + key.content
    for text in sheets(copies).values():
        assert "3 points · 20 min" in text
        assert text.count("1.5 points") == 2


def test_a_plan_that_cannot_be_filled_is_refused():
    plan = read_plan({"id": "w3", "title": "W", "questions": [{"template": "gone"}]})
    with pytest.raises(Refused, match="gone"):
        paper(catalogue_of(successor), plan, 1, 0)


@pytest.mark.parametrize("marked", [False, True])
def test_the_key_says_whether_a_prediction_is_marked(marked):
    plan = read_plan({"id": "w", "title": "W", "mark_predictions": marked, "questions": [{"template": "t0"}]})
    _, key = paper(catalogue_of(successor, kind="predict"), plan, 1, 0)
    assert (b"any answer earns" in key.content) is not marked


def test_the_key_tells_the_marker_how_an_error_is_carried():
    parts = [Part("m", "", Number(2)), Part("d", "", Number(4), weight=3, carried="2*m")]
    text = exported(paper, Item("Q", parts=parts))[1].content.decode()
    assert all(words in text for words in ("<code>2*m</code>", "<code>m</code> is (a)", "0.75 points"))


def test_a_question_with_too_few_variants_recurs_and_is_named():
    copies, _ = exported(paper, Item("Q", Number(1)), 3)
    assert len(sheets(copies)) == 3
    assert noted(copies, "Only 1 distinct variant ")


def test_the_page_needs_nothing_from_outside():
    figure = Figure("F", [Line([0, 1], [0, 1])], x_label="x", y_label="y", description="A line")
    text = exported(paper, Item(r"$\frac{1}{2}$", Number(1), figure=figure))[0].content.decode()
    assert "<mfrac>" in text
    assert re.findall(r'(?:src|href)="(\w+)', text) == ["data"]
    assert "<script" not in text


@pytest.mark.parametrize("latex", [r"\nosuch{x}", r"\left(x", "x^"])
def test_a_formula_that_cannot_be_typeset_is_shown_and_named(latex):
    copies, _ = exported(paper, Item(f"${latex}$", Number(1)))
    assert f"<code>{latex}</code>" in copies.content.decode()
    assert noted(copies, "could not be typeset")


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\text{<b>5\%</b>}", "<mtext>&lt;b&gt;5%&lt;/b&gt;</mtext>"),
        (r"\begin{aligned}a&=b\\c&=d\end{aligned}", "<mtable"),
        (r"\log p", 'rspace="0.167em">log<'),
        ("x = -5", '<mo form="prefix">−'),
        (", ".join("123456789012"), "</math><wbr><math>"),
    ],
)
def test_formulas_are_set_as_tex_would(latex, expected):
    assert expected in mathml(latex, False, note=pytest.fail)


def test_the_key_says_each_sentence_of_an_outcome_once():
    reveal = Reveal("It rises. The mean is\n$2. 5$ now. Watch the bars.")
    solution = "More data came. The mean is $2. 5$ now.\n\nSo it goes."
    item = Item("Q", Choice("It rises", ["It rises", "It falls"]), solution=solution, reveal=reveal)
    key = exported(paper, item, kind="predict")[1].content.decode()
    assert [key.count(words) for words in ("It rises", "The mean is", "Watch the bars.")] == [1, 1, 1]


def test_boxes_and_strokes_are_drawn(page):
    """Chromium ignores the MathML for them, so this asks the browser what it would print."""
    copies, _ = exported(paper, Item(r"$\boxed{1} + \cancel{2} + \bcancel{3}$", Number(1)))
    page.set_content(copies.content.decode())
    styles = page.locator("menclose").evaluate_all(
        "all => all.map(getComputedStyle).map(s => [s.borderTopStyle, s.backgroundImage.includes('gradient')])"
    )
    assert styles == [["solid", False], ["none", True], ["none", True]]
