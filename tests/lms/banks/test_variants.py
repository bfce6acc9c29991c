import pytest

from quizkit import Choice, Item, Number
from quizkit.authoring.template import TemplateFault
from quizkit.errors import Refused
from quizkit.lms.banks import moodle, paper, qti
from quizkit.lms.banks.variants import distinct
from tests.lms.banks.importers import canvas_groups, catalogue_of, exported, moodle_fields, moodle_questions, noted


def one_of_forty(draw):
    return Item(f"Double {(n := draw.integer('n', 1, 40))}.", Number(2 * n))


def test_every_variant_is_found_and_its_seed_gives_it_again():
    template = catalogue_of(one_of_forty).template("t0")
    found = distinct(template, 40, 0)
    assert len({variant.item.prompt for variant in found}) == 40
    assert all(template.variant(variant.seed).item == variant.item for variant in found)


def test_another_order_of_the_options_is_no_new_variant():
    def unseen_draw(draw):
        draw.integer("n", 1, 1000)
        return Item("Q", Choice("a", ["a", "b", "c"]))

    export = exported(moodle, unseen_draw, 5)
    assert len(moodle_questions(export)) == 1
    assert noted(export, "Only 1 distinct variant could be found, not 5")


@pytest.mark.parametrize("export", [moodle, qti, paper])
class TestEveryFormat:
    def test_the_seed_fixes_the_file(self, export):
        first, again, other = (exported(export, one_of_forty, 4, seed) for seed in (7, 7, 8))
        assert first == again != other

    @pytest.mark.parametrize(("ids", "count"), [([], 1), (["t0"], 0), (["t0"], 1001), (["own"], 1000)])
    def test_nothing_or_too_much_is_refused(self, export, ids, count):
        with pytest.raises(Refused):
            export(catalogue_of(*[one_of_forty] * 21), ids, count, 0)

    def test_a_faulty_template_stops_the_export(self, export):
        with pytest.raises(TemplateFault, match="ZeroDivisionError"):
            exported(export, lambda draw: 1 / 0)


@pytest.mark.slow
def test_the_whole_shipped_catalogue_exports(catalogue):
    ids = list(catalogue.templates)
    questions = moodle_questions(moodle(catalogue, ids, 1, 0))
    assert len(questions) == len(ids)
    for question in questions:
        if question.get("type") != "essay":
            assert all(any(share > 0 for share, *_ in field.answers) for field in moodle_fields(question))
    assert {group.get("title").split()[0] for group in canvas_groups(qti(catalogue, ids, 1, 0))} == set(ids)
    copies, key = paper(catalogue, ids, 1, 0)
    assert copies.content.count(b"<h2>") == key.content.count(b"<h2>") == len(ids)
    assert not [note for note in copies.notes if "typeset" in note]
