"""Finds whatever lies on the field that the pieces found there do not explain."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision import maps
from vision.doubts import doubt
from vision.field import SCALE, STRONG, Field
from vision.reading import Doubt, Mask, Picture, Place
from vision.tray import EDGE, REACH, Floats

# Everything here is worked out at one pixel a millimetre.
SIDE = 2 * REACH
INSIDE = slice(int(REACH - EDGE) + 1, int(REACH + EDGE) - 1)
BRICK_REACH, DIE_REACH = 7.5, 1.0
"""How far a piece shows from its middle: in millimetres for a brick, in sides for a die."""


def leftovers(field: Field) -> list[Doubt]:
    if _is_covered(field.view):
        return [doubt("stranger", field.tray.place(0, 0, EDGE))]
    on_field = np.zeros((SIDE, SIDE), bool)
    on_field[INSIDE, INSIDE] = True
    colourful, bright, shadowy = _plain_sight(field.view)
    # Dark skin and black things have a shadow's colour, so colour alone must not excuse them.
    strangers = on_field & (_chances(field, maps.STRANGER) > np.where(shadowy, STRONG, 0.5))
    things = (_chances(field, maps.PIECE) > 0.5) & ~shadowy
    left_over = on_field & ~_explained(field) & (things | colourful | bright)
    if any(_patches(field, strangers, 20)):
        return [doubt("stranger", place) for place in _patches(field, strangers | left_over, 20)]
    return [doubt("unclear", place) for place in _patches(field, left_over, 12)]


def _explained(field: Field) -> Mask:
    reached = np.zeros((SIDE, SIDE), np.uint8)
    for piece in field.likely:
        reach = DIE_REACH * piece.side / SCALE if piece in field.dice else BRICK_REACH
        middle = ((piece.centre + 0.5) / SCALE - 0.5).round().astype(int).tolist()
        cv2.circle(reached, middle, round(reach), (1,), cv2.FILLED)
    return reached > 0


def _is_covered(view: Picture) -> bool:
    """A field that is mostly white, or mostly some colour, has a book or a sleeve lying on it."""
    rim = len(view) // 8
    field = np.median(view[rim:-rim:8, rim:-rim:8], axis=(0, 1))
    return bool(field.min() > 215 or np.ptp(field) > max(0.3 * field.max(), 30))


def _plain_sight(view: Picture) -> tuple[Mask, Mask, Mask]:
    """With no help from the finder: what is colourful, a bright spot, or no more than a shadow."""
    small = cv2.resize(view, (SIDE, SIDE)).astype(np.float32) + 20
    field = np.median(small[INSIDE, INSIDE][::4, ::4], axis=(0, 1))
    blue, green, red = cv2.split(small * (field.mean() / field))
    most, least = np.maximum(np.maximum(blue, green), red), np.minimum(np.minimum(blue, green), red)
    colourful = most - least > np.maximum(0.35 * most, 35)
    wider_than_a_die = np.ones((25, 25), np.uint8)
    lifted = np.maximum(least[INSIDE, INSIDE], field.mean())
    bright = np.zeros_like(colourful)
    bright[INSIDE, INSIDE] = cv2.morphologyEx(lifted, cv2.MORPH_TOPHAT, wider_than_a_die) > 70
    return colourful, bright, (most < field.mean() + 10) & (most - least < 0.25 * most)


def _chances(field: Field, channel: int) -> Floats:
    return np.asarray(cv2.resize(field.survey.chances(channel), (SIDE, SIDE)), np.float32)


def _patches(field: Field, mask: Mask, least_area: int) -> Iterator[Place]:
    solid = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    _, _, boxes, centres = cv2.connectedComponentsWithStats(solid)
    for (_, _, width, height, area), centre in zip(boxes[1:], centres[1:], strict=True):
        if area >= least_area:
            yield field.place(centre * SCALE, max(width, height) / 2 + 3)
