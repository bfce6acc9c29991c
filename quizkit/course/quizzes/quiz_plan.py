"""A quiz's settings and questions, from a TOML file or the browser's form."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

import charset_normalizer
import pydantic
from pydantic import Field

from quizkit.authoring.catalogue import Catalogue
from quizkit.course import limits, times
from quizkit.course.people.sections import key as section_key
from quizkit.course.quizzes import questions, toml_faults
from quizkit.course.quizzes.questions import Question, Slot
from quizkit.course.quizzes.settings import Count, Settings, explained
from quizkit.errors import Refused

MAX_FILE_BYTES = 200_000
MAX_SECTIONS = 100
MAX_LATE_WINDOWS = 10
MAX_LATE_HOURS = 8760
MAX_TRIES = 100

# TOML 1.1 lets a time leave out its seconds, as people do, but Python reads TOML 1.0. Strings and comments are skipped.
_NO_SECONDS = re.compile(
    r'"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'
    r"'''.*?'''|'[^'\n]*'|#[^\n]*|"
    r"(?P<time>= *\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d)(?!:)",
    re.DOTALL,
)

Release = Literal["hand-in", "due", "never"]


class _Window(Settings):
    """When an attempt can begin, and what must be typed to begin it."""

    opens: datetime | None = None
    due: datetime | None = None
    access_code: Annotated[str, Field(max_length=40, repr=False)] = ""

    @pydantic.field_validator("opens", "due", mode="before")
    @classmethod
    def _moment(cls, value: Any, info: pydantic.ValidationInfo) -> Any:
        """A bare date opens at the start of that day, or is due at its end."""
        if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value.strip()):
            try:
                value = date.fromisoformat(value.strip())
            except ValueError:
                raise ValueError(f"there is no such day as {value.strip()}; the month comes before the day") from None
        if isinstance(value, date) and not isinstance(value, datetime):
            return times.on_day(value, due=info.field_name == "due")
        if not (value is None or isinstance(value, datetime) or re.match(r"\s*\d{4}-\d\d-", str(value))):
            raise ValueError(f"write the time year first, as in 2027-03-15T23:59:00, not {value}")
        return value.strip() if isinstance(value, str) else value

    @pydantic.field_validator("access_code")
    @classmethod
    def _hard_to_guess(cls, code: str) -> str:
        if code and sum(map(str.isalnum, code)) < 4:
            raise ValueError("use at least 4 letters or digits, or it can be guessed")
        return code


class Section(_Window):
    """A section that the quiz is assigned to. What it leaves out is the quiz's own."""

    name: Annotated[str, Field(min_length=1, max_length=200)]

    @pydantic.model_validator(mode="before")
    @classmethod
    def _name_alone(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str | int) else data

    @pydantic.field_validator("name")
    @classmethod
    def _one_name(cls, name: str) -> str:
        if "," in name:
            raise ValueError("list each section by itself, with no comma")
        return name


class Late(Settings):
    """Until `hours` after the due time, work earns `percent` of its points."""

    hours: Annotated[Decimal, Field(gt=0, le=MAX_LATE_HOURS, decimal_places=2)]
    percent: Annotated[int, Field(ge=1, le=100)]

    @pydantic.field_validator("percent", mode="before")
    @classmethod
    def _whole(cls, percent: object) -> str:
        text = str(percent).strip().removesuffix("%").strip()
        if not re.fullmatch(r"\d+(\.0*)?", text):
            raise ValueError(f"give the share that late work earns as a whole percentage, such as 80, not {text}")
        return text


