"""What the engine asks. Buttons and page work from this alone, and so hold no rule."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, Self
from urllib.parse import quote

from pydantic import Field, computed_field, field_serializer

from engine.commands import LARGEST_COUNT, Command, Leave, Return
from engine.records import Json, Level, Plain, Record


class Chance(Record):
    level: Level
    exact: str
    percent: int

    @classmethod
    def of(cls, level: Level, chance: Fraction) -> Self:
        return cls(level=level, exact=str(chance), percent=percent(chance))


def percent(chance: Fraction) -> int:
    """Rounded, but 0 and 100 are kept for the impossible and the certain."""
    rounded = round(100 * chance)
    return rounded if chance in (0, 1) else min(99, max(1, rounded))


class Input(Record):
    """A field of an option's command that a tablet may change before sending it.

    `choices` are all the legal values of a `choice` or `choices`, and suggestions for a `name`
    or `tags`. A `food` holds from `least` to `most` pieces, out of `stock` if there is one.
    `names` is a list of from `least` to `most` names.
    """

    name: str
    label: str
    kind: Literal[
        "name",
        "names",
        "text",
        "number",
        "toggle",
        "choice",
        "choices",
        "tags",
        "food",
        "invention",
        "spot",
        "photo",
    ] = "name"
    choices: list[str] = Field(default_factory=list)
    words: dict[str, str] | None = None
    """How the choices read, if not as they stand."""
    least: int = 0
    most: int = LARGEST_COUNT
    stock: dict[str, int] | None = None
    hint: str = ""
    parts: dict[str, str] | None = None
    """What is asked beside each of the `names`: labels, by field."""
    blank: bool = False
    """Whether only a player can know it, so that the command's value is no suggestion."""


class Option(Record):
    """A command that is legal now, just as it stands."""

    label: str
    command: Command
    detail: str = ""
    player: str | None = None
    odds: list[Chance] = Field(default_factory=list)
    pieces: dict[str, int] = Field(default_factory=dict)
    inputs: list[Input] = Field(default_factory=list)
    picture: str | None = None
    """The name of a drawing, where the command does not suggest one."""
    icon: str | None = None
    photo: str | None = None
    """An invention's own picture is its photo, or else its icon."""
    tab: str | None = None
    variant: str = Field(default="", exclude=True)
    """Tells apart two forms that send the same command."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        """Made of what the command fixes, so that neither wording nor a form's values move it."""
        open_fields = {each.name for each in self.inputs}
        fixed = self.command.model_dump(exclude=open_fields, exclude_defaults=True)
        whose = {"player": self.player} if self.player else {}
        variant = {"variant": self.variant} if self.variant else {}
        return "/".join([self.command.type(), *_id_parts("", whose | fixed | variant)])

    @field_serializer("command")
    def _with_its_type(self, command: Command) -> Json:
        return command.as_json()


def _id_parts(name: str, value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for inner in sorted(value):
            yield from _id_parts(inner, value[inner])
    elif isinstance(value, list):
        for each in value:
            yield from _id_parts(name, each)
    else:
        yield f"{name}={quote(str(value), safe='')}"


class Group(Record):
    """As many options as the board shows at once."""

    label: str
    picture: str
    options: list[int]
    """Their indexes among the prompt's."""


class Closed(Record):
    """A move that cannot be made now."""

    move: str
    label: str
    why: str


class Awaited(Record):
    """What the tray should hold. A cup check awaits no particular count."""

    look_for: Literal["bricks", "dice"]
    count: int | None
    may_come_first: bool = True
    """Whether pieces that were put on a cleared tray before this prompt count."""
    expected: int | None = None
    """With no count, how many there should be."""


@dataclass(kw_only=True, slots=True)
class Row(Plain):
    player: str
    text: str
    pieces: dict[str, int] = field(default_factory=dict)


class CardFace(Record):
    id: str
    name: str
    text: str
    icon: str | None = None
    photo: str | None = None


class Prompt(Record):
    kind: str
    title: str
    detail: str = ""
    player: str | None = None
    notes: list[str] = Field(default_factory=list)
    options: list[Option]
    preselected: int = 0
    groups: list[Group] = Field(default_factory=list)
    closed: list[Closed] = Field(default_factory=list)
    awaits: Awaited | None = None
    card: CardFace | None = None
    rows: list[Row] = Field(default_factory=list)
    world: Option | None = None
    """What the WORLD button does."""
    world_says: str = "Nothing for WORLD to do just now."


class View(Record):
    """All that can be worked out from a state."""

    prompt: Prompt
    actions: list[Option]
    overview: Json


def come_or_go(player: str, present: bool) -> Option:
    if present:
        return Option(label=f"{player} leaves", player=player, command=Leave(player=player))
    return Option(label=f"{player} is back", player=player, command=Return(player=player))


def empty_table(players: list[str]) -> Prompt:
    return Prompt(
        kind="empty_table",
        title="Everyone is away",
        detail="The world will wait. Who is back first?",
        options=[come_or_go(player, present=False) for player in players],
    )
