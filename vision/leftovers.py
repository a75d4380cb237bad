"""Finds whatever lies on the field that the pieces found there do not explain."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision import maps
from vision.finder import Sighting, Survey
from vision.reading import Mask, Picture
from vision.tray import EDGE, REACH, Floats

Leftover = tuple[str, Floats, float]
"""A doubt's code, and the centre and radius of its place, in the view's pixels."""

# Everything here is worked out at one pixel a millimetre.
SIDE = 2 * REACH
LARGEST_SHADOW = 700
"""Square millimetres, of one die under a low lamp."""
BRICK_REACH, DIE_REACH = 7.5, 1.0
"""How far a piece shows from its middle: in millimetres for a brick, in sides for a die."""


def leftovers(
    view: Picture, survey: Survey, bricks: list[Sighting], dice: list[Sighting]
) -> list[Leftover]:
    scale = len(view) / SIDE
    unexplained = np.zeros((SIDE, SIDE), np.uint8)
    inside = slice(int(REACH - EDGE) + 1, int(REACH + EDGE) - 1)
    unexplained[inside, inside] = 1
    if _is_covered(view):
        return [("stranger", np.full(2, len(view) / 2), EDGE * scale)]
    colourful, bright, shadowy = _plain_sight(view, inside)
    strangers = unexplained & (_enlarged(survey.chances(maps.STRANGER)) > 0.5)
    is_large = any(_patches("stranger", strangers, LARGEST_SHADOW, scale))
    strangers = strangers if is_large else strangers & ~shadowy
    reaches = [(brick, BRICK_REACH) for brick in bricks]
    reaches += [(die, DIE_REACH * die.side / scale) for die in dice]
    for piece, reach in reaches:
        if piece.strength > 0.4:
            middle = ((piece.centre + 0.5) / scale - 0.5).round().astype(int).tolist()
            cv2.circle(unexplained, middle, round(reach), (0,), cv2.FILLED)
    things = (_enlarged(survey.chances(maps.PIECE)) > 0.5) & ~shadowy
    left_over = unexplained & (things | colourful | bright)
    if any(_patches("stranger", strangers, 20, scale)):
        return list(_patches("stranger", strangers | left_over, 20, scale))
    return list(_patches("unclear", left_over, 12, scale))


def _is_covered(view: Picture) -> bool:
    """A field that is mostly white, or mostly some colour, has a book or a sleeve lying on it."""
    rim = len(view) // 8
    field = np.median(view[rim:-rim:8, rim:-rim:8], axis=(0, 1))
    return bool(field.min() > 215 or np.ptp(field) > max(0.3 * field.max(), 30))


def _plain_sight(view: Picture, inside: slice) -> tuple[Mask, Mask, Mask]:
    """With no help from the finder: what is colourful, a bright spot, or no more than a shadow."""
    small = cv2.resize(view, (SIDE, SIDE)).astype(np.float32) + 20
    field = np.median(small[inside, inside][::4, ::4], axis=(0, 1))
    blue, green, red = cv2.split(small * (field.mean() / field))
    most, least = np.maximum(np.maximum(blue, green), red), np.minimum(np.minimum(blue, green), red)
    colourful = most - least > np.maximum(0.35 * most, 35)
    wider_than_a_die = np.ones((25, 25), np.uint8)
    lifted = np.maximum(least[inside, inside], field.mean())
    bright = np.zeros_like(colourful)
    bright[inside, inside] = cv2.morphologyEx(lifted, cv2.MORPH_TOPHAT, wider_than_a_die) > 70
    return colourful, bright, (most < field.mean() + 10) & (most - least < 0.25 * most)


def _enlarged(cells: Floats) -> Floats:
    return np.asarray(cv2.resize(cells, (SIDE, SIDE)), np.float32)


def _patches(code: str, mask: Picture, least_area: int, scale: float) -> Iterator[Leftover]:
    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    _, _, boxes, centres = cv2.connectedComponentsWithStats(solid)
    for (_, _, width, height, area), centre in zip(boxes[1:], centres[1:], strict=True):
        if area >= least_area:
            yield code, centre * scale, (max(width, height) / 2 + 3) * scale
