"""Where the mat lies in a picture, where the camera is above it, and what white looks like."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import cv2
import numpy as np

from vision.mat import EDGE, MARKER_CENTRES, MARKER_SIDE, PAPER_WHITE, SQUARE
from vision.mat.markers import Markers
from vision.reading import Floats, Mask, Picture, Place
from vision.thresholds import CLIPPED, PALE_INK

USUAL_DISTANCE, DISTANCE_SPREAD = 250, 0.35
"""Millimetres from the camera to the field, and the spread of their logarithm."""
SQUARENESS = 0.004
"""How far from square four markers look, through the right lens."""
MOST_MISFIT = 1.5
"""In millimetres."""
SEEN_SIDES = (MARKER_SIDE - 0.8, MARKER_SIDE - 0.2, MARKER_SIDE + 0.4)
"""Bright paper eats into a marker. With only two, that would stretch the far side of the field."""


@dataclass(frozen=True)
class Lens:
    focal: float
    """In pixels."""
    above: Floats
    """The point of the mat that it hangs over."""
    height: float
    depths: Floats
    """Times a point's x, y and 1, how far ahead of the lens that point is."""

    def under(self, seems: Floats, height: float) -> Floats:
        """Where on the mat something stands, if it is so high up and seems to be here."""
        return np.asarray(seems - (seems - self.above) * height / self.height)


@dataclass(frozen=True)
class SeenMat:
    picture: Picture
    markers: Markers
    to_picture: Floats
    """The homography from the mat's millimetres to the picture's pixels."""

    def pixels(self, millimetres: Floats) -> Floats:
        return _project(millimetres, self.to_picture)

    def millimetres(self, pixels: Floats) -> Floats:
        return _project(pixels, self._to_mat)

    @cached_property
    def _to_mat(self) -> Floats:
        return np.linalg.inv(self.to_picture)

    def place(self, x: float, y: float, radius: float) -> Place:
        centre, rim = self.pixels(np.array([(x, y), (x + radius, y)]))
        return Place(float(centre[0]), float(centre[1]), float(np.linalg.norm(rim - centre)))

    @property
    def corners(self) -> Floats:
        return self.pixels(SQUARE * EDGE)

    @property
    def pixels_a_millimetre(self) -> float:
        return self.scale_at(np.zeros(2))

    def scale_at(self, point: Floats) -> float:
        """Pixels a millimetre, across the line of sight."""
        return self.lens.focal / float(self.lens.depths @ (*point, 1))

    @cached_property
    def lens(self) -> Lens:
        """The focal length that makes the mat square. From overhead any does: take a usual one."""
        height, width = self.picture.shape[:2]
        centred = np.array([(1, 0, -width / 2), (0, 1, -height / 2), (0, 0, 1)]) @ self.to_picture
        focals = max(height, width) * np.geomspace(0.2, 5, 120)
        poses = centred / centred[2, 2] / np.stack([focals, focals, np.ones(120)], 1)[..., None]
        lengths = np.linalg.norm(poses[..., :2], axis=1)
        poses /= np.sqrt(lengths.prod(axis=1))[:, None, None]
        skews = (poses[..., 0] * poses[..., 1]).sum(axis=1)
        misshapen = np.hypot(skews, np.log(lengths[:, 0] / lengths[:, 1]))
        allowed = SQUARENESS * 3 ** (4 - len(self.markers)) + misshapen.min()
        unusual = np.log(poses[:, 2, 2] / USUAL_DISTANCE) / DISTANCE_SPREAD
        best = np.argmin(np.hypot(misshapen / allowed, unusual))
        across, down, middle = poses[best].T
        eye = np.linalg.solve(np.column_stack([across, down, np.cross(across, down)]), -middle)
        return Lens(float(focals[best]), eye[:2], abs(float(eye[2])), poses[best, 2])

    @property
    def field_in_view(self) -> bool:
        return bool(self.in_view(SQUARE * (EDGE - 2)).all())

    def in_view(self, millimetres: Floats) -> Mask:
        pixels = self.pixels(millimetres)
        return np.asarray(((pixels >= 0) & (pixels <= self.picture.shape[1::-1])).all(axis=1))

    def colours_at(self, millimetres: Floats) -> Floats:
        x, y = self.pixels(millimetres).round().astype(int).T
        height, width = self.picture.shape[:2]
        return np.asarray(self.picture[y.clip(0, height - 1), x.clip(0, width - 1)], float)

    @cached_property
    def paper(self) -> Floats:
        """The colour of the paper beside the markers, where it is well lit."""
        colours = self._round_the_markers(12)
        brightness = colours.sum(axis=1)
        return np.asarray(np.median(colours[brightness >= np.median(brightness)], axis=0))

    def is_over_exposed(self) -> bool:
        """Clipped paper does not say by how much, but the markers' black borders do."""
        ink = np.median(self._round_the_markers(8.3))
        return bool(self.paper.max() >= CLIPPED and ink > PALE_INK)

    def _round_the_markers(self, out: float) -> Floats:
        """The colours along a square, so many millimetres from each one's middle."""
        along = np.linspace(-out, out, 13)
        rim = [point for n in along for point in ((n, -out), (n, out), (-out, n), (out, n))]
        return self.colours_at(np.vstack([np.add(rim, MARKER_CENTRES[n]) for n in self.markers]))

    @cached_property
    def field_colour(self) -> Floats:
        grid = np.mgrid[-70:71:7, -70:71:7].reshape(2, -1).T
        return np.asarray(np.median(self.colours_at(grid), axis=0))

    @cached_property
    def gains(self) -> Floats:
        """What each channel is multiplied by to make the paper white."""
        paper, field = np.maximum(self.paper, 1), self.field_colour
        # Overexposed paper has lost the lamp's colour, but the neutral field still shows it.
        if paper.max() >= CLIPPED and field.min() > 30 and field.min() > 0.7 * field.max():
            paper = np.maximum(paper, field * paper.min() / field.min())
        return PAPER_WHITE / paper


