"""An area of the table that the players marked, and how it looks empty."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.marked.outlines import outlines_of, rim_has_moved
from vision.marked.scene import SCENE_SIDE, TILE, Scene
from vision.pictures import shrink
from vision.reading import Floats, Mask, Picture
from vision.thresholds import (
    ALIKE_SHARE,
    CHANGED_ALIKE,
    CLIPPED,
    GRAINY_SHARE,
    LEAST_IN_PLACE,
    NEW_LAMP,
    SAME_LAMP,
    UNLIT,
)

Corners = tuple[tuple[float, float], ...]

LEARNT_SIDE = 960
"""The longest side of the empty table's picture. A brick is ten or more of its pixels across."""
LIFT = 10.0
"""Added to every level, so that noise in the dark does not pass for a change of light."""


@dataclass(frozen=True, eq=False)
class MarkedTray:
    corners: Corners
    """Four, in order round the area, as shares of the picture's width and height."""
    empty: Picture
    """The whole picture, small, with nothing on the tray."""

    @classmethod
    def learn(cls, picture: Picture, corners: Corners) -> "MarkedTray":
        return cls(corners, shrink(picture, LEARNT_SIDE))

    def corners_in(self, picture: Picture) -> Floats:
        """In the picture's pixels."""
        return np.asarray(np.multiply(self.corners, picture.shape[1::-1]), np.float32)

    def area_in(self, picture: Picture) -> Mask:
        area = np.zeros(picture.shape[:2], np.uint8)
        cv2.fillConvexPoly(area, self.corners_in(picture).round().astype(np.int32), (1,))
        return area > 0

    def is_lit(self, picture: Picture) -> bool:
        return bool(self.colour_in(picture).max() >= UNLIT)

    def colour_in(self, picture: Picture) -> Floats:
        """Of the table under the tray, whatever lies on it."""
        step = max(1, max(picture.shape) // 64)
        sample = picture[::step, ::step]
        return np.asarray(np.median(sample[self.area_in(sample)], axis=0), np.float32)

    def gains_in(self, picture: Picture) -> Floats:
        """What brings each channel back to the light in which the tray was marked."""
        return np.exp(-self._light_in(picture))

    def is_in_view(self, picture: Picture) -> bool:
        """Whether the scene is still the learnt one, whatever the light and the pieces in it."""
        if not (self._has_the_shape_of(picture) and self.is_lit(picture)):
            return False
        now = Scene(picture, self.scene.size)
        return self._has_its_floor_in(now) and not self.scene.has_moved_in(now)

    def why_lost_in(self, picture: Picture) -> str:
        """The code of the doubt, for a picture in which it is not in view."""
        if not self.is_lit(picture):
            return "too_dark"
        now = Scene(picture, self.scene.size)
        if not (self._has_the_shape_of(picture) and self._has_changed_all_over(now)):
            return "camera_moved"
        if self.colour_in(picture).max() >= CLIPPED > self.colour_in(self.empty).max():
            return "too_bright"
        return "camera_moved" if self._has_its_colour_in(now) else "new_light"

    def _has_changed_all_over(self, now: Scene) -> bool:
        """A head or a sheet changes only the tray, and a covered camera shows nothing at all."""
        return bool(now.grainy.any()) and self._has_changed_like(~self.area_in(now.small), now)

    def _has_its_floor_in(self, now: Scene) -> bool:
        """A floor with a grain is known by it."""
        before = self.scene
        on_tray = before.tiles_in(self.area_in(before.small))
        grainy, enough = on_tray & before.grainy, GRAINY_SHARE * on_tray.sum()
        if grainy.sum() > enough:
            if before.share_alike(now, grainy) >= ALIKE_SHARE:
                return True
            if (lasting := on_tray & before.lasting_grain(now)).sum() > enough:
                return before.share_alike(now, lasting) >= ALIKE_SHARE
        return self._has_its_blank_floor_in(now)

    def _has_its_blank_floor_in(self, now: Scene) -> bool:
        """It has only its colour to go by, and its rim if it is a box lid."""
        if not (self._has_its_colour_in(now) or self._is_lit_like_the_rest(now)):
            return False
        return not rim_has_moved(self._outlines, outlines_of(now.small), self.corners_in(now.small))

    def _has_its_colour_in(self, now: Scene) -> bool:
        # A supply that was tidied away leaves nothing to see, but so does a cover.
        gone_blank = self.scene.grainy.any() and not now.grainy.any()
        return _is_within(self._light_in(now.small), SAME_LAMP if gone_blank else NEW_LAMP)

    def _is_lit_like_the_rest(self, now: Scene) -> bool:
        """A lamp changes a rim, the table's edge or the supply as much. A new cloth does not."""
        return self._has_changed_like(self.scene.in_place_in(now), now)

    def _has_changed_like(self, pixels: Mask, now: Scene) -> bool:
        if pixels.sum() < LEAST_IN_PLACE * TILE**2:
            return False
        lights = np.log((now.small[pixels] + LIFT) / (self.scene.small[pixels] + LIFT))
        return _is_within(self._light_in(now.small) - np.median(lights, axis=0), CHANGED_ALIKE)

    def _has_the_shape_of(self, picture: Picture) -> bool:
        height, width = self.empty.shape[:2]
        return bool(abs(picture.shape[0] * width / picture.shape[1] - height) < 2)

    def _light_in(self, picture: Picture) -> Floats:
        """The logarithm of how much brighter each channel has become."""
        return np.log((self.colour_in(picture) + LIFT) / (self.colour_in(self.empty) + LIFT))

    @cached_property
    def scene(self) -> Scene:
        """Of the empty table."""
        height, width = shrink(self.empty, SCENE_SIDE).shape[:2]
        return Scene(self.empty, (width, height))

    @cached_property
    def _outlines(self) -> Floats:
        return outlines_of(self.scene.small)


def _is_within(light: Floats, limits: tuple[float, float]) -> bool:
    strength = light.mean()
    return bool(abs(strength) < limits[0] and np.abs(light - strength).max() < limits[1])
