"""What lies on a tray while it is marked would be learnt as the table, and never be counted."""

from typing import Literal

import cv2

from vision.detect.covers import share_under_a_hand
from vision.detect.outputs import BRICKS
from vision.detect.search import search
from vision.field.on_table import UnlearntField
from vision.judge.answers import DIE
from vision.judge.network import judged
from vision.marked.tray import MarkedTray
from vision.thresholds import A_RESTING_HAND, SURE


def leftover_on(marked: MarkedTray) -> Literal["hand", "piece"] | None:
    field = UnlearntField(marked)
    if share_under_a_hand(field) > A_RESTING_HAND:
        return "hand"
    # With no scale, a box lid that serves as the tray can itself pass for a brick.
    largest = min(cv2.minAreaRect(marked.corners_in(marked.empty))[1]) / 4
    things = judged(search(field).things, field)
    places = [each.thing.place for each in things if each.odds_of(*BRICKS, *DIE) > SURE]
    if any(place.radius < largest and field.standing(place) != "off" for place in places):
        return "piece"
    return None
