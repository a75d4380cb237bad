"""Learns a family's own five colours from one brick of each on the tray."""

from itertools import combinations, permutations

from vision.detect.outputs import BRICKS
from vision.detect.search import search
from vision.doubts import MESSAGES
from vision.field.choice import field_in
from vision.marked.tray import MarkedTray
from vision.pictures import PictureError
from vision.pieces.colours import COLOURLESS, HUES, Palette, Shade, difference, hue_gap, shade_at
from vision.reading import COLOURS, Colour, Picture

__all__ = ["Palette", "teach"]

FURTHEST_HUE = 77
"""How far a family's colour may be from the usual one.

Lime is 60 degrees from green, and 74 under a warm lamp with no mat.
"""


def teach(picture: Picture, marked: MarkedTray | None = None) -> Palette:
    """The shades of a red, a green, a yellow, a blue and a white brick, in any order."""
    shades = _shades(picture, marked)
    if len(shades) != len(COLOURS):
        raise PictureError(
            f"I need 5 bricks and see {len(shades)}: put one red, green, yellow, blue and white "
            "brick on the tray, apart from each other."
        )
    likeliest = min(permutations(shades), key=lambda order: sum(map(_oddness, COLOURS, order)))
    palette = dict(zip(COLOURS, likeliest, strict=True))
    for colour, shade in palette.items():
        if _oddness(colour, shade) > 1:
            raise PictureError(f"None of these looks {colour}: put one of each colour on the tray.")
    for one, other in combinations(COLOURS, 2):
        if difference(palette[one], palette[other]) < 1.5:
            raise PictureError(f"Your {one} and {other} look too alike: try another brick for one.")
    return palette


def _shades(picture: Picture, marked: MarkedTray | None) -> list[Shade]:
    field = field_in(picture, marked)
    if not (field.corners or marked):
        raise PictureError(MESSAGES["no_tray"])
    if trouble := field.trouble():
        raise PictureError(trouble.message)
    bricks = [thing for thing in search(field).things if thing.is_surely(*BRICKS)]
    return [shade_at(field, brick.place) for brick in bricks if field.standing(brick.place) == "on"]


def _oddness(colour: Colour, shade: Shade) -> float:
    """Over 1 if nobody would call the shade by this name."""
    hue, saturation, _ = shade
    if colour == "white":
        return (saturation / (2 * COLOURLESS)) ** 2
    return (
        4 if saturation < COLOURLESS else (hue_gap(hue, sum(HUES[colour]) / 2) / FURTHEST_HUE) ** 2
    )