class QuizPlan(_Window):
    id: str
    title: Annotated[str, Field(min_length=1, max_length=200)]
    questions: Annotated[tuple[Question, ...], Field(min_length=1)]
    instructions: Annotated[str, Field(max_length=5000)] = ""
    sections: Annotated[tuple[Section, ...], Field(max_length=MAX_SECTIONS)] = ()  # none for the whole class
    minutes: Annotated[Count, Field(le=100_000)] | None = None
    attempts: Annotated[Count, Field(le=100)] = 1
    mode: Literal["quiz", "homework"] = "quiz"
    tries: Annotated[Count, Field(le=MAX_TRIES)] | None = None  # at each question of homework; none for no limit
    late: Annotated[tuple[Late, ...], Field(max_length=MAX_LATE_WINDOWS)] = ()
    keep: Literal["best", "last"] = "best"
    feedback: Release = "hand-in"
    solutions: Release = "due"
    mark_predictions: bool = False
    withhold: bool = False

    @classmethod
    def implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """A variant of homework takes one answer only, so its solution need not wait for the due time."""
        return {"solutions": "hand-in"} if given.get("mode") == "homework" else {}

    @pydantic.field_validator("id")
    @classmethod
    def _slug(cls, id: str) -> str:
        if not limits.SLUG.fullmatch(id):
            raise ValueError("use up to 60 letters, digits and hyphens, such as week-3")
        return id

    @pydantic.field_validator("sections")
    @classmethod
    def _each_once(cls, listed: tuple[Section, ...]) -> tuple[Section, ...]:
        seen = Counter(section_key(each.name) for each in listed)
        if twice := [each.name for each in listed if seen[section_key(each.name)] > 1]:
            raise ValueError(f"the section {twice[0]} is listed twice")
        return listed

    @pydantic.field_validator("late", mode="before")
    @classmethod
    def _windows_listed(cls, late: Any) -> Any:
        if not isinstance(late, Mapping | list | tuple):
            raise ValueError("list the windows, as in late = [{ hours = 48, percent = 80 }]")
        return [late] if isinstance(late, Mapping) else late

    @pydantic.field_validator("late")
    @classmethod
    def _later_is_less(cls, late: tuple[Late, ...]) -> tuple[Late, ...]:
        for earlier, later in pairwise(late):
            if later.hours <= earlier.hours:
                order = f"{float(later.hours):g} follows {float(earlier.hours):g}"
                raise ValueError(f"hours count from the due time, so each window needs more than the last, but {order}")
            if later.percent > earlier.percent:
                raise ValueError(f"later work cannot earn more, but {later.percent}% follows {earlier.percent}%")
        return late

    @pydantic.model_validator(mode="after")
    def _consistent(self) -> Self:
        contradictions = {
            "late work needs a due time to be late for": self.late and not any(each.due for each in self.windows),
            'tries are for homework, so set mode = "homework" or use attempts': self.tries and not self.homework,
            "homework has no time limit, so leave out minutes": self.homework and self.minutes,
            "homework is retried one question at a time, so use tries in place of attempts": (
                self.homework and self.attempts > 1
            ),
            "homework keeps each question's best score, so it cannot keep the last": (
                self.homework and self.keep == "last"
            ),
            "homework is checked at once, so its feedback cannot wait": self.homework and self.feedback != "hand-in",
        }
        if found := [cause for cause, holds in contradictions.items() if holds]:
            raise ValueError("; ".join(found))
        return self

    @property
    def homework(self) -> bool:
        return self.mode == "homework"

    @property
    def windows(self) -> tuple[Section, ...]:
        """Each section with what it inherits from the quiz or, if none is listed, one with no name for the class."""
        return tuple(
            Section.model_construct(
                name=each.name,
                opens=each.opens or self.opens,
                due=each.due or self.due,
                access_code=each.access_code or self.access_code,
            )
            for each in self.sections or [Section.model_construct(name="")]
        )

    @property
    def first_opens(self) -> datetime | None:
        return times.earliest([each.opens for each in self.windows])

    @property
    def last_due(self) -> datetime | None:
        return times.latest([each.due for each in self.windows])

    @property
    def ends_without_limit(self) -> bool:
        """Only a due time ends an attempt, so there are no minutes for a percentage of extra time to lengthen."""
        return self.last_due is not None and not self.minutes and not self.homework

    @property
    def possible(self) -> Fraction:
        return sum((Fraction(question.points) * question.count for question in self.questions), Fraction(0))

    @property
    def length(self) -> int:
        return sum(question.count for question in self.questions)

    def with_times(self, change: Callable[[datetime, str], datetime]) -> Self:
        """The plan with every time in it changed. `change` is also told what to call that time in a refusal."""

        def changed(holder: _Window, where: str) -> dict[str, object]:
            return {
                name: at and change(at, where + name) for name, at in (("opens", holder.opens), ("due", holder.due))
            }

        listed = tuple(each.model_copy(update=changed(each, f"Section {each.name}, ")) for each in self.sections)
        return self.model_copy(update={**changed(self, ""), "sections": listed})

    def in_zone(self, zone: ZoneInfo) -> Self:
        """The plan with its times in UTC, reading those that have no offset in `zone`."""
        plan = self.with_times(lambda moment, what: times.instant(moment, zone, what))
        named: dict[str, _Window] = {"The quiz": plan}
        named |= {f"Section {each.name}": each for each in plan.windows if each.name}
        for who, each in named.items():
            if each.opens and each.due and each.due <= each.opens:
                due, opens = times.shown(each.due, zone), times.shown(each.opens, zone)
                raise Refused(f"{who} would be due on {due}, which is not after it opens, on {opens}.")
        endless = [each.name for each in plan.windows if each.due is None]
        if 0 < len(endless) < len(plan.windows):
            raise Refused(f"Section {endless[0]} has no due time, but another has. Give it one, or give the quiz one.")
        return plan

    def check(self, catalogue: Catalogue) -> None:
        """Refuse a plan that the catalogue cannot fill."""
        questions.check(self.questions, catalogue)

    def draw(self, catalogue: Catalogue, seed: object) -> list[Slot]:
        return questions.draw(self.questions, catalogue, seed)

    def template_ids(self, catalogue: Catalogue) -> set[str]:
        """Every template that the quiz might use."""
        return {id for each in self.questions for id in (*each.named, *(t.id for t in each.pool(catalogue)))}


def read_plan(settings: Mapping[str, Any], labels: Mapping[str, str] | None = None) -> QuizPlan:
    """A form gives `labels`, so that a refusal names its boxes and not the settings of a file."""
    try:
        return QuizPlan.model_validate(settings)
    except pydantic.ValidationError as error:
        raise Refused(explained(error, QuizPlan, labels or {})) from error


def read_quiz_file(content: bytes) -> QuizPlan:
    if len(content) > MAX_FILE_BYTES:
        raise Refused(f"A quiz file can be up to {MAX_FILE_BYTES // 1000} kB, and this is larger.")
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None:
        raise Refused("The quiz file is not text. Save it as UTF-8.")
    toml = str(text).replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
    toml = _NO_SECONDS.sub(lambda found: f"{found[0]}:00" if found["time"] else found[0], toml)
    try:
        return read_plan(tomllib.loads(toml, parse_float=Decimal))
    except (ValueError, RecursionError) as error:
        raise Refused(toml_faults.explained(error, toml)) from error
