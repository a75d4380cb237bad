"""A thing's own colours and its table's, which the other networks see only roughly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.field.whole import Field
from vision.reading import Floats, Place

ACROSS, SIDE = 3.2, 24
"""A thing is looked at over so many of its radii, in so many pixels."""
_STEPS = (np.arange(SIDE) + 0.5) * ACROSS / SIDE - ACROSS / 2
_OUT = np.hypot(*np.meshgrid(_STEPS, _STEPS))
MIDDLE, TABLE = _OUT < 0.45, _OUT > 1.15
LIFT = 8
"""Added to every level, so that noise on a black field does not pass for a colour."""

BESIDE, SPOT = 1.15, 0.4
"""In radii: how far from a piece's centre its shadow is looked for, and over what width."""
WAYS = np.radians(np.arange(0, 360, 45))
WITNESSES = 4


@dataclass(frozen=True, eq=False)
class Look:
    """Each row is the logarithm of a colour: of the darkest third, the middle, and the palest."""

    own: Floats
    table: Floats

    @classmethod
    def at(cls, place: Place, field: Field) -> "Look":
        square = cv2.resize(
            field.square_at(place, ACROSS), (SIDE, SIDE), None, 0, 0, cv2.INTER_AREA
        )
        pixels = np.log(square * field.gains + LIFT)
        return cls(_thirds(pixels[MIDDLE]), _thirds(pixels[TABLE]))

    @property
    def unevenness(self) -> float:
        return float((self.own[2] - self.own[0]).mean())

    def signs(self, alike: Sequence["Look"]) -> list[float]:
        """`alike` are the other pieces of its kind, which should be of the same plastic."""
        against_the_table = self.own[1:] - self.table[1]
        colours = np.vstack([self.own, self.table[1], against_the_table])
        unlikeness = [np.abs(other.own[1:] - self.own[1:]).mean() for other in alike]
        return [
            *(sign for colour in colours for sign in _opposed(colour)),
            self.unevenness,
            (self.table[2] - self.table[0]).mean(),
            bool(alike),
            min(unlikeness, default=0),
            max(unlikeness, default=0),
            *_hue(self.own[1:].mean(axis=0)),
            *_hue(against_the_table.mean(axis=0) + self.table[1].mean()),
        ]


def _thirds(pixels: Floats) -> Floats:
    by_brightness = pixels[pixels.sum(axis=1).argsort()]
    spare = len(pixels) % 3
    return np.asarray(by_brightness[spare:].reshape(3, -1, 3).mean(axis=1))


def _opposed(colour: Floats) -> list[float]:
    blue, green, red = channels = colour.tolist()
    return [max(channels), red - green, blue - green, max(channels) - min(channels)]


def _hue(colour: Floats) -> Floats:
    """Each channel's place between the weakest and the strongest. It tells orange from red."""
    above = np.exp(colour) - np.exp(colour.min())
    return np.asarray(above / (above.max() + LIFT))


def shadow_signs(place: Place, pieces: Sequence[Place], field: Field) -> list[float]:
    """Close up, a hard shadow looks like a black brick. But every piece has one, on the same side.

    So if this is the nearest piece's shadow, the next nearest have its like. The signs are whether
    there are any, how dark the table is on that side of them, and how unlike this it is.
    """
    if len(pieces) < 2:
        return [0, 0, 0]
    caster, *others = sorted(pieces, key=place.gap)[: 1 + WITNESSES]
    way = math.atan2(place.y - caster.y, place.x - caster.x)
    rings = np.array([_colours_round(field, piece, way) for piece in others])
    on_that_side = rings[:, 0]
    darkness = (on_that_side - np.median(rings, axis=1)).mean(axis=1)
    unlikeness = np.abs(on_that_side - _colour_at(field, place)).max(axis=1)
    return [1, float(np.median(darkness)), float(np.median(unlikeness))]


def _colours_round(field: Field, piece: Place, first_way: float) -> Floats:
    xs = piece.x + BESIDE * piece.radius * np.cos(first_way + WAYS)
    ys = piece.y + BESIDE * piece.radius * np.sin(first_way + WAYS)
    spots = [Place(x, y, piece.radius) for x, y in zip(xs, ys, strict=True)]
    return np.array([_colour_at(field, spot) for spot in spots])


def _colour_at(field: Field, place: Place) -> Floats:
    return np.asarray(np.log(field.square_at(place, SPOT).mean(axis=(0, 1)) + LIFT))
