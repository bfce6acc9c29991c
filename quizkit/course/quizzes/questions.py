"""A quiz's questions: what each may draw, and the drawing of one student's copy.

Copies differ in their templates, but never in which of their questions are predictions and which are checks.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Self

import pydantic
from pydantic import Field

from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.draw import lot
from quizkit.authoring.template import Template
from quizkit.authoring.topic import Topic
from quizkit.authoring.variant import Kind
from quizkit.course.quizzes.settings import Count, Settings
from quizkit.errors import Refused
from quizkit.phrases import counted

MAX_QUESTIONS = 200
NOUNS: dict[Kind, str] = {"predict": "prediction", "check": "check"}  # in the order that they are asked

Mix = dict[Kind, int]


class Question(Settings):
    """`count` variants of one template, or `count` different templates from a topic or a list, each worth `points`."""

    template: str | None = None
    topic: str | None = None
    one_of: Annotated[tuple[str, ...], Field(min_length=1, max_length=MAX_QUESTIONS)] | None = None
    kind: Kind | None = None
    count: Annotated[Count, Field(le=MAX_QUESTIONS)] = 1
    points: Annotated[Decimal, Field(ge=0, le=10_000, decimal_places=4)] = Decimal(1)

    @pydantic.model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.template, self.topic, self.one_of].count(None) != 2:
            raise ValueError("give either a template, a topic or one_of, and only one of them")
        for id, times in Counter(self.one_of).items():
            if times > 1:
                raise ValueError(f"one_of lists {id} twice")
        if self.one_of and self.count > len(self.one_of):
            raise ValueError(f"it asks for {self.count} different templates, but lists only {len(self.one_of)}")
        return self

    @property
    def named(self) -> tuple[str, ...]:
        return (self.template,) if self.template is not None else self.one_of or ()

    def pool(self, catalogue: Catalogue) -> list[Template]:
        """What it draws from. A topic leaves out its secret templates, which a quiz has to name."""
        if self.topic is None:
            return [catalogue.templates[id] for id in self.named if id in catalogue.templates]
        return [each for each in catalogue.templates_on(self.topic) if each.practice and self.kind in (None, each.kind)]


@dataclass(frozen=True)
class Slot:
    """One question of one copy. With no template, the one that the plan names has left the catalogue."""

    wanted: str
    template: Template | None
    points: Fraction


@dataclass(frozen=True)
class Outlook:
    """What one entry of a plan gives: the same `mix` for everyone, from among the `possible` templates."""

    mix: Mix
    possible: list[Template]


def check(questions: Sequence[Question], catalogue: Catalogue) -> None:
    """Refuse questions that the catalogue cannot fill, or could fill only unequally."""
    if (length := sum(question.count for question in questions)) > MAX_QUESTIONS:
        raise Refused(f"A quiz can have up to {MAX_QUESTIONS} questions; this has {length}.")
    asked: Counter[tuple[str, Kind | None]] = Counter()
    for number, question in enumerate(questions, 1):
        try:
            if question.topic is None:
                _check_kinds(question, [catalogue.template(id) for id in question.named])
                continue
            for kind in dict.fromkeys([question.kind, None]):  # it counts against its kind, and the whole topic
                asked[question.topic, kind] += question.count
                _check_enough(catalogue, question.topic, kind, asked[question.topic, kind])
        except (NotInCatalogue, Refused) as error:
            raise Refused(f"Question {number}: {error}") from error


def fault(questions: Sequence[Question], catalogue: Catalogue) -> str:
    """Why a stored quiz can no longer be filled, if it cannot."""
    try:
        check(questions, catalogue)
    except Refused as error:
        return str(error)
    return ""


def outlooks(questions: Sequence[Question], catalogue: Catalogue) -> list[Outlook]:
    """One for each question. They depend on the plan and the catalogue alone, never on chance."""
    named = {question.template for question in questions}
    taken: Counter[tuple[str, Kind]] = Counter()  # of each topic and kind, by the questions that draw earlier
    found = {}
    for at in _narrowest_first(questions):
        question = questions[at]
        pool = question.pool(catalogue)
        if question.template is not None:
            found[at] = Outlook({each.kind: question.count for each in pool}, pool)
            continue
        in_pool = Counter(each.kind for each in pool)
        unnamed = Counter(each.kind for each in pool if each.id not in named)
        if question.topic:
            unused = unnamed - Counter({kind: taken[question.topic, kind] for kind in NOUNS})
            mix = _mix(question.count, unused, in_pool)
            taken.update({(question.topic, kind): count for kind, count in mix.items()})
        else:
            mix = _mix(question.count, in_pool, in_pool)
            if len({each.topic for each in pool}) == 1:  # a question on that topic could draw the same templates
                shared = Counter(each.kind for each in pool if each.practice and each.id not in named)
                taken.update({(pool[0].topic, kind): min(count, shared[kind]) for kind, count in mix.items()})
        # A template that another question names is drawn here too only if its kind would otherwise run short.
        repeats = {kind for kind, count in mix.items() if count > unnamed[kind]}
        possible = [each for each in pool if each.kind in (repeats if each.id in named else mix)]
        found[at] = Outlook(mix, possible)
    return [found[at] for at in range(len(questions))]


def draw(questions: Sequence[Question], catalogue: Catalogue, seed: object) -> list[Slot]:
    """The templates of one copy. A template comes twice only when a question has no other of that kind left."""
    used = {question.template for question in questions}
    by_question, chosen = outlooks(questions, catalogue), {}
    for at in _narrowest_first(questions):
        question, outlook = questions[at], by_question[at]
        if question.template is not None:
            picked = outlook.possible * question.count
        else:
            ranked = sorted(outlook.possible, key=lambda each: (each.id in used, lot(seed, each.id)))
            picked = []
            for kind, count in outlook.mix.items():
                picked += [each for each in ranked if each.kind == kind][:count]
        used |= {each.id for each in picked}
        chosen[at] = [*picked, *[None] * (question.count - len(picked))]
    return [
        Slot(question.topic or ", ".join(question.named), each, Fraction(question.points))
        for at, question in enumerate(questions)
        for each in chosen[at]
    ]


def _narrowest_first(questions: Sequence[Question]) -> list[int]:
    """A question with little choice draws first, so that one with more does not use up its templates."""

    def breadth(at: int) -> tuple[bool, bool, int]:
        question = questions[at]
        return question.topic is not None, question.topic is not None and question.kind is None, len(question.named)

    return sorted(range(len(questions)), key=breadth)


def _mix(count: int, unused: Counter[Kind], in_pool: Counter[Kind]) -> Mix:
    """Kinds in proportion to the templates that the quiz has not used, and then to those that it has."""
    mix = _in_proportion(count, unused)
    mix += _in_proportion(count - mix.total(), in_pool - unused)
    return {kind: mix[kind] for kind in NOUNS if mix[kind]}


def _in_proportion(count: int, among: Counter[Kind]) -> Counter[Kind]:
    """To the nearest whole number, with a tie going to checks."""
    if count >= among.total():
        return among.copy()
    checks = int(Fraction(count * among["check"], among.total()) + Fraction(1, 2))
    return Counter({"check": checks, "predict": count - checks})


def _check_kinds(question: Question, named: Sequence[Template]) -> None:
    for each in named:
        if question.kind not in (None, each.kind):
            raise Refused(f'kind is "{question.kind}", but {each.id} is a {NOUNS[each.kind]}.')
        if each.kind != named[0].kind:
            raise Refused(
                f"{_called(named[0])} is a {NOUNS[named[0].kind]} and {_called(each)} is a {NOUNS[each.kind]}, so "
                "students would get unequal quizzes. List templates of one kind."
            )


def _check_enough(catalogue: Catalogue, topic: str, kind: Kind | None, asked: int) -> None:
    suited = [each for each in catalogue.templates_on(catalogue.topic(topic).id) if kind in (None, each.kind)]
    secret = sum(not each.practice for each in suited)
    if asked > len(suited) - secret:
        wanted = counted(asked, NOUNS[kind]) if kind else asked
        advice = " Its secret templates are drawn only when named, with template or one_of." if secret else ""
        source = _called(catalogue.topic(topic))
        raise Refused(f"the quiz asks for {wanted} from {source}, which has only {len(suited) - secret}.{advice}")


def _called(source: Template | Topic) -> str:
    """The form shows titles, and a file holds ids."""
    return f"“{source.title}” ({source.id})"
