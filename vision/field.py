"""Reads the pieces that stand on the mat's field.

The finder proposes pieces. Each must pass a check of another kind, and between them they must
explain everything on the field. Whatever does not becomes a doubt.
"""

from dataclasses import replace

import cv2
import numpy as np

from vision.colours import COLOURLESS, Palette, Shade, is_greenish, measure, taught_name, usual_name
from vision.dice_search import Pyramid
from vision.doubts import doubt
from vision.finder import Sighting, Survey
from vision.leftovers import leftovers
from vision.pips import count_pips
from vision.reading import COLOURS, Brick, Colour, Die, Doubt, Place, Reading
from vision.second_look import MORE_VIEWS, Look, Views, look_at
from vision.tray import CAMERA_HEIGHT, EDGE, REACH, Floats, Tray

SCALE = 2
"""Pixels a millimetre, as the finder was trained."""
LIKELY, FAINT, STRONG = 0.4, 0.55, 0.7
MOST_TILT = 16
QUARTER_TURNS = ((90, 1.0), (180, 1.0), (270, 1.0))
SQUASH = 0.18
"""The view makes every flat face square, so one squashed by more than this is tilted."""
BRICK_RADIUS, BRICK_HEIGHT = 6.5, 4.8
"""In millimetres. The height is that of a brick's middle."""
EDGE_DOUBT = 3.5
"""A piece whose middle is up to this far outside the field is neither on it nor beside it."""


class Field:
    def __init__(self, tray: Tray) -> None:
        self.tray, self.under_camera = tray, tray.under_camera
        self.fine_view = tray.view(2 * SCALE)
        self.view = np.asarray(cv2.resize(self.fine_view, None, fx=0.5, fy=0.5), np.uint8)
        self.survey = Survey(self.view)
        self.bricks, self.dice = self.survey.bricks(), self.survey.dice()

    def place(self, centre: Floats, radius: float) -> Place:
        x, y = _millimetres(centre)
        return self.tray.place(x, y, radius)

    def outside(self, piece: Sighting, height: float) -> float:
        """How far beyond the field's edge a piece stands: height shifts it outward in the view."""
        seen = _millimetres(piece.centre)
        foot = seen - (seen - self.under_camera) * height / CAMERA_HEIGHT
        return float(np.abs(foot).max() - EDGE)

    def tilt(self, die: Sighting, lean: Floats) -> float:
        """In degrees. A flat die leans away from the camera by just what its place explains."""
        explained = (_millimetres(die.centre) - self.under_camera) / CAMERA_HEIGHT
        return float(np.degrees(np.hypot(*(2 * lean - explained))))

    def is_cocked(self, die: Sighting) -> bool:
        """One look is too rough for a close call, so that goes by the mean of four."""
        if die.cocked < 0.15 and self.tilt(die, die.lean) < 0.8 * MOST_TILT:
            return False
        looks = self.look_closer(die, QUARTER_TURNS)
        leans = [complex(*look.lean) * 1j**turns for turns, look in enumerate(looks, start=1)]
        lean = (complex(*die.lean) + sum(leans)) / 4
        cocked = np.mean([die.cocked, *(look.cocked for look in looks)])
        # The further from the camera, the more a flat die looks like a cocked one.
        allowed = min(0.25 + self.tilt(die, np.zeros(2)) / 60, 0.7)
        tilt = self.tilt(die, np.array([lean.real, lean.imag]))
        return bool(cocked > allowed or tilt > MOST_TILT)

    def is_a_shadow(self, brick: Sighting) -> bool:
        """A faint, grey sighting that is darker than the field and lies beside a piece."""
        _, saturation, value = self.shade(brick)
        if (
            brick.strength > FAINT
            or saturation > 0.35
            or 255 * value > np.median(self.view[::16, ::16])
        ):
            return False
        pieces = [piece for piece in self.bricks + self.dice if piece.strength > STRONG]
        return any(np.hypot(*(piece.centre - brick.centre)) < 22 * SCALE for piece in pieces)

    def look_closer(self, die: Sighting, views: Views) -> list[Look]:
        larger = replace(die, centre=2 * die.centre + 0.5, side=2 * die.side)
        return look_at(Pyramid(self.fine_view), [larger], views, SQUASH)[larger]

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
    if outside > EDGE_DOUBT or brick.strength < LIKELY or field.is_a_shadow(brick):
        return None
    if outside > 0:
        return doubt("on_the_edge", place)
    shade = field.shade(brick)
    if usual_name(shade) == "white" and (is_greenish(shade) or field.has_a_coloured_rim(brick)):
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
    if colour is None:
        return None
    chance = brick.values[COLOURS.index(colour)]
    # Glare makes every colour look white, so white must have no rival among our own.
    has_a_rival = colour == "white" and brick.values[:-1].sum() - chance > 0.12
    return colour if chance > STRONG and not has_a_rival else None


def _die(field: Field, die: Sighting, top_pips: Floats) -> Die | Doubt | None:
    side = die.side / SCALE
    outside, place = field.outside(die, side), field.place(die.centre, 0.72 * side)
    if outside > EDGE_DOUBT or die.strength < LIKELY:
        return None
    if outside > 0:
        return doubt("on_the_edge", place)
    if field.is_cocked(die):
        return doubt("cocked", place)
    if die.strength < STRONG:
        return doubt("unclear", place)
    pips = int(die.values.argmax()) + 1
    if die.values.max() > STRONG and count_pips(field.view, die, top_pips, SQUASH) == pips:
        return Die(pips, place)
    looks = field.look_closer(die, MORE_VIEWS)
    agreeing = [look for look in looks if look.counted == pips and look.values[pips - 1] > STRONG]
    return Die(pips, place) if len(agreeing) >= 2 else doubt("pips", place)


def _millimetres(pixels: Floats) -> Floats:
    return (pixels + 0.5) / SCALE - REACH
