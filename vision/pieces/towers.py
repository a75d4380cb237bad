"""Children press bricks together, and a tower of two has only one top."""

from collections.abc import Sequence

from vision.detect.outputs import OF_ANOTHER_COLOUR, OF_ANY_COLOUR
from vision.detect.views import uncounted
from vision.doubts import doubt
from vision.field.whole import Field
from vision.reading import Doubt, Place
from vision.thresholds import A_TOWER

LOOKS = 4


def towers_among(
    bricks: Sequence[Place], pieces: Sequence[Place], field: Field
) -> tuple[Doubt, ...]:
    return tuple(doubt("tower", brick) for brick in bricks if _is_two(brick, pieces, field))


def _is_two(brick: Place, pieces: Sequence[Place], field: Field) -> bool:
    """A photo with no tray may show a tall or a long piece, which is like two of one colour."""
    answer = OF_ANY_COLOUR if field.corners else OF_ANOTHER_COLOUR
    others = [piece for piece in pieces if piece != brick]
    return all(uncounted(field, brick, others, look)[answer] > A_TOWER for look in range(LOOKS))
