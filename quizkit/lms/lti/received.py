"""Reading what an LMS sends, whose fields may be missing, null or of the wrong type."""

from typing import Any, Self

import pydantic

from quizkit.errors import Refused


class Received(pydantic.BaseModel, coerce_numbers_to_str=True):
    @pydantic.model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        """A null counts as missing. So does an empty list, which is how PHP writes an empty object."""
        if isinstance(given, dict):
            return {name: _encodable(value) for name, value in given.items() if value is not None and value != []}
        return given

    @classmethod
    def read(cls, given: object, what: str) -> Self:
        try:
            return cls.model_validate(given)
        except pydantic.ValidationError as error:
            path = ".".join(str(step).rpartition("/")[2] for step in error.errors()[0]["loc"])
            cause = f"its {path} is missing or malformed" if path else "it is not in the standard's form"
            raise Refused(f"The LMS's {what} cannot be read: {cause}.") from error


def _encodable(value: object) -> object:
    """JSON admits half of a surrogate pair, which no database does."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
