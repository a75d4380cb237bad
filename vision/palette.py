"""Learns a family's own five colours from one brick of each on the tray."""

from dataclasses import dataclass
from itertools import permutations

from vision.detect.outputs import BRICKS
from vision.detect.search import search
from vision.doubts import MESSAGES
from vision.field.choice import field_in
from vision.judge.answers import Judgement
from vision.judge.network import judged
from vision.marked.tray import MarkedTray
from vision.pictures import PictureError
from vision.pieces.colours import (
    COLOURLESS,
    HUES,
    Palette,
    Shade,
    difference,
    hue_gap,
    is_familys_own,
    shade_at,
    usual_name,
)
from vision.reading import COLOURS, Colour, Picture
from vision.thresholds import ANOTHER_PLASTIC, LIKELY, SURE

__all__ = ["Palette", "teach"]

FURTHEST_HUE = 77
"""How far a family's colour may be from the usual one.

Lime is 60 degrees from green, and 74 under a warm lamp with no mat.
"""


@dataclass(frozen=True)
class Sample:
    """A brick of the lesson, and the name that it may get."""

    name: Colour
    shade: Shade
    judgement: Judgement

    @property
    def odds(self) -> float:
        """That the judge gives this name untaught. Unlike the shade, they hold in glare."""
        return self.judgement.odds_of(self.name)

    @property
    def oddness(self) -> float:
        """Over 1 if nobody would call the brick by this name."""
        return (1 - self.odds) * _oddness(self.name, self.shade)

    @property
    def misleads(self) -> bool:
        """Glare has washed its colour out, or it is a white that the gloom has made grey."""
        is_grey = self.shade[1] < COLOURLESS and usual_name(self.shade) is None
        return _oddness(self.name, self.shade) > 1 or (is_grey and self.odds > LIKELY)

    def passes_for(self, other: "Sample") -> bool:
        """An unusual shade lets in all that is like it, unless the judge tells them apart."""
        is_alike = difference(self.shade, other.shade) < ANOTHER_PLASTIC
        is_told_apart = min(self.judgement.odds_of("other colour"), other.odds) > SURE
        return is_familys_own(self.name, self.shade) and is_alike and not is_told_apart


def teach(picture: Picture, marked: MarkedTray | None = None) -> Palette:
    """The shades of a red, a green, a yellow, a blue and a white brick, in any order.

    A shade that would mislead is left out, if its brick is known without it.
    """
    bricks = _without_shadows(_bricks(picture, marked))
    if len(bricks) != len(COLOURS):
        raise PictureError(
            f"I need 5 bricks and see {len(bricks)}: put one red, green, yellow, blue and white "
            "brick on the tray, apart from each other."
        )
    samples = min(map(_named, permutations(bricks)), key=lambda five: sum(s.oddness for s in five))
    for sample in samples:
        if sample.oddness > 1:
            raise PictureError(
                f"None of these looks {sample.name}: put one of each colour on the tray, "
                "and turn any that shines."
            )
    return _told_apart([sample for sample in samples if not sample.misleads])


def _bricks(picture: Picture, marked: MarkedTray | None) -> list[tuple[Judgement, Shade]]:
    field = field_in(picture, marked)
    if not (field.corners or marked):
        raise PictureError(MESSAGES["no_tray"])
    if trouble := field.trouble():
        raise PictureError(trouble.message)
    return [
        (judgement, shade_at(field, judgement.thing.place))
        for judgement in judged(search(field).things, field)
        if judgement.odds_of(*BRICKS) > LIKELY and field.standing(judgement.thing.place) == "on"
    ]


def _without_shadows(bricks: list[tuple[Judgement, Shade]]) -> list[tuple[Judgement, Shade]]:
    """If five are sure, what only half seems to be a sixth is a shadow."""
    sure = [(judgement, shade) for judgement, shade in bricks if judgement.odds_of(*BRICKS) > SURE]
    return sure if len(sure) == len(COLOURS) else bricks


def _named(bricks: tuple[tuple[Judgement, Shade], ...]) -> list[Sample]:
    return [
        Sample(name, shade, judgement)
        for name, (judgement, shade) in zip(COLOURS, bricks, strict=True)
    ]


def _told_apart(samples: list[Sample]) -> Palette:
    palette = {sample.name: sample.shade for sample in samples}
    for one, other in permutations(samples, 2):
        if not one.passes_for(other):
            continue
        if one.odds < SURE:
            raise PictureError(
                f"Your {one.name} and {other.name} look too alike: turn any that shines, "
                "or try another brick for one."
            )
        palette.pop(one.name, None)
    return palette


def _oddness(colour: Colour, shade: Shade) -> float:
    """Over 1 if nobody would call the shade by this name."""
    hue, saturation, _ = shade
    if colour == "white":
        return (saturation / (2 * COLOURLESS)) ** 2
    return (
        4 if saturation < COLOURLESS else (hue_gap(hue, sum(HUES[colour]) / 2) / FURTHEST_HUE) ** 2
    )
