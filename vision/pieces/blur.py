"""With no mat, only the pieces' own edges show whether the picture is sharp."""

from collections.abc import Sequence
from statistics import median

import cv2
import numpy as np

from vision.detect.outputs import BRICKS
from vision.field.whole import Field
from vision.judge.answers import DIE, Judgement
from vision.reading import Place
from vision.thresholds import A_SHARP_EDGE, BLURRED_BRICK, BLURRED_DIE, LIKELY

ACROSS, SIDE = 2.4, 64
"""A piece is looked at over so many of its radii, in so many pixels."""
MOST_WITNESSES = 5


def is_blurred(judgements: Sequence[Judgement], field: Field) -> bool:
    """A photo with no tray may show dice from far off, and those read well though they are soft."""
    bricks = [each.thing.place for each in judgements if each.odds_of(*BRICKS) > LIKELY]
    dice = [each.thing.place for each in judgements if each.odds_of(*DIE) > LIKELY]
    if len(bricks) > len(dice):
        return _are_softer_than(BLURRED_BRICK, bricks, field)
    return bool(dice and field.corners) and _are_softer_than(BLURRED_DIE, dice, field)


def _are_softer_than(limit: float, pieces: list[Place], field: Field) -> bool:
    if field.pose_at(pieces[0]):
        return False
    # A small piece's edge is a large share of it, even when it is as sharp as pixels allow.
    limits = {piece: max(limit, A_SHARP_EDGE / piece.radius) for piece in pieces[:MOST_WITNESSES]}
    return median(_edge_width(piece, field) / limits[piece] for piece in limits) > 1


def _edge_width(piece: Place, field: Field) -> float:
    """In radii: its widest range of levels, over its steepest slopes."""
    square = cv2.resize(field.square_at(piece, ACROSS), (SIDE, SIDE), None, 0, 0, cv2.INTER_AREA)
    calm = cv2.GaussianBlur(square.astype(np.float32), (0, 0), 0.7)
    low, high = np.percentile(calm, (1, 99), axis=(0, 1))
    steepest = np.percentile(np.hypot(*np.gradient(calm, axis=(0, 1))), 99, axis=(0, 1))
    return float(max(high - low) / max(*steepest, 1) * ACROSS / SIDE)
