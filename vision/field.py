"""The mat's field from straight above, with the pieces that the finder proposes on it."""

from functools import cached_property

import cv2
import numpy as np

from vision.dice_search import Pyramid
from vision.finder import Sighting, Survey
from vision.maps import CELL
from vision.reading import Picture, Place
from vision.tray import CAMERA_HEIGHT, EDGE, REACH, Floats, Tray

SCALE = 2
"""Pixels a millimetre, as the finder was trained."""
LIKELY, STRONG = 0.4, 0.7


class Field:
    def __init__(self, tray: Tray) -> None:
        self.tray, self.under_camera = tray, tray.under_camera
        self.fine_view = tray.view(2 * SCALE)
        self.view = np.asarray(cv2.resize(self.fine_view, None, fx=0.5, fy=0.5), np.uint8)
        self.survey = Survey(self.view, self._slants())
        self.bricks, self.dice = self.survey.bricks(), self.survey.dice()
        self.likely = [piece for piece in self.bricks + self.dice if piece.strength > LIKELY]
        self.top_pips = self.survey.top_pips()
        self.greys = cv2.blur(cv2.cvtColor(self.view, cv2.COLOR_BGR2GRAY), (5, 5))
        bare = slice(int(SCALE * (REACH - EDGE)), int(SCALE * (REACH + EDGE)), 8)
        self.bare_grey, self.lit_grey = np.percentile(self.greys[bare, bare], (50, 80))

    @cached_property
    def pyramid(self) -> Pyramid:
        """Of the fine view, for second looks."""
        return Pyramid(self.fine_view)

    @property
    def margin(self) -> float:
        """A piece whose middle is up to this far outside the field is neither on it nor beside it.

        Two markers place the far edge less exactly than three do.
        """
        return 3.5 if len(self.tray.markers) > 2 else 7

    def place(self, centre: Floats, radius: float) -> Place:
        x, y = millimetres(centre)
        return self.tray.place(x, y, radius)

    def slant(self, piece: Sighting) -> Floats:
        """How far outward the view shifts a point here, for each millimetre of its height."""
        return (millimetres(piece.centre) - self.under_camera) / CAMERA_HEIGHT

    def outside(self, piece: Sighting, height: float) -> float:
        """How far beyond the field's edge a piece stands."""
        foot = millimetres(piece.centre) - self.slant(piece) * height
        return float(np.abs(foot).max() - EDGE)

    def fine_patch(self, piece: Sighting, reach: int) -> Picture:
        """The fine view around a piece, to so many of its pixels on each side."""
        middle = (2 * piece.centre + 0.5).tolist()
        return np.asarray(cv2.getRectSubPix(self.fine_view, (2 * reach + 1,) * 2, middle), np.uint8)

    def greys_at(self, spots: Floats) -> Floats:
        x, y = spots.round().astype(int).clip(0, len(self.view) - 1).T
        return np.asarray(self.greys[y, x], float)

    def _slants(self) -> Floats:
        middles = millimetres(np.arange(0, len(self.view), CELL) + (CELL - 1) / 2)
        x, y = self.under_camera
        return np.asarray(np.divide(np.meshgrid(middles - x, middles - y), CAMERA_HEIGHT))


def millimetres(pixels: Floats) -> Floats:
    return (pixels + 0.5) / SCALE - REACH
