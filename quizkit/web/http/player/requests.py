"""What the player may ask, as JSON. Anything else is refused before it reaches the course."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from quizkit.course.live import running
from quizkit.course.quizzes.questions import MAX_QUESTIONS
from quizkit.course.work import drafts

Id = Annotated[int, Field(ge=0, lt=2**31)]
Name = Annotated[str, Field(max_length=200)]
Texts = Annotated[list[str], Field(max_length=200)]
_STAMP = r"[a-z0-9]{1,32}:[0-9]{1,16}"


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Next(Request):
    task: Id | None = None
    template: Name | None = None
    topic: Name | None = None
    after: Name | None = None


class OfTask(Request):
    task: Id


class OfCard(OfTask):
    """With a class, the caller asks as its staff. With `reported`, as staff whom a report on it reaches."""

    class_id: Id | None = None
    reported: bool = False


class FieldChange(Request):
    field: Name
    text: str
    stamp: Annotated[str, Field(pattern=f"^{_STAMP}$")]
    over: Annotated[str, Field(pattern=f"^({_STAMP})?$")]


class TaskEdit(OfTask):
    changes: Annotated[list[FieldChange], Field(max_length=200)]

    @property
    def typed(self) -> list[drafts.Change]:
        return [drafts.Change(**vars(change)) for change in self.changes]


class Save(TaskEdit):
    person: Id  # who typed it. Somebody else may have signed in at that browser since.


class Submit(OfTask):
    number: Id
    texts: Texts
    confidence: Id | None = None


class Hint(OfTask):
    seen: Id


class RaiseFlag(OfTask):
    comment: str


class OfSitting(Request):
    sitting: Id


class OfAttempt(Request):
    attempt: Id


class OfHomework(OfAttempt):
    question: Id | None = None


class Again(OfAttempt):
    question: Id


class HandIn(OfAttempt):
    edits: Annotated[list[TaskEdit], Field(max_length=MAX_QUESTIONS)] = []


class OfVariant(Request):
    template: Name
    seed: Annotated[int, Field(ge=0, lt=2**53)]


class ShowPreview(OfVariant):
    texts: Texts | None = None


class OfTopic(Request):
    topic: Name


class OfCode(Request):
    code: Annotated[str, Field(max_length=40)]


class WatchRound(OfCode):
    seen: Id  # the step that the phone shows


class RoundTexts(OfCode):
    round: Id
    texts: Texts


class Vote(RoundTexts):
    ballot: Id


class OfRound(Request):
    round: Id


class ShowBoard(OfRound):
    seen: Id | None = None
    origin: Name  # by which the projector reached the server, and so by which phones can


class Move(OfRound):
    move: running.Move
    step: Id | None = None


CardSource = OfCard | OfVariant | OfCode | OfRound


class ShowScene(Request):
    source: OfTopic | CardSource
    settings: Annotated[dict[Name, Name | float], Field(max_length=50)] = {}
