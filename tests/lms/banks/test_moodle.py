import base64
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from quizkit import Choice, Expression, Figure, Interval, Item, Line, Mistake, Number, Part, Reveal, SelectAll
from quizkit.lms.banks import moodle
from quizkit.lms.banks.markup import MOODLE
from tests.lms.banks.importers import catalogue_of, exported, moodle_fields, moodle_questions, noted


def only(item):
    export = exported(moodle, item)
    (question,) = moodle_questions(export)
    return export, question


def test_each_template_is_a_category_followed_by_its_variants():
    def doubled(draw):
        return Item(f"Double {(n := draw.integer('n', 1, 99))}.", Number(2 * n))

    quiz = ElementTree.fromstring(moodle(catalogue_of(doubled, doubled), ["own"], 2, 0).content)
    assert [question.get("type") for question in quiz] == ["category", "numerical", "numerical"] * 2
    assert [c.findtext("text") for c in quiz.iter("category")] == [f"top/quizkit/own/t{n}" for n in (0, 1)]


def test_a_number_keeps_its_mistakes_hints_and_solution():
    answer = Number(4, mistakes=[Mistake("halves", 2, "You *halved* it.")])
    export, question = only(Item("Is $a<b$?\n\n$$x^2$$", answer, hints=["First.", "Second."], solution="Add $2$."))
    (field,) = moodle_fields(question)
    assert field.mark("2.01") == (0, "<p>You <em>halved</em> it.</p>")
    assert field.mark("3") == (0, "")
    assert [hint.findtext("text") for hint in question.iter("hint")] == ["<p>First.</p>", "<p>Second.</p>"]
    assert r"Add \(2\)." in question.findtext("generalfeedback/text")
    assert question.findtext("questiontext/text").startswith("<p>Is \\(a&lt;b\\)?</p>\n<p>\\[x^2\\]</p>")
    assert export.notes == ()


def test_a_choice_keeps_its_order_and_feedback():
    answer = Choice("Up", ["Down", "Up"], mistakes=[Mistake("flips", "Down", "No.")], shuffle=False)
    _, question = only(Item("Q", answer))
    assert moodle_fields(question)[0].answers == [(0, "Down", 0, "<p>No.</p>"), (1, "Up", 0, "")]
    assert (question.findtext("single"), question.findtext("shuffleanswers")) == ("true", "false")


@pytest.mark.parametrize(("options", "kind"), [("abcde", "multichoice"), ("abcdefghijklm", "cloze")])
def test_select_all_scores_as_our_grader_does(options, kind):
    answer = SelectAll(["a", "b"], list(options))
    _, question = only(Item("Q", answer))
    shares = {text: share for share, text, _, _ in moodle_fields(question)[0].answers}
    whole = shares["a"] + shares["b"]  # Cloze scales the right options to add up to 1
    assert question.get("type") == kind
    assert shares["a"] / whole + shares["c"] == pytest.approx(answer.grade("a; c").score, abs=1e-6)


def test_feedback_for_a_missing_tick_is_not_given_to_those_who_ticked():
    export, question = only(Item("Q", SelectAll(["a"], ["a", "b"], mistakes=[Mistake("misses", "a", "It counts.")])))
    assert not any(feedback for *_, feedback in moodle_fields(question)[0].answers)
    assert "Leaving out “a”: It counts." in question.findtext("generalfeedback/text")
    assert noted(export, "Common mistakes")


def test_parts_become_weighted_cloze_boxes():
    parts = [
        Part("m", "Mean?", Number(2)),
        Part("range", "Range?", Interval(1, "inf"), weight=0.5),
        Part("twice", "Twice the mean?", Number(4), weight=2, carried="2*m"),
    ]
    export, question = only(Item("Q", parts=parts))
    fields = moodle_fields(question)
    assert [(f.kind, f.weight) for f in fields] == [
        ("NUMERICAL", 4),
        ("NUMERICAL", 1),
        ("SHORTANSWER", 1),
        ("NUMERICAL", 8),
    ]
    assert all(noted(export, words) for words in ("carried", "infinite key", "interval"))


@pytest.mark.parametrize(
    "text", [r"$\frac{1}{2}$ ~ #1", r"$\{a\} \# b~c$", "= %50% a", "a & b &", "ends in \\", "{1:MC:=x~y}", "&amp;#35;"]
)
def test_any_text_survives_inside_a_cloze_box(text):
    choice = Choice("right", [text, "right"], mistakes=[Mistake("slip", text, text)], shuffle=False)
    _, question = only(
        Item("Not a box: {1:NUMERICAL:=3} {#1}", parts=[Part("a", "", choice), Part("b", "", Number(1))])
    )
    first, _ = moodle_fields(question)
    assert first.answers == [(0, MOODLE.inline(text), 0, MOODLE.inline(text)), (1, "right", 0, "")]
    assert "{#1}" not in question.findtext("questiontext/text")


