"""Hands, and other things that may hide a piece."""

import cv2
import numpy as np

from vision.detect.outputs import CELL
from vision.detect.things import Thing
from vision.detect.views import View
from vision.field.marked_tray import Corners
from vision.reading import Floats, Place
from vision.thresholds import A_COVER, SMALLEST_COVER, SMALLEST_FAR_COVER

WALL = 0.1
"""The share of a tray, from its edge inward, that a wall round it may seem to cover."""
OUTSIZE = 64
"""The radius in a wide view beyond which the network was not trained."""


def covers_in(views: list[View], things: list[Thing], corners: Corners) -> list[Place]:
    """With no tray only hands count, since anything else may be part of the table."""
    if not corners:
        view = _fit_for(things, views)
        hand, _ = view.covers()
        return _places(view, hand, SMALLEST_COVER)
    finest, *far = views
    hand, thing = finest.covers()
    places = _places(finest, (hand + thing) * _tray(finest, corners, WALL), SMALLEST_COVER)
    for view in far:
        hand, _ = view.covers()
        places += _places(view, hand * _tray(view, corners, 0), SMALLEST_FAR_COVER)
    return places


def _fit_for(things: list[Thing], views: list[View]) -> View:
    """The finest view with no outsize piece, whose smooth side would pass for a hand."""
    largest = max((thing.place.radius for thing in things if thing.is_piece), default=0)
    return next((view for view in views if largest * view.zoom < OUTSIZE), views[-1])


def _tray(view: View, corners: Corners, inset: float) -> Floats:
    """One for each cell within the corners, and zero for the rest."""
    in_cells = np.column_stack([corners, np.ones(4)]) @ cv2.invertAffineTransform(view.to_picture).T
    in_cells += inset * (in_cells.mean(axis=0) - in_cells)
    blank = np.zeros(view.cells.shape[:2])
    return np.asarray(cv2.fillConvexPoly(blank, in_cells.round().astype(np.int32), (1,)))


def _places(view: View, odds: Floats, smallest: float) -> list[Place]:
    mask = (odds > A_COVER).astype(np.uint8)
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    large = [each for each in outlines if cv2.contourArea(each) * CELL**2 >= smallest]
    return [view.place(at, radius) for at, radius in map(cv2.minEnclosingCircle, large)]
