"""A photo with no tray in it, where everything counts. The other fields add what they know."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from vision.doubts import doubt, everywhere
from vision.marked.slant import Slant
from vision.marked.tray import Corners
from vision.pictures.focus import is_out_of_focus
from vision.reading import Doubt, Floats, Picture, Place
from vision.thresholds import CLIPPED, DEEP_SHADOW, LEAST_COLOUR, TOO_DARK, WELL_LIT

Standing = Literal["on", "edge", "off"]

WIDE_PIXELS, FAR_PIXELS = 768 * 576, (288 * 216, 112 * 84)
"""A photo is searched at all these sizes: the least shows a piece that fills the frame."""
MOST_ZOOM, LONGEST_WINDOW = 2, 1280


@dataclass(frozen=True)
class Window:
    """A part of the picture, as a network is to see it."""

    x: float
    y: float
    size: tuple[float, float]
    """In the picture's pixels."""
    zoom: float
    angle: float = 0
    mirrored: bool = False


@dataclass(frozen=True)
class Pose:
    """How a piece is seen, when the mat tells."""

    lean: Floats
    """Where in the picture an upright runs, as a share of its length."""
    pixels_a_millimetre: float


class Field:
    def __init__(self, picture: Picture, missing: str | None = None) -> None:
        """`missing` is the doubt about a tray that should be in view and is not."""
        self.picture = picture
        self.corners: Corners = ()
        self.way_up = 0.0
        """In radians, clockwise from the picture's top. With no mat, only the dice can tell."""
        self.slant = Slant()
        self.balance: Floats | None = None
        """What takes a lamp's colour out of each channel, if a lesson has shown it."""
        self._missing = missing

    @property
    def gains(self) -> Floats:
        """For each channel. In a dim photo, red passes for brown and white for grey.

        A white balance taken from the highlights costs readings.
        """
        return self._balanced(np.full(3, self._brightening))

    def table_colour(self) -> Floats | None:
        """By which a lamp is known again. The mat has its paper instead."""
        return np.asarray(np.median(self.picture[::16, ::16], axis=(0, 1)))

    def trouble(self) -> Doubt | None:
        """What is wrong with the whole picture, if anything is."""
        if self._missing:
            code = "blurred" if is_out_of_focus(self.picture) else self._missing
            return doubt(code, everywhere(self.picture))
        if self._highlights < TOO_DARK:
            return doubt("too_dark", everywhere(self.picture))
        return None

    def windows(self) -> list[Window]:
        """The wide views to search, the finest first."""
        height, width = self.picture.shape[:2]
        middle, size = ((width - 1) / 2, (height - 1) / 2), (width, height)
        return [Window(*middle, size, zoom_for(size, area)) for area in (WIDE_PIXELS, *FAR_PIXELS)]

    def windows_for_hands(self) -> list[Window]:
        """More wide views, in which no pieces are sought."""
        return []

    def pose_at(self, place: Place) -> Pose | None:
        return None

    def in_known_light(self, colour: Floats) -> Floats:
        """So that a taught colour is the same all evening."""
        return colour * self.gains

    def standing(self, place: Place) -> Standing:
        return "on"

    def when_empty(self) -> "Field | None":
        """The same view in the same light, with nothing on the tray, if it has been learnt."""
        return None

    def bare_colour(self) -> Floats | None:
        """Only the mat's field is known to be of one colour."""
        return None

    def hidden_edge(self) -> Place | None:
        """Only the mat's field is known to have one."""
        return None

    def open_floor(self) -> Corners:
        """The part of the tray that no wall can hide."""
        return self.corners

    def radii_within(self, place: Place) -> float:
        """How far its centre is from the picture's nearest edge."""
        height, width = self.picture.shape[:2]
        return min(place.x, place.y, width - place.x, height - place.y) / place.radius

    def square_at(self, place: Place, radii: float) -> Picture:
        """The pixels round a place's centre, so many of its radii across."""
        side = max(2, round(radii * place.radius))
        return np.asarray(cv2.getRectSubPix(self.picture, (side, side), (place.x, place.y)))

    def is_black_and_white(self) -> bool:
        blue, green, red = cv2.split(self.picture[::8, ::8])
        from_green = (cv2.norm(channel, green, cv2.NORM_INF) for channel in (blue, red))
        return max(from_green) < LEAST_COLOUR

    def is_in_shadow(self, place: Place) -> bool:
        return bool(np.median(self.square_at(place, 4)) < DEEP_SHADOW * self._brightness())

    def is_washed_out(self, place: Place) -> bool:
        """With two channels clipped, orange looks yellow, and with three any pale colour white."""
        middling = np.median(self.square_at(place, 0.8), axis=2)
        return bool(np.median(middling) >= CLIPPED)

    def is_darker_at(self, place: Place) -> bool:
        return bool(np.median(self.square_at(place, 1)) < self._brightness())

    def _balanced(self, gains: Floats) -> Floats:
        return gains if self.balance is None else gains * self.balance

    @cached_property
    def _highlights(self) -> float:
        return float(np.percentile(self.picture[::8, ::8].max(axis=2), 99.9))

    @cached_property
    def _brightening(self) -> float:
        return WELL_LIT / float(np.clip(self._highlights, TOO_DARK, WELL_LIT))

    def _brightness(self) -> float:
        return float(np.median(self.picture[::8, ::8]))


def zoom_for(size: tuple[float, float], pixels: int) -> float:
    return float(min(np.sqrt(pixels / np.prod(size)), MOST_ZOOM, LONGEST_WINDOW / max(size)))


def window_round(points: Floats, pixels: int) -> Window:
    """The smallest window that holds the points, turned as little as it can be."""
    (x, y), (width, height), degrees = cv2.minAreaRect(points.astype(np.float32))
    quarters = round(degrees / 90)
    size = (height, width) if quarters % 2 else (width, height)
    return Window(x, y, size, zoom_for(size, pixels), float(np.radians(degrees - 90 * quarters)))
