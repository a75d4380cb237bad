"""Physical instructions: their words, their sum, and their reversal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from engine.events import Drawn, Handling, Holder, Instruction, Step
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
        # Food is made of the same bricks as tokens, so the words tell them apart.
        what = f"{tally(some)} food" if holder == "larder" else tally(some)
        words = WORDS[action].format(pieces=what, holder=holder)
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


def _as_followed(step: Step, truth: Step | None) -> list[Instruction]:
    """Whatever was read, what went from the tray to the supply is what was really drawn."""
    instructions = step.all(Instruction)
    if truth is None:
        return instructions
    return [
        instruct(each.player, each.holder, "discard", truth.all(Drawn)[0].pieces)
        if each.action == "discard"
        else each
        for each in instructions
    ]


def mending(misread: Step, truth: Step) -> list[Instruction]:
    """What is left to do for someone who has followed the instructions of the misreading."""
    sums = net(done=truth.all(Instruction), undone=_as_followed(misread, truth))
    return shortest(sums, "corrected reading")


def reversal(step: Step, correction: Step | None = None) -> list[Instruction]:
    """What puts the real cups and larders back as they were before the step."""
    return shortest(net(undone=_as_followed(step, correction)))


def repetition(step: Step, correction: Step | None = None) -> list[Instruction]:
    """What brings them forward again, with nothing on the tray."""
    return shortest(net(done=_as_followed(step, correction)))
