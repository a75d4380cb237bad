"""Looks at a die again: cut out at the size that the finder reads best, and turned several ways."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.dice_search import Pyramid
from vision.finder import Sighting, Survey
from vision.maps import DIE_SIDE
from vision.pips import count_pips
from vision.reading import Picture
from vision.tray import Floats

TILE = 80
Views = tuple[tuple[int, float], ...]
"""Each is an angle, and the die's side as a multiple of the usual one."""
FIRST_VIEWS = ((0, 1.0), (135, 1.1))
MORE_VIEWS = ((70, 1.25), (200, 0.9), (295, 1.15))


@dataclass(frozen=True)
class Look:
    """What the finder makes of one candidate, turned one way."""

    strength: float
    values: Floats
    counted: int | None
    """Its pips, if they lie in a legal pattern and the pixels bear them out."""
    lean: Floats
    """As it lies in the tile."""


def look_at(
    pyramid: Pyramid, dice: list[Sighting], views: Views, most_squash: float
) -> dict[Sighting, list[Look]]:
    tiles = [
        _brightened(pyramid.cut_out(die, angle, zoom * DIE_SIDE, TILE))
        for die in dice
        for angle, zoom in views
    ]
    looks = _looks(np.vstack(tiles), most_squash) if tiles else []
    return {die: looks[n * len(views) : (n + 1) * len(views)] for n, die in enumerate(dice)}


def _brightened(tile: Picture) -> Picture:
    brightest = float(tile[TILE // 4 : -TILE // 4, TILE // 4 : -TILE // 4].max())
    return np.asarray(cv2.convertScaleAbs(tile, alpha=240 / max(brightest, 100)), np.uint8)


def _looks(column: Picture, most_squash: float) -> list[Look]:
    """One pass of the finder serves a whole column of tiles."""
    survey = Survey(column)
    top_pips = survey.top_pips()
    looks = [Look(0, np.zeros(6), None, np.zeros(2))] * (len(column) // TILE)
    for die in reversed(survey.dice()):
        if np.hypot(*(die.centre % TILE - TILE / 2)) < 0.35 * DIE_SIDE:
            counted = count_pips(column, die, top_pips, most_squash)
            looks[int(die.centre[1] // TILE)] = Look(die.strength, die.values, counted, die.lean)
    return looks
