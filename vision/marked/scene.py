"""The fine detail of a picture, which lamps and soft shadows leave as it is."""

from functools import cached_property
from typing import TypeVar

import cv2
import numpy as np

from vision.pictures import shrink
from vision.reading import Floats, Mask, Picture
from vision.thresholds import (
    GRAIN,
    GRAIN_ALIKE,
    IN_PLACE,
    LANDMARKS_SPREAD,
    LEAST_LANDMARKS,
    NOISE_IN_GRAIN,
    NUDGE,
)

Plane = TypeVar("Plane", Floats, Mask)

SCENE_SIDE, TILE = 480, 24
"""The scene is compared at this size, a tile at a time."""


class Scene:
    def __init__(self, picture: Picture, size: tuple[int, int]) -> None:
        self.size = size
        self.small = _resized(picture, size)
        self._grey = cv2.cvtColor(self.small, cv2.COLOR_BGR2GRAY)
        levels = self._grey.astype(np.float32)
        calm = cv2.GaussianBlur(levels, (0, 0), 0.8)
        self._finest = np.asarray(levels - calm, np.float32)
        self._detail = np.asarray(calm - cv2.GaussianBlur(levels, (0, 0), 2.5), np.float32)
        self.grainy = _tiles(self._detail).std(axis=(2, 3)) > GRAIN

    def tiles_in(self, area: Mask) -> Mask:
        return np.asarray(_tiles(area.astype(np.float32)).mean(axis=(2, 3)) > 0.5)

    def lasting_grain(self, other: "Scene") -> Mask:
        """The tiles whose grain must show in the other scene: no noise, and no shadow's edge."""
        noise = np.maximum(_spread(self._finest), _spread(other._finest))
        return np.asarray(_spread(self._detail) > np.maximum(GRAIN, NOISE_IN_GRAIN * noise))

    def share_alike(self, other: "Scene", chosen: Mask) -> float:
        """The share of these tiles that the other scene has too."""
        return float(np.mean(self._likeness(other, chosen) > GRAIN_ALIKE))

    def in_place_in(self, other: "Scene") -> Mask:
        """The pixels of the tiles that show something, and show it in the other scene too."""
        tiles = self.grainy.copy()
        if tiles.any():
            tiles[self.grainy] = self._likeness(other, self.grainy) > IN_PLACE
        pixels = np.zeros(self._grey.shape, bool)
        _tiles(pixels)[tiles] = True
        return pixels

    def _likeness(self, other: "Scene", chosen: Mask) -> Floats:
        """The correlation of each of these tiles, after the best of all nudges."""
        padded = np.pad(other._detail, NUDGE)
        own, side, each = _tiles(self._detail), TILE + 2 * NUDGE, []
        for row, column in np.argwhere(chosen):
            around = padded[row * TILE :, column * TILE :][:side, :side]
            each.append(cv2.matchTemplate(around, own[row, column], cv2.TM_CCOEFF_NORMED).ravel())
        by_nudge = np.transpose(each)
        return np.asarray(by_nudge[(by_nudge > GRAIN_ALIKE).sum(axis=1).argmax()])

    def has_moved_in(self, other: "Scene") -> bool:
        """Whether landmarks far apart have all moved as one, which no heap of bricks does."""
        (spots, looks), (other_spots, other_looks) = self._landmarks, other._landmarks
        if min(len(spots), len(other_spots)) < LEAST_LANDMARKS:
            return False
        matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(looks, other_looks)
        if len(matches) < LEAST_LANDMARKS:
            return False
        before = spots[[match.queryIdx for match in matches]]
        now = other_spots[[match.trainIdx for match in matches]]
        _, agree = cv2.estimateAffinePartial2D(before, now)
        moved = (agree.ravel() > 0) & (np.hypot(*(now - before).T) > 2 * NUDGE)
        if moved.sum() < max(LEAST_LANDMARKS, agree.sum() / 2):
            return False
        return cv2.contourArea(cv2.convexHull(before[moved])) > LANDMARKS_SPREAD * self._grey.size

    @cached_property
    def _landmarks(self) -> tuple[Floats, Picture]:
        """Where each is, and what it looks like."""
        finder = cv2.ORB.create(400, nlevels=1, edgeThreshold=16, fastThreshold=12)
        spots, looks = finder.detectAndCompute(self._grey, np.ones_like(self._grey))
        return np.array([spot.pt for spot in spots], np.float32), np.asarray(looks)


def _resized(picture: Picture, size: tuple[int, int]) -> Picture:
    large = shrink(picture, 2 * SCENE_SIDE)
    return np.asarray(cv2.resize(large, size, interpolation=cv2.INTER_AREA), np.uint8)


def _tiles(plane: Plane) -> Plane:
    """Indexed by the tile's row and column, then the pixel's."""
    rows, columns = plane.shape[0] // TILE, plane.shape[1] // TILE
    return plane[: rows * TILE, : columns * TILE].reshape(rows, TILE, columns, TILE).swapaxes(1, 2)


def _spread(plane: Floats) -> Floats:
    """Like each tile's standard deviation, but one edge across it hardly counts."""
    return np.asarray(1.5 * np.median(np.abs(_tiles(plane)), axis=(2, 3)))
