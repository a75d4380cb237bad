"""Reads the pieces that stand on the mat's field.

The finder proposes pieces. Each must pass a check of another kind, and between them they must
explain everything on the field. Whatever does not becomes a doubt.
"""

import cv2
import numpy as np

from vision.colours import COLOURLESS, Palette, Shade, measure, taught_name, usual_name
from vision.doubts import doubt
from vision.finder import Sighting, Survey
from vision.leftovers import leftovers
from vision.pips import fit_pattern, is_inked, pips_on
from vision.reading import COLOURS, Brick, Colour, Die, Doubt, Place, Reading
from vision.tray import EDGE, REACH, Floats, Tray

SCALE = 2
"""Pixels a millimetre, as the finder was trained."""
LIKELY, STRONG = 0.4, 0.7
BRICK_RADIUS, BRICK_HEIGHT = 6.5, 4.8
"""In millimetres. The height is that of a brick's middle."""
CAMERA_HEIGHT = 290
EDGE_DOUBT = 3.5
"""A piece whose middle is up to this far outside the field is neither on it nor beside it."""


class Field:
    def __init__(self, tray: Tray) -> None:
        self.tray = tray
        self.view = np.asarray(cv2.resize(tray.view(2 * SCALE), None, fx=0.5, fy=0.5), np.uint8)
        self.survey = Survey(self.view)
        self.bricks, self.dice = self.survey.bricks(), self.survey.dice()

    def place(self, centre: Floats, radius: float) -> Place:
        x, y = _millimetres(centre)
        return self.tray.place(x, y, radius)

    def outside(self, piece: Sighting, height: float) -> float:
        """How far beyond the field's edge a piece stands: height shifts it outward in the view."""
        seen = _millimetres(piece.centre)
        foot = seen - (seen - self.tray.middle_of_picture / 2) * height / CAMERA_HEIGHT
        return float(np.abs(foot).max() - EDGE)

    def shade(self, brick: Sighting) -> Shade:
        size = (5 * SCALE + 1,) * 2
        patch = cv2.getRectSubPix(self.view, size, brick.centre.tolist())
        return measure(np.asarray(patch, np.uint8).reshape(-1, 3))

    def has_a_coloured_rim(self, brick: Sighting) -> bool:
        """Glare can turn a brick's flat top pure white, but never its sides and rounded edges."""
        reach = 7 * SCALE
        spots = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
        spots = spots[np.hypot(*spots.T) <= reach] + brick.centre.round().astype(int)
        for other in self.bricks + self.dice:
            is_near = other is not brick and np.hypot(*(other.centre - brick.centre)) < 4 * reach
            if is_near and (other in self.dice or self.shade(other)[1] >= COLOURLESS):
                spots = spots[np.hypot(*(spots - other.centre).T) > max(other.side, 9 * SCALE)]
        x, y = spots.clip(0, len(self.view) - 1).T
        pixels = self.view[y, x]
        coloured = pixels[np.ptp(pixels, axis=1) > np.maximum(0.35 * pixels.max(axis=1), 20)]
        return len(coloured) > 2 * SCALE**2 and usual_name(measure(coloured)) is not None


def read_field(tray: Tray, palette: Palette | None) -> Reading:
    field = Field(tray)
    top_pips = field.survey.top_pips()
    findings: list[Brick | Die | Doubt | None]
    findings = [_brick(field, brick, palette) for brick in field.bricks]
    findings += [_die(field, die, top_pips) for die in field.dice]
    doubts = [finding for finding in findings if isinstance(finding, Doubt)]
    unexplained = [
        doubt(code, field.place(centre, radius / SCALE))
        for code, centre, radius in leftovers(field.view, field.survey, field.bricks, field.dice)
    ]
    return Reading(
        bricks=tuple(finding for finding in findings if isinstance(finding, Brick)),
        dice=tuple(finding for finding in findings if isinstance(finding, Die)),
        doubts=(*unexplained, *doubts),
    )


def brick_shades(tray: Tray) -> list[Shade]:
    """The shade of each brick on the field, whatever its colour."""
    field = Field(tray)
    bricks = [brick for brick in field.bricks if field.outside(brick, BRICK_HEIGHT) < 0]
    return [field.shade(brick) for brick in bricks if brick.strength > STRONG]


def _brick(field: Field, brick: Sighting, palette: Palette | None) -> Brick | Doubt | None:
    outside, place = field.outside(brick, BRICK_HEIGHT), field.place(brick.centre, BRICK_RADIUS)
    if outside > EDGE_DOUBT or brick.strength < LIKELY:
        return None
    if outside > 0:
        return doubt("on_the_edge", place)
    shade = field.shade(brick)
    if shade[1] < COLOURLESS and shade[2] > 0.6 and field.has_a_coloured_rim(brick):
        return doubt("glare", place)
    colour = _colour(brick, shade, palette)
    if brick.strength < STRONG:
        return doubt("touching", place, colour=colour) if colour else doubt("unclear", place)
    return Brick(colour, place) if colour else doubt("strange_colour", place)


def _colour(brick: Sighting, shade: Shade, palette: Palette | None) -> Colour | None:
    """The colour on which the finder and the measured shade agree."""
    if taught := taught_name(shade, palette):
        return taught if brick.values[COLOURS.index(taught)] + brick.values[-1] > 0.5 else None
    colour = usual_name(shade)
    return colour if colour and brick.values[COLOURS.index(colour)] > STRONG else None


def _die(field: Field, die: Sighting, top_pips: Floats) -> Die | Doubt | None:
    side = die.side / SCALE
    outside, place = field.outside(die, side), field.place(die.centre, 0.72 * side)
    if outside > EDGE_DOUBT or die.strength < LIKELY:
        return None
    if outside > 0:
        return doubt("on_the_edge", place)
    if die.cocked > 0.4:
        return doubt("cocked", place)
    if die.strength < STRONG:
        return doubt("unclear", place)
    pips = pips_on(die, top_pips)
    axes = fit_pattern(pips, most_squash=0.18)
    if (
        axes is None
        or die.values[len(pips) - 1] < STRONG
        or not is_inked(field.view, die, pips, axes)
    ):
        return doubt("pips", place)
    return Die(len(pips), place)


def _millimetres(pixels: Floats) -> Floats:
    return (pixels + 0.5) / SCALE - REACH
