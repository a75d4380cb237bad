"""Finds what may be dice in a photo with no mat, where nothing says how large a die is."""

import math
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from vision import maps
from vision.doubts import everywhere
from vision.finder import BLOCK, Box, Sighting, Survey
from vision.pictures import shrink
from vision.reading import Picture, Place
from vision.tray import Floats

MOST_PIXELS = 420_000
"""In one pass of the finder."""
STEP, SMALLEST_COPY = 0.55, 64
SMALL_DIE = 28
"""Pixels a side. Where dice are as small as this, there may be others too small to find."""
A_HINT, LIKELY, STRONG = 0.15, 0.65, 0.85


class Pyramid:
    """Ever smaller copies of a photo. The first may be too large to search as a whole."""

    def __init__(self, picture: Picture) -> None:
        height, width = picture.shape[:2]
        longest = max(height, width) * min(1, (MOST_PIXELS / (height * width)) ** 0.5)
        self.copies = [shrink(picture, int(longest / STEP))]
        self.first_searched = int(longest < max(height, width))
        longest *= 1 if self.first_searched else STEP
        while longest >= SMALLEST_COPY:
            self.copies.append(shrink(self.copies[-1], int(longest)))
            longest *= STEP
        self.scales = [max(copy.shape[:2]) / max(height, width) for copy in self.copies]
        self.everywhere = everywhere(picture)

    @cached_property
    def surveys(self) -> dict[int, Survey]:
        """Of each copy that is searched, by its level. The largest is spared its bare table."""
        first, *rest = range(self.first_searched, len(self.copies))
        coarse = {level: Survey(self.copies[level]) for level in rest}
        boxes = _around_things(self.copies[first], coarse[rest[0]]) if rest else None
        return {first: Survey(self.copies[first], only=boxes), **coarse}

    def things(self, width: int, height: int) -> Floats:
        """How likely each pixel is to be part of a thing, by the two copies that show it best."""
        best = second = np.zeros((height, width), np.float32)
        for survey in self.surveys.values():
            chances = cv2.resize(survey.picture_of(maps.THING), (width, height))
            best, second = np.maximum(best, chances), np.maximum(second, np.minimum(best, chances))
        return (best + second) / 2

    def search(self, level: int, box: Box | None = None) -> list[Sighting]:
        """The dice in one copy, or in a box of it, placed in the photo's own pixels."""
        copy, scale = self.copies[level], self.scales[level]
        left, top, right, bottom = box or (0, 0, copy.shape[1], copy.shape[0])
        survey = Survey(copy[top:bottom, left:right]) if box else self.surveys[level]
        return [
            replace(
                die, centre=(die.centre + (left, top) + 0.5) / scale - 0.5, side=die.side / scale
            )
            for die in survey.dice()
        ]

    def cut_out(self, die: Sighting, angle: float, die_side: float, tile_side: int) -> Picture:
        """A square tile with the die in its middle, turned and resized."""
        level = max(0, sum(die.side * scale >= die_side for scale in self.scales) - 1)
        copy, scale = self.copies[level], self.scales[level]
        centre = (die.centre + 0.5) * scale - 0.5
        move = cv2.getRotationMatrix2D(centre.tolist(), angle, 2 * die_side / (die.side * scale))
        move[:, 2] += tile_side - 0.5 - centre
        large = cv2.warpAffine(copy, move, (2 * tile_side,) * 2, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(cv2.resize(large, (tile_side, tile_side)), np.uint8)


def candidates(pyramid: Pyramid, thorough: bool = False) -> list[Sighting]:
    """Everything that may be a die, strongest first. To be thorough takes three times as long."""
    dice = _strongest_apart([die for level in pyramid.surveys for die in pyramid.search(level)])
    boxes = _quarters(pyramid.copies[0]) if thorough else _around_small_dice(pyramid, dice)
    dice += [die for box in boxes for die in pyramid.search(0, box)]
    return _of_a_size(_strongest_apart(dice))


def overlooked(pyramid: Pyramid, found: list[Place], side: float) -> list[Floats]:
    """The middles of things like a die of this side, where nothing was found."""
    level = min(pyramid.surveys, key=lambda n: abs(np.log(side * pyramid.scales[n] / SMALL_DIE)))
    survey, cell = pyramid.surveys[level], maps.CELL / pyramid.scales[level]
    things = (survey.chances(maps.THING) > 0.5).astype(np.uint8)
    for place in found:
        middle = round(place.x / cell - 0.5), round(place.y / cell - 0.5)
        cv2.circle(things, middle, round(1.3 * place.radius / cell), (0,), cv2.FILLED)
    _, numbers, boxes, centres = cv2.connectedComponentsWithStats(things)
    areas = boxes[:, cv2.CC_STAT_AREA] * (cell / side) ** 2
    like_dice = np.unique(numbers[(survey.chances(maps.DIE) > A_HINT) & (things > 0)])
    return [(centres[n] + 0.5) * cell for n in like_dice if 0.5 < areas[n] < 2.5]


def _around_things(picture: Picture, coarse: Survey) -> list[Box] | None:
    """Boxes around all that a coarser copy hints at, or None if that copy shows nothing plainly."""
    chances = np.maximum(coarse.picture_of(maps.THING), coarse.picture_of(maps.DIE))
    if chances.max() < STRONG:
        return None
    blocks = [math.ceil(length / BLOCK) for length in picture.shape[:2]]
    y, x = np.nonzero(cv2.resize(chances, picture.shape[1::-1])[::2, ::2] > A_HINT)
    hinted = np.zeros(blocks, np.uint8)
    hinted[2 * y // BLOCK, 2 * x // BLOCK] = 1
    boxes = _boxes_apart(np.asarray(cv2.dilate(hinted, np.ones((3, 3), np.uint8)), np.uint8))
    return [(BLOCK * a, BLOCK * b, BLOCK * c, BLOCK * d) for a, b, c, d in boxes]


def _boxes_apart(mask: Picture) -> list[Box]:
    """A box around each patch of a mask. Boxes that would touch become one."""
    found = cv2.connectedComponentsWithStats(mask)[2][1:, :4].tolist()
    boxes = [(left, top, left + width, top + height) for left, top, width, height in found]
    boxed = np.zeros_like(mask)
    for left, top, right, bottom in boxes:
        boxed[top:bottom, left:right] = 1
    return boxes if np.array_equal(boxed, mask) else _boxes_apart(boxed)


def _around_small_dice(pyramid: Pyramid, dice: list[Sighting]) -> list[Box]:
    """The parts of the finest copy that deserve a search of their own."""
    searched = pyramid.scales[pyramid.first_searched]
    small = [die for die in dice if die.strength > LIKELY and die.side * searched < SMALL_DIE]
    if not small or not pyramid.first_searched:
        return []
    centres = np.array([die.centre for die in small]) * pyramid.scales[0]
    left, top = np.maximum(centres.min(axis=0) - 4 * SMALL_DIE, 0).astype(int)
    right, bottom = (centres.max(axis=0) + 4 * SMALL_DIE).astype(int)
    is_affordable = (right - left) * (bottom - top) < 1.3 * MOST_PIXELS
    return [(left, top, right, bottom)] if is_affordable else []


def _quarters(picture: Picture) -> list[Box]:
    """They overlap by two dice. The whole at once would take too much memory."""
    downs, acrosses = (
        [(0, length // 2 + SMALL_DIE), (max(length // 2 - SMALL_DIE, 0), length)]
        for length in picture.shape[:2]
    )
    return [(left, top, right, bottom) for top, bottom in downs for left, right in acrosses]


def _strongest_apart(dice: list[Sighting]) -> list[Sighting]:
    """A die is seen in several copies: keep the strongest sighting of each."""
    kept: list[Sighting] = []
    for die in sorted(dice, key=lambda die: -die.strength)[:300]:
        alike = [other for other in kept if 0.5 < die.side / other.side < 2]
        if all(np.hypot(*(die.centre - other.centre)) > 0.6 * other.side for other in alike):
            kept.append(die)
    return kept


def _of_a_size(dice: list[Sighting]) -> list[Sighting]:
    """Beside plain dice, a faint one of quite another size is a heap of them, or the cloth."""
    sides = [die.side for die in dice if die.strength > STRONG]
    if not sides:
        return dice
    least, most = min(sides) / 2.2, max(sides) * 1.8
    return [die for die in dice if least < die.side < most]
