"""Where the mat's field does not look as it should, something is lying on it.

This holds for things that no network has met.
"""

import cv2
import numpy as np

from vision.doubts import doubt
from vision.field.floor import Floor
from vision.reading import Doubt, Floats, Mask, Place
from vision.thresholds import (
    A_COLOURED_PATCH,
    A_SHARP_STEP,
    AGAINST_A_SLOPE,
    PATCH_LEVELS,
)

A_BRICK, WIDER_THAN_A_SHADOW = 5, 15
"""In points. A patch under the first can hide nothing, and one under the second may be a shadow."""
RINGS = (-4, -3, -2, -1, 1, 2, 3, 4)
"""In points out from a patch's outline."""


def patches_on(floor: Floor) -> tuple[Doubt, ...]:
    if coloured := _coloured(floor):
        return tuple(doubt("stranger", _place(patch, floor)) for patch in coloured)
    return tuple(doubt("covered", _place(patch, floor)) for patch in _pale_or_dark(floor))


def _coloured(floor: Floor) -> list[Mask]:
    # Reducing along the last axis is many times slower.
    ratios = np.array(cv2.split(floor.seen / floor.bare))
    tints = np.log(ratios.max(axis=0) / ratios.min(axis=0))
    return _patches(tints > A_COLOURED_PATCH, floor, A_BRICK)


def _pale_or_dark(floor: Floor) -> list[Mask]:
    """Paper or a phone. Beside a sheet that covers most of it, the floor itself is the dark one."""
    seen, bare = _grey(floor.seen), _grey(floor.bare)
    return _sharp(seen, bare, floor, A_BRICK) or _sharp(-seen, -bare, floor, WIDER_THAN_A_SHADOW)


def _sharp(seen: Floats, bare: Floats, floor: Floor, width: int) -> list[Mask]:
    """Unlike a pool of light or a soft shadow, a thing has a sharp outline."""
    # Unclipped, the drop into a wall's shadow would count for the lit floor beside it.
    change = (seen - bare).clip(min=0)
    for least in PATCH_LEVELS:
        patches = _patches(change > least, floor, width)
        if sharp := [patch for patch in patches if _is_sharp(patch, floor, seen, change)]:
            return sharp
    return []


def _patches(is_strange: Mask, floor: Floor, width: int) -> list[Mask]:
    strange = (is_strange & floor.should_show).astype(np.uint8)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
    large = cv2.morphologyEx(strange, cv2.MORPH_OPEN, disc, borderValue=0)
    count, numbers = cv2.connectedComponents(large)
    return [numbers == number for number in range(1, count)]


def _is_sharp(patch: Mask, floor: Floor, *planes: Floats) -> bool:
    outward = np.rint(_depths(~patch) - _depths(patch | ~floor.should_show))
    rings = [(outward == ring) & floor.should_show for ring in RINGS]
    if not all(ring.any() for ring in rings):
        return False
    return all(_step(plane, rings) > A_SHARP_STEP for plane in planes)


def _step(plane: Floats, rings: list[Mask]) -> float:
    """The steepest drop over two rings, since an outline falls between points."""
    levels = np.array([np.median(plane[ring]) for ring in rings])
    drop = (levels[:-2] - levels[2:]).max()
    slopes = np.abs(np.diff(levels)).sum() - drop
    return float(drop - AGAINST_A_SLOPE * slopes)


def _depths(area: Mask) -> Floats:
    return np.asarray(cv2.distanceTransform(area.astype(np.uint8), cv2.DIST_L2, 3))


def _grey(colours: Floats) -> Floats:
    return np.asarray(colours @ np.full(3, 1 / 3))


def _place(patch: Mask, floor: Floor) -> Place:
    (x, y), radius = cv2.minEnclosingCircle(floor.pixels[patch].astype(np.float32))
    return Place(x, y, radius)
