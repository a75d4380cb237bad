"""Alone, a cocked die looks like a flat one from another side. Beside flat ones, it shows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.detect.views import tilt_seen
from vision.doubts import doubt
from vision.field.whole import Field
from vision.reading import Die, Doubt, Floats, Place
from vision.thresholds import FIELDS_OF_VIEW, LEANING

NEIGHBOURS = 2


@dataclass(frozen=True, eq=False)
class _Top:
    place: Place
    at: Floats
    """In lengths of the picture's longer side."""
    tilt: Floats


def leaning_among(dice: Sequence[Die], field: Field) -> tuple[Doubt, ...]:
    """Of only two dice, either may be the one, so both are doubted."""
    if len(dice) < 2:
        return ()
    tops = [_top_of(die, field) for die in dice]
    return tuple(doubt("leaning", top.place) for top in tops if _stands_out(top, tops))


def _top_of(die: Die, field: Field) -> _Top:
    at = np.array([die.place.x, die.place.y]) / max(field.picture.shape)
    return _Top(die.place, at, np.degrees(tilt_seen(field, die.place)))


def _stands_out(top: _Top, tops: list[_Top]) -> bool:
    others = [other for other in tops if other is not top]
    nearest = sorted(others, key=lambda other: other.place.gap(top.place))[:NEIGHBOURS]
    return all(_degrees_between(top, other) > LEANING for other in nearest)


def _degrees_between(one: _Top, other: _Top) -> float:
    """Less what perspective may explain, since the camera sees each from its own side."""
    apart, difference = one.at - other.at, one.tilt - other.tilt
    field_of_view = np.clip(difference @ apart / (apart @ apart), *FIELDS_OF_VIEW)
    return float(np.linalg.norm(difference - field_of_view * apart))
