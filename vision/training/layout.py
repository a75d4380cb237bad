"""Puts solids down at random, so that they may touch but never overlap."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.training.pieces import UP
from vision.training.solids import Solid, footprint, rotate
from vision.tray import Floats

FLUSH = 0.35
"""The chance that a solid which touches another lies square against it."""


class Layout:
    def __init__(self, rng: Generator, low: Floats, high: Floats) -> None:
        self.rng, self.low, self.high = rng, low, high
        self.things: list[Solid] = []
        self.outlines: list[Floats] = []

    def drop(self, thing: Solid, touching: float) -> None:
        """Put a solid down if there is room: by the chance `touching`, against another."""
        for _ in range(6):
            spot: Floats = self.rng.uniform(self.low, self.high)
            if self.things and self.rng.random() < touching:
                spot = self._beside(int(self.rng.integers(len(self.things))), thing)
            placed = (footprint(thing) + spot).astype(np.float32)
            inside = (placed >= self.low).all() and (placed <= self.high).all()
            if inside and not any(_overlap(placed, other) for other in self.outlines):
                thing["centre"][:2] = spot
                self.things.append(thing)
                self.outlines.append(placed)
                return

    def _beside(self, neighbour: int, thing: Solid) -> Floats:
        angle = self.rng.uniform(0, 2 * np.pi)
        if self.rng.random() < FLUSH:
            square = _heading(self.things[neighbour]) + np.pi / 2 * self.rng.integers(4)
            rotate(thing, UP, np.degrees(square - _heading(thing)))
            angle = square + self.rng.normal(0, 0.2)
        start, way = self.things[neighbour]["centre"][:2], np.array([np.cos(angle), np.sin(angle)])
        outline, near, far = footprint(thing) + start, 0.0, 60.0
        for _ in range(9):
            middle = (near + far) / 2
            if _overlap((outline + way * middle).astype(np.float32), self.outlines[neighbour]):
                near = middle
            else:
                far = middle
        return np.asarray(start + way * far)


def _heading(thing: Solid) -> float:
    """The direction of the solid's most level edge."""
    x, y, _ = thing["turn"][:, np.abs(thing["turn"][2]).argmin()]
    return float(np.arctan2(y, x))


def _overlap(one: Floats, other: Floats) -> bool:
    return bool(cv2.intersectConvexConvex(one, other)[0] > 0.05)
