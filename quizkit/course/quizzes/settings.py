"""What all the tables of a quiz file share: forgiving names, and our own words for whatever is wrong with one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, get_args

import pydantic
from pydantic import Field

# By way of text, so that "30" and 30.0 are 30 but true is not 1.
Count = Annotated[int, Field(ge=1), pydantic.BeforeValidator(str)]

_WORDS = ("keep", "feedback", "solutions", "mode", "kind")
_ENTRIES = {"questions": "Question", "sections": "Section", "late": "Late window"}
# By the start of pydantic's name for a problem. The first that fits is used, and is filled from the problem's context.
_REASONS = {
    "missing": "this is required",
    "too_short": "give at least one",
    "too_long": "give at most {max_length:,}",
    "string_too_short": "this cannot be empty",
    "string_too_long": "use at most {max_length:,} characters",
    "string": "write text, in quotation marks",
    "literal": "choose {expected}",
    "greater_than_equal": "this cannot be less than {ge}",
    "greater_than": "this must be more than {gt}",
    "less_than_equal": "this cannot be more than {le}",
    "less_than": "this must be less than {lt}",
    "int": "write a whole number, such as 3",
    "decimal_max_places": "use at most {decimal_places} decimal places",
    "decimal": "write a number, such as 2 or 0.5",
    "float": "write a number, such as 2 or 0.5",
    "finite": "write a number, such as 2 or 0.5",
    "bool": "write true or false",
    "date": "write a real date and time, year first, as in 2027-03-15T23:59:00",
    "tuple": "write a list, in square brackets",
    "list": "write a list, in square brackets",
    "model": "write settings with their names, as in {{ name = value }}",
    "dict": "write settings with their names, as in {{ name = value }}",
    "value_error": "{error}",
}


class Settings(pydantic.BaseModel):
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
        for key in _WORDS:
            if isinstance(tidied.get(key), str):
                tidied[key] = tidied[key].strip().lower()
        return cls.implied(tidied) | tidied

    @classmethod
    def implied(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """Defaults that depend on other settings."""
        return {}


def explained(error: pydantic.ValidationError, model: type[Settings], labels: Mapping[str, str]) -> str:
    """The first few problems, each with its place: in a file's words, except for those that `labels` replaces."""
    problems = error.errors()
    # A list whose only entry is wrong is also reported as empty.
    causes = [each for each in problems if each["type"] != "too_short" or not each["input"]] or problems
    return " ".join(f"{_where(problem['loc'], labels)}: {_reason(problem, model)}." for problem in causes[:5])


def _where(path: Sequence[int | str], labels: Mapping[str, str]) -> str:
    words: list[str] = []
    for step in path:
        if isinstance(step, int):
            words[-1] = f"{_ENTRIES.get(words[-1], f'{words[-1]}, entry')} {step + 1}"
        else:
            words.append(step)
    return ", ".join(labels.get(word, word) for word in words) or "Quiz"


def _reason(problem: Mapping[str, Any], model: type[Settings]) -> str:
    if problem["type"] == "extra_forbidden":
        for step in problem["loc"][:-1]:
            if step in model.model_fields:
                model = _table_in(model.model_fields[step].annotation) or model
        return f"there is no such setting; use {', '.join(model.model_fields)}"
    if problem["type"] == "tuple_type" and isinstance(problem["input"], Mapping):
        return f"begin each entry with [[{problem['loc'][-1]}]], in double brackets"
    reason = next((words for start, words in _REASONS.items() if problem["type"].startswith(start)), None)
    return reason.format_map(problem.get("ctx", {})) if reason else "this cannot be read"


def _table_in(annotation: Any) -> type[Settings] | None:
    if inner := get_args(annotation):
        return next(filter(None, map(_table_in, inner)), None)
    return annotation if isinstance(annotation, type) and issubclass(annotation, Settings) else None
