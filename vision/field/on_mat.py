"""The mat's field. The mat adds scale, pose, white and an edge to what a photo tells."""

import numpy as np

from vision import thresholds
from vision.doubts import doubt
from vision.field.whole import Field, Pose, Standing, Window, window_round
from vision.marked.tray import Corners
from vision.mat import EDGE, SQUARE
from vision.mat.edge import hidden_edge
from vision.mat.pose import SeenMat
from vision.mat.sharpness import blur_on
from vision.reading import Doubt, Floats, Place

REACH, TALLEST = 87, 14
"""Millimetres from the middle, and up from the mat, within which pieces are looked for."""
WALL_HEIGHT = 20
WIDE_PIXELS = 384 * 384
CENTRE_HEIGHT = 0.55
"""Of a brick or a die, in radii."""


class MatField(Field):
    def __init__(self, mat: SeenMat) -> None:
        super().__init__(mat.picture)
        self.corners = tuple((float(x), float(y)) for x, y in mat.corners)
        self._mat = mat
        self._poses: dict[Place, Pose] = {}

    @property
    def gains(self) -> Floats:
        return self._mat.gains

    def table_colour(self) -> None:
        return None

    def trouble(self) -> Doubt | None:
        mat, field = self._mat, self.bare_colour()
        brightest, most_colourful = thresholds.COVERED_FIELD
        troubles = {
            "field_cut_off": not mat.field_in_view,
            "too_far": mat.pixels_a_millimetre < thresholds.TOO_FAR,
            "too_dark": mat.paper.max() < thresholds.TOO_DARK,
            "too_bright": field.min() > brightest and mat.is_over_exposed(),
            "blurred": blur_on(mat) > thresholds.TOO_BLURRED,
            "stranger": field.min() > brightest or np.ptp(field) > most_colourful,
        }
        code = next((code for code, is_so in troubles.items() if is_so), None)
        return doubt(code, mat.place(0, 0, EDGE)) if code else None

    def windows(self) -> list[Window]:
        rim = np.vstack([SQUARE * REACH, self._raised(SQUARE * REACH, TALLEST)])
        return [window_round(self._mat.pixels(rim), WIDE_PIXELS)]

    def pose_at(self, place: Place) -> Pose:
        if place not in self._poses:
            foot = self._foot_of(place)
            low, high = self._mat.pixels(np.array([foot, self._raised(foot, 1)]))
            scale = self._mat.scale_at(foot)
            self._poses[place] = Pose((high - low) / scale, scale)
        return self._poses[place]

    def standing(self, place: Place) -> Standing:
        beyond = np.abs(self._foot_of(place)).max() - EDGE
        band = thresholds.EDGE_BAND * (2 if len(self._mat.markers) == 2 else 1)
        return "on" if beyond <= 0 else "edge" if beyond <= band else "off"

    def bare_colour(self) -> Floats:
        return self._mat.field_colour * self.gains

    def hidden_edge(self) -> Place | None:
        return hidden_edge(self._mat)

    def open_floor(self) -> Corners:
        """At a slant, the near wall stands in front of the field."""
        within_the_wall = self._raised(SQUARE * EDGE, WALL_HEIGHT).clip(-EDGE, EDGE)
        return tuple((x, y) for x, y in self._mat.pixels(within_the_wall).tolist())

    def _foot_of(self, place: Place) -> Floats:
        """Where on the mat a piece stands. Its height makes it seem further from the camera."""
        seems = self._mat.millimetres(np.array([place.x, place.y]))[0]
        height = min(CENTRE_HEIGHT * place.radius / self._mat.scale_at(seems), TALLEST)
        return self._mat.lens.under(seems, height)

    def _raised(self, points: Floats, height: float) -> Floats:
        """Where on the mat points seem to be, if they are so high above it."""
        lens = self._mat.lens
        return points + (points - lens.above) * height / max(lens.height - height, height)

    def _brightness(self) -> float:
        return float(np.median(self._mat.field_colour))
