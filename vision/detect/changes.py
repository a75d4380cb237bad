"""What lies on a marked tray that its empty self did not show. Light and shade do not count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

import cv2
import numpy as np

from vision.detect import networks
from vision.detect.outputs import CELL, CHANGE_CELL
from vision.detect.views import View, cut, in_blocks, odds_from
from vision.field.whole import Field, Window
from vision.marked.scene import SCENE_SIDE
from vision.marked.tray import Corners
from vision.reading import Floats, Mask, Picture, Place
from vision.thresholds import A_CRUMB, A_NEW_THING, NUDGE, SMALLEST_NEW

PIXELS = 384 * 384
CORE, OUTLINE = 0.5, 1.1
"""In radii: the middle of a thing, and a circle that holds all of it."""


@dataclass(frozen=True)
class Changes:
    view: View
    """Each cell has the odds that something new lies there."""

    def odds_at(self, place: Place) -> float:
        """They are low for a knot, a printed dot or a shadow."""
        core = self._discs([place], CORE)
        return float(self.view.cells[core].sum() / max(1, core.sum()))

    def besides(self, pieces: Sequence[Place]) -> "Changes":
        return Changes(replace(self.view, cells=self.view.cells * ~self._discs(pieces, OUTLINE)))

    def unread(self, pieces: Sequence[Place], tray: Corners) -> list[Place]:
        """The other new things on the tray that are large enough to be a piece, or to hide one."""
        is_new = self.besides(pieces).view.cells * self.view.within(tray) > A_NEW_THING
        usual = median([self.view.in_cells(piece).radius for piece in pieces] or [0])
        least = round(max(SMALLEST_NEW, A_CRUMB * usual))
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * least + 1,) * 2)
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
    """Only a marked tray has been seen empty."""
    empty = field.when_empty()
    if empty is None:
        return None
    [window] = field.windows()
    scale = empty.picture.shape[1] / field.picture.shape[1]
    window = replace(window, zoom=min(scale, float(np.sqrt(PIXELS / np.prod(window.size)))))
    now, to_picture = cut(field, window, in_blocks(window))
    before = _lined_up(empty, _scaled(window, scale), now)
    # The channels are turned round on the way in, so that now comes first.
    logits = networks.run(networks.shipped("change"), np.dstack([before, now]))[..., 0]
    return Changes(View(odds_from(logits), _for_finer_cells(to_picture)))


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


def _for_finer_cells(to_picture: Floats) -> Floats:
    a_pixel = to_picture[:, :2] / CELL
    first = to_picture[:, 2] - a_pixel.sum(axis=1) * (CELL - CHANGE_CELL) / 2
    return np.column_stack([a_pixel * CHANGE_CELL, first])
