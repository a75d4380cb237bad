"""Whether anything on the tray has moved, at a small part of the cost of reading it."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.reading import Floats, Picture

GLANCE_WIDTH = 160
"""A brick is about four of these pixels across."""
CHANGED_LEVELS = (16, 48)
"""How much a pixel must change, through a clean camera and through the noisiest."""
ABOVE_NOISE = 8
"""Noise hardly ever changes a pixel by so many times its median change."""
CHANGED_PIXELS = 3


@dataclass(frozen=True)
class Glance:
    pixels: Picture
    scale: float


def glance(picture: Picture) -> Glance:
    scale = GLANCE_WIDTH / picture.shape[1]
    height = max(1, round(picture.shape[0] * scale))
    # Averaging a sample of the pixels is enough to calm the sensor's noise.
    sample = cv2.resize(picture, (3 * GLANCE_WIDTH, 3 * height), interpolation=cv2.INTER_NEAREST)
    small = cv2.resize(sample, (GLANCE_WIDTH, height), interpolation=cv2.INTER_AREA)
    return Glance(np.asarray(small, np.uint8), scale)


def noise_in(change: Floats, across: int) -> Floats:
    """At each pixel. A hand or a change of light is smooth over so many, and is left out."""
    return np.asarray(np.abs(change - cv2.blur(change, (across, across))))


def moved(before: Glance, after: Glance, field: Sequence[tuple[float, float]] = ()) -> bool:
    """Given the field's corners, it pays no heed to fidgeting beside the tray."""
    if before.pixels.shape != after.pixels.shape:
        return True
    change = after.pixels.astype(np.float32) - before.pixels
    noise = np.median(noise_in(change, across=5))
    level = np.clip(ABOVE_NOISE * noise, *CHANGED_LEVELS)
    if field:
        corners = np.clip(np.array(field) * after.scale, 0, None).astype(int)
        (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0) + 1
        change = change[top:bottom, left:right]
    return int(np.count_nonzero(np.abs(change) > level)) >= CHANGED_PIXELS
