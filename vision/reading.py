"""What the reader says about a picture."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
"""Rows, columns, then blue, green and red, as OpenCV has them."""

Mask = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]

Colour = Literal["red", "green", "yellow", "blue", "white"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
LookFor = Literal["bricks", "dice", "any"]


@dataclass(frozen=True)
class Place:
    """A circle, in the pixels of the picture that was read."""

    x: float
    y: float
    radius: float

    def gap(self, other: "Place") -> float:
        """From this circle's centre to the other's."""
        return math.hypot(self.x - other.x, self.y - other.y)

    def nearest(self, places: Sequence["Place"], count: int) -> list["Place"]:
        """Other than itself."""
        return sorted((each for each in places if each != self), key=self.gap)[:count]


@dataclass(frozen=True)
class Brick:
    colour: Colour
    place: Place


@dataclass(frozen=True, eq=False)
class Top:
    """How a die's top face is seen."""

    at: Floats
    """In lengths of the picture's longer side."""
    tilt: Floats
    """Which way in the picture it is turned from the camera, by so many degrees."""


@dataclass(frozen=True)
class Die:
    pips: int
    place: Place
    top: Top = field(compare=False)


@dataclass(frozen=True)
class Doubt:
    """Why the reader is not sure. The message tells a child what to do about it."""

    code: str
    message: str
    place: Place


@dataclass(frozen=True)
class Reading:
    bricks: tuple[Brick, ...] = ()
    dice: tuple[Die, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    field: tuple[tuple[float, float], ...] = ()
    """The field's four corners in the picture, or none with neither mat nor marked tray."""

    @property
    def sure(self) -> bool:
        return not self.doubts

    @property
    def empty(self) -> bool:
        return self.sure and not self.bricks and not self.dice

    @property
    def pieces(self) -> list[Brick | Die]:
        return [*self.bricks, *self.dice]

    @property
    def counts(self) -> dict[Colour, int]:
        return dict(sorted(Counter(brick.colour for brick in self.bricks).items()))

    @property
    def pips(self) -> list[int]:
        return sorted(die.pips for die in self.dice)


Finding = Brick | Die | Doubt


def reading_of(findings: Sequence[Finding | None]) -> Reading:
    return Reading(
        bricks=tuple(finding for finding in findings if isinstance(finding, Brick)),
        dice=tuple(finding for finding in findings if isinstance(finding, Die)),
        doubts=tuple(finding for finding in findings if isinstance(finding, Doubt)),
    )
