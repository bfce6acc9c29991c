import pytest

from quizkit.course import previews
from quizkit.course.access import Role
from quizkit.errors import Forbidden, Refused
from quizkit.store import tables


@pytest.mark.parametrize(
    ("use", "arguments"),
    [
        (previews.catalogue, ()),
        (previews.variant, ("add", 1)),
        (previews.audit, ("add",)),
    ],
)
def test_students_and_guests_see_no_preview(school, campus, use, arguments):
    for person in (school.ana, school.guest()):
        with pytest.raises(Forbidden):
            use(campus, person, *arguments)


def test_a_try_is_graded_and_never_stored(school, campus):
    assistant = school.enrol("assistant", Role.STAFF)
    variant = previews.variant(campus, assistant, "add", 7)
    a, b = variant.draws["a"], variant.draws["b"]
    right, wrong = (previews.card(campus, assistant, variant, [f"{a} {sign} {b}"]).tries[0].grades[0] for sign in "+*")
    assert (right.status, wrong.feedback) == ("correct", "That is the product.")
    assert school.rows(tables.responses) == school.rows(tables.tasks) == []


def test_the_audit_is_of_the_file_as_it_was_last_saved(school, campus, exercises):
    assert previews.audit(campus, school.teacher, "add").passed
    file = exercises / "arithmetic.py"
    file.write_text(file.read_text().replace("What is {a} + {b}?", "Is {a} + {b} really {a + b}?"))
    assert previews.variant(campus, school.teacher, "add", 0).item.prompt.startswith("Is")
    assert [fault.code for fault in previews.audit(campus, school.teacher, "add").faults] == ["key-in-prompt"]


def test_a_template_that_has_gone_or_changed_its_parts_is_refused(school, campus):
    with pytest.raises(Refused, match="no template 'gone'"):
        previews.variant(campus, school.teacher, "gone", 0)
    with pytest.raises(Refused, match="parts have changed"):
        previews.card(campus, school.teacher, previews.variant(campus, school.teacher, "add", 0), ["1", "2"])
