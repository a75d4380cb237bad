"""The mat's field as a grid of points: how each looks, and how it should look when bare."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.mat import EDGE
from vision.mat.pose import SeenMat
from vision.reading import Floats, Mask, Picture, Place

STEP = 2
"""Millimetres between the points."""
STEPS = np.arange(-EDGE + STEP, EDGE, STEP)
POINTS = np.stack(np.meshgrid(STEPS, STEPS), axis=-1)
WALL_HEIGHT = 20
LIFT = 20
"""Added to every level, so that noise on a black field does not pass for a colour."""


@dataclass(frozen=True, eq=False)
class Floor:
    pixels: Floats
    """Where each point is in the picture."""
    seen: Floats
    bare: Floats
    """The field's one colour with nothing on it, in the picture's light."""
    should_show: Mask
    """No piece or wall is known to hide the point."""


def floor_of_mat(mat: SeenMat, pieces: Sequence[Place]) -> Floor:
    pixels = mat.pixels(POINTS).reshape(POINTS.shape)
    seen = _colours_at(mat.picture, pixels) * mat.gains + LIFT
    bare = mat.field_colour * mat.gains + LIFT
    should_show = _is_clear_of(pieces, pixels) & _is_clear_of_a_wall(mat)
    return Floor(pixels, seen, bare, should_show)


def _colours_at(picture: Picture, pixels: Floats) -> Floats:
    x, y = pixels.astype(np.float32).transpose(2, 0, 1)
    colours = cv2.remap(picture, x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.blur(colours.astype(float), (2, 2)))


def _is_clear_of(pieces: Sequence[Place], pixels: Floats) -> Mask:
    x, y = cv2.split(pixels)
    is_clear = np.ones(x.shape, bool)
    for piece in pieces:
        is_clear &= cv2.magnitude(x - piece.x, y - piece.y) > piece.radius
    return is_clear


def _is_clear_of_a_wall(mat: SeenMat) -> Mask:
    """At a slant, the near wall stands in front of the field."""
    x, y = np.abs(mat.lens.under(POINTS, WALL_HEIGHT)).transpose(2, 0, 1)
    return np.asarray(np.maximum(x, y) < EDGE)
