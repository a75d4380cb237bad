"""What people would call a brick's shade."""

import colorsys
from collections.abc import Mapping, Sequence

from vision.detect.outputs import BRICKS
from vision.judge.match import Palette, Swatch
from vision.reading import COLOURS, Colour
from vision.thresholds import DARKEST_WHITE

Shade = tuple[float, float, float]
"""Hue in degrees, then saturation and value from 0 to 1."""

USUAL_SHADES: dict[Colour, Shade] = {
    "red": (356.5, 0.8, 0.7),
    "green": (135, 0.7, 0.5),
    "yellow": (47.5, 0.8, 0.9),
    "blue": (221, 0.8, 0.65),
    "white": (0, 0, 0.9),
}
USUAL_SPREADS = {"red": 12.5, "green": 37, "yellow": 13.5, "blue": 17}
"""In degrees of hue, among the plastics that are sold under one name."""
FURTHEST_HUE = 77
"""How far a family's colour may be from the usual one.

Lime is 60 degrees from green, and 74 under a warm lamp with no mat.
"""
COLOURLESS = 0.22
MEAN_AGAINST_LIT = 0.87


def shade_of(colour: Sequence[float]) -> Shade:
    """From levels of blue, green and red."""
    blue, green, red = (min(level / 255, 1) for level in colour)
    hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    return 360 * hue, saturation, value


def oddness(name: Colour, shade: Shade) -> float:
    """Over 1 if nobody would call the shade by this name."""
    hue, saturation, _ = shade
    if name == "white":
        return (saturation / (2 * COLOURLESS)) ** 2
    return 4 if saturation < COLOURLESS else (_off_hue(name, hue) / FURTHEST_HUE) ** 2


def from_shades(shades: Mapping[Colour, Shade]) -> Palette:
    """Earlier releases kept only each brick's lit shade, and none of one in glare."""
    return {name: _guessed(name, shades.get(name, USUAL_SHADES[name])) for name in COLOURS}


def _guessed(name: Colour, shade: Shade) -> Swatch:
    hue, saturation, value = shade
    lit = [255 * share for share in reversed(colorsys.hsv_to_rgb(hue / 360, saturation, value))]
    known = 0.99 if _is_usual(name, shade) else 0.02
    odds = {name: known, "other colour": 1 - known}
    return Swatch(
        mean=[MEAN_AGAINST_LIT * level for level in lit],
        lit=lit,
        odds=[odds.get(kind, 0) for kind in BRICKS],
    )


def _is_usual(name: Colour, shade: Shade) -> bool:
    hue, saturation, value = shade
    if name == "white":
        return saturation < COLOURLESS and value > DARKEST_WHITE
    return saturation >= COLOURLESS and _off_hue(name, hue) <= USUAL_SPREADS[name]


def _off_hue(name: Colour, hue: float) -> float:
    usual, _, _ = USUAL_SHADES[name]
    return abs((hue - usual + 180) % 360 - 180)
