from quizkit import Curve, Feature, Figure, Item, Line, Mistake, Span
from quizkit.lms.banks import moodle, paper, qti
from tests.lms.banks.importers import canvas_items, exported, moodle_questions, noted

FIGURE = Figure("F", [Line([0, 9], [1, 1])], x_label="x", y_label="y", description="F.", x_range=(0, 9), y_range=(0, 9))


def span(draw):
    features = [Feature("centre", within=0.5), Feature("width", factor=2)]
    return Item("Draw it.", Span(3, 5, features=features, mistakes=[Mistake("far", (7, 9), "Too far.")]), figure=FIGURE)


def test_paper_prints_the_figure_to_draw_on_and_the_key_says_how_to_mark_it():
    copies, key = (export.content.decode() for export in exported(paper, span))
    assert "<img" in copies and "Draw the span on the figure" in copies and "3.5" not in copies.split("<img")[0]
    assert "with the key drawn on it" in key and "The centre is from 3.5 to 4.5." in key


def test_an_lms_asks_for_the_features_as_numbers_and_says_so():
    export = exported(moodle, span)
    (question,) = moodle_questions(export)
    text = question.findtext("questiontext/text")
    assert "The centre" in text and "4:0.5" in text and "2.5:1.5" in text
    assert noted(export, "A drawing is typed instead")


def test_a_lone_box_says_which_number_it_wants():
    def bowl(draw):
        return Item("Sketch it.", Curve([0, 4, 9], [5, 1, 5], features=[Feature("dip", within=1)]), figure=FIGURE)

    (question,) = moodle_questions(exported(moodle, bowl))
    (item,) = canvas_items(exported(qti, bowl))
    for text in (question.findtext("questiontext/text"), item.findtext(".//mattext")):
        assert "your estimate of the x of the dip" in text


def test_a_mistake_that_is_given_as_several_drawings_is_listed_once():
    def rule(draw):
        slips = [Mistake("far", (low, low + 2), "Too far.") for low in (6, 7)]
        return Item("Draw it.", Span(3, 5, features=[Feature("centre", within=0.5)], mistakes=slips), figure=FIGURE)

    _, key = exported(paper, rule)
    assert key.content.decode().count("Too far.") == 1


def test_a_drawing_with_no_number_to_type_is_marked_by_hand():
    def sketch(draw):
        return Item("Sketch it.", Curve([0, 4, 9], [5, 1, 5], features=[Feature("shape")]), figure=FIGURE)

    assert noted(exported(moodle, sketch), "A drawing cannot be marked automatically")
