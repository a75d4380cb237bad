"""Facts. A step is the events of one command, and it is all that is ever stored of a game."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from engine.records import Level, Record


class Changed(Record):
    """One value of the state. None stands for a value that is not there."""

    event: Literal["changed"] = "changed"
    path: list[str | int]
    before: Any = None
    after: Any = None
    at: int | None = None
    """In a list that grew or shrank: where `after` takes the place of `before`, both short runs."""


class Logged(Record):
    """A line for the ledger."""

    event: Literal["logged"] = "logged"
    text: str


class Result(Record):
    """Something that happened in the story, with a question that may draw out more."""

    event: Literal["result"] = "result"
    title: str
    text: str
    subject: str | None = None
    """The id of the move or card that it came of."""
    player: str | None = None
    level: Level | None = None
    why: str = ""
    question: str = ""


class Told(Record):
    """What the players made of it."""

    event: Literal["told"] = "told"
    text: str
    question: str = ""
    photo: str | None = None


Source = Literal["hand", "camera", "photo", "rig"]


class Drawn(Record):
    event: Literal["drawn"] = "drawn"
    player: str
    pieces: dict[str, int]
    by: Source


class Counted(Record):
    """A whole cup, and what it was thought to hold."""

    event: Literal["counted"] = "counted"
    player: str
    pieces: dict[str, int]
    expected: dict[str, int]
    by: Source


class Rolled(Record):
    """The dice are left out when only "a six" or "no six" was entered."""

    event: Literal["rolled"] = "rolled"
    player: str
    dice: list[int]
    by: Source


Holder = Literal["cup", "larder", "stash"]
Handling = Literal["add", "remove", "discard", "put_back", "note"]


class Instruction(Record):
    """What to do with real bricks. Drawn tokens are discarded or put back from the tray."""

    event: Literal["instruction"] = "instruction"
    player: str
    holder: Holder
    action: Handling
    pieces: dict[str, int]
    why: str
    text: str


class CupChanged(Record):
    event: Literal["cup_changed"] = "cup_changed"
    player: str
    green: int
    red: int


class Renamed(Record):
    """Earlier events know this player by the old name."""

    event: Literal["renamed"] = "renamed"
    player: str
    to: str


Event = (
    Changed | Logged | Result | Told | Drawn | Counted | Rolled | Instruction | CupChanged | Renamed
)
E = TypeVar("E", bound=Event)


class Step(Record):
    name: str
    round: int
    events: list[Annotated[Event, Field(discriminator="event")]]
    corrects: bool = False
    """Whether it replaces the reading in the step before it."""

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def has_reading(self) -> bool:
        return any(isinstance(event, Drawn | Rolled) for event in self.events)

    @property
    def answers_the_tray(self) -> bool:
        return self.has_reading or bool(self.all(Counted))
