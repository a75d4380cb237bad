"""Whether anything on the tray has moved, at a small part of the cost of reading it."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.reading import Floats, Mask, Picture
from vision.thresholds import (
    MOST_FLICKER,
    MOVED_ABOVE_NOISE,
    MOVED_LEVELS,
    MOVED_PIXELS,
    NOISY,
    SWAY,
    WIDER_THAN_A_DIE,
)

GLANCE_WIDTH = 160
"""A brick is about four of these pixels across."""
LIFT = 10
"""Added to every level, so that noise in the dark does not pass for a change of light."""


@dataclass(frozen=True)
class Glance:
    pixels: Picture
    scale: float


def glance(picture: Picture) -> Glance:
    scale = GLANCE_WIDTH / picture.shape[1]
    height = max(1, round(picture.shape[0] * scale))
    # Averaging a sample of the pixels is enough to calm the sensor's noise.
    sample = cv2.resize(picture, (4 * GLANCE_WIDTH, 4 * height))
    small = cv2.resize(sample, (GLANCE_WIDTH, height), interpolation=cv2.INTER_AREA)
    return Glance(np.asarray(small, np.uint8), scale)


def moved(before: Glance, after: Glance, field: Sequence[tuple[float, float]] = ()) -> bool:
    """Given the field's corners, it pays no heed to fidgeting beside the tray."""
    if before.pixels.shape != after.pixels.shape:
        return True
    change = cv2.absdiff(before.pixels, after.pixels)
    # Most frames of an evening show no change at all, and are spared the rest.
    if np.count_nonzero(change > min(MOVED_LEVELS)) < MOVED_PIXELS:
        return False
    level = np.clip(MOVED_ABOVE_NOISE * _noise_between(before, after), *MOVED_LEVELS)
    old, new = before.pixels.astype(np.float32), after.pixels.astype(np.float32)
    # A long edge that sways passes for a band, so evening the light may only lessen a change.
    unexplained = np.minimum(change, _change_in_one_light(old, new))
    unexplained -= SWAY * np.minimum(_edges(old), _edges(new))
    return int(np.count_nonzero(unexplained[_area_of(field, after)] > level)) >= MOVED_PIXELS


def is_noisy(before: Glance, after: Glance) -> bool:
    return _noise_between(before, after) > NOISY


def _noise_between(before: Glance, after: Glance) -> float:
    """Along each row alone, so that a lamp's stripes do not pass for noise."""
    change = after.pixels.astype(np.float32) - before.pixels
    return float(np.median(np.abs(change - cv2.blur(change, (9, 1)))))


def _area_of(field: Sequence[tuple[float, float]], seen: Glance) -> Mask:
    """With a rim, since a sleeve of the field's colour shows only where it crosses the edge."""
    if not field:
        return np.ones(seen.pixels.shape[:2], bool)
    corners = np.multiply(field, seen.scale).astype(np.int32)
    inside = cv2.fillConvexPoly(np.zeros(seen.pixels.shape[:2], np.uint8), corners, (1,))
    return np.asarray(cv2.dilate(inside, np.ones((3, 3))) > 0)


def _change_in_one_light(old: Floats, new: Floats) -> Floats:
    """At each pixel the dimmer is brightened, since the brighter may be burnt out."""
    light = _light_in(np.clip((new + LIFT) / (old + LIFT), 1 / MOST_FLICKER, MOST_FLICKER))
    return np.abs(_brightened(old, light) - _brightened(new, 1 / light))


def _light_in(ratios: Floats) -> Floats:
    """A flickering lamp makes bands along the sensor's rows, which may be the picture's columns."""
    rows = np.median(ratios, axis=1, keepdims=True)
    bands = rows * np.median(ratios / rows, axis=0, keepdims=True)
    return np.asarray(bands * cv2.blur(ratios / bands, (WIDER_THAN_A_DIE, WIDER_THAN_A_DIE)))


def _brightened(pixels: Floats, gains: Floats) -> Floats:
    return np.asarray((pixels + LIFT) * gains.clip(min=1) - LIFT).clip(max=255)


def _edges(pixels: Floats) -> Floats:
    return np.asarray(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3))))
