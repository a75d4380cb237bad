"""A brick that is half hidden in a heap may make no centre of its own. It still draws votes.

Each cell of a close-up votes for the centre of the piece that it shows.
"""

from collections.abc import Sequence
from statistics import median

import numpy as np

from vision.detect.search import CLOSE_REACH
from vision.detect.things import Thing
from vision.detect.views import View, close_view
from vision.doubts import doubt
from vision.field.whole import Field
from vision.reading import Doubt, Place
from vision.thresholds import A_HIDDEN_BRICK, ENOUGH_FOR_A_SCALE, ONE_CENTRE, OUTSIZE, SAME_SIZE

NEIGHBOURS = 5


def hidden_among(bricks: Sequence[Thing], field: Field) -> tuple[Doubt, ...]:
    """A photo with no tray may show pieces of any shape, and a long one scatters its votes."""
    if not field.corners:
        return ()
    places = [brick.place for brick in bricks]
    heaped = [brick for brick in bricks if _hides_another(brick, places, field)]
    return tuple(doubt("heap", brick.place) for brick in heaped)


def outsize_among(bricks: Sequence[Thing]) -> tuple[Doubt, ...]:
    """With no mat, many 1x1s give the scale. The only larger piece may be two of them."""
    places = [brick.place for brick in bricks]
    large = [brick.place for brick in bricks if brick.may_be_large]
    outsize = [place for place in large if _size_of(place, places) > OUTSIZE]
    is_odd_one_out = len(outsize) == 1 and len(bricks) > ENOUGH_FOR_A_SCALE
    return (doubt("too_large", outsize[0]),) if is_odd_one_out else ()


def _hides_another(brick: Thing, known: Sequence[Place], field: Field) -> bool:
    """Its last close-up must say so, and then a new one too."""
    enough = A_HIDDEN_BRICK / _bulk(brick.place, known)
    if _spare_votes(brick.views[-1], brick.place, known) < enough:
        return False
    another = close_view(field, brick.place, look=len(brick.views) % 2)
    return _spare_votes(another, brick.place, known) >= enough


def _bulk(brick: Place, known: Sequence[Place]) -> float:
    """Two 1x1s that pass for one seem a little larger than the rest."""
    size = _size_of(brick, known)
    return size**3 if size < SAME_SIZE else 1


def _size_of(brick: Place, known: Sequence[Place]) -> float:
    """Against its neighbours', which are about as far from the camera."""
    nearest = brick.nearest(known, NEIGHBOURS)
    return brick.radius / median(each.radius for each in nearest or [brick])


def _spare_votes(view: View, brick: Place, known: Sequence[Place]) -> float:
    """For spots close by the brick where none was read."""
    spots, weights = view.votes()
    x, y = spots.T
    is_spare = np.hypot(x - brick.x, y - brick.y) < CLOSE_REACH * brick.radius
    for each in known:
        is_spare &= np.hypot(x - each.x, y - each.y) > ONE_CENTRE * each.radius
    return float(weights[is_spare].sum())
