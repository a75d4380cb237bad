"""The engine's front door: commands and states go in as JSON, steps and views come out."""

from random import Random
from typing import Protocol

from engine import jefferson, lego_world
from engine.changes import differences, fold, unfold
from engine.errors import MalformedError, RefusedError
from engine.events import Changed, Drawn, Event, Instruction, Logged, Step
from engine.instructions import net, shortest
from engine.prompts import View
from engine.records import Json


class Game(Protocol):
    TITLE: str

    def start(self, command: Json, chance: Random) -> Step: ...

    def play(self, state: Json, command: Json, chance: Random) -> Step: ...

    def view(self, state: Json) -> View: ...


GAMES: dict[str, Game] = {"lego_world": lego_world, "jefferson": jefferson}


def start(command: Json, chance: Random) -> Step:
    """The first step of the game that a `new_game` command asks for."""
    game = command.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise MalformedError(f"game: choose {' or '.join(GAMES)}.")
    return GAMES[game].start(command, chance)


def play(state: Json, command: Json, chance: Random) -> Step:
    return GAMES[state["game"]].play(state, command, chance)


def view(state: Json) -> View:
    return GAMES[state["game"]].view(state)


def can_correct(step: Step) -> bool:
    return step.has_reading and not step.corrects


def correct(state: Json, misread: Step, entry: Json, chance: Random) -> Step:
    """A step that leaves the game as if `entry` had been given in place of the last reading."""
    if not can_correct(misread):
        raise RefusedError("nothing_to_correct", "The last step was no reading: undo back to one.")
    before = unfold(state, misread)
    truth = play(before, entry, chance)
    if not truth.has_reading:
        raise MalformedError("entry: a reading is corrected with a draw or a roll.")
    events: list[Event] = [Logged(text=f"The reading was corrected. It had been: {misread.name}")]
    events += [event for event in truth.events if not isinstance(event, Changed | Instruction)]
    events += _mending(misread, truth)
    events += differences(state, fold(before, truth), [])
    return Step(name=f"Corrected: {truth.name}", round=truth.round, events=events, corrects=True)


def _mending(misread: Step, truth: Step) -> list[Instruction]:
    """What is left to do for someone who has followed the instructions of the misreading."""
    sums = net(done=truth.all(Instruction), undone=misread.all(Instruction))
    for followed in misread.all(Instruction):
        if followed.action == "discard":
            # What really went to the supply is what was really drawn.
            sums[followed.player, "cup"].subtract(followed.pieces)
            sums[followed.player, "cup"].update(truth.all(Drawn)[0].pieces)
    return shortest(sums, "corrected reading")
