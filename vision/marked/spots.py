"""Compares one spot of the tray with the same spot on the empty table."""

import cv2
import numpy as np

from vision.marked.scene import SCENE_SIDE
from vision.reading import Floats, Mask, Picture, Place
from vision.thresholds import (
    NUDGE,
    SPOT_ABOVE_NOISE,
    SPOT_CONTRAST,
    SPOT_LEVELS,
    SPOT_RATIO,
    SPOT_SHARE,
)

LARGEST_SPOT = 20
"""A spot of a greater radius is shrunk to this before it is compared."""


def light_if_unchanged(empty: Picture, picture: Picture, place: Place) -> Floats | None:
    """The logarithm of how much brighter the spot has become, if nothing else differs."""
    scale = empty.shape[1] / picture.shape[1]
    zoom = min(1, LARGEST_SPOT / (place.radius * scale))
    radius = max(place.radius * scale * zoom, 4)
    reach = round(1.6 * radius) + 3
    slack = round(NUDGE * zoom * max(empty.shape) / SCENE_SIDE) + 1
    now = _patch(picture, place.x, place.y, reach, scale * zoom)
    around = _patch(empty, place.x * scale, place.y * scale, reach + slack, zoom)
    before = _best_fit(around, now)
    on_spot = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1]) <= radius
    light = _light_across(np.log(now / before), ~on_spot)
    changed = _changed(before * np.exp(light), now, ~on_spot)
    return light[reach, reach] if changed[on_spot].mean() < SPOT_SHARE else None


def _patch(picture: Picture, x: float, y: float, reach: int, scale: float) -> Floats:
    """The square round a point, scaled, to so many pixels on each side, with its noise calmed."""
    side = 2 * reach + 1
    cut = cv2.getRectSubPix(picture, (round(side / scale),) * 2, (float(x), float(y)))
    small = cv2.resize(cut.astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (0, 0), 1) + 1, np.float32)


def _best_fit(around: Floats, patch: Floats) -> Floats:
    """The part of a wider patch that is most like this one, since the camera may be nudged."""
    likeness = cv2.matchTemplate(around, patch, cv2.TM_CCOEFF_NORMED)
    left, top = cv2.minMaxLoc(likeness)[3]
    return around[top : top + len(patch), left : left + len(patch)]


def _light_across(ratios: Floats, beside: Mask) -> Floats:
    """The even slope of light that best explains how the table beside a spot has changed."""
    y, x = np.indices(beside.shape)
    terms = np.stack([np.ones_like(x), x, y], axis=2).astype(np.float32)
    # A neighbouring piece and its shadow are left out, as the part that changed most.
    oddness = np.abs(ratios - np.median(ratios[beside], axis=0)).max(axis=2)
    bare = beside & (oddness <= np.percentile(oddness[beside], 70))
    return np.asarray(terms @ np.linalg.lstsq(terms[bare], ratios[bare], rcond=None)[0], np.float32)


def _changed(expected: Floats, now: Floats, beside: Mask) -> Mask:
    """An edge may lie a pixel off, so a pixel may be like any of its neighbours."""
    neighbours = np.ones((3, 3), np.uint8)
    off = np.maximum(now - cv2.dilate(expected, neighbours), cv2.erode(expected, neighbours) - now)
    contrast = np.abs(expected - np.median(expected, axis=(0, 1)))
    change = now - expected
    noise = np.median(np.abs(change - cv2.blur(change, (7, 7)))[beside])
    levels = np.clip(SPOT_ABOVE_NOISE * noise, *SPOT_LEVELS)
    allowed = levels + SPOT_RATIO * expected + SPOT_CONTRAST * contrast
    return np.asarray((off > allowed).any(axis=2))
