"""Sharp outlines: a box lid's rim must stay where it was."""

import cv2
import numpy as np

from vision.pictures.focus import slopes_of
from vision.reading import Floats, Picture
from vision.thresholds import (
    A_FULL_OUTLINE,
    A_RIM,
    NUDGE,
    OUTLINE_ABOVE_NOISE,
    RIM_IN_PLACE,
    RIM_REACH,
)

LIFT = 20
"""Added to every level, so that noise in the dark does not pass for an outline."""


def outlines_of(small: Picture) -> Floats:
    """How sharply the colour changes at each pixel. One or more is a full outline."""
    return slopes_of(np.log(small.astype(np.float32) + LIFT), 1) / A_FULL_OUTLINE


def rim_has_moved(before: Floats, now: Floats, corners: Floats) -> bool:
    """A supply does not lie on all four sides, and an arm or a new shadow spoils only one."""
    reach = 1 + int(RIM_REACH * np.sqrt(cv2.contourArea(corners)))
    noise = OUTLINE_ABOVE_NOISE * float(max(np.median(before), np.median(now)))
    lines, around = _lines(before - noise), np.pad(_lines(now - noise), 2 * NUDGE)
    in_place = 0
    for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        # Near its ends lie the next sides, which stay in line when the lid slides along them.
        _, first, *_, last, _ = np.linspace(start, end, 6).astype(int).tolist()
        side = lines * cv2.line(np.zeros_like(lines), first, last, (1,), 2 * reach)
        strength = np.square(side).sum()
        if strength < A_RIM * np.linalg.norm(end - start):
            return False
        in_place += cv2.matchTemplate(around, side, cv2.TM_CCORR).max() > RIM_IN_PLACE * strength
    return in_place < 3


def _lines(outlines: Floats) -> Floats:
    """Faint and strong ones count alike, and an even roughness counts for nothing."""
    capped = outlines.clip(0, 1)
    return np.asarray(capped - cv2.blur(capped, (15, 15)), np.float32)
