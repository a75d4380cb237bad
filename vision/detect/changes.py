"""What lies on a tray that its empty self does not show. Light and shade do not count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from vision.detect import networks
from vision.detect.outputs import CELL, CHANGE_CELL
from vision.detect.views import View, cut, in_blocks, odds_from
from vision.field.whole import Field, Window, zoom_for
from vision.marked.scene import SCENE_SIDE
from vision.marked.tray import Corners
from vision.mat import PAPER_WHITE
from vision.pictures import shrink
from vision.reading import Floats, Mask, Picture, Place
from vision.thresholds import (
    A_COLOURED_PATCH,
    A_CRUMB,
    NUDGE,
    ON_A_MARKED_TRAY,
    ON_THE_MAT,
    SMALLEST_NEW,
)

MARKED_PIXELS, MAT_PIXELS = 384 * 384, 256 * 256
LIFT = 20
"""Added to every level, so that noise on a black field does not pass for a colour."""
CORE, OUTLINE = 0.5, 1.1
"""In radii: the middle of a thing, and a circle that holds all of it."""


class LeastOdds(NamedTuple):
    worth_a_look: float
    maybe_new: float
    surely_new: float


@dataclass(frozen=True)
class Changes:
    view: View
    """Each cell has the odds that something new lies there."""
    least: LeastOdds

    def is_worth_a_look(self, place: Place) -> bool:
        return self.odds_at(place) >= self.least.worth_a_look

    def may_be_new(self, place: Place) -> bool:
        return self.odds_at(place) > self.least.maybe_new

    def odds_at(self, place: Place) -> float:
        """They are low for a knot, a printed dot or a shadow."""
        core = self._discs([place], CORE)
        return float(self.view.cells[core].mean()) if core.any() else 0

    def besides(self, pieces: Sequence[Place]) -> "Changes":
        cells = self.view.cells * ~self._discs(pieces, OUTLINE)
        return replace(self, view=replace(self.view, cells=cells))

    def unread(self, pieces: Sequence[Place], tray: Corners) -> list[Place]:
        """The other new things on the tray that are large enough to be a piece, or to hide one."""
        is_new = self.besides(pieces).view.cells * self.view.within(tray) > self.least.surely_new
        usual = median([self.view.in_cells(piece).radius for piece in pieces] or [0])
        radius = round(max(SMALLEST_NEW, A_CRUMB * usual))
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
        wide = cv2.morphologyEx(is_new.astype(np.uint8), cv2.MORPH_OPEN, disc)
        outlines, _ = cv2.findContours(wide, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        return [self.view.place(at, radius) for at, radius in map(cv2.minEnclosingCircle, outlines)]

    def _discs(self, places: Sequence[Place], radii: float) -> Mask:
        discs = np.zeros(self.view.cells.shape, np.uint8)
        for each in map(self.view.in_cells, places):
            middle = round(each.x), round(each.y)
            cv2.circle(discs, middle, round(radii * each.radius), (1,), cv2.FILLED)
        return discs > 0


def changes_on(field: Field) -> Changes | None:
    """With no tray, nothing is known of the bare table."""
    if (bare := field.bare_colour()) is not None:
        return _on_the_mat(field, bare)
    if empty := field.when_empty():
        return _on_a_marked_tray(field, empty)
    return None


def _on_the_mat(field: Field, bare: Floats) -> Changes:
    """It is compared with a drawing, so no picture of the empty mat is needed."""
    [window] = field.windows()
    window = replace(window, zoom=zoom_for(window.size, MAT_PIXELS))
    now, to_picture = cut(field, window, in_blocks(window))
    pixels = View(np.zeros(now.shape[:2]), _for_cells_of(1, to_picture))
    before = np.full_like(now, PAPER_WHITE)
    cv2.fillConvexPoly(before, pixels.outline(field.corners), bare.astype(np.uint8).tolist())
    view = _compared(before, now, to_picture, "mat")
    cells = np.maximum(view.cells, _is_coloured(now, bare))
    return Changes(replace(view, cells=cells), LeastOdds(*ON_THE_MAT))


def _is_coloured(now: Picture, bare: Floats) -> Mask:
    """The network takes what is dim or out of focus for light, whatever its colour."""
    cells = shrink(now, max(now.shape) // CHANGE_CELL)
    # Reducing along the last axis is many times slower.
    ratios = np.array(cv2.split((cells.astype(float) + LIFT) / (bare + LIFT)))
    return np.asarray(np.log(ratios.max(axis=0) / ratios.min(axis=0)) > A_COLOURED_PATCH)


def _on_a_marked_tray(field: Field, empty: Field) -> Changes:
    [window] = field.windows()
    scale = empty.picture.shape[1] / field.picture.shape[1]
    window = replace(window, zoom=min(scale, zoom_for(window.size, MARKED_PIXELS)))
    now, to_picture = cut(field, window, in_blocks(window))
    before = _lined_up(empty, _scaled(window, scale), now)
    return Changes(_compared(before, now, to_picture, "change"), LeastOdds(*ON_A_MARKED_TRAY))


def _compared(before: Picture, now: Picture, to_picture: Floats, network: networks.Name) -> View:
    # The channels are turned round on the way in, so that now comes first.
    pair = np.asarray(cv2.merge([before, now]), np.uint8)
    logits = networks.run(networks.shipped(network), pair)[..., 0]
    return View(odds_from(logits), _for_cells_of(CHANGE_CELL, to_picture))


def _scaled(window: Window, scale: float) -> Window:
    x, y = (np.array([window.x, window.y]) + 0.5) * scale - 0.5
    return replace(window, x=x, y=y, zoom=window.zoom / scale)


def _lined_up(empty: Field, window: Window, now: Picture) -> Picture:
    """The part of the empty table that fits best, since the camera may be nudged."""
    slack = 1 + round(NUDGE * window.zoom * max(empty.picture.shape) / SCENE_SIDE)
    height, width = now.shape[:2]
    around, _ = cut(empty, window, np.array([width, height]) + 2 * slack)
    likeness = cv2.matchTemplate(_detail(around), _detail(now), cv2.TM_CCORR)
    left, top = cv2.minMaxLoc(likeness)[3]
    return around[top : top + height, left : left + width]


def _detail(picture: Picture) -> Floats:
    levels = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32)
    return np.asarray(levels - cv2.blur(levels, (9, 9)), np.float32)


def _for_cells_of(pixels: int, to_picture: Floats) -> Floats:
    a_pixel = to_picture[:, :2] / CELL
    first = to_picture[:, 2] - a_pixel.sum(axis=1) * (CELL - pixels) / 2
    return np.column_stack([a_pixel * pixels, first])
