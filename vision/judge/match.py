"""Compares a brick with the five that the family taught, and revises the judge's colours."""

from typing import NotRequired, TypedDict

import numpy as np

from vision.detect import networks
from vision.detect.outputs import BRICKS
from vision.field.whole import Field
from vision.judge.answers import Judgement
from vision.judge.evidence import LEAST_ODDS
from vision.reading import COLOURS, Colour, Floats, Place
from vision.thresholds import LIKELY

LIFT = 12
"""Added to every level, so that noise in the dark does not pass for a colour."""


class Lamp(TypedDict):
    """With no mat, the taught white brick shows the colour of the light."""

    white: list[float]
    table: list[float]
    """The table's colour in that light, by which the light is known again."""


class Swatch(TypedDict):
    """How a brick looks. It is all that is kept of a taught one.

    Its levels of blue, green and red are with the mat's paper or the lesson's `lamp` made white,
    or else in the light in which the tray was marked.
    """

    mean: list[float]
    lit: list[float]
    odds: list[float]
    """Of each of `BRICKS`. Where the judge knew the taught brick, it should know its like."""
    lamp: NotRequired[Lamp]
    """Only the white one may have it."""


Palette = dict[Colour, Swatch]


def swatch_of(judgement: Judgement, field: Field) -> Swatch:
    place = judgement.thing.place
    mean = field.in_known_light(field.square_at(place, 1).mean(axis=(0, 1)))
    odds = judgement.odds[: len(BRICKS)] / judgement.odds_of(*BRICKS)
    return Swatch(mean=mean.tolist(), lit=lit_colour(place, field).tolist(), odds=odds.tolist())


def own_colours(palette: Palette) -> list[Colour]:
    """Those whose taught brick the judge did not know by that name, as when lime is green."""
    return [name for name in COLOURS if palette[name]["odds"][BRICKS.index(name)] < LIKELY]


def lit_colour(place: Place, field: Field) -> Floats:
    """Of the better lit half of a brick's middle."""
    pixels = field.square_at(place, 0.8).reshape(-1, 3)
    brightness = pixels.max(axis=1)
    return field.in_known_light(np.median(pixels[brightness >= np.median(brightness)], axis=0))


def as_taught(judgement: Judgement, field: Field, palette: Palette) -> Judgement:
    """Its odds of being a brick stay as they are."""
    evidence = np.array([[*lesson_signs(palette), *brick_signs(judgement, field)]], np.float32)
    ((shares,),) = networks.shipped("match").run(None, {"evidence": evidence})
    odds = judgement.odds.copy()
    odds[: len(BRICKS)] = shares * judgement.odds_of(*BRICKS)
    return Judgement(judgement.thing, odds)


def lesson_signs(palette: Palette) -> list[float]:
    return [sign for colour in COLOURS for sign in _signs(palette[colour])]


def brick_signs(judgement: Judgement, field: Field) -> list[float]:
    """A photo with no tray is from another camera than the lesson was, in an unknown light."""
    thing = judgement.thing
    return [
        *_signs(swatch_of(judgement, field)),
        *np.log(thing.odds[: len(BRICKS)] + LEAST_ODDS),
        bool(field.corners),
        bool(field.pose_at(thing.place)),
    ]


def _signs(swatch: Swatch) -> list[float]:
    log_odds = np.log(np.add(swatch["odds"], LEAST_ODDS))
    return [*log_odds, *_opposed(swatch["mean"]), *_opposed(swatch["lit"])]


def _opposed(colour: list[float]) -> list[float]:
    blue, green, red = np.log(np.add(colour, LIFT))
    return [(blue + green + red) / 3, red - green, blue - green]
