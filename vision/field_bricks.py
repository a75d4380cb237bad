"""Judges a brick that the finder proposes on the mat: is it there, and is its colour ours?"""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.colours import COLOURLESS, Palette, Shade, measure, taught_name, usual_name
from vision.doubts import doubt
from vision.field import LIKELY, SCALE, STRONG, Field
from vision.finder import Sighting
from vision.patches import disc
from vision.reading import COLOURS, Brick, Colour, Doubt
from vision.shadows import is_a_shadow, light_on

BRICK_SIDE, BRICK_RADIUS, BRICK_HEIGHT = 7.8, 6.5, 4.8
"""In millimetres. The height is that of a brick's middle."""
A_HINT = 0.25
MOST_TINT, DEEP_SHADE = 0.055, 0.7
GREY_TO_WHITE, TAN_TO_YELLOW = {0.72: 1, 0.85: 0.65}, {0.47: 1, 0.57: STRONG}
"""How sure the finder must be, by lightness and by saturation, as a lookalike gives way to ours."""


def judge_brick(field: Field, brick: Sighting, palette: Palette | None) -> Brick | Doubt | None:
    outside, place = field.outside(brick, BRICK_HEIGHT), field.place(brick.centre, BRICK_RADIUS)
    if outside > field.margin:
        return None
    if outside > 0:
        # A stud on the tray's wall looks a little like a brick in none of our colours.
        least = STRONG if brick.values[-1] > 0.5 else LIKELY
        return doubt("on_the_edge", place) if brick.strength > least else None
    if brick.strength < A_HINT and not _is_coloured(field, brick):
        return None
    if _is_a_bricks_dark_side(field, brick):
        return None
    shade = _shade(field, brick)
    if _is_dark(field, shade) and is_a_shadow(field, brick):
        return None
    if usual_name(shade) == "white" and _is_whitened(field, brick):
        return doubt("glare", place)
    colour = _taught_colour(brick, shade, palette) or _usual_colour(field, brick, shade)
    if brick.strength < STRONG:
        return doubt("touching", place, colour=colour) if colour else doubt("unclear", place)
    if colour:
        return Brick(colour, place)
    return doubt("in_shadow" if light_on(field, brick) < DEEP_SHADE else "strange_colour", place)


def brick_shades(field: Field) -> list[Shade]:
    """The shade of each brick on the field, whatever its colour."""
    bricks = [brick for brick in field.bricks if field.outside(brick, BRICK_HEIGHT) < 0]
    return [_shade(field, brick) for brick in bricks if brick.strength > STRONG]


def _shade(field: Field, brick: Sighting) -> Shade:
    patch = cv2.getRectSubPix(field.view, (5 * SCALE + 1,) * 2, brick.centre.tolist())
    return measure(np.asarray(patch, np.uint8).reshape(-1, 3))


def _is_coloured(field: Field, hint: Sighting) -> bool:
    """A plate on its edge between others is no more than a hint. So is many a shadow."""
    pixels = cv2.getRectSubPix(field.view, (3, 3), hint.centre.tolist()).reshape(-1, 3)
    return bool((np.ptp(pixels, axis=1) > np.maximum(0.25 * pixels.max(axis=1), 12)).all())


def _is_a_bricks_dark_side(field: Field, hint: Sighting) -> bool:
    """It is faint, in none of our colours, and nearer to a brick than a second one could lie."""
    if hint.strength > LIKELY or hint.values[-1] < 0.5:
        return False
    plain = [brick for brick in field.bricks if brick.strength > STRONG]
    return any(np.hypot(*(brick.centre - hint.centre)) < BRICK_SIDE * SCALE for brick in plain)


def _is_dark(field: Field, shade: Shade) -> bool:
    """A lamp can tint a shadow orange or blue, but not green."""
    _, saturation, value = shade
    is_drab = value < 0.2 or (saturation < 0.35 and usual_name(shade) != "green")
    return bool(is_drab and 255 * value < field.bare_grey + 25)


def _taught_colour(brick: Sighting, shade: Shade, palette: Palette | None) -> Colour | None:
    colour = taught_name(shade, palette)
    if colour is None:
        return None
    return colour if brick.values[COLOURS.index(colour)] + brick.values[-1] > 0.5 else None


def _usual_colour(field: Field, brick: Sighting, shade: Shade) -> Colour | None:
    """The colour on which the finder and the measured shade agree."""
    colour = usual_name(shade)
    if colour is None:
        return None
    chance = float(brick.values[COLOURS.index(colour)])
    if colour == "white":
        # Glare makes every colour look white, so white must have no rival among our own.
        has_a_rival = brick.values[:-1].sum() - chance > 0.1
        agreed = not has_a_rival and chance > _needed(_lightness(field, brick), GREY_TO_WHITE)
    elif colour == "yellow":
        agreed = chance > _needed(shade[1], TAN_TO_YELLOW)
    else:
        agreed = chance > STRONG
    return colour if agreed else None


def _lightness(field: Field, brick: Sighting) -> float:
    """Of a brick's lit parts, as if it lay in full light."""
    patch = cv2.getRectSubPix(field.view, (7 * SCALE + 1,) * 2, brick.centre.tolist())
    return float(np.percentile(patch.min(axis=2), 80) / 255 / light_on(field, brick))


def _needed(measured: float, span: dict[float, float]) -> float:
    """The nearer a shade is to its lookalike, the surer the finder must be."""
    return float(np.interp(measured, list(span), list(span.values())))


def _is_whitened(field: Field, brick: Sighting) -> bool:
    """Lamps tint a white brick orange or blue. One tinted green or pink is another, in glare."""
    reach = 4 * 2 * SCALE
    pixels = field.fine_patch(brick, reach)[disc(reach) > 0].astype(float)
    most = pixels.max(axis=1) + 1
    tints = (np.abs(pixels @ (-0.5, 1, -0.5)) / most)[most > np.percentile(most, 90) / 2]
    # A coloured brick that touches a white one throws its colour on that side.
    is_touched = any(_coloured_neighbours(field, brick, within=11 * SCALE))
    tint = np.percentile(tints, 60 if is_touched else 90)
    return bool(tint > MOST_TINT) or _has_a_coloured_rim(field, brick)


def _coloured_neighbours(field: Field, brick: Sighting, within: float) -> Iterator[Sighting]:
    for other in field.likely:
        is_near = other is not brick and np.hypot(*(other.centre - brick.centre)) < within
        if is_near and (other in field.dice or _shade(field, other)[1] >= COLOURLESS):
            yield other


def _has_a_coloured_rim(field: Field, brick: Sighting) -> bool:
    """Glare can turn a brick's flat top pure white, but never its sides and rounded edges."""
    reach = 7 * SCALE
    spots = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
    spots = spots[np.hypot(*spots.T) <= reach] + brick.centre.round().astype(int)
    for other in _coloured_neighbours(field, brick, within=4 * reach):
        spots = spots[np.hypot(*(spots - other.centre).T) > max(other.side, 9 * SCALE)]
    x, y = (2 * spots).clip(0, len(field.fine_view) - 1).T
    pixels = field.fine_view[y, x]
    coloured = pixels[np.ptp(pixels, axis=1) > np.maximum(0.25 * pixels.max(axis=1), 20)]
    return len(coloured) > 2 * SCALE**2 and usual_name(measure(coloured)) is not None
