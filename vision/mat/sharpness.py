"""The markers' edges are printed sharp, so they show the camera's blur, in millimetres."""

import numpy as np

from vision.mat import MARKER_CENTRES, MARKER_SIDE, SIDES
from vision.mat.markers import Markers
from vision.mat.pose import SeenMat, mat_by_one
from vision.reading import Floats, Picture
from vision.thresholds import A_VISIBLE_EDGE

ACROSS = np.linspace(-2.5, 2.5, 21)
ENOUGH_SIDES = 3
"""Of a marker, for it to be uncovered. A wall may hide the fourth."""
LIFT = 30
"""Added to every level, so that a slope in the dark does not pass for an edge."""


def blur_on(mat: SeenMat) -> float:
    """A smudge on the lens, or a close camera at a slant, can soften one corner alone."""
    edges = {marker: _edges_of(mat, marker) for marker in MARKER_CENTRES}
    found = np.vstack([edges[marker] for marker in mat.markers])
    in_view = [marker for marker in edges if mat.in_view(_lines_out_of(marker)).all()]
    return max([_usual_blur(found), *(_least_blur(edges[marker]) for marker in in_view)])


def blur_of(picture: Picture, markers: Markers) -> float:
    """From markers that are too few or too misshapen to give the mat."""
    mats = {marker: mat_by_one(picture, marker, corners) for marker, corners in markers.items()}
    return min(_usual_blur(_edges_of(mat, marker)) for marker, mat in mats.items())


def _usual_blur(edges: Floats) -> float:
    return float(np.percentile(_widths(edges), 70))


def _least_blur(edges: Floats) -> float:
    """Of one marker, which may be too soft to have been found. A covered one tells nothing."""
    shows = np.log((edges[:, -1] + LIFT) / (edges[:, 0] + LIFT)) > A_VISIBLE_EDGE
    return float(_widths(edges[shows]).min()) if shows.sum() >= ENOUGH_SIDES else 0


def _lines_out_of(marker: int) -> Floats:
    lines = [np.outer(MARKER_SIDE / 2 + ACROSS, way) for way in SIDES]
    return np.asarray(np.vstack(lines) + MARKER_CENTRES[marker])


def _edges_of(mat: SeenMat, marker: int) -> Floats:
    """A row of greys for each side."""
    return np.asarray(mat.colours_at(_lines_out_of(marker)).mean(axis=1).reshape(len(SIDES), -1))


def _widths(edges: Floats) -> Floats:
    """How far each takes to turn from black to white."""
    steepest = np.gradient(edges, ACROSS, axis=1).max(axis=1)
    return np.asarray(np.ptp(edges, axis=1) / steepest.clip(1))
