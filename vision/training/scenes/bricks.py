"""Bricks of many shapes and colours, lying any way up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision.reading import Floats
from vision.training.render.records import Cut, Role, Shape
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import (
    CUBE,
    DRUM,
    Piece,
    X,
    Y,
    Z,
    drum,
    from_hex,
    joined,
    linear,
    material,
    solid,
)

PITCH, BRICK, PLATE, STUD = 8.0, 9.6, 3.2, 1.7
# LDraw's and Rebrickable's published values, and then the ends of the hues that photos show.
# A colour that is listed twice comes up twice as often.
PLASTICS = {
    "red": "B40000 C91A09 B40000 C91A09 B41423 C8281E",
    "green": "00852B 237841 58AB41 4B9F4A 00852B 237841 00804F",
    "yellow": "FAC80A F2CD37 FAC80A F2CD37 F0B41E E6AA19",
    "blue": "1E5AA8 0055BF 1E5AA8 0055BF 1446B4 2864C8",
    "white": "F4F4F4",
    "other colour": (
        "D67923 FE8A18 FE8A18 A5CA18 BBE90B D7BA8C E4CD9E E4CD9E 958A73 F6A9BB E4ADC8 FC97AC "
        "C870A0 D3359D 901F76 671F81 81007B 3F3691 A06EB9 CDA4DE 969696 A0A5A9 8A928D 646464 "
        "6C6E68 1B2A34 05131D 151515 202020 543324 582A12 5F3109 AA7D55 BB805A 91501C 68C3E2 "
        "36AEBF 9FC3E9 069D9F A0BCAC 77774E D3F2EA 70819A 720012 0A3463 F06E19 F06914 F06914 EB5F14"
    ),
}
LOOKALIKE_PLASTICS = "D67923 FE8A18 F06E19 F06914 EB5F14 F06914 A5CA18 BBE90B E4CD9E F6A9BB A0A5A9"
"""Common strays that are easily taken for one of the five: mostly orange."""
DARK_PLASTICS = "1B2A34 05131D 151515 202020 1B2A34 2A2A2A 3A3A3A 646464 582A12"


@dataclass(frozen=True)
class Mould:
    columns: int = 1
    rows: int = 1
    height: float = BRICK
    is_round: bool = False
    has_studs: bool = True
    cut: Cut = Cut.WHOLE
    taper: float = 0

    @property
    def is_large(self) -> bool:
        return self.columns > 1 or self.height > BRICK


def token_mould(chance: Chance) -> Mould:
    """One of the 1x1s that a family fills its cups with."""
    moulds = {
        Mould(): 50,
        Mould(height=PLATE): 14,
        Mould(is_round=True): 18,
        Mould(height=PLATE, is_round=True): 14,
        Mould(height=PLATE, has_studs=False): 1,
        Mould(height=PLATE, is_round=True, has_studs=False): 1,
        Mould(is_round=True, taper=1.7): 1,
        Mould(height=5.2, has_studs=False, cut=Cut.SLOPE): 1,
    }
    return chance.weighted(moulds)


def large_mould(chance: Chance) -> Mould:
    columns = chance.weighted({1: 0.5, 2: 8, 3: 4, 4: 5, 6: 2.5, 8: 1.5, 10: 0.5})
    if columns == 1:
        return Mould(height=BRICK * chance.choice((2, 2, 3)), is_round=chance.happens(0.3))
    height = chance.weighted({BRICK: 10, PLATE: 9, 2 * PLATE: 1, 2 * BRICK: 1})
    has_studs = height > 2 * PLATE or chance.happens(0.75)
    if columns in (2, 4) and chance.happens(0.12):
        return Mould(columns, columns, height, is_round=True, has_studs=has_studs)
    rows = min(columns, chance.weighted({1: 10, 2: 8, 3: 0.5, 4: 1.2}))
    cuts = {Cut.WHOLE: 12.0}
    if height > PLATE:
        cuts |= {Cut.SLOPE: 4, Cut.CURVE: 2, Cut.ARCH: 1, Cut.HOLES: 1.5}
    if rows > 1:
        cuts |= {Cut.CORNER: 1 if columns <= 3 else 0, Cut.WEDGE: 1.5}
    return Mould(columns, rows, height, has_studs=has_studs, cut=chance.weighted(cuts))


def brick(
    chance: Chance, colour: str, mould: Mould, has_fittings: bool = False, plastics: str = ""
) -> Piece:
    return _dropped(chance, _upright(chance, colour, mould, has_fittings, plastics), mould)


def tower(chance: Chance, colours: Sequence[str], mould: Mould) -> Piece:
    """Bricks that are pressed together. It may have fallen over."""
    # Floors of one colour are of the very same plastic.
    batch, twist = chance.random(), chance.happens(0.4) * (not mould.is_large)
    floors = [_upright(Chance(f"{batch} {colour}"), colour, mould) for colour in colours]
    floors[-1].turn(Z, twist * chance.angle())
    whole = joined(*(floor.move(Z * n * mould.height) for n, floor in enumerate(floors)))
    whole.floors = colours
    return _dropped(chance, whole, replace(mould, height=len(floors) * mould.height))


def floors_of(piece: Piece) -> list[Piece]:
    """Each piece of a tower, where it now lies. Any other piece is its own one floor."""
    if not piece.floors:
        return [piece]
    outlines = np.split(piece.outline, len(piece.floors))
    parts = zip(piece.solids, outlines, piece.floors, strict=True)
    return [Piece([body], outline, kind) for body, outline, kind in parts]


def _upright(
    chance: Chance, colour: str, mould: Mould, has_fittings: bool = False, plastics: str = ""
) -> Piece:
    plastic = from_hex(chance.choice((plastics or PLASTICS[colour]).split()))
    albedo = linear(plastic) * chance.factors(0.025 if colour == "white" else 0.07)
    skin = material(
        np.clip(albedo * chance.uniform(0.82, 1.03) + chance.uniform(0, 0.012), 0, 0.92),
        chance.uniform(0.08, 0.38),
        gloss=chance.uniform(0.6, 1.5),
        glow=chance.choice((0, chance.uniform(0, 0.14))),
        texture=chance.randrange(2),
        texture_span=chance.scale(10, 200),
        texture_strength=chance.choice((0, chance.uniform(0, 0.12))),
    )
    piece = _moulded(chance, mould, skin)
    if has_fittings:
        fittings = [_fitting(chance, piece, skin) for _ in range(chance.randint(1, 3))]
        piece = joined(piece, *fittings)
    piece.kind, piece.plastic, piece.is_large = colour, plastic, mould.is_large or has_fittings
    return piece


def _moulded(chance: Chance, mould: Mould, skin: np.void) -> Piece:
    half = np.array([mould.columns * PITCH - 0.2, mould.rows * PITCH - 0.2, mould.height]) / 2
    is_stud_open = chance.happens(0.6 if mould.is_round and mould.height > PLATE else 0.2)
    body = solid(
        Shape.BRICK,
        Role.PIECE,
        half,
        skin,
        rounding=chance.uniform(0.06, 0.35),
        is_round=mould.is_round,
        cut=mould.cut,
        taper=mould.taper,
        stud_height=STUD * mould.has_studs,
        bore=1.6 * is_stud_open,
    )
    outline: Floats = (DRUM if mould.is_round else CUBE) * half
    if mould.has_studs and not mould.is_large:
        outline = np.vstack([outline, DRUM[1::2] * (2.4, 2.4, half[2] + STUD)])
    elif mould.has_studs:
        outline = np.vstack([outline, Z * (half[2] + STUD)])
    return Piece([body], outline)


def _fitting(chance: Chance, piece: Piece, skin: np.void) -> Piece:
    """A bar, pin, clip or bracket, as special parts have."""
    if chance.happens(0.35):
        fitting = _moulded(chance, Mould(chance.randint(1, 2), height=PLATE), skin)
    else:
        radius = chance.uniform(1.5, 4)
        fitting = drum(Role.PIECE, radius, chance.uniform(3, 14), skin, max(0, radius - 1.6))
    fitting.turn(chance.choice((X, Y, Z)), math.pi / 2)
    side = chance.choice((X, -X, Y, -Y, Z))
    reach = (piece.outline @ side).max() + 0.6 * (fitting.outline @ side).max()
    return fitting.move(side * reach)


def _dropped(chance: Chance, piece: Piece, mould: Mould) -> Piece:
    on_side = 0.15 if mould.height < 2 * PLATE or mould.rows > 2 else 1.4
    rolls = {0: 1, math.pi: 0.7, math.pi / 2: on_side}
    if mould.height == PLATE and not mould.is_large:
        rolls[math.pi - 0.5] = 0.3
    piece.turn(Z, chance.choice((0, math.pi))).turn(X, chance.weighted(rolls))
    return piece.put_down()
