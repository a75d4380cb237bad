"""The shade of a brick's plastic, and how it compares with others."""

import cmath
import colorsys
import math

import numpy as np

from vision.field.whole import Field
from vision.reading import Colour, Place
from vision.thresholds import DARKEST_WHITE

Shade = tuple[float, float, float]
"""Hue in degrees, then saturation and value from 0 to 1.

It is seen with the mat's paper made white, or in the light in which the tray was marked.
"""
Palette = dict[Colour, Shade]

HUES: dict[Colour, tuple[float, float]] = {
    "red": (-16, 9),
    "yellow": (34, 61),
    "green": (98, 172),
    "blue": (204, 238),
}
COLOURLESS = 0.22


def shade_at(field: Field, place: Place) -> Shade:
    """Of the better lit half of a brick's middle."""
    pixels = field.square_at(place, 0.8).reshape(-1, 3)
    brightness = pixels.max(axis=1)
    seen = np.median(pixels[brightness >= np.median(brightness)], axis=0)
    plastic = field.in_known_light(seen) / 255
    hue, saturation, value = colorsys.rgb_to_hsv(*np.clip(plastic[::-1], 0, 1).tolist())
    return 360 * hue, saturation, value


def hue_gap(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def usual_name(shade: Shade) -> Colour | None:
    """Which of the five colours a shade is, as they are sold."""
    hue, saturation, value = shade
    if saturation < COLOURLESS:
        return "white" if value > DARKEST_WHITE else None
    is_pink = saturation < 0.5 and 300 < hue < 353
    for colour, (low, high) in HUES.items():
        if hue_gap(hue, (low + high) / 2) <= (high - low) / 2 and not is_pink:
            return colour
    return None


def is_familys_own(name: Colour, shade: Shade) -> bool:
    """Such a colour is told by its shade, as lime is when it stands for green."""
    return usual_name(shade) != name


def difference(one: Shade, other: Shade) -> float:
    """Under 1 for the same plastic in another part of the tray."""
    brightness = abs(one[2] - other[2]) / 0.3
    if min(one[1], other[1]) < COLOURLESS:
        return max(abs(_tint(one) - _tint(other)) / 0.25, brightness)
    return max(hue_gap(one[0], other[0]) / 11, abs(one[1] - other[1]) / 0.25, brightness)


def _tint(shade: Shade) -> complex:
    """Its place on the colour wheel, near whose middle the hue hardly matters."""
    hue, saturation, _ = shade
    return cmath.rect(saturation, math.radians(hue))
