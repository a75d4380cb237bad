"""Measures and reshapes patches of a picture, each given as a mask."""

import cv2
import numpy as np

from vision.reading import Mask, Picture, Place
from vision.tray import Floats

SMALLEST = 0.012
"""The side of the smallest patch that matters, as a share of the picture's."""


def patches(mask: Mask) -> list[Mask]:
    """Each connected patch that is big enough to matter, with its holes filled."""
    opened = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, disc(2))
    outlines, _ = cv2.findContours(opened, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    least = (SMALLEST * max(mask.shape)) ** 2
    return [
        cv2.drawContours(np.zeros_like(opened), [outline], 0, (1,), cv2.FILLED) > 0
        for outline in outlines
        if cv2.contourArea(outline) > least
    ]


def filled(mask: Mask) -> Mask:
    canvas = mask.astype(np.uint8)
    outlines, _ = cv2.findContours(canvas, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(canvas, outlines, -1, (1,), cv2.FILLED) > 0


def grown(mask: Mask, pixels: int) -> Mask:
    return cv2.dilate(mask.astype(np.uint8), disc(pixels)) > 0


def closed(mask: Mask, pixels: int) -> Mask:
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, disc(pixels)) > 0


def disc(radius: int) -> Picture:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2), np.uint8)


def cropped(patch: Mask, margin: int) -> Mask:
    left, top, width, height = cv2.boundingRect(patch.astype(np.uint8))
    return np.pad(patch[top : top + height, left : left + width], margin)


def thickness(patch: Mask) -> float:
    padded = cropped(patch, margin=1).astype(np.uint8)
    return 2 * float(cv2.distanceTransform(padded, cv2.DIST_L2, 3).max())


def deepest_notch(patch: Mask) -> float:
    outline = _outline(patch)
    hull = cv2.convexHull(outline)
    return max(cv2.pointPolygonTest(hull, point, True) for point in outline[::2].tolist())


def place_of(patch: Mask, scale: float) -> Place:
    (x, y), radius = cv2.minEnclosingCircle(_outline(patch))
    return Place(x * scale, y * scale, radius * scale)


def _outline(patch: Mask) -> Floats:
    outlines, _ = cv2.findContours(patch.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return np.asarray(max(outlines, key=len), np.float32).reshape(-1, 2)
