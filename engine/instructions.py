"""Physical instructions: their words, their sum, and their reversal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from engine.events import Handling, Holder, Instruction, Step
from engine.names import tally

WORDS: dict[Handling, str] = {
    "add": "Add {pieces} to the {holder}",
    "remove": "Take {pieces} out of the {holder}",
    "discard": "Tray to supply: {pieces}",
    "put_back": "Back in the CUP: {pieces}",
}
SIGNS: dict[Handling, int] = {"add": 1, "remove": -1, "discard": -1, "put_back": 0, "note": 0}

Sums = defaultdict[tuple[str, Holder], Counter[str]]


def instruct(
    player: str, holder: Holder, action: Handling, pieces: Mapping[str, int], why: str = ""
) -> Instruction:
    some = {name: number for name, number in pieces.items() if number}
    text = why
    if action != "note":
        words = WORDS[action].format(pieces=tally(some), holder=holder)
        text = f"{words} ({why})." if why else f"{words}."
    return Instruction(player=player, holder=holder, action=action, pieces=some, why=why, text=text)


def net(done: Iterable[Instruction] = (), undone: Iterable[Instruction] = ()) -> Sums:
    """What each holder gains when some instructions are followed and others taken back."""
    sums: Sums = defaultdict(Counter)
    for direction, instructions in ((1, done), (-1, undone)):
        for each in instructions:
            for name, number in each.pieces.items():
                sums[each.player, each.holder][name] += direction * SIGNS[each.action] * number
    return sums


def shortest(sums: Sums, why: str = "") -> list[Instruction]:
    """The fewest instructions that have this net effect."""
    instructions = []
    for (player, holder), gain in sums.items():
        if +gain:
            instructions.append(instruct(player, holder, "add", +gain, why))
        if -gain:
            instructions.append(instruct(player, holder, "remove", -gain, why))
    return instructions


def reversal(step: Step) -> list[Instruction]:
    """What puts the real cups and larders back as they were before the step."""
    return shortest(net(undone=step.all(Instruction)))
