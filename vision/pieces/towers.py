"""Children press bricks together and stack dice, and a tower of two has only one top."""

from collections.abc import Sequence
from dataclasses import replace

from vision.detect.networks import TowerName
from vision.detect.outputs import OF_ANOTHER_COLOUR, OF_ANY_COLOUR
from vision.detect.views import uncounted
from vision.doubts import doubt
from vision.field.whole import Field
from vision.reading import Doubt, Place, Reading
from vision.thresholds import A_STACK, A_TOWER

LOOKS = 4
ENOUGH = {"towers": A_TOWER, "stacks": A_STACK}
TROUBLES_OF_A_DIE = ("pips", "odd_face", "leaning")
"""Not "cocked": a die that is propped on another can pass for a stack, and must be rolled again."""


def towers_among(
    bricks: Sequence[Place], pieces: Sequence[Place], field: Field
) -> tuple[Doubt, ...]:
    return tuple(doubt("tower", top) for top in bricks if _is_two("towers", top, pieces, field))


def stacks_among(dice: Sequence[Place], pieces: Sequence[Place], field: Field) -> tuple[Doubt, ...]:
    return tuple(doubt("stack", top) for top in dice if _is_two("stacks", top, pieces, field))


def blamed_on_towers(reading: Reading, field: Field) -> Reading:
    """A tower's lower brick can be found apart from it, and be too hidden to make out."""
    unclear = [each for each in reading.doubts if each.code == "unclear"]
    bricks = [brick.place for brick in reading.bricks]
    suspects = [brick for brick in bricks if any(_overlaps(each, brick) for each in unclear)]
    towers = towers_among(suspects, [piece.place for piece in reading.pieces], field)
    return _explained(reading, unclear, towers)


def blamed_on_stacks(reading: Reading, field: Field) -> Reading:
    """The lower die has no top to count, and the upper one seems to lean."""
    unread = [each for each in reading.doubts if each.code in ("unclear", *TROUBLES_OF_A_DIE)]
    dice = [die.place for die in reading.dice]
    dice += [each.place for each in unread if each.code in TROUBLES_OF_A_DIE]
    suspects = [die for die in dice if any(_overlaps(each, die) for each in unread)]
    stacks: list[Doubt] = []
    for top in suspects:
        if not any(_overlaps(each, top) for each in stacks):
            stacks += stacks_among([top], dice, field)
    return _explained(reading, unread, stacks)


def _explained(reading: Reading, unread: Sequence[Doubt], towers: Sequence[Doubt]) -> Reading:
    """Each tower takes the place of the unread things that it overlaps."""
    explained = [each for each in unread if any(_overlaps(each, one.place) for one in towers)]
    rest = [each for each in reading.doubts if each not in explained]
    return replace(reading, doubts=(*rest, *towers))


def _overlaps(doubted: Doubt, piece: Place) -> bool:
    return doubted.place.gap(piece) < piece.radius + doubted.place.radius / 2


def _is_two(network: TowerName, top: Place, pieces: Sequence[Place], field: Field) -> bool:
    """A photo with no tray may show a tall or a long brick, which is like two of one colour."""
    answer = OF_ANY_COLOUR if field.corners else OF_ANOTHER_COLOUR
    others = [piece for piece in pieces if piece != top]
    odds = (uncounted(network, field, top, others, look)[answer] for look in range(LOOKS))
    return all(each > ENOUGH[network] for each in odds)
