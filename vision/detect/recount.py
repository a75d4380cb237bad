"""A second opinion on whatever may be a die, from the network that knows only dice."""

from dataclasses import replace

import numpy as np

from vision.detect.outputs import DICE, KINDS
from vision.detect.views import Glimpse, counted
from vision.field.whole import Field
from vision.reading import Floats
from vision.thresholds import SAY_ON_A_DIE, SAY_ON_A_FACE, WORTH_A_COUNT

IS_DIE = np.isin(KINDS, DICE)
TWO, ODD = DICE.index("2"), DICE.index("odd face")
LEAST = 1e-6


def recounted(field: Field, glimpse: Glimpse, look: int) -> Glimpse:
    """The pip network sees too little of the table to make a die likelier, only less likely."""
    faces, rest = glimpse.odds[IS_DIE] + LEAST, glimpse.odds[~IS_DIE] + LEAST
    if faces.sum() < WORTH_A_COUNT:
        return glimpse
    counts = counted(field, glimpse.place, look) + LEAST
    close, pips = np.array([faces.sum(), rest.sum()]), np.array([counts[:-1].sum(), counts[-1]])
    die = min(faces.sum(), _pooled(close, pips, SAY_ON_A_DIE)[0])
    # The close network can take a two with its pips side by side for an odd face.
    mistaken = faces[ODD] * counts[TWO] / counts.sum()
    faces[TWO] += mistaken
    faces[ODD] -= mistaken
    odds = np.empty_like(glimpse.odds)
    odds[IS_DIE] = die * _pooled(faces, counts[:-1], SAY_ON_A_FACE)
    odds[~IS_DIE] = (1 - die) * rest / rest.sum()
    return replace(glimpse, odds=odds)


def _pooled(close: Floats, pips: Floats, say_of_pips: float) -> Floats:
    """A weighted geometric mean, so what either network rules out stays unlikely."""
    weights = close ** (1 - say_of_pips) * pips**say_of_pips
    return np.asarray(weights / weights.sum())
