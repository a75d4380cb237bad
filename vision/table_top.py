"""Tells the table from what lies on it, in a photo with no mat."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from vision.dice_search import Pyramid
from vision.pictures import shrink
from vision.reading import Mask, Picture
from vision.tray import Floats

LONGEST_SIDE, GRID = 512, 48
LEAST_PLAIN = 0.3
"""The share of a photo that must be bare table."""
LIFT = 12.0
"""Added to every pixel, so that noise in the dark does not pass for colour."""
LAMP_TINT = 0.83
"""The weakest channel that a lamp is blamed for, beside the strongest. The rest may be wood."""


@dataclass(frozen=True)
class TableTop:
    even: Picture
    """The photo with its light evened out, and the lamp's tint taken off."""
    brightness: Floats
    """Of each pixel, as a multiple of the bare table's there."""
    off_colour: Mask
    """Where the photo has another colour than the bare table."""
    things: Floats
    """The finder's chance that a pixel is part of something, and no pattern or shadow."""
    plain_share: float


def survey_table(pyramid: Pyramid) -> TableTop:
    picture = shrink(pyramid.copies[0], LONGEST_SIDE)
    bare, plain_share = _bare_table(picture, np.ones((GRID, GRID), bool))
    if plain_share < LEAST_PLAIN:
        # In a close-up, the table shows only around the edges.
        rim = np.pad(np.zeros((GRID - 6, GRID - 6), bool), 3, constant_values=True)
        bare, plain_share = _bare_table(picture, rim)
    surface = cv2.resize(bare, picture.shape[1::-1])
    ratio = (cv2.GaussianBlur(picture, (0, 0), 1).astype(np.float32) + LIFT) / surface
    colour = np.median(bare, axis=(0, 1))
    level = _true_level(picture, colour)
    # Whole channels are much quicker to work on than pixels of three.
    ratios = np.array(cv2.split(ratio), np.float32)
    table = (level * _own_tint(colour)).astype(np.float32)
    even = _as_picture(ratios * table[:, None, None] - LIFT)
    most, least = ratios.max(axis=0), ratios.min(axis=0)
    off_colour = (most - least > 0.27 * most) & ((most - least) * level > 28)
    things = pyramid.things(picture.shape[1], picture.shape[0])
    return TableTop(even, ratios.mean(axis=0), off_colour, things, plain_share)


def _true_level(picture: Picture, colour: Floats) -> float:
    """Cameras make white paper grey, so a light table is taken for brighter than it looks.

    So is a dim one with nothing lighter on it.
    """
    lightest = np.percentile(picture[::4, ::4].min(axis=2), 99.9) + LIFT
    is_light = colour.min() > 100 or (colour.min() > 60 and lightest < 1.3 * colour.min())
    return float(max(colour.max(), np.clip(colour.max() * 1.5, 180, 200) if is_light else 0))


def _own_tint(colour: Floats) -> Floats:
    """What is left of the table's tint when the lamp has taken its part of the blame."""
    tint = colour / colour.max()
    lamps_part = np.log(LAMP_TINT) / np.log(min(tint.min(), LAMP_TINT))
    return np.asarray(tint ** (1 - lamps_part))


def _as_picture(channels: Floats) -> Picture:
    """What is too bright is dimmed, since clipping would turn pink to white."""
    excess = np.maximum(channels.max(axis=0) / 255, 1)
    dimmed = np.maximum(channels / excess, 0).astype(np.uint8)
    return np.asarray(cv2.merge(list(dimmed)), np.uint8)


def _bare_table(picture: Picture, mostly_bare: Mask) -> tuple[Floats, float]:
    """A smooth surface fitted to the pixels that are bare table, and their share of all."""
    small = cv2.resize(picture, (GRID, GRID), interpolation=cv2.INTER_AREA)
    logs = np.log(small + LIFT).reshape(-1, 3)
    terms = _smooth_terms()
    tint = logs - logs.mean(axis=1, keepdims=True)
    like_table = np.abs(tint - np.median(tint[mostly_bare.ravel()], axis=0)).max(axis=1) < 0.15
    fitted = np.tile(np.median(logs[mostly_bare.ravel()], axis=0), (len(logs), 1))
    for tolerance in (0.5, 0.25, 0.15, 0.1, 0.07, 0.07):
        bare = like_table & (np.abs(logs - fitted).max(axis=1) < tolerance)
        stiffness = np.diag([1e-6] + [0.3] * (terms.shape[1] - 1))
        known = terms[bare]
        fitted = terms @ np.linalg.solve(known.T @ known + stiffness, known.T @ logs[bare])
    return np.exp(fitted).reshape(GRID, GRID, 3).astype(np.float32), float(bare.mean())


@cache
def _smooth_terms() -> Floats:
    y, x = np.mgrid[-1 : 1 : GRID * 1j, -1 : 1 : GRID * 1j].reshape(2, -1)
    return np.stack([x**i * y**j for i in range(5) for j in range(5 - i)], axis=1)
