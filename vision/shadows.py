"""Tells a black brick from a shadow, and a white brick in the shade from a grey one."""

import cv2
import numpy as np

from vision.field import SCALE, STRONG, Field, millimetres
from vision.finder import Sighting
from vision.pips import RING
from vision.reading import Mask
from vision.tray import EDGE, Floats

LONGEST_SHADOW, UNDER_A_PIECE, BESIDE_A_BRICK = 24 * SCALE, 6 * SCALE, 8 * SCALE
"""In pixels."""
FAINT, PLAIN = 0.55, 0.85
"""How much a dark sighting looks like a brick."""
MOST_UNEVEN = 0.22
"""As a share of a shadow's depth."""


def is_a_shadow(field: Field, sighting: Sighting) -> bool:
    """A shadow is evenly darker than the field, and something is there to cast it."""
    depth = float(_depths(field, sighting.centre))
    if sighting.strength > PLAIN or depth < 0.08 * field.lit_grey:
        return False
    if sighting.strength > FAINT and _unevenness(field, sighting) > MOST_UNEVEN * depth:
        return False
    others = [piece for piece in field.bricks + field.dice if piece is not sighting]
    pieces = [piece for piece in others if piece.strength > STRONG]
    if sighting.strength < FAINT and _runs_along_the_wall(field, sighting, depth):
        return True
    return any(_could_cast(field, piece, sighting, depth, pieces) for piece in pieces)


def light_on(field: Field, brick: Sighting) -> float:
    """How bright the field is around a brick, as a share of where it is well lit."""
    spots = brick.centre + np.vstack([RING * 8 * SCALE, RING * 11 * SCALE])
    greys = field.greys_at(spots[_is_open_field(spots, field.likely)])
    if len(greys) < 4:
        return 1
    # The darker spots are the brick's own shadow.
    return float(np.clip(np.percentile(greys, 85) / (field.lit_grey + 1), 0.6, 1))


def _unevenness(field: Field, sighting: Sighting) -> float:
    """In greys, over its middle four millimetres: a stud or a hollow shows there."""
    patch = field.fine_patch(sighting, 2 * 2 * SCALE)
    greys = cv2.GaussianBlur(patch.mean(axis=2), (0, 0), 1)
    return float(np.ptp(np.percentile(greys, (5, 95))))


def _runs_along_the_wall(field: Field, shadow: Sighting, depth: float) -> bool:
    is_beside_a_wall = np.abs(millimetres(shadow.centre)) > EDGE - 12
    ways = np.eye(2)[::-1][is_beside_a_wall] * 18 * SCALE
    spots = shadow.centre + np.vstack([ways, -ways])
    return bool((_depths(field, spots[_is_open_field(spots, [])]) > 0.85 * depth).any())


def _could_cast(
    field: Field, piece: Sighting, shadow: Sighting, depth: float, pieces: list[Sighting]
) -> bool:
    """The shadow must reach back to the piece, and other pieces must have one on the same side."""
    way = shadow.centre - piece.centre
    if np.hypot(*way) > LONGEST_SHADOW + piece.side / 4:
        return False
    between = piece.centre + np.outer((0.6, 0.8), way)
    reach = 0.85 * piece.side if piece in field.dice else BESIDE_A_BRICK
    between = between[np.hypot(*(between - piece.centre).T) > reach]
    if (_depths(field, between[_is_open_field(between, pieces)]) < depth / 3).any():
        return False
    spots = np.reshape([other.centre + way for other in pieces if other is not piece], (-1, 2))
    witnesses = spots[_is_open_field(spots, pieces)]
    if not len(witnesses):
        # A piece with a shadow on its far side is lit from this one.
        is_lit_from_here = _depths(field, piece.centre - way) > depth / 2
        return shadow.strength < (FAINT if is_lit_from_here else STRONG)
    # The more it looks like a brick, the more exactly the other shadows must match it.
    least = depth * (0.5 if shadow.strength < FAINT else 0.75)
    share = 0.25 if shadow.strength < STRONG else 0.6
    return bool(np.mean(_depths(field, witnesses) > least) >= share)


def _depths(field: Field, spots: Floats) -> Floats:
    return np.asarray(field.lit_grey - field.greys_at(spots))


def _is_open_field(spots: Floats, pieces: list[Sighting]) -> Mask:
    is_open = np.abs(millimetres(spots)).max(axis=1) < EDGE - 1
    for piece in pieces:
        is_open &= np.hypot(*(spots - piece.centre).T) > UNDER_A_PIECE
    return np.asarray(is_open, bool)
