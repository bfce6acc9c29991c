"""Paper: individual copies of a quiz and their key, as two self-contained pages to print from a browser."""

import base64
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import cycle

import jinja2

from quizkit.answers import Answer, drawn_parts
from quizkit.answers.kinds.keys import shown
from quizkit.authoring import motion, rendering
from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.draw import lot
from quizkit.authoring.drawing import with_drawing
from quizkit.authoring.figure import Figure
from quizkit.authoring.item import Item
from quizkit.course.quizzes.questions import Question
from quizkit.course.quizzes.quiz_plan import QuizPlan
from quizkit.lms.banks import files
from quizkit.lms.banks.decimals import decimal, inner_ends
from quizkit.lms.banks.export import Export, Notes
from quizkit.lms.banks.markup import Markup
from quizkit.lms.banks.mathml import mathml
from quizkit.lms.banks.variants import SeededVariant, check_size, chosen, distinct
from quizkit.lms.banks.wording import outcome, title_for
from quizkit.phrases import counted, letter

_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O, which read as digits


@dataclass(frozen=True)
class Printed:
    """One question of one copy."""

    variant: SeededVariant
    points: Fraction
    html: Markup


@dataclass(frozen=True)
class Copy:
    code: str
    questions: list[Printed]


def paper(catalogue: Catalogue, quiz: QuizPlan | Iterable[str], count: int, seed: int) -> tuple[Export, Export]:
    """`count` copies, and their key. The quiz is a plan, or the ids of templates and topics at one point each."""
    plan = quiz if isinstance(quiz, QuizPlan) else _plan(catalogue, quiz)
    plan.check(catalogue)
    check_size(count, plan.length)
    notes = Notes()
    copies = list(_copies(catalogue, plan, count, seed, notes))
    pages = _pages()
    questions, key = (pages.get_template(f).render(plan=plan, copies=copies) for f in ("copies.html", "key.html"))
    summary = f"{counted(count, 'copy', 'copies')} of {counted(plan.length, 'question')}"
    return (
        Export(questions.encode(), f"{plan.id}.html", "text/html", summary, notes.lines()),
        Export(key.encode(), f"{plan.id}-key.html", "text/html", "the key"),
    )


def _plan(catalogue: Catalogue, ids: Iterable[str]) -> QuizPlan:
    templates = chosen(catalogue, ids)
    questions = tuple(Question(template=template.id) for template in templates)
    return QuizPlan(id="quiz", title=title_for(catalogue, templates)[:200], questions=questions)


def _copies(catalogue: Catalogue, plan: QuizPlan, count: int, seed: int, notes: Notes) -> Iterator[Copy]:
    """Each template's variants are used in turn, so that none comes again until all have been used."""
    draws = [plan.draw(catalogue, f"paper:{seed}:{number}") for number in range(count)]
    by_copy = [[(slot.template, slot.points) for slot in slots if slot.template] for slots in draws]
    cycles, markups, size = {}, {}, files.SizeLimit()
    for id, needed in Counter(template.id for asked in by_copy for template, _ in asked).items():
        note, variants = notes.about(id), distinct(catalogue.template(id), needed, seed)
        if len(variants) < needed:
            note(f"Only {counted(len(variants), 'distinct variant')} could be found, so the question recurs.")
        if any(variant.item.reveal for variant in variants):
            note("The illustration after a prediction is left out; its outcome is given in words in the key.")
        if any(variant.item.hints for variant in variants):
            note("Hints are not printed.")
        for file in dict.fromkeys(file for variant in variants for file in variant.item.files):
            files.note_printing(file, note)
        cycles[id], markups[id] = cycle(variants), Markup(partial(mathml, note=note))
    for number, asked in enumerate(by_copy, 1):
        questions = [Printed(next(cycles[template.id]), points, markups[template.id]) for template, points in asked]
        size.add(file.content for question in questions for file in question.variant.item.files)
        yield Copy(_code(number, questions), questions)


def _code(number: int, questions: list[Printed]) -> str:
    """The letters depend on the content, so that a key from another printing does not seem to match."""
    content = lot(number, *(question.variant.item.to_data() for question in questions))
    base = len(_CODE_LETTERS)
    return f"{number:02}-" + "".join(_CODE_LETTERS[content // base**place % base] for place in range(4))


def _pages() -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "sheets"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals.update(accepted=_accepted, key_options=_key_options, drawn_key=_drawn_key, outcome=outcome)
    pages.filters.update(letter=letter, points=_points, picture=partial(_picture, {}))
    pages.filters.update(inline=files.inline, printed=files.printed)
    return pages


def _points(points: Fraction) -> str:
    text = decimal(round(points, 2) or points, figures=7)
    return f"{text} point{'' if text == '1' else 's'}"


def _picture(made: dict[int, str], figure: Figure) -> str:
    """The figure as the address of an image. `made` keeps the earlier ones, since each takes a while."""
    if (content := lot(figure.to_data())) not in made:
        made[content] = "data:image/svg+xml;base64," + base64.b64encode(rendering.svg([figure]).encode()).decode()
    return made[content]


def _drawn_key(item: Item) -> Figure | None:
    """The item's figure with the key drawn on it, where the answer is a drawing."""
    change = motion.own_change(item)
    drawn = drawn_parts(item.parts).values()
    return next((with_drawing(change[1], answer, answer.key, "The key") for answer in drawn if change), None)


def _key_options(answer: Answer) -> list[tuple[str, str]]:
    return [(letter(answer.options.index(key)).upper(), key) for key in answer.picked(answer.shown_key)]


def _accepted(answer: Answer) -> str:
    """The ranges that the marker should accept, where they are more than the key itself."""
    if not any(target.margin for target in answer.targets):
        return ""
    ranges = [" to ".join(inner_ends(t)) if t.margin else shown(t.value, t.margin) for t in answer.targets]
    return f"Accept {'; '.join(ranges)}."
