"""Judges a die that the finder proposes on the mat: is it flat, and do its pips bear counting?"""

from dataclasses import replace

import cv2
import numpy as np

from vision import maps
from vision.doubts import doubt
from vision.field import LIKELY, SCALE, STRONG, Field
from vision.finder import Sighting
from vision.pips import count_pips
from vision.reading import Die, Doubt
from vision.second_look import MORE_VIEWS, Look, Views, look_at

CLOSE_CALL, MOST_TILT = (0.12, 0.5), (11.5, 10.0)
"""As the chance that a die is cocked rises over this span, it is allowed fewer degrees.

Past the span it is cocked whatever the other finder sees, which can understate a lean.
"""
LEAN_SEEN = 0.8
"""The share of a flat die's true lean that the finder reports, as measured on trials."""
QUARTER_TURNS = ((0, 1.0), (90, 1.0), (180, 1.0), (270, 1.0))
SQUASH = 0.18
"""The view makes every flat face square, so one squashed by more than this is tilted."""


def judge_die(field: Field, die: Sighting) -> Die | Doubt | None:
    side = die.side / SCALE
    outside, place = field.outside(die, side), field.place(die.centre, 0.72 * side)
    if outside > field.margin:
        return None
    if die.strength < LIKELY:
        return doubt("unclear", place) if outside < 0 and _is_unexplained(field, die) else None
    if outside > 0:
        return doubt("on_the_edge", place)
    if _is_cocked(field, die):
        return doubt("cocked", place)
    pips = int(die.values.argmax()) + 1
    is_plain = min(die.strength, die.values.max()) > STRONG
    if is_plain and count_pips(field.view, die, field.top_pips, SQUASH) == pips:
        return Die(pips, place)
    looks = _look_closer(field, die, MORE_VIEWS)
    if np.mean([die.strength, *(look.strength for look in looks)]) < STRONG:
        return doubt("unclear", place)
    if all(look.counted == looks[0].counted for look in looks):
        pips = looks[0].counted or pips
    agreeing = [look for look in looks if look.counted == pips and look.values[pips - 1] > STRONG]
    is_unanimous = all(look.values[pips - 1] > 0.95 for look in looks)
    return Die(pips, place) if len(agreeing) >= (1 if is_unanimous else 2) else doubt("pips", place)


def _is_unexplained(field: Field, faint: Sighting) -> bool:
    """A dark die, cocked among others, is faint. So is a brick, or the side of a flat die."""
    solidity = cv2.getRectSubPix(field.survey.picture_of(maps.PIECE), (1, 1), faint.centre.tolist())
    gaps = [np.hypot(*(piece.centre - faint.centre)) / faint.side for piece in field.likely]
    return bool(solidity.item() > 0.5 and min(gaps, default=np.inf) > 0.7)


def _is_cocked(field: Field, die: Sighting) -> bool:
    """A close call goes by the lean that the other finder sees, which knows nothing of slants."""
    if not CLOSE_CALL[0] < die.cocked < CLOSE_CALL[1]:
        return die.cocked >= CLOSE_CALL[1]
    return bool(_tilt(field, die) > np.interp(die.cocked, CLOSE_CALL, MOST_TILT))


def _tilt(field: Field, die: Sighting) -> float:
    """In degrees. A flat die leans away from the camera by just what its place explains."""
    looks = _look_closer(field, die, QUARTER_TURNS)
    lean = sum(complex(*look.lean) * 1j**turns for turns, look in enumerate(looks)) / len(looks)
    return float(np.degrees(abs(2 * lean - LEAN_SEEN * complex(*field.slant(die)))))


def _look_closer(field: Field, die: Sighting, views: Views) -> list[Look]:
    larger = replace(die, centre=2 * die.centre + 0.5, side=2 * die.side)
    return look_at(field.pyramid, [larger], views, SQUASH)[larger]
