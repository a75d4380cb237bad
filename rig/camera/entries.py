"""From a reading to the command that enters it, and from a prompt to a simulated handful."""

from collections import Counter
from random import Random
from typing import Literal, cast

from engine.commands import EnteredBy
from engine.errors import RefusedError
from engine.games import game_of
from engine.pieces import Handful
from engine.prompts import Awaited, Prompt
from engine.records import Json
from vision.reading import Colour, LookFor, Reading

Miscount = Literal["too_many", "too_few"]

MOST_PAINTED = {"bricks": 30, "dice": 20}


def pieces_of(game: Json) -> LookFor:
    return game_of(game).pieces.look_for


def entry_for(reading: Reading, awaits: Awaited, game: Json, by: EnteredBy) -> Json:
    if not reading.sure:
        doubts = dict.fromkeys(doubt.message for doubt in reading.doubts)
        raise RefusedError("doubt", " ".join(doubts))
    if reading.empty:
        raise RefusedError("doubt", f"I see no {awaits.look_for}.")
    bricks = {str(colour): count for colour, count in reading.counts.items()}
    return game_of(game).pieces.entry(game, Handful(bricks, reading.pips)) | {"by": by}


def miscount_in(refusal: RefusedError, reading: Reading, awaits: Awaited) -> Miscount | None:
    if refusal.code != "wrong_count":
        return None
    return "too_many" if len(reading.pieces) > (awaits.count or 0) else "too_few"


def wait_for_the_rest(reading: Reading, awaits: Awaited) -> None:
    """The first handful of a cup lies as still as the whole of it."""
    seen = len(reading.pieces)
    if awaits.expected and seen < awaits.expected:
        why = f"I see {seen} of {awaits.expected}. Pour the rest, or press GO if that is all."
        raise RefusedError("doubt", why)


def handful(
    prompt: Prompt, awaits: Awaited, game: Json, chance: Random
) -> tuple[list[Colour], list[int]]:
    """The bricks and the dice that a player would put on the tray."""
    dropped = game_of(game).pieces.handful(game, prompt, awaits.count, chance)
    bricks = cast(list[Colour], list(Counter(dropped.bricks).elements()))
    if len(bricks) + len(dropped.dice) > MOST_PAINTED[awaits.look_for]:
        raise RefusedError("too_many", "That many do not fit on the simulated tray.")
    return bricks, list(dropped.dice)
