"""The scenes that the networks train on: the mat from any side, and any table at any distance."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from vision.mat import FIELD_SIDE
from vision.reading import COLOURS, Floats
from vision.training.scenes import clutter
from vision.training.scenes.bricks import (
    DARK_PLASTICS,
    LOOKALIKE_PLASTICS,
    PLASTICS,
    Mould,
    brick,
    large_mould,
    token_mould,
)
from vision.training.scenes.chance import Chance
from vision.training.scenes.dice import cocked, die, make_of_dice
from vision.training.scenes.layout import Layout
from vision.training.scenes.pieces import Piece, X, Z
from vision.training.scenes.studio import Camera, Scene, aimed, staged

SIDE = 256
SHARE_OF_TRICKY = 0.15


def training_scene(chance: Chance, textures: int) -> Scene:
    if chance.happens(SHARE_OF_TRICKY):
        return _on_the_mat(chance, textures, _tricky(chance, textures))
    if chance.happens(0.25):
        source = _dice(chance, textures, 0.1) if chance.happens(0.45) else _tokens(chance)
        return _on_the_mat(chance, textures, source)
    return on_a_table(chance, textures)


def _on_the_mat(chance: Chance, textures: int, source: Iterator[Piece]) -> Scene:
    print_scale = chance.choice((1, chance.uniform(0.86, 1)))
    edge, scale = print_scale * FIELD_SIDE / 2, chance.scale(1.9, 4.4)
    reach = max(10, 100 - SIDE / scale / 2)
    at = np.array([chance.uniform(-reach, reach), chance.uniform(-reach, reach), 0])
    camera = _camera(chance, at, chance.uniform(170, 480), scale)
    has_wall = chance.happens(0.4)
    extras = [clutter.mat_wall(chance, textures, print_scale)] if has_wall else []

    def allows(footprint: Floats) -> bool:
        out = np.abs(footprint).max(axis=2)
        return not has_wall or bool(out.max() < edge or out.min() > edge + 10)

    layout = Layout(chance, lambda: camera.spot(chance, 0.1), allows)
    _scatter(chance, layout, source, round(chance.scale(2, 16)), textures)
    if chance.happens(0.06):
        cover = clutter.cover(chance, textures).turn(Z, chance.angle())
        extras.append(cover.move(np.clip(camera.spot(chance), -60, 60)))
    extras += _passing_clutter(chance, camera, hand_odds=0.16)
    return staged(chance, camera, [*extras, *layout.pieces], textures, print_scale)


def on_a_table(chance: Chance, textures: int, subject: str | None = None) -> Scene:
    subject = subject or chance.weighted({"dice": 40, "tokens": 25, "any bricks": 30, "twins": 18})
    sources = {
        "dice": _dice(chance, textures, 0.012),
        "tokens": _tokens(chance),
        "any bricks": _any_bricks(chance),
        "twins": _twins(chance),
        "lookalikes": _lookalikes(chance),
    }
    first = next(sources[subject])
    radius = chance.weighted(
        {chance.scale(7, 15): 1.2, chance.scale(15, 42): 7.5, chance.scale(42, 110): 1.8}
    )
    scale = radius / (0.85 * first.radius)
    span = SIDE / scale
    camera = _camera(chance, np.zeros(3), max(span * 1.3, chance.scale(90, 600)), scale)
    margin = min(0.45, radius / SIDE * chance.uniform(0.6, 1.6))
    layout = Layout(chance, lambda: camera.spot(chance, margin), lambda _: True)
    if not chance.happens(0.04):
        layout.add(first, 0)
        if subject == "twins":
            layout.add(next(sources[subject]), 1)
        room = min(16, max(1, 0.13 * (SIDE / radius) ** 2))
        _scatter(chance, layout, sources[subject], round(chance.scale(0.9, room)), textures)
    extras = _passing_clutter(chance, camera, hand_odds=0.04 * (radius < 70))
    for _ in range(chance.weighted({0: 6, 1: 3, 2: 1.5})):
        extras.append(_boundary_beside(chance, layout.pieces, textures, span))
    return staged(chance, camera, [*extras, *layout.pieces], textures, None)


def _camera(chance: Chance, at: Floats, distance: float, scale: float) -> Camera:
    slant = chance.weighted({chance.uniform(0, 28): 1, chance.uniform(20, 66): 1})
    to_eye = chance.overhead(slant)
    if slant < 28 and chance.happens(0.7):
        forward = -chance.overhead(chance.uniform(0, 12))
    else:
        forward = chance.heading() * chance.uniform(0, 0.3) - to_eye
    roll = chance.angle() if slant < 20 else chance.gauss(0, 0.12)
    return aimed(at + to_eye * distance, at, forward, roll, scale, (SIDE, SIDE))


def _scatter(
    chance: Chance, layout: Layout, source: Iterator[Piece], count: int, textures: int
) -> None:
    crowding = chance.choice((0, 0.3, 0.6, 0.85))
    for piece in islice(source, count):
        layout.add(piece, 1 if piece.kind == "cocked" else crowding)
    if count and chance.happens(0.12):
        layout.add(clutter.thing(chance, textures), crowding)
    if count and chance.happens(0.15):
        other = chance.choice((_dice(chance, textures, 0), _tokens(chance)))
        for piece in islice(other, chance.randint(1, 3)):
            layout.add(piece, crowding)


def _tokens(chance: Chance) -> Iterator[Piece]:
    mould, is_mixed = token_mould(chance), chance.happens(0.2)
    colours = chance.choice((("red", "red", "green"), COLOURS, COLOURS, chance.sample(COLOURS, 1)))
    strays = chance.choice((0.04, 0.04, 0.4))
    while True:
        colour = "other colour" if chance.happens(strays) else chance.choice(colours)
        if chance.happens(0.025):
            yield brick(chance, colour, large_mould(chance))
        else:
            yield brick(chance, colour, token_mould(chance) if is_mixed else mould)


def _tricky(chance: Chance, textures: int) -> Iterator[Piece]:
    """What is easily taken for a shadow, or for a die that lies flat."""
    mould, has_dice = token_mould(chance), chance.happens(0.35)
    while True:
        if has_dice:
            one = die(chance, make_of_dice(chance, textures, is_dark=chance.happens(0.5)))
            yield cocked(chance, one) if chance.happens(0.35) else one
        elif chance.happens(0.3):
            yield brick(chance, "other colour", mould, plastics=DARK_PLASTICS)
        elif chance.happens(0.1):
            yield clutter.thing(chance, textures, is_dark=True)
        else:
            yield brick(chance, chance.choice((*COLOURS, "white", "green")), mould)


def _any_bricks(chance: Chance) -> Iterator[Piece]:
    colours = chance.choice((COLOURS, (*COLOURS, "white", "white"), chance.choices(COLOURS, k=2)))
    while True:
        colour = "other colour" if chance.happens(0.2) else chance.choice(colours)
        mould = token_mould(chance) if chance.happens(0.2) else large_mould(chance)
        yield brick(chance, colour, mould, has_fittings=chance.happens(0.2))


def _twins(chance: Chance) -> Iterator[Piece]:
    """Plain bricks of one plastic, which pass for one piece when they touch."""
    colour = chance.choice(COLOURS)
    plastic = chance.choice(PLASTICS[colour].split())
    while True:
        columns = chance.choice((1, 2, 2, 3, 4, 4))
        mould = Mould(columns, chance.randint(1, min(columns, 2)))
        yield brick(chance, colour, mould, plastics=plastic)


def _lookalikes(chance: Chance) -> Iterator[Piece]:
    any_mould = chance.choice((token_mould, large_mould))
    while True:
        if chance.happens(0.3):
            yield brick(chance, "other colour", any_mould(chance), plastics=LOOKALIKE_PLASTICS)
        else:
            yield brick(chance, chance.choice((*COLOURS, "red", "yellow")), any_mould(chance))


def _dice(chance: Chance, textures: int, cocked_odds: float) -> Iterator[Piece]:
    make, is_mixed = make_of_dice(chance, textures), chance.happens(0.45)
    while True:
        if chance.happens(cocked_odds):
            yield die(chance, make)
            yield cocked(chance, die(chance, make))
        yield die(chance, make, is_odd=chance.happens(0.04))
        if is_mixed:
            make = make_of_dice(chance, textures)


def _passing_clutter(chance: Chance, camera: Camera, hand_odds: float) -> list[Piece]:
    specks = chance.weighted({0: 3, chance.randint(1, 5): 1})
    extras = [
        clutter.speck(chance, chance.scale(0.1, 0.7)).move(camera.spot(chance))
        for _ in range(specks)
    ]
    if chance.happens(hand_odds):
        extras.append(clutter.hand(chance).turn(Z, chance.angle()).move(camera.spot(chance)))
    return extras


def _boundary_beside(chance: Chance, pieces: list[Piece], textures: int, span: float) -> Piece:
    boundary, angle = clutter.boundary(chance, textures, span), chance.angle()
    way = np.array([math.cos(angle), math.sin(angle), 0])
    out = span * chance.uniform(-0.2, 0.5)
    if boundary.outline[:, 2].max() > 1:
        out = max([0.2 * span, *((piece.outline @ way).max() for piece in pieces)])
    return boundary.move(X * out).turn(Z, angle)
