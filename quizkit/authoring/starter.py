"""Writes a new template for an author to start from."""

import re
from pathlib import Path

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.declared import check_id
from quizkit.errors import Refused

_STARTER = '''\
from fractions import Fraction

from quizkit import Draw, Item, Mistake, Number, equals, template


# The topic is any slug. Add kind="predict" for a question asked before the idea is taught.
@template("ID", topic="my-topic")
def question(draw: Draw) -> Item:
    """Accuracy on a test set."""  # the title that students see
    # All variety comes from named draws. Both ends of a range are included.
    right = draw.integer("right", 20, 90)
    wrong = draw.integer("wrong", 5, 40)
    draw.require(right > wrong)  # draws that fail this are thrown away
    total = right + wrong
    accuracy = Fraction(right, total)  # exact, where a float would round
    return Item(
        # Every text is Markdown, with LaTeX between dollar signs.
        prompt=f"A classifier gets {right} test cases right and {wrong} wrong. What is its accuracy?",
        # Anything within 1% is right, unless you give rtol or atol. A mistake's value earns its feedback.
        answer=Number(accuracy, mistakes=[Mistake("error-for-accuracy", 1 - accuracy, "That is the error rate.")]),
        hints=["Accuracy is the share of all the cases that it gets right."],
        solution=f"It gets {right} of {total} cases right, so its accuracy is ${right}/{total} {equals(accuracy)}$.",
    )
'''


def file_for(id: str, folder: Path) -> Path:
    return folder / (re.sub(r"\W", "_", id) + ".py")


def start_template(id: str, folder: Path, catalogue: Catalogue) -> Path:
    """Write a working template called `id` to a new file in `folder`."""
    check_id(id)
    if id in catalogue.templates:
        raise Refused(f"There is already a template {id!r}, at {catalogue.templates[id].location}.")
    file = file_for(id, folder)
    if file.exists():
        raise Refused(f"{file} already exists, and was left as it is.")
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("x", encoding="utf-8") as stream:
        stream.write(_STARTER.replace('"ID"', f'"{id}"'))
    return file
