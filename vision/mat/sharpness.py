"""The markers' edges are printed sharp, so they show the camera's blur, in millimetres."""

import numpy as np

from vision.mat import MARKER_CENTRES, MARKER_SIDE
from vision.mat.markers import Markers
from vision.mat.pose import SeenMat, mat_by_one
from vision.reading import Floats, Picture
from vision.thresholds import A_VISIBLE_EDGE

WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))
ACROSS = np.linspace(-2.5, 2.5, 21)
ENOUGH_SIDES = 3
"""Of a marker, for it to be uncovered. A wall may hide the fourth."""
LIFT = 30
"""Added to every level, so that a slope in the dark does not pass for an edge."""


def blur_on(mat: SeenMat) -> float:
    """A smudge on the lens, or a close camera at a slant, can soften one corner alone."""
    return max(_usual_blur(mat), *(_blur_at(mat, marker) for marker in MARKER_CENTRES))


def blur_of(picture: Picture, markers: Markers) -> float:
    """From markers that are too few or too misshapen to give the mat."""
    return min(_usual_blur(mat_by_one(picture, *marker)) for marker in markers.items())


def _usual_blur(mat: SeenMat) -> float:
    edges = [_greys(mat, _lines_out_of(marker)) for marker in mat.markers]
    return float(np.percentile(_widths(np.vstack(edges)), 70))


def _blur_at(mat: SeenMat, marker: int) -> float:
    """It may be too soft to have been found. One that is covered tells nothing."""
    lines = _lines_out_of(marker)
    edges = _greys(mat, lines)
    shows = np.log((edges[:, -1] + LIFT) / (edges[:, 0] + LIFT)) > A_VISIBLE_EDGE
    if shows.sum() < ENOUGH_SIDES or not mat.in_view(lines).all():
        return 0
    return float(_widths(edges[shows]).min())


def _lines_out_of(marker: int) -> Floats:
    lines = [np.outer(MARKER_SIDE / 2 + ACROSS, way) for way in WAYS]
    return np.asarray(np.vstack(lines) + MARKER_CENTRES[marker])


def _greys(mat: SeenMat, lines: Floats) -> Floats:
    return np.asarray(mat.colours_at(lines).mean(axis=1).reshape(len(WAYS), -1))


def _widths(edges: Floats) -> Floats:
    """How far each takes to turn from black to white."""
    steepest = np.gradient(edges, ACROSS, axis=1).max(axis=1)
    return np.asarray(np.ptp(edges, axis=1) / steepest.clip(1))
