"""Dice of many makes, and a few with faces that no d6 has."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from vision.reading import Floats
from vision.training.render.records import NUMERAL, Role, Shape
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import (
    CUBE,
    Piece,
    X,
    Y,
    Z,
    from_hex,
    joined,
    linear,
    material,
    solid,
)

# Each octal digit is one row of a face's 3 by 3 grid.
MARKS = {
    1: (0o020,),
    2: (0o401, 0o104, 0o050, 0o202),
    3: (0o421, 0o124),
    4: (0o505,),
    5: (0o525,),
    6: (0o707,),
}
SEVEN_TO_NINE = (0o727, 0o757, 0o777)
NUMERALS = (0b1010000, 0b0110111, 0b1010111, 0b1011010, 0b1001111, 0b1101111)
RED, GOLD = np.array([0.55, 0.015, 0.015]), np.array([0.75, 0.55, 0.12])
BODIES = "C81E1E C81E1E 1E8C3C 1E46B4 F0C81E F07828 6E289B F096B4 28B4C8 8CD228 C89B5F 8C8C8C"


@dataclass(frozen=True)
class Make:
    half: float
    skin: np.void
    fields: dict[str, object]
    corner_reach: float


def make_of_dice(chance: Chance, textures: int, is_dark: bool = False) -> Make:
    half = chance.uniform(6, 9.5)
    body = np.full(3, chance.uniform(0.008, 0.04)) if is_dark else _body_colour(chance)
    ink = _ink(chance, body)
    is_fancy = chance.happens(0.2)
    skin = material(
        body,
        chance.uniform(0.08, 0.5),
        glow=chance.choice((0, chance.uniform(0, 0.15))),
        texture=chance.randrange(textures),
        texture_span=chance.scale(12, 120),
        texture_angle=chance.angle(),
        texture_strength=chance.uniform(0.3, 0.9) * is_fancy,
    )
    spread = half * chance.choice((chance.uniform(0.42, 0.6), chance.uniform(0.3, 0.6)))
    pip = min(half * chance.uniform(0.14, 0.29), 0.49 * spread)
    has_red_ace = body.min() > 0.3 and chance.happens(0.3)
    has_large_ace = chance.happens(0.7 if has_red_ace else 0.12)
    fields: dict[str, object] = {
        "rounding": half * chance.scale(0.05, 0.4),
        "ink": ink,
        "ace_ink": RED if has_red_ace else ink,
        "four_ink": RED if has_red_ace and chance.happens(0.5) else ink,
        "pip_radius": pip,
        "ace_radius": pip * (chance.uniform(1.3, 2.2) if has_large_ace else 1),
        "pip_spread": spread,
        "six_spread": spread * min(1, chance.uniform(0.66, 1.15)),
        "pip_depth": pip * chance.choice((0.02, chance.uniform(0.1, 0.55))),
        "clearness": chance.uniform(0.1, 0.45) * chance.happens(0.12),
    }
    return Make(half, skin, fields, half * chance.choice((1.74, chance.uniform(1.36, 1.6))))


def die(chance: Chance, make: Make, is_odd: bool = False) -> Piece:
    top = chance.randint(1, 6)
    front = chance.choice([pips for pips in MARKS if pips not in (top, 7 - top)])
    side = chance.choice([pips for pips in MARKS if pips not in (top, 7 - top, front, 7 - front)])
    faces = [chance.choice(MARKS[n]) for pips in (top, front, side) for n in (pips, 7 - pips)]
    if is_odd and chance.happens(0.25):
        faces = [NUMERAL | strokes for strokes in chance.sample(NUMERALS, 6)]
    elif is_odd:
        faces[0] = odd_marks(chance)
    half = np.full(3, make.half)
    body = solid(Shape.DIE, Role.PIECE, half, make.skin, faces=faces, **make.fields)
    body["corner_reach"] = make.corner_reach
    return Piece([body], CUBE * half, "odd face" if is_odd else str(top)).put_down()


def odd_marks(chance: Chance) -> int:
    legal = {0o555, *(marks for ways in MARKS.values() for marks in ways)}
    anything = chance.choice([marks for marks in range(0o1000) if marks not in legal])
    return chance.choice((*SEVEN_TO_NINE, anything, anything, 0))


def cocked(chance: Chance, flat: Piece) -> Piece:
    """Tipped up on one edge."""
    flat.turn(chance.choice((X, Y, -X, -Y)), math.radians(chance.uniform(18, 45)))
    flat.turn(chance.heading(), chance.choice((0, chance.gauss(0, 0.1))))
    flat.kind = "cocked"
    return flat.put_down().move(Z * 0.01)


def stacked(chance: Chance, dice: Sequence[Piece]) -> Piece:
    """Each stands on the one before it, squarely or askew."""
    for below, above in pairwise(dice):
        above.turn(Z, chance.choice((chance.gauss(0, 0.08), chance.angle())))
        aside = chance.heading() * below.radius * 0.45 * chance.random() ** 2
        above.move(aside + below.centre * (1, 1, 0) + Z * below.outline[:, 2].max())
    whole = joined(*dice)
    whole.floors = [str(each.kind) for each in dice]
    return whole


def _body_colour(chance: Chance) -> Floats:
    shade = chance.weighted({"white": 5, "ivory": 2, "black": 1.3, "bright": 6, "any": 1.5})
    colours = {
        "white": np.full(3, chance.uniform(0.7, 0.9)),
        "ivory": np.array([0.85, 0.76, chance.uniform(0.4, 0.68)]),
        "black": np.full(3, chance.uniform(0.008, 0.04)),
        "bright": linear(from_hex(chance.choice(BODIES.split()))) * chance.factors(0.25),
        "any": chance.colour(),
    }
    return np.asarray(np.clip(colours[shade], 0.005, 0.9))


def _ink(chance: Chance, body: Floats) -> Floats:
    white, black = np.full(3, chance.uniform(0.6, 0.9)), np.full(3, chance.uniform(0.005, 0.04))
    lightness = body @ (0.25, 0.65, 0.1)
    painted = chance.colour()
    if chance.happens(0.15) and not 0.5 < painted @ (0.25, 0.65, 0.1) / lightness < 2:
        return painted
    if lightness < 0.5 and chance.happens(0.12):
        return _faint_ink(chance, body)
    if lightness > 0.55:
        return chance.colour() * 0.4 if chance.happens(0.15) else black
    if lightness < 0.3 and chance.happens(0.2):
        return np.asarray(GOLD * chance.uniform(0.7, 1.1))
    return chance.choice((white, black)) if lightness > 0.15 else white


def _faint_ink(chance: Chance, body: Floats) -> Floats:
    """Thin or worn paint, through which the plastic shows."""
    paint = chance.choice((GOLD * 1.15, np.full(3, 0.85), np.full(3, 0.85)))
    return np.asarray(body + (np.maximum(paint, body) - body) * chance.uniform(0.4, 0.85))
