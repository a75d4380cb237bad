"""Which way is up with no mat, since a camera may hang on its side or upside down.

The networks know a slanted die best with its top face above its sides. Bricks they know any way up.
"""

import math
from collections.abc import Sequence

import numpy as np

from vision.detect.outputs import DICE
from vision.detect.things import Thing
from vision.detect.views import tilts_all_round
from vision.field.whole import Field
from vision.reading import Floats, Place
from vision.thresholds import ANOTHER_WAY_UP, LIKELY, PLAINLY_SLANTED

WAYS_UP = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
"""Towards the picture's top, right, bottom and left."""
MOST_WITNESSES = 4


def way_up(things: Sequence[Thing], field: Field) -> float:
    """In radians, clockwise from the picture's top."""
    dice = [thing.place for thing in things if thing.is_plain and thing.odds_of(*DICE) > LIKELY]
    if not dice or field.pose_at(dice[0]):
        return 0
    earlier = WAYS_UP @ field.slant.usual_tilt()
    if earlier.max() > PLAINLY_SLANTED:
        return int(earlier.argmax()) * math.pi / 2
    return _voted_by(dice, field) if len(dice) > 1 else 0


def _voted_by(dice: list[Place], field: Field) -> float:
    leads = np.array([_leads(die, field) for die in dice[:MOST_WITNESSES]])
    best = int(leads.sum(axis=0).argmax())
    # No one die may decide: if it is cocked, turning its way would make it seem flat.
    _keenest, *rest = sorted(leads[:, best], reverse=True)
    return best * math.pi / 2 if sum(rest) > ANOTHER_WAY_UP else 0


def _leads(die: Place, field: Field) -> Floats:
    """Over the picture's top. A way is up if the top face tilts that way, and is plainest so."""
    tilts, log_errors = tilts_all_round(field, die)
    votes = WAYS_UP @ tilts.mean(axis=0) - log_errors
    return np.asarray(votes - votes[0])