def find_mat(picture: Picture, markers: Markers) -> SeenMat | None:
    """The mat, if two markers or more lie as they do on it. One more may be a mistake."""
    for count in (len(markers), len(markers) - 1):
        if count < 2:
            break
        choices = [dict(chosen) for chosen in combinations(markers.items(), count)]
        fits = [(*_fit(chosen, _best_side(chosen)), chosen) for chosen in choices]
        misfit, to_picture, chosen = min(fits, key=lambda fit: fit[0])
        if misfit < MOST_MISFIT:
            return SeenMat(picture, chosen, to_picture)
    return None


def mat_by_one(picture: Picture, marker: int, corners: Floats) -> SeenMat:
    """It is true only close by that marker."""
    one = {marker: corners}
    return SeenMat(picture, one, _fit(one, MARKER_SIDE)[1])


def _best_side(markers: Markers) -> float:
    """The square of the misfit is a parabola in the side, so three fits find its lowest point."""
    least, middle, most = SEEN_SIDES
    low, mid, high = (_fit(markers, side)[0] ** 2 for side in SEEN_SIDES)
    bend = low - 2 * mid + high
    if not 0 < bend < math.inf:
        return MARKER_SIDE
    return min(max(middle + (most - middle) * (low - high) / (2 * bend), least), most)


def _fit(markers: Markers, side: float) -> tuple[float, Floats]:
    """The homography for markers of this side, and by how many millimetres it misses them."""
    on_mat = np.vstack([SQUARE * side / 2 + MARKER_CENTRES[n] for n in markers])
    seen = np.vstack(list(markers.values()))
    to_mat, _ = cv2.findHomography(seen, on_mat)
    if to_mat is None:
        return np.inf, np.eye(3)
    homography = np.asarray(to_mat, float)
    return float(np.std(_project(seen, homography) - on_mat)), np.linalg.pinv(homography)


def _project(points: Floats, homography: Floats) -> Floats:
    moved = cv2.perspectiveTransform(np.asarray(points, float).reshape(-1, 1, 2), homography)
    return np.asarray(moved, float).reshape(-1, 2)
