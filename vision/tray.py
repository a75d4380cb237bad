"""Finds the mat in a picture, and looks at its field squarely, with the paper made white."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.mat import FIELD_SIDE, MARKER_CENTRES, MARKER_DICTIONARY, MARKER_SIDE
from vision.pictures import shrink
from vision.reading import Picture, Place

Floats = NDArray[np.floating[Any]]
Markers = dict[int, Floats]
"""The four corners of each marker that is in view, by its id."""

SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)
EDGE = FIELD_SIDE / 2
REACH = 96
"""Millimetres from the centre to the edge of a view: a tall piece leans out of the field."""
CAMERA_HEIGHT = 290
"""Midway in the range that the mat allows."""
PAPER_WHITE = 237
CLIPPED = 250


@dataclass(frozen=True)
class Tray:
    picture: Picture
    markers: Markers
    to_picture: Floats
    """The homography from the mat's millimetres to the picture's pixels."""

    def pixels(self, millimetres: Floats) -> Floats:
        return _project(millimetres, self.to_picture)

    def place(self, x: float, y: float, radius: float) -> Place:
        centre, rim = self.pixels(np.array([(x, y), (x + radius, y)]))
        return Place(float(centre[0]), float(centre[1]), float(np.linalg.norm(rim - centre)))

    @property
    def corners(self) -> Floats:
        return self.pixels(SQUARE * EDGE)

    @property
    def pixels_a_millimetre(self) -> float:
        return self.place(0, 0, 1).radius

    @property
    def under_camera(self) -> Floats:
        """The point of the mat that the camera hangs over: a tilt shows as perspective."""
        middle = np.array(self.picture.shape[1::-1]) / 2
        aim = _project(middle, np.linalg.inv(self.to_picture))[0]
        depth = self.to_picture[2]
        return np.asarray(aim - CAMERA_HEIGHT**2 * depth[:2] / (depth @ (*aim, 1)))

    @property
    def field_in_view(self) -> bool:
        height, width = self.picture.shape[:2]
        inner = self.pixels(SQUARE * (EDGE - 2))
        return bool((inner >= 0).all() and (inner <= (width, height)).all())

    def colours_at(self, millimetres: Floats) -> Floats:
        x, y = self.pixels(millimetres).round().astype(int).T
        height, width = self.picture.shape[:2]
        return np.asarray(self.picture[y.clip(0, height - 1), x.clip(0, width - 1)], float)

    def paper(self) -> Floats:
        """The colour of the paper beside the markers, where it is well lit."""
        along = np.linspace(-12, 12, 13)
        rim = np.array([point for n in along for point in ((n, -12), (n, 12), (-12, n), (12, n))])
        colours = self.colours_at(np.vstack([rim + MARKER_CENTRES[n] for n in self.markers]))
        brightness = colours.sum(axis=1)
        return np.asarray(np.median(colours[brightness >= np.median(brightness)], axis=0))

    def blur(self) -> float:
        """How many millimetres the edge of a marker takes to turn from black to white."""
        across = np.linspace(-2.5, 2.5, 21)
        widths = []
        for marker in self.markers:
            for way in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                line = np.outer(MARKER_SIDE / 2 + across, way) + MARKER_CENTRES[marker]
                grey = self.colours_at(line).mean(axis=1)
                share = (grey - grey.min()) / (np.ptp(grey) + 1)
                widths.append(np.mean((share > 0.15) & (share < 0.85)) * np.ptp(across))
        return float(np.percentile(widths, 70))

    def view(self, pixels_a_millimetre: int) -> Picture:
        """The field and its border from straight above, as if under white light."""
        side, step = 2 * REACH * pixels_a_millimetre, 1 / pixels_a_millimetre
        to_mat = np.array([(step, 0, step / 2 - REACH), (0, step, step / 2 - REACH), (0, 0, 1)])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        flat = cv2.warpPerspective(
            self.picture, self.to_picture @ to_mat, (side, side), None, flags, cv2.BORDER_REPLICATE
        )
        return np.asarray(cv2.transform(flat, np.diag(PAPER_WHITE / self._white())), np.uint8)

    def _white(self) -> Floats:
        paper = np.maximum(self.paper(), 1)
        grid = np.mgrid[-70:71:7, -70:71:7].reshape(2, -1).T
        field = np.median(self.colours_at(grid), axis=0)
        # Overexposed paper has lost the lamp's colour, but the neutral field still shows it.
        if paper.max() >= CLIPPED and field.min() > 30 and field.min() > 0.7 * field.max():
            return np.asarray(np.maximum(paper, field * paper.min() / field.min()))
        return paper


def find_markers(picture: Picture) -> Markers:
    """A quick look at a small copy, and a closer one only if that misses some."""
    grey = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.uint8)
    closer = shrink(grey, 1280)
    markers = _detect(shrink(closer, 640), max(grey.shape), windows=(15, 15))
    if len(markers) < 3:
        markers |= _detect(closer, max(grey.shape), windows=(13, 43))
    return {marker: _sharpen(grey, corners) for marker, corners in markers.items()}


def find_tray(picture: Picture, markers: Markers) -> Tray | None:
    """The tray, if there are two markers or more and they lie as they do on the mat."""
    if len(markers) < 2:
        return None
    # Bright paper eats into a marker. With only two, that would stretch the far side of the field.
    sides = MARKER_SIDE + np.linspace(-0.8, 0.4, 13)
    misfit, to_picture = min((_fit(markers, side) for side in sides), key=lambda fit: fit[0])
    return Tray(picture, markers, to_picture) if misfit < 1.5 else None


def _fit(markers: Markers, side: float) -> tuple[float, Floats]:
    """The homography for markers of this side, and by how many millimetres it misses them."""
    on_mat = np.vstack([SQUARE * side / 2 + MARKER_CENTRES[n] for n in markers])
    seen = np.vstack(list(markers.values()))
    to_mat, _ = cv2.findHomography(seen, on_mat)
    if to_mat is None:
        return np.inf, np.eye(3)
    homography = np.asarray(to_mat, float)
    return float(np.std(_project(seen, homography) - on_mat)), np.linalg.pinv(homography)


def _detect(small: Picture, full_length: int, windows: tuple[int, int]) -> Markers:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = windows
    settings.adaptiveThreshWinSizeStep = 30
    settings.minMarkerPerimeterRate = 0.06
    # Judging each bit by its middle finds a blurred mat, which must not pass for no mat at all.
    settings.perspectiveRemovePixelPerCell = 8
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.3
    corners, ids, _ = cv2.aruco.ArucoDetector(MARKER_DICTIONARY, settings).detectMarkers(small)
    scale = full_length / max(small.shape)
    return {
        int(marker): (np.reshape(found, (4, 2)) + 0.5) * scale - 0.5
        for marker, found in zip(np.ravel(ids) if len(corners) else (), corners, strict=True)
        if marker in MARKER_CENTRES
    }


def _sharpen(grey: Picture, corners: Floats) -> Floats:
    window = max(2, round(float(np.linalg.norm(corners[0] - corners[1])) / 11))
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 0.02)
    points = corners.astype(np.float32).reshape(4, 1, 2)
    return np.asarray(cv2.cornerSubPix(grey, points, (window, window), (-1, -1), until), float)[
        :, 0
    ]


def _project(points: Floats, homography: Floats) -> Floats:
    moved = cv2.perspectiveTransform(np.asarray(points, float).reshape(-1, 1, 2), homography)
    return np.asarray(moved, float).reshape(-1, 2)