def test_a_float_weight_gives_small_whole_ones():
    _, question = only(Item("Q", parts=[Part("a", "", Number(1), weight=1 / 3), Part("b", "", Number(2))]))
    assert [field.weight for field in moodle_fields(question)] == [1, 3]


@pytest.mark.parametrize(("weights", "worth"), [((1, 1), 2), ((1, 2), 6), ((1, 996, 12), 1000)])
def test_every_question_in_a_file_is_worth_the_same(weights, worth):
    parts = [Part(f"p{at}", "", Number(1), weight=weight) for at, weight in enumerate(weights)]
    essay = Item("Q", Expression("x^2", {"x": (0, 1)}))
    items = Item("Q", Number(1)), essay, Item("Q", Interval(1, 2)), Item("Q", parts=parts)
    export = moodle(catalogue_of(*items), ["own"], 1, 0)
    marks = [
        int(question.findtext("defaultgrade") or sum(field.weight for field in moodle_fields(question)))
        for question in moodle_questions(export)
    ]
    assert marks == [worth] * 4
    assert any(f"default mark is {worth}," in note for note in export.notes)


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        (Number(Fraction(20, 29)), "0.6897"),
        (Number(Fraction(20, 29), rtol=1e-6), "0.689655"),
        (Number(Fraction(370370, 3)), "123456.7"),
        (Number(0.25), "0.25"),
    ],
)
def test_the_key_that_moodle_shows_is_short(answer, shown):
    for item in (Item("Q", answer), Item("Q", parts=[Part("a", "", answer), Part("b", "", Number(1))])):
        assert moodle_fields(only(item)[1])[0].answers[0][:2] == (1, shown)


def test_a_formula_is_kept_out_of_a_cloze_box_s_pop_up():
    mistakes = [Mistake("halves", 2, "You took $x/2$."), Mistake("adds", 5, r"You added \$1.")]
    _, question = only(Item("Q", parts=[Part("a", "", Number(4, mistakes=mistakes)), Part("b", "", Number(1))]))
    field, listed = moodle_fields(question)[0], question.findtext("generalfeedback/text")
    assert "under “Common mistakes”" in field.mark("2")[1]
    assert r"You took \(x/2\)." in listed
    assert field.mark("5")[1] == "You added $1."
    assert "You added" not in listed


def test_an_expression_is_an_essay_with_its_key_for_the_marker():
    export, question = only(Item("Q", Expression("x^2", {"x": (0, 1)}), hints=["Square it."]))
    assert question.get("type") == "essay"
    assert "x^{2}" in question.findtext("graderinfo/text")
    assert noted(export, "expression")
    assert noted(export, "no hints")


def test_variants_with_and_without_an_infinite_key_are_worded_alike():
    def sometimes(draw):
        n = draw.integer("n", 0, 1)
        return Item(f"Case {n}", Number(n or "-inf"))

    questions = {q.get("type"): q for q in moodle_questions(exported(moodle, sometimes, 2))}
    assert "-inf" in [text for _, text, _, _ in moodle_fields(questions["shortanswer"])[0].answers]
    assert len({q.findtext("questiontext/text").partition("</p>")[2] for q in questions.values()}) == 1


def test_a_figure_is_embedded_with_its_description():
    figure = Figure("F", [Line([0, 1], [0, 1])], x_label="x", y_label="y", description='A "rising" line')
    _, question = only(Item("Q", Number(1), figure=figure))
    file, text = question.find("questiontext/file"), question.findtext("questiontext/text")
    assert base64.b64decode(file.text).startswith(b"\x89PNG")
    assert f'src="@@PLUGINFILE@@/{file.get("name")}" alt="A &quot;rising&quot; line"' in text


def test_a_prediction_keeps_its_outcome():
    export = exported(moodle, Item("Q", Choice("a", ["a", "b"]), reveal=Reveal("It rose.")), kind="predict")
    assert "It rose." in moodle_questions(export)[0].findtext("generalfeedback/text")
    assert noted(export, "illustration")


def test_markup_in_an_item_stays_text():
    export, question = only(Item("<script>a</script> ]]> \\$\\$5 \\\\(x \x0crac", Number(1)))
    text = question.findtext("questiontext/text")
    assert "&lt;script&gt;a&lt;/script&gt; ]]&gt; <span>$</span>$5 <span>\\</span>(x �rac" in text
    assert noted(export, "control character")
