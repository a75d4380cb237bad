"""Measures the shade of a brick, and names it."""

import cv2
import numpy as np

from vision.reading import Colour, Picture

Shade = tuple[float, float, float]
"""Hue in degrees, then saturation and value from 0 to 1, with the paper made white."""
Palette = dict[Colour, Shade]

HUES: dict[Colour, tuple[float, float]] = {
    "red": (-16, 9),
    "yellow": (34, 61),
    "green": (98, 172),
    "blue": (204, 238),
}
COLOURLESS = 0.22


def measure(pixels: Picture) -> Shade:
    """The shade of a list of pixels, going by those that are neither in shadow nor in glare."""
    chroma = np.ptp(pixels, axis=1)
    is_colourless = np.percentile(chroma, 80) < COLOURLESS * np.percentile(pixels.max(axis=1), 80)
    telling = pixels.max(axis=1) if is_colourless else chroma
    typical = np.median(pixels[telling >= np.percentile(telling, 60)], axis=0)
    as_picture = (typical / 255).astype(np.float32).reshape(1, 1, 3)
    hue, saturation, value = cv2.cvtColor(as_picture, cv2.COLOR_BGR2HSV).ravel()
    return float(hue), float(saturation), float(value)


def hue_gap(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def usual_name(shade: Shade) -> Colour | None:
    """Which of the five colours a shade is, as they are sold."""
    hue, saturation, value = shade
    if saturation < COLOURLESS:
        return "white" if value > 0.5 else None
    is_pink = saturation < 0.5 and 300 < hue < 353
    for colour, (low, high) in HUES.items():
        if hue_gap(hue, (low + high) / 2) <= (high - low) / 2 and not is_pink:
            return colour
    return None


def difference(one: Shade, other: Shade) -> float:
    """Under 1 for the same plastic in another part of the tray."""
    colourful = min(one[1], other[1]) >= COLOURLESS
    hue = hue_gap(one[0], other[0]) / 11 if colourful else 0
    return max(hue, abs(one[1] - other[1]) / 0.25, abs(one[2] - other[2]) / 0.3)


def taught_name(shade: Shade, palette: Palette | None) -> Colour | None:
    """The family's own colour that a shade is like, if there is one."""
    if not palette:
        return None
    nearest = min(palette, key=lambda colour: difference(shade, palette[colour]))
    return nearest if difference(shade, palette[nearest]) < 1 else None
