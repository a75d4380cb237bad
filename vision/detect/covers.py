"""Hands, and other things that may hide a piece."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.detect.outputs import CELL
from vision.detect.things import Thing
from vision.detect.views import View, wide_view
from vision.field.whole import Field
from vision.reading import Floats, Place
from vision.thresholds import A_COVER, SMALLEST_COVER, SMALLEST_FAR_COVER

WALL = 0.1
"""The share of a tray, from its edge inward, that a wall round it may seem to cover."""
OUTSIZE = 64
"""The radius in a wide view beyond which the network was not trained."""


@dataclass(frozen=True)
class Cover:
    place: Place
    is_a_hand: bool


def covers_in(field: Field, views: list[View], things: list[Thing]) -> list[Cover]:
    """With no tray only hands count, since anything else may be part of the table."""
    view = _fit_for(things, views)
    hand, thing = view.covers()
    odds = (hand + thing) * view.within(field.corners, WALL) if field.corners else hand
    covers = _outlined(view, odds, SMALLEST_COVER)
    for window in field.windows_for_hands():
        far = wide_view(field, window)
        hand, _ = far.covers()
        hands = _outlined(far, hand * far.within(field.corners), SMALLEST_FAR_COVER)
        covers = _with_the_rest(covers, hands)
    return covers


def share_under_a_hand(field: Field) -> float:
    """Of a tray, in the view that shows least: bare wood can pass for a hand in any one."""
    shares = []
    for window in field.windows() + field.windows_for_hands():
        view = wide_view(field, window)
        hand, _ = view.covers()
        shares.append(np.mean(hand[view.within(field.corners, WALL) > 0] > A_COVER))
    return float(min(shares))


def _with_the_rest(known: list[Cover], more: list[Cover]) -> list[Cover]:
    places = [cover.place for cover in known]
    return known + [new for new in more if all(new.place.gap(old) > old.radius for old in places)]


def _fit_for(things: list[Thing], views: list[View]) -> View:
    """The finest view with no outsize piece, whose smooth side would pass for a hand."""
    largest = max((thing.place.radius for thing in things if thing.is_piece), default=0)
    return next((view for view in views if largest * view.zoom < OUTSIZE), views[-1])


def _outlined(view: View, odds: Floats, smallest: float) -> list[Cover]:
    mask = (odds > A_COVER).astype(np.uint8)
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    large = [each for each in outlines if cv2.contourArea(each) * CELL**2 >= smallest]
    return [_cover_in(view, outline) for outline in large]


def _cover_in(view: View, outline: cv2.typing.MatLike) -> Cover:
    inside = cv2.fillPoly(np.zeros(view.cells.shape[:2]), [outline], (1,))
    hand, thing = (view.covers() * inside).sum(axis=(1, 2))
    return Cover(view.place(*cv2.minEnclosingCircle(outline)), bool(hand > thing))
