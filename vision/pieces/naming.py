"""Which of the five colours a brick is, by the judge and by what the family taught."""

from vision.field.whole import Field
from vision.judge.answers import Judgement
from vision.pieces.colours import Palette, Shade, difference, is_familys_own, shade_at
from vision.reading import COLOURS, Colour
from vision.thresholds import (
    ANOTHER_PLASTIC,
    DARKEST_WHITE,
    MAYBE_THAT_COLOUR,
    OVER_EXPOSED,
    OVERRULING,
    SAME_PLASTIC,
    SAME_SHADE,
    SAME_WHITE,
    SURE,
)


def colour_of(judgement: Judgement, field: Field, palette: Palette | None) -> Colour | None:
    shade = shade_at(field, judgement.thing.place)
    untaught = _untaught_colour(judgement, shade, field)
    if not palette:
        return untaught
    gaps = {name: difference(shade, taught) for name, taught in palette.items()}
    own = [name for name, taught in palette.items() if is_familys_own(name, taught)]
    nearest = min(gaps, key=lambda name: gaps[name])
    if gaps[nearest] >= (SAME_WHITE if nearest == "white" else SAME_PLASTIC):
        # The judge may take lime for yellow, so it cannot settle a shade that is near lime.
        is_contested = any(gaps[name] < ANOTHER_PLASTIC for name in own if name != untaught)
        return None if is_contested else untaught
    if nearest in own:
        others = [colour for colour in COLOURS if colour != nearest]
        return None if any(_may_be(colour, judgement, gaps) for colour in others) else nearest
    # The judge tells the usual colours from strays better, so a shade only ends its doubt.
    _, _, value = shade
    enough = SURE if nearest == "white" and value > OVER_EXPOSED else MAYBE_THAT_COLOUR
    is_as_taught = gaps[nearest] < SAME_SHADE and judgement.odds_of(nearest) > enough
    return untaught or (nearest if is_as_taught else None)


def _may_be(colour: Colour, judgement: Judgement, gaps: dict[Colour, float]) -> bool:
    """Red can have nearly the shade of orange. Over-exposed, yellow has the very shade of lime."""
    is_like_it = gaps.get(colour, ANOTHER_PLASTIC) < ANOTHER_PLASTIC
    return judgement.odds_of(colour) > (MAYBE_THAT_COLOUR if is_like_it else OVERRULING)


def _untaught_colour(judgement: Judgement, shade: Shade, field: Field) -> Colour | None:
    """On a black field, grey can pass for white. The mat's paper tells them apart."""
    thing, (_, _, value) = judgement.thing, shade
    colour = max(COLOURS, key=judgement.odds_of)
    enough = SURE if thing.is_surely(colour) else OVERRULING
    is_grey = colour == "white" and value < DARKEST_WHITE and field.pose_at(thing.place)
    return colour if judgement.odds_of(colour) > enough and not is_grey else None
