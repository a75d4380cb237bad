"""A flash or a lamp on a glossy mat can burn out a spot, and the flat top of a piece in it."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.mat import EDGE
from vision.mat.pose import SeenMat
from vision.reading import Place
from vision.thresholds import A_BURNT_SPOT, CLIPPED

STEP, SHOWN_RADIUS = 2, 15
"""In millimetres."""
ACROSS = np.arange(-EDGE, EDGE + 1, STEP)
GRID = np.dstack(np.meshgrid(ACROSS, ACROSS)).reshape(-1, 2)


def burnt_spot(mat: SeenMat, pieces: Sequence[Place]) -> Place | None:
    """A white piece can be as bright, so none that was read is one."""
    colours = mat.colours_at(GRID).reshape(len(ACROSS), len(ACROSS), 3)
    is_burnt = cv2.inRange(colours, (CLIPPED,) * 3, (255,) * 3)
    depths = STEP * cv2.distanceTransform(is_burnt, cv2.DIST_L2, 3).ravel()
    deep = np.flatnonzero(depths > A_BURNT_SPOT)
    for x, y in GRID[deep[np.argsort(-depths[deep])]]:
        spot = mat.place(x, y, SHOWN_RADIUS)
        if all(spot.gap(piece) > piece.radius for piece in pieces):
            return spot
    return None
