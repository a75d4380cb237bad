"""Far out of focus, no piece is found that could show the blur. But then no edge is sharp."""

import cv2
import numpy as np

from vision.pictures.smaller import shrink
from vision.reading import Floats, Picture
from vision.thresholds import A_SHARP_EDGE, A_SOFT_EDGE, SHARP_AGAINST_SOFT

SIDE = 480
FINE, COARSE = 0.8, 3
"""The spreads of two blurs, in pixels. The coarse one hardly flattens an edge that is soft."""
STILL_SOFT = 1.5
"""Such an edge is up to so many times as steep after the fine one."""


def is_out_of_focus(picture: Picture) -> bool:
    """It has edges, and all of them are soft."""
    levels = shrink(picture, SIDE).astype(np.float32)
    coarse = cv2.dilate(slopes_of(levels, COARSE), np.ones((9, 9)))
    sharpest, steepest = np.max(slopes_of(levels, FINE) - STILL_SOFT * coarse), coarse.max()
    is_soft = sharpest < min(A_SHARP_EDGE, SHARP_AGAINST_SOFT * steepest)
    return bool(steepest > A_SOFT_EDGE and is_soft)


def slopes_of(levels: Floats, spread: float) -> Floats:
    """In levels a pixel, of whichever channel is steepest."""
    calm = cv2.GaussianBlur(levels, (0, 0), spread)
    slopes = cv2.magnitude(cv2.Sobel(calm, -1, 1, 0), cv2.Sobel(calm, -1, 0, 1))
    return np.asarray(np.max(cv2.split(slopes), axis=0) / 8)
