"""A flash or a lamp on a glossy tray can burn out a spot, and the flat top of a piece in it."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.doubts import doubt
from vision.field.whole import Field
from vision.mat import SQUARE
from vision.reading import Doubt, Floats, Mask, Picture, Place
from vision.thresholds import A_BURNT_SPOT, A_WHITE_TABLE, CLIPPED

STEPS = 80
"""Across the tray."""
GRID_CORNERS = ((SQUARE + 1) * STEPS / 2).astype(np.float32)
SHOWN_RADIUS = 8
"""In steps."""


def glare_on(field: Field, pieces: Sequence[Place]) -> tuple[Doubt, ...]:
    """A white piece can be as bright, so none that was read is one."""
    if not field.corners:
        return ()
    corners = np.array(field.corners, np.float32)
    to_picture = np.asarray(cv2.getPerspectiveTransform(GRID_CORNERS, corners), np.float64)
    depths = cv2.distanceTransform(_burnt(field, to_picture).astype(np.uint8), cv2.DIST_L2, 3)
    deep = np.argwhere(depths > A_BURNT_SPOT * STEPS).tolist()
    for row, column in sorted(deep, key=lambda step: -depths[tuple(step)]):
        spot = _place(column, row, to_picture)
        if all(spot.gap(piece) > piece.radius for piece in pieces):
            return (doubt("dazzled", spot),)
    return ()


def _burnt(field: Field, to_picture: Floats) -> Mask:
    """A white table clips in any bright light, and that hides no top."""
    burnt = _straightened(field.picture, to_picture).min(axis=2) >= CLIPPED
    if empty := field.when_empty():
        shrunk = len(empty.picture) / len(field.picture)
        table = _straightened(empty.picture, np.diag([shrunk, shrunk, 1]) @ to_picture)
        burnt &= (table * empty.gains / field.gains).min(axis=2) < A_WHITE_TABLE
    return np.asarray(burnt)


def _straightened(picture: Picture, to_picture: Floats) -> Picture:
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpPerspective(picture, to_picture, (STEPS + 1,) * 2, flags=flags))


def _place(column: int, row: int, to_picture: Floats) -> Place:
    steps = np.array([[(column, row), (column + SHOWN_RADIUS, row)]], float)
    ((middle, rim),) = cv2.perspectiveTransform(steps, to_picture)
    return Place(float(middle[0]), float(middle[1]), float(np.linalg.norm(rim - middle)))
