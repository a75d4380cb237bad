"""Where a field whose look is known has another colour, something is lying on it.

This holds for things that no network has met.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.marked.tray import MarkedTray
from vision.mat import EDGE, SQUARE
from vision.mat.pose import SeenMat
from vision.reading import Floats, Mask, Picture, Place
from vision.thresholds import A_COLOURED_PATCH, A_SHARP_OUTLINE

STEP = 2
"""Millimetres between the points that are tested. A marked tray is taken to be the mat's size."""
STEPS = np.arange(-EDGE + STEP, EDGE, STEP)
POINTS = np.stack(np.meshgrid(STEPS, STEPS), axis=-1)
A_BRICK = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
"""In points. A smaller patch can hide nothing."""
WALL_HEIGHT = 20
LIFT = 20
"""Added to every level, so that noise on a black field does not pass for a colour."""

Outline = tuple[np.typing.NDArray[np.int_], ...]
"""The rows and the columns of the points round a patch."""


def patches_on_mat(mat: SeenMat, pieces: Sequence[Place]) -> list[Place]:
    pixels = mat.pixels(POINTS).reshape(POINTS.shape)
    colours = _colours_at(mat.picture, pixels) * mat.gains
    tints = _tints((colours + LIFT) / (mat.field_colour * mat.gains + LIFT))
    is_strange = (tints > A_COLOURED_PATCH) & _is_clear_of_a_wall(mat)
    return [_place(pixels[outline]) for outline in _outlines(is_strange, pixels, pieces)]


def patches_on_table(tray: MarkedTray, picture: Picture, pieces: Sequence[Place]) -> list[Place]:
    """A new lamp's reflection also changes a table's colour, but it has no sharp outline."""
    pixels = _spread_over(tray.corners_in(picture))
    before = _colours_at(tray.empty, _spread_over(tray.corners_in(tray.empty)))
    ratios = (_colours_at(picture, pixels) + LIFT) / (before + LIFT)
    tints = _tints(ratios / np.median(ratios, axis=(0, 1)))
    steepness = cv2.morphologyEx(tints, cv2.MORPH_GRADIENT, np.ones((3, 3)))
    outlines = _outlines(tints > A_COLOURED_PATCH, pixels, pieces)
    sharp = [outline for outline in outlines if steepness[outline].mean() > A_SHARP_OUTLINE]
    return [_place(pixels[outline]) for outline in sharp]


def _spread_over(corners: Floats) -> Floats:
    to_picture = cv2.getPerspectiveTransform((SQUARE * EDGE).astype(np.float32), corners)
    return np.asarray(cv2.perspectiveTransform(POINTS.astype(np.float32), to_picture))


def _colours_at(picture: Picture, pixels: Floats) -> Floats:
    x, y = pixels.astype(np.float32).transpose(2, 0, 1)
    colours = cv2.remap(picture, x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.blur(colours.astype(float), (2, 2)))


def _tints(ratios: Floats) -> Floats:
    """How far each point's colour is from what it should be, whatever its brightness."""
    # Reducing along the last axis is many times slower.
    planes = np.array(cv2.split(ratios))
    return np.asarray(np.log(planes.max(axis=0) / planes.min(axis=0)))


def _outlines(is_strange: Mask, pixels: Floats, pieces: Sequence[Place]) -> list[Outline]:
    """Of the patches that are none of the pieces."""
    x, y = cv2.split(pixels)
    for piece in pieces:
        is_strange = is_strange & (cv2.magnitude(x - piece.x, y - piece.y) > piece.radius)
    patches = cv2.morphologyEx(is_strange.astype(np.uint8), cv2.MORPH_OPEN, A_BRICK, borderValue=0)
    contours, _ = cv2.findContours(patches, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return [tuple(contour[:, 0, ::-1].T.astype(int)) for contour in contours]


def _place(pixels: Floats) -> Place:
    (x, y), radius = cv2.minEnclosingCircle(pixels.astype(np.float32))
    return Place(x, y, radius)


def _is_clear_of_a_wall(mat: SeenMat) -> Mask:
    """At a slant, the near wall stands in front of the field."""
    x, y = np.abs(mat.lens.under(POINTS, WALL_HEIGHT)).transpose(2, 0, 1)
    return np.asarray(np.maximum(x, y) < EDGE)
