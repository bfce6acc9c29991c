"""Writing a plan as a quiz file, and reading several files at once."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

import tomli_w

from quizkit.authoring.catalogue import Catalogue
from quizkit.course import times
from quizkit.course.quizzes.quiz_plan import QuizPlan, read_quiz_file
from quizkit.errors import Refused

MAX_FILES = 200


def written(plan: QuizPlan, zone: ZoneInfo) -> bytes:
    """A file that gives this same plan in a class of this zone.

    Every setting that has a value is written out, since one setting may change another's default.
    """
    local = plan.in_zone(zone).with_times(lambda moment, _: _local(moment, zone))
    settings = _plain({"id": plan.id, "title": plan.title} | local.model_dump())
    # A string of several lines would lose its carriage returns, and the reader takes no-break spaces for spaces.
    text = tomli_w.dumps(settings, multiline_strings="\\r" not in plan.model_dump_json())
    return f"# Times are local to the class: {zone}.\n{text}".replace("\N{NO-BREAK SPACE}", "\\u00A0").encode()


def read_all(files: Iterable[tuple[str, bytes]], catalogue: Catalogue, zone: ZoneInfo) -> list[QuizPlan]:
    """A plan for each file's name and content. Among several, a refusal names every file that is wrong."""
    files = list(files)
    if len(files) > MAX_FILES:
        raise Refused(f"Up to {MAX_FILES} quiz files can be imported at once; these are {len(files)}.")
    plans: list[QuizPlan] = []
    sources: dict[str, str] = {}
    problems = []
    for name, content in files:
        try:
            plan = read_quiz_file(content).in_zone(zone)
            plan.check(catalogue)
            if plan in plans:  # the same file, chosen twice
                continue
            if plan.id in sources:
                raise Refused(f"The id {plan.id} is also that of {sources[plan.id]}.")
        except Refused as error:
            if len(files) == 1:
                raise
            problems.append(f"{name}: {error}")
        else:
            plans.append(plan)
            sources[plan.id] = name
    if problems:
        raise Refused("\n".join([*problems, "Nothing was imported."]))
    return plans


def _local(moment: datetime, zone: ZoneInfo) -> datetime:
    """With no offset, so that it still reads right when its date is edited, unless the clocks repeat that time."""
    local = moment.astimezone(zone)
    try:
        times.instant(local.replace(tzinfo=None), zone, "")
    except Refused:
        return local
    return local.replace(tzinfo=None)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _plain(each) for name, each in value.items() if each not in (None, "", ())}
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, Decimal) and value == int(value):
        return int(value)
    return value
