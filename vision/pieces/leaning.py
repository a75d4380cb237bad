"""A cocked die looks like a flat one from another side. Beside flat ones, it shows."""

import math
from collections.abc import Sequence

import numpy as np

from vision.detect.views import tilt_seen
from vision.doubts import doubt
from vision.field.whole import Field
from vision.reading import Die, Doubt, Floats, Place, Top
from vision.thresholds import FIELDS_OF_VIEW, LEANING, PARALLEL

NEIGHBOURS, MOST_WITNESSES = 2, 5
CAREFUL_LOOKS = 4


def top_of(die: Place, field: Field, looks: int = 1) -> Top:
    tilts = [tilt_seen(field, die, look) for look in range(looks)]
    at = np.array([die.x, die.y]) / max(field.picture.shape)
    return Top(at, np.degrees(np.mean(tilts, axis=0)))


def leaning_among(dice: Sequence[Die], field: Field) -> tuple[Doubt, ...]:
    return tuple(doubt("leaning", die.place) for die in dice if _leans(die, dice, field))


def lies_like(die: Place, flat_dice: Sequence[Place], field: Field) -> bool:
    """One neighbour is no proof, since it may lean too."""
    nearest = die.nearest(flat_dice, MOST_WITNESSES)
    if len(nearest) < NEIGHBOURS:
        return False
    top, *others = (top_of(place, field, CAREFUL_LOOKS) for place in (die, *nearest))
    usual = np.median([_difference(top, other) for other in others], axis=0)
    return bool(np.linalg.norm(usual) < PARALLEL)


def _leans(die: Die, dice: Sequence[Die], field: Field) -> bool:
    """It is unlike its neighbours and the earlier dice. Of two with none earlier, both are."""
    nearest = die.place.nearest([other.place for other in dice], NEIGHBOURS)
    differences = [_difference(die.top, other.top) for other in dice if other.place in nearest]
    if (flat := field.slant.tilt_at(die.top.at)) is not None:
        differences.append(die.top.tilt - flat)
    return min((math.hypot(*each) for each in differences), default=0) > LEANING


def _difference(one: Top, other: Top) -> Floats:
    """Less what perspective may explain, since the camera sees each from its own side."""
    apart, difference = one.at - other.at, one.tilt - other.tilt
    field_of_view = np.clip(difference @ apart / (apart @ apart), *FIELDS_OF_VIEW)
    return np.asarray(difference - field_of_view * apart)
