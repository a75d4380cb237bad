"""A head or a sleeve over the field can look like a shadow. But it hides the field's edge too."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.mat import SIDES
from vision.mat.pose import SeenMat
from vision.reading import Floats, Mask, Place
from vision.thresholds import A_VISIBLE_EDGE

ALONG, OUT = np.arange(-75, 76, 5), np.arange(70, 110, 1.5)
"""Millimetres along a side, and from the middle: from within the field to beyond a wall."""
STEP, STRETCH = 3, 4
"""Of those points: how far out an edge may take, and how far along it must be hidden."""
ON_THE_EDGE, ON_THE_PAPER = 6, 14
LIFT = 10
"""Added to every level, so that noise in the dark does not pass for an edge."""


def hidden_edge(mat: SeenMat) -> Place | None:
    for outward in SIDES:
        points = ALONG[:, None, None] * outward[::-1] + OUT[:, None] * outward
        is_blank = mat.in_view(points[:, ON_THE_PAPER]) & ~_shows_an_edge(mat, points)
        starts = np.flatnonzero(sliding_window_view(is_blank, STRETCH).all(axis=1))
        if len(starts):
            x, y = points[starts[len(starts) // 2] + STRETCH // 2, ON_THE_EDGE]
            return mat.place(x, y, 20)
    return None


def _shows_an_edge(mat: SeenMat, lines: Floats) -> Mask:
    levels = mat.colours_at(lines.reshape(-1, 2)).mean(axis=1).reshape(lines.shape[:2]) + LIFT
    steps = np.abs(np.log(levels[:, STEP:] / levels[:, :-STEP]))
    return np.asarray(steps.max(axis=1) > A_VISIBLE_EDGE)
