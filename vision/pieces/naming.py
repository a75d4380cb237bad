"""Which of the five colours a brick surely is."""

import numpy as np

from vision.field.whole import Field
from vision.judge.answers import Judgement
from vision.judge.match import Palette, lit_colour, own_colours
from vision.reading import COLOURS, Colour
from vision.thresholds import (
    DARKEST_WHITE,
    MAYBE_OWN,
    MAYBE_THAT_COLOUR,
    OVERRULING,
    SAME_SHADE,
    STILL_THAT_COLOUR,
    SURE,
)


def taught_colour(
    judgement: Judgement, revised: Judgement, field: Field, palette: Palette
) -> Colour | None:
    colour = max(COLOURS, key=revised.odds_of)
    if revised.odds_of(colour) > SURE:
        return colour
    # The judge may take lime for yellow, so it cannot settle what may be lime.
    if any(revised.odds_of(own) > MAYBE_OWN for own in own_colours(palette) if own != colour):
        return None
    if colour == untaught_colour(judgement, field) and revised.odds_of(colour) > STILL_THAT_COLOUR:
        return colour
    gap = np.abs(lit_colour(judgement.thing.place, field) - palette[colour]["lit"]).max()
    return colour if gap < SAME_SHADE and judgement.odds_of(colour) > MAYBE_THAT_COLOUR else None


def untaught_colour(judgement: Judgement, field: Field) -> Colour | None:
    colour = max(COLOURS, key=judgement.odds_of)
    if colour == "white" and _is_grey(judgement, field):
        return None
    enough = SURE if judgement.thing.is_surely(colour) else OVERRULING
    return colour if judgement.odds_of(colour) > enough else None


def _is_grey(judgement: Judgement, field: Field) -> bool:
    """On a black field, grey can pass for white. The mat's paper tells them apart."""
    place = judgement.thing.place
    return bool(field.pose_at(place) and lit_colour(place, field).max() < 255 * DARKEST_WHITE)
