"""What the match network is told of each brick after a lesson, and what it should answer."""

from dataclasses import dataclass, replace

import numpy as np

from vision.detect.outputs import BRICKS
from vision.detect.search import search
from vision.field.choice import field_in
from vision.judge.match import Swatch, brick_signs, lesson_signs, swatch_of
from vision.judge.network import judged
from vision.reading import COLOURS, Colour, Floats
from vision.thresholds import LIKELY, SAME_PIECE
from vision.training.match.plastics import Plastic
from vision.training.match.trays import Shot
from vision.training.scenes.chance import Chance

FAMILIES = 4
"""Each lesson is taught so many times, with other bricks."""
OWN_COLOUR = 0.35
"""The odds that a family has an odd plastic for one colour."""


@dataclass(frozen=True)
class Seen:
    plastic: Plastic
    swatch: Swatch
    signs: list[float]


@dataclass(frozen=True)
class Case:
    evidence: Floats
    right: int
    """Which of `BRICKS`."""


def lessons_and_play(pairs: list[tuple[Shot, Shot]]) -> list[tuple[list[Seen], list[Seen]]]:
    """The last is a photo from the tablet, which is another camera and knows no marked tray."""
    (one, other), (third, fourth) = ([_seen_in(shot) for shot in pair] for pair in pairs)
    last = pairs[-1][-1]
    photo = _seen_in(replace(last, marked=None)) if last.marked else fourth
    return [(one, other), (other, one), (third, fourth), (fourth, third), (one, photo)]


def cases_in(chance: Chance, lesson: list[Seen], play: list[Seen]) -> list[Case]:
    cases = []
    for family in filter(None, (_any_family(chance, lesson) for _ in range(FAMILIES))):
        signs = lesson_signs({name: brick.swatch for name, brick in family.items()})
        for brick in play:
            if kind := _kind_of(brick.plastic, family):
                cases.append(Case(np.array(signs + brick.signs, np.float32), BRICKS.index(kind)))
    return cases


def _seen_in(shot: Shot) -> list[Seen]:
    field = field_in(shot.picture, shot.marked)
    if field.trouble():
        return []
    seen = []
    for judgement in judged(search(field).things, field):
        place = judgement.thing.place
        nearest = min(shot.bricks, key=place.gap)
        if place.gap(nearest) < SAME_PIECE * nearest.radius and judgement.odds_of(*BRICKS) > LIKELY:
            swatch, signs = swatch_of(judgement, field), brick_signs(judgement, field)
            seen.append(Seen(shot.bricks[nearest], swatch, signs))
    return seen


def _any_family(chance: Chance, lesson: list[Seen]) -> dict[Colour, Seen] | None:
    family: dict[Colour, Seen] = {}
    for name in COLOURS:
        bricks = [brick for brick in lesson if brick.plastic.usual == name]
        if chance.happens(OWN_COLOUR):
            odd = [brick for brick in lesson if brick.plastic.may_stand_for(name)]
            bricks = [brick for brick in odd if not _is_like_any(brick.plastic, family)] or bricks
        if not bricks:
            return None
        family[name] = chance.choice(bricks)
    return family


def _kind_of(plastic: Plastic, family: dict[Colour, Seen]) -> str | None:
    """The usual five always count. What is nearly a taught plastic has no right answer."""
    own = {brick.plastic: name for name, brick in family.items()}
    if name := plastic.usual or own.get(plastic):
        return name
    return None if _is_like_any(plastic, family) else "other colour"


def _is_like_any(plastic: Plastic, family: dict[Colour, Seen]) -> bool:
    return any(plastic.is_like(brick.plastic) for brick in family.values())
