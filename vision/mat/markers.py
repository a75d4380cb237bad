"""Finds the mat's corner markers in a picture, mirrored or not."""

import cv2
import numpy as np

from vision.mat import MARKER_CENTRES, MARKER_DICTIONARY
from vision.mat.walled import walled_markers
from vision.pictures import shrink
from vision.reading import Floats, Picture

Markers = dict[int, Floats]
"""The four corners of each marker that is in view, by its id, in their printed order."""

MIRRORED_CORNERS = [1, 0, 3, 2]
MOST_EDGES, MOST_BLURS = 250_000, 3
"""Between dark and pale, along all of a picture's rows."""


def _both_ways() -> cv2.aruco.Dictionary:
    """The four markers, and then their mirror images."""
    drawn = [cv2.aruco.generateImageMarker(MARKER_DICTIONARY, n, 6) for n in MARKER_CENTRES]
    bits = [marker[1:5, 1:5] // 255 for marker in drawn]
    bits += [np.fliplr(marker).copy() for marker in bits]
    return cv2.aruco.Dictionary(
        np.vstack([*map(cv2.aruco.Dictionary.getByteListFromBits, bits)]), 4
    )


BOTH_WAYS = _both_ways()


def find_markers(picture: Picture) -> Markers:
    """A quick look at a small copy, and a closer one only if that misses some."""
    grey = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.uint8)
    closer = shrink(grey, 1280)
    small = _without_a_weave(shrink(closer, 640))
    found = _detect(small, max(grey.shape), windows=(15, 15))
    if len(found) < 4:
        closer = _without_a_weave(closer)
        found |= _detect(closer, max(grey.shape), windows=(13, 43))
    found = {marker: _sharpen(grey, corners) for marker, corners in found.items()}
    # ArUco takes a marker that the wall just cuts for a whole one, and misplaces its corners.
    # The small copy is tried first, so that a photo with no mat is spared the slower search.
    if len(found) < 4 and (found or walled_markers(small)):
        found |= _enlarged(walled_markers(closer), closer, max(grey.shape))
    straight = {n: found[n] for n in MARKER_CENTRES if n in found}
    mirrored = {n: found[n + 4][MIRRORED_CORNERS] for n in MARKER_CENTRES if n + 4 in found}
    return max(straight, mirrored, key=len)


def _without_a_weave(grey: Picture) -> Picture:
    """OpenCV keeps the outline of every speck, and a fine pattern's would fill a small Pi."""
    for _ in range(MOST_BLURS):
        dark = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, 13, 7)
        if np.count_nonzero(dark[:, 1:] != dark[:, :-1]) <= MOST_EDGES:
            break
        grey = np.asarray(cv2.GaussianBlur(grey, (0, 0), 1.5), np.uint8)
    return grey


def _detect(small: Picture, full_length: int, windows: tuple[int, int]) -> Markers:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = windows
    settings.adaptiveThreshWinSizeStep = 30
    settings.minMarkerPerimeterRate = 0.06
    # Judging each bit by its middle finds a blurred mat, which must not pass for no mat at all.
    settings.perspectiveRemovePixelPerCell = 8
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.3
    corners, ids, _ = cv2.aruco.ArucoDetector(BOTH_WAYS, settings).detectMarkers(small)
    seen = zip(np.ravel(ids) if len(corners) else (), corners, strict=True)
    # A tablet beside the tray may show the mat again, so the largest of each marker is kept.
    found = {
        int(marker): np.reshape(each, (4, 2)).astype(float)
        for marker, each in sorted(seen, key=lambda pair: cv2.contourArea(pair[1]))
    }
    return _enlarged(found, small, full_length)


def _enlarged(found: Markers, small: Picture, full_length: int) -> Markers:
    scale = full_length / max(small.shape)
    return {marker: (corners + 0.5) * scale - 0.5 for marker, corners in found.items()}


def _sharpen(grey: Picture, corners: Floats) -> Floats:
    window = max(2, round(float(np.linalg.norm(corners[0] - corners[1])) / 11))
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 0.02)
    points = corners.astype(np.float32).reshape(4, 1, 2)
    return np.asarray(cv2.cornerSubPix(grey, points, (window, window), (-1, -1), until), float)[
        :, 0
    ]
