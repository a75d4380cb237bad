"""How a fixed camera sees a die that lies flat, learnt from the dice that were rolled before it."""

import math
from dataclasses import dataclass

import numpy as np

from vision.reading import Floats, Reading, Top
from vision.thresholds import FIELDS_OF_VIEW

MOST_DICE = 12
ENOUGH_TO_OUTVOTE_ONE = 3
SAME_SPOT = 0.005
"""In lengths of the picture's longer side."""
USUAL_FIELD_OF_VIEW = 40
"""In degrees. It decides while the dice have lain too near each other to show the true one."""
ITS_SAY = 0.02
"""As much as two dice that lie a fifth of the picture apart."""


@dataclass(frozen=True)
class Slant:
    tops: tuple[Top, ...] = ()
    """Of the latest dice, doubted or not, so that a slant that was learnt wrongly mends itself."""

    def after(self, reading: Reading) -> "Slant":
        """A die counts once, however often it is read where it lies."""
        new = [die.top for die in reading.dice]
        return Slant((*self._away_from([top.at for top in new]), *new)[-MOST_DICE:])

    def tilt_at(self, at: Floats) -> Floats | None:
        """The camera sees each spot from its own side, so the tilt changes evenly across them."""
        # A cocked die that is read again must not vouch for itself.
        others = self._away_from([at])
        if not others:
            return None
        spots = np.array([top.at for top in others])
        tilts = np.array([top.tilt for top in others])
        apart = spots - spots.mean(axis=0)
        change = (apart * tilts).sum() + ITS_SAY * USUAL_FIELD_OF_VIEW
        field_of_view = np.clip(change / (np.square(apart).sum() + ITS_SAY), *FIELDS_OF_VIEW)
        return np.asarray(np.median(tilts + field_of_view * (at - spots), axis=0))

    def usual_tilt(self) -> Floats:
        """Zero while one cocked die could decide it."""
        if len(self.tops) < ENOUGH_TO_OUTVOTE_ONE:
            return np.zeros(2)
        return np.asarray(np.median([top.tilt for top in self.tops], axis=0))

    def _away_from(self, spots: list[Floats]) -> list[Top]:
        return [top for top in self.tops if all(math.dist(top.at, at) > SAME_SPOT for at in spots)]
