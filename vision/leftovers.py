"""Finds whatever lies on the field that the pieces found there do not explain."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision import maps
from vision.finder import Sighting, Survey
from vision.reading import Picture
from vision.tray import EDGE, REACH, Floats

Leftover = tuple[str, Floats, float]
"""A doubt's code, and the centre and radius of its place, in the view's pixels."""

# Everything here is worked out at one pixel a millimetre.
SIDE = 2 * REACH
BRICK_REACH, DIE_REACH = 7.5, 1.0
"""How far a piece shows from its middle: in millimetres for a brick, in sides for a die."""


def leftovers(
    view: Picture, survey: Survey, bricks: list[Sighting], dice: list[Sighting]
) -> list[Leftover]:
    scale = len(view) / SIDE
    unexplained = np.zeros((SIDE, SIDE), np.uint8)
    inside = slice(int(REACH - EDGE) + 1, int(REACH + EDGE) - 1)
    unexplained[inside, inside] = 1
    strangers = unexplained & (_enlarged(survey.chances(maps.STRANGER)) > 0.5)
    if found := list(_patches("stranger", strangers, 20, scale)):
        return found
    reaches = [(brick, BRICK_REACH) for brick in bricks]
    reaches += [(die, DIE_REACH * die.side / scale) for die in dice]
    for piece, reach in reaches:
        if piece.strength > 0.4:
            middle = ((piece.centre + 0.5) / scale - 0.5).round().astype(int).tolist()
            cv2.circle(unexplained, middle, round(reach), (0,), cv2.FILLED)
    things = (_enlarged(survey.chances(maps.PIECE)) > 0.5) | _stands_out(view, inside)
    return list(_patches("unclear", unexplained & things, 12, scale))


def _stands_out(view: Picture, inside: slice) -> Picture:
    """With no help from the finder: what is colourful, or a bright spot, on the plain field."""
    small = cv2.resize(view, (SIDE, SIDE)).astype(np.float32)
    field = np.median(small[inside, inside][::4, ::4], axis=(0, 1)) + 20
    blue, green, red = cv2.split((small + 20) * (field.mean() / field).astype(np.float32))
    most, least = np.maximum(np.maximum(blue, green), red), np.minimum(np.minimum(blue, green), red)
    colourful = most - least > np.maximum(0.35 * most, 35)
    wider_than_a_die = np.ones((25, 25), np.uint8)
    spots = cv2.morphologyEx(least[inside, inside], cv2.MORPH_TOPHAT, wider_than_a_die)
    colourful[inside, inside] |= spots > 70
    return np.asarray(colourful, np.uint8)


def _enlarged(cells: Floats) -> Floats:
    return np.asarray(cv2.resize(cells, (SIDE, SIDE)), np.float32)


def _patches(code: str, mask: Picture, least_area: int, scale: float) -> Iterator[Leftover]:
    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    _, _, boxes, centres = cv2.connectedComponentsWithStats(solid)
    for (_, _, width, height, area), centre in zip(boxes[1:], centres[1:], strict=True):
        if area >= least_area:
            yield code, centre * scale, (max(width, height) / 2 + 3) * scale
