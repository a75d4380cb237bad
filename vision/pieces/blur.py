"""The pieces themselves show whether the camera was in focus, and held still."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.detect import networks
from vision.detect.covers import Cover
from vision.detect.outputs import BLUR_ACROSS, BLUR_SIDE, BRICKS
from vision.field.whole import Field
from vision.judge.answers import DIE, Judgement
from vision.reading import Place
from vision.thresholds import (
    A_LITTLE_BLURRED,
    A_SHARP_POINT,
    BLURRED,
    LIKELY,
    SOFTEST_BRICK,
    SOFTEST_DIE,
)

MOST_WITNESSES = 5


@dataclass(frozen=True)
class Witness:
    """In its radii, how far a point is spread: every way, and along one line besides."""

    place: Place
    softness: float
    shake: float
    softest: float
    """What a piece of its kind can bear."""

    @property
    def spread(self) -> float:
        return math.hypot(self.softness, self.shake)

    def exceeds(self, blur: float, limit: float) -> bool:
        # A pixel is a large share of a small piece, however sharp the picture is.
        return blur > max(limit, A_SHARP_POINT / self.place.radius)


def witnesses_among(
    judgements: Sequence[Judgement], covers: Sequence[Cover], field: Field
) -> list[Witness]:
    """A highlight on a hand can pass for a soft white brick."""
    pieces = [
        each
        for each in judgements
        if each.odds_of(*BRICKS, *DIE) > LIKELY
        and all(each.thing.place.gap(cover.place) > cover.place.radius for cover in covers)
    ]
    return [_witness(piece, field) for piece in pieces[:MOST_WITNESSES]]


def is_blurred(witnesses: Sequence[Witness]) -> bool:
    smeared = [each.exceeds(each.spread, BLURRED) for each in witnesses]
    soft = [each.exceeds(each.softness, each.softest) for each in witnesses]
    return _most(smeared) or _most(soft)


def is_a_little_blurred(witnesses: Sequence[Witness]) -> bool:
    return _most([each.exceeds(each.spread, A_LITTLE_BLURRED) for each in witnesses])


def _most(votes: list[bool]) -> bool:
    return sum(votes) > len(votes) / 2


def _witness(piece: Judgement, field: Field) -> Witness:
    square = field.square_at(piece.thing.place, BLUR_ACROSS)
    small = cv2.resize(square, (BLUR_SIDE, BLUR_SIDE), interpolation=cv2.INTER_AREA)
    softness, shake = networks.run(networks.shipped("blur"), np.asarray(small, np.uint8)).tolist()
    return Witness(piece.thing.place, softness, shake, _softest(piece, field))


def _softest(piece: Judgement, field: Field) -> float:
    """The mat's markers tell its focus. In a photo, dice from far off read well though soft."""
    is_a_die = piece.odds_of(*DIE) > LIKELY
    if field.pose_at(piece.thing.place) or (is_a_die and not field.corners):
        return BLURRED
    return SOFTEST_DIE if is_a_die else SOFTEST_BRICK
