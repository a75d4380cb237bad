"""Something on the table: its solids, its outline, and what the reader should call it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.reading import Floats
from vision.training.render.records import MATERIAL, NO_PIECE, SOLID, Role, Shape, record

CUBE = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)], float)
_EIGHTHS = np.arange(8) * math.tau / 8
DRUM = np.array([(math.cos(a), math.sin(a), z) for a in _EIGHTHS for z in (-1, 1)])
X, Y, Z = np.eye(3)


@dataclass(eq=False)
class Piece:
    solids: list[np.void]
    outline: Floats
    """Points whose hull is about its shape."""
    kind: str | None = None
    """One of the networks' kinds, or None for what has no centre to find."""
    is_large: bool = False
    plastic: Floats | None = None
    floors: Sequence[str] = ()
    """The kinds of a tower's bricks or dice."""

    @property
    def centre(self) -> Floats:
        return np.asarray((self.outline.min(axis=0) + self.outline.max(axis=0)) / 2)

    @property
    def radius(self) -> float:
        return float(np.linalg.norm(self.outline - self.centre, axis=1).max())

    def footprint(self) -> Floats:
        return np.asarray(cv2.convexHull(self.outline[:, :2].astype(np.float32)), np.float32)

    def turn(self, axis: Floats, angle: float) -> "Piece":
        rotation = np.asarray(cv2.Rodrigues(axis * angle)[0], float)
        self.outline = self.outline @ rotation.T
        for part in self.solids:
            part["centre"] = rotation @ part["centre"]
            part["axes"] = part["axes"] @ rotation.T
        return self

    def move(self, by: Floats) -> "Piece":
        self.outline = self.outline + by
        for part in self.solids:
            part["centre"] += by
        return self

    def put_down(self) -> "Piece":
        return self.move(-Z * self.outline[:, 2].min())


def linear(srgb: Floats) -> Floats:
    return srgb**2.2


def from_hex(code: str) -> Floats:
    return np.array([byte / 255 for byte in bytes.fromhex(code)])


def material(colour: Floats, roughness: float, **more: float) -> np.void:
    return record(MATERIAL, **{"colour": colour, "roughness": roughness, "gloss": 1, **more})


def solid(shape: Shape, role: Role, half: Floats, skin: np.void, **more: object) -> np.void:
    fields = {"shape": shape, "role": role, "half": half, "material": skin}
    return record(SOLID, **{"piece": NO_PIECE, "axes": np.eye(3), **fields, **more})


def block(role: Role, half: Floats, skin: np.void, rounding: float = 0) -> Piece:
    return Piece([solid(Shape.BOX, role, half, skin, rounding=rounding)], CUBE * half)


def drum(role: Role, radius: float, height: float, skin: np.void, bore: float = 0) -> Piece:
    half = np.array([radius, radius, height / 2])
    return Piece([solid(Shape.TUBE, role, half, skin, bore=bore, rounding=0.1)], DRUM * half)


def joined(*parts: Piece) -> Piece:
    solids = [each for part in parts for each in part.solids]
    return Piece(solids, np.vstack([part.outline for part in parts]))
