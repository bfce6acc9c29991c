"""A quiz's settings and questions, from a TOML file or the browser's form."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

import charset_normalizer
import pydantic
from pydantic import Field

from quizkit.authoring.catalogue import Catalogue, NotInCatalogue
from quizkit.authoring.draw import lot
from quizkit.authoring.template import Template
from quizkit.course import times
from quizkit.errors import Refused

MAX_FILE_BYTES = 200_000
MAX_QUESTIONS = 200

# TOML 1.1 lets a time leave out its seconds, as people do, but Python reads TOML 1.0.
_NO_SECONDS = re.compile(r"^([ \t]*\w+ *= *\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d)(?!:)", re.MULTILINE)

Release = Literal["hand-in", "due", "never"]
# By way of text, so that "30" and 30.0 are 30 but true is not 1.
_Count = Annotated[int, Field(ge=1), pydantic.BeforeValidator(str)]


class _Settings(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(
        extra="forbid", frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True
    )

    @pydantic.model_validator(mode="before")
    @classmethod
    def _any_case(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        tidied = {str(key).strip().lower().replace("-", "_"): value for key, value in data.items()}
        if len(tidied) < len(data):
            raise ValueError("a setting is given twice")
        words = ("keep", "feedback", "solutions")
        return {
            key: value.lower() if key in words and isinstance(value, str) else value for key, value in tidied.items()
        }


class Question(_Settings):
    """`count` variants of one template, or `count` different templates drawn from a topic. Each is worth `points`."""

    template: str | None = None
    topic: str | None = None
    count: Annotated[_Count, Field(le=MAX_QUESTIONS)] = 1
    points: Annotated[Decimal, Field(ge=0, le=10_000, decimal_places=4)] = Decimal(1)

    @pydantic.model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.template is None) == (self.topic is None):
            raise ValueError("give either a template or a topic")
        return self


@dataclass(frozen=True)
class Slot:
    """One question of one copy. With no template, the one that the plan names has left the catalogue."""

    wanted: str
    template: Template | None
    points: Fraction


class QuizPlan(_Settings):
    id: str
    title: Annotated[str, Field(min_length=1, max_length=200)]
    questions: Annotated[tuple[Question, ...], Field(min_length=1)]
    opens: datetime | None = None
    due: datetime | None = None
    minutes: Annotated[_Count, Field(le=100_000)] | None = None
    attempts: Annotated[_Count, Field(le=100)] = 1
    keep: Literal["best", "last"] = "best"
    feedback: Release = "hand-in"
    solutions: Release = "due"
    mark_predictions: bool = False
    withhold: bool = False

    @pydantic.field_validator("id")
    @classmethod
    def _slug(cls, id: str) -> str:
        if not re.fullmatch(r"[^\W_][\w.-]{0,59}", id):
            raise ValueError("use up to 60 letters, digits and hyphens, such as week-3")
        return id

    @pydantic.field_validator("opens", "due", mode="before")
    @classmethod
    def _moment(cls, value: Any, info: pydantic.ValidationInfo) -> Any:
        """A bare date opens at the start of that day, or is due at its end."""
        if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value.strip()):
            value = date.fromisoformat(value.strip())
        if isinstance(value, date) and not isinstance(value, datetime):
            return times.on_day(value, due=info.field_name == "due")
        if not (value is None or isinstance(value, datetime) or re.match(r"\s*\d{4}-\d\d-", str(value))):
            raise ValueError(f"write the time year first, as in 2027-03-15T23:59:00, not {value}")
        return value.strip() if isinstance(value, str) else value

    @property
    def possible(self) -> Fraction:
        return sum((Fraction(question.points) * question.count for question in self.questions), Fraction(0))

    @property
    def length(self) -> int:
        return sum(question.count for question in self.questions)

    def in_zone(self, zone: ZoneInfo) -> Self:
        """The plan with its times in UTC, reading those that have no offset in `zone`."""
        opens = self.opens and times.instant(self.opens, zone, "opens")
        due = self.due and times.instant(self.due, zone, "due")
        if opens and due and due <= opens:
            raise Refused(f"due: {times.shown(due, zone)} is not after the quiz opens, {times.shown(opens, zone)}.")
        return self.model_copy(update={"opens": opens, "due": due})

    def check(self, catalogue: Catalogue) -> None:
        """Refuse a plan that the catalogue cannot fill."""
        if self.length > MAX_QUESTIONS:
            raise Refused(f"A quiz can have up to {MAX_QUESTIONS} questions; this has {self.length}.")
        wanted: Counter[str] = Counter()
        for number, question in enumerate(self.questions, 1):
            try:
                if question.template is not None:
                    catalogue.template(question.template)
                    continue
                topic = catalogue.topic(question.topic or "").id
            except NotInCatalogue as error:
                raise Refused(f"Question {number}: {error}") from error
            wanted[topic] += question.count
            if wanted[topic] > (held := len(catalogue.templates_on(topic))):
                raise Refused(
                    f"Question {number}: the quiz asks for {wanted[topic]} from {topic}, which has only {held}."
                )

    def draw(self, catalogue: Catalogue, seed: object) -> list[Slot]:
        """The templates of one copy. A topic repeats a template of this quiz only when it has no other left."""
        used = {question.template for question in self.questions}
        slots: list[Slot] = []
        for question in self.questions:
            if question.template is not None:
                chosen = [catalogue.templates.get(question.template)] * question.count
            else:
                pool = sorted(
                    catalogue.templates_on(question.topic or ""), key=lambda t: (t.id in used, lot(seed, t.id))
                )
                picked = sorted(pool[: question.count], key=lambda template: template.kind != "predict")
                used |= {template.id for template in picked}
                chosen = [*picked, *[None] * (question.count - len(picked))]
            slots += [
                Slot(question.template or question.topic or "", each, Fraction(question.points)) for each in chosen
            ]
        return slots

    def template_ids(self, catalogue: Catalogue) -> set[str]:
        """Every template that the quiz might use."""
        drawn = {t.id for question in self.questions if question.topic for t in catalogue.templates_on(question.topic)}
        return drawn | {question.template for question in self.questions if question.template}


def read_plan(settings: Mapping[str, Any]) -> QuizPlan:
    try:
        return QuizPlan.model_validate(settings)
    except pydantic.ValidationError as error:
        problems = [problem for problem in error.errors() if problem["type"] != "too_short" or error.error_count() == 1]
        raise Refused(" ".join(_explained(problem) for problem in problems[:5])) from error


def read_quiz_file(content: bytes) -> QuizPlan:
    if len(content) > MAX_FILE_BYTES:
        raise Refused(f"A quiz file can be up to {MAX_FILE_BYTES // 1000} kB, and this is larger.")
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise Refused("The quiz file is not text. Save it as UTF-8.")
    toml = _NO_SECONDS.sub(r"\1:00", str(text).replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a web page
    try:
        return read_plan(tomllib.loads(toml, parse_float=Decimal))
    except (ValueError, RecursionError) as error:
        raise Refused(f"The quiz file is not valid TOML: {error}.") from error


def _explained(problem: Mapping[str, Any]) -> str:
    place = list(problem["loc"])
    if place[:1] == ["questions"] and len(place) > 1:
        place[:2] = [f"Question {place[1] + 1}"]
    known = Question.model_fields if len(place) > 1 else QuizPlan.model_fields
    reason = {
        "extra_forbidden": f"there is no such setting; use {', '.join(known)}",
        "missing": "this is required",
        "too_short": "give at least one",
    }.get(problem["type"], problem["msg"].removeprefix("Value error, ").replace("Input should", "this should"))
    return f"{', '.join(map(str, place)) or 'Quiz'}: {reason}."
