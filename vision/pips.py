"""Checks a die by geometry: its pips must lie in a legal pattern, and be there in the picture."""

import cv2
import numpy as np

from vision.finder import Sighting
from vision.reading import Picture
from vision.tray import Floats

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PATTERNS: dict[int, list[tuple[int, int]]] = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
GRID = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
RING = np.array([(np.cos(a), np.sin(a)) for a in np.arange(12) * np.pi / 6])
USUAL_SPREAD = 0.24
"""From the middle of a face to a row of pips, as a share of the die's side."""


def count_pips(picture: Picture, die: Sighting, top_pips: Floats, most_squash: float) -> int | None:
    """How many of the finder's pips are on this die, or None if they fail either check."""
    # From here on, pips are measured from the die's middle, as shares of its side.
    pips = (top_pips - die.centre) / die.side
    pips = pips[np.hypot(*pips.T) < 0.55]
    axes = _fit_pattern(pips, most_squash)
    if axes is not None and _is_inked(picture, die, pips, axes):
        return len(pips)
    return 6 if die.values[5] > 0.99 and _is_two_bars(picture, die, pips, most_squash) else None


def _is_two_bars(picture: Picture, die: Sighting, pips: Floats, most_squash: float) -> bool:
    """The pips of a narrow six run together, and the finder makes too few or too many of them."""
    if len(pips) < 4:
        return False
    corners = np.asarray(cv2.boxPoints(cv2.minAreaRect(pips.astype(np.float32))), float)
    sides = np.diff(corners[:3], axis=0) / 2
    sixes = [PATTERNS[6] @ axes + corners.mean(axis=0) for axes in (sides, sides[::-1])]
    fits = [(six, _fit_pattern(six, most_squash)) for six in sixes]
    return any(axes is not None and _is_inked(picture, die, six, axes) for six, axes in fits)


def _fit_pattern(pips: Floats, most_squash: float) -> Floats | None:
    """The two axes that lay the legal pattern on these pips, or None if it does not fit them.

    A square face squashes nothing; one seen at a slant makes one axis shorter by some share.
    """
    if len(pips) not in PATTERNS or np.hypot(*pips.mean(axis=0)) > 0.12:
        return None
    if len(pips) == 1:
        return np.eye(2) * USUAL_SPREAD
    pips = pips - pips.mean(axis=0)
    pattern = np.array(PATTERNS[len(pips)], float)
    x, y = pips[np.hypot(*pips.T).argmax()]
    cos, sin = (x + y) / 2, (y - x) / 2
    fits = [_refit(pattern, pips, np.array(axes)) for axes in _both_ways(cos, sin)]
    misfit, axes = min(fits, key=lambda fit: fit[0])
    longer, shorter = np.linalg.svd(axes, compute_uv=False)
    # Sixes are often drawn narrow.
    least = (1 - most_squash) * (0.8 if len(pips) == 6 else 1)
    return axes if misfit < 0.06 and 0.12 < longer < 0.38 and shorter > least * longer else None


def _both_ways(cos: float, sin: float) -> list[list[tuple[float, float]]]:
    return [[(cos, sin), (-sin, cos)], [(-sin, cos), (cos, sin)]]


def _refit(pattern: Floats, pips: Floats, axes: Floats) -> tuple[float, Floats]:
    nearest = np.linalg.norm((pattern @ axes)[:, None] - pips, axis=2).argmin(axis=1)
    if len(set(nearest)) < len(pips):
        return np.inf, axes
    if len(pips) >= 4:
        axes = np.linalg.lstsq(pattern, pips[nearest], rcond=None)[0]
    return float(np.hypot(*(pattern @ axes - pips[nearest]).T).max()), axes


def _is_inked(picture: Picture, die: Sighting, pips: Floats, axes: Floats) -> bool:
    """Do the pixels show ink at each of these pips, and bare face where other pips would be?"""
    if len(pips) == 1:
        gaps = RING * 0.31
    else:
        gaps = np.array([spot for spot in GRID if spot not in PATTERNS[len(pips)]]) @ axes
    inked = _colours(picture, die, pips)
    bare = _colours(picture, die, gaps + pips.mean(axis=0))
    face = np.median(bare, axis=0)
    ink = np.median(inked, axis=0) - face
    if np.linalg.norm(ink) < 12:
        return False
    faintest_pip, darkest_gap = ((inked - face) @ ink).min(), ((bare - face) @ ink).max()
    return bool(
        faintest_pip - darkest_gap > 0.15 * (ink @ ink) and darkest_gap < 0.65 * (ink @ ink)
    )


def _colours(picture: Picture, die: Sighting, spots: Floats) -> Floats:
    """The colour around each spot: a median, since a pip often holds a gleam."""
    points = ((spots[:, None] + RING * 0.04) * die.side + die.centre).astype(np.float32)
    samples = cv2.remap(picture, points[..., 0], points[..., 1], cv2.INTER_LINEAR)
    return np.asarray(np.median(np.asarray(samples, float), axis=1))
