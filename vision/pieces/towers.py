"""Children press bricks together, and a tower of two has only one top."""

from collections.abc import Sequence
from dataclasses import replace

from vision.detect.outputs import OF_ANOTHER_COLOUR, OF_ANY_COLOUR
from vision.detect.views import uncounted
from vision.doubts import doubt
from vision.field.whole import Field
from vision.reading import Doubt, Place, Reading
from vision.thresholds import A_TOWER

LOOKS = 4


def towers_among(
    bricks: Sequence[Place], pieces: Sequence[Place], field: Field
) -> tuple[Doubt, ...]:
    return tuple(doubt("tower", brick) for brick in bricks if _is_two(brick, pieces, field))


def blamed_on_towers(reading: Reading, field: Field) -> Reading:
    """A tower's lower brick can be found apart from it, and be too hidden to make out."""
    unclear = [each for each in reading.doubts if each.code == "unclear"]
    bricks = [brick.place for brick in reading.bricks]
    suspects = [brick for brick in bricks if any(_overlaps(each, brick) for each in unclear)]
    towers = towers_among(suspects, [piece.place for piece in reading.pieces], field)
    explained = [each for each in unclear if any(_overlaps(each, one.place) for one in towers)]
    rest = [each for each in reading.doubts if each not in explained]
    return replace(reading, doubts=(*rest, *towers))


def _overlaps(unclear: Doubt, brick: Place) -> bool:
    return unclear.place.gap(brick) < brick.radius + unclear.place.radius / 2


def _is_two(brick: Place, pieces: Sequence[Place], field: Field) -> bool:
    """A photo with no tray may show a tall or a long piece, which is like two of one colour."""
    answer = OF_ANY_COLOUR if field.corners else OF_ANOTHER_COLOUR
    others = [piece for piece in pieces if piece != brick]
    return all(uncounted(field, brick, others, look)[answer] > A_TOWER for look in range(LOOKS))
