"""Scenes of the mat that are crowded with what its finder most often gets wrong."""

import numpy as np
from numpy.random import Generator

from vision.training import pieces
from vision.training.layout import Layout
from vision.training.scenes import Scene, drop_bricks, drop_dice, fill_field, mat_scene

BLACK = pieces.OTHER_SHADES[-1]
DRAB = (0, 360), (0, 0.25), (0.05, 0.65)
OTHER = len(pieces.OUR_SHADES)
PLATES = (2, 2, 2, 3)


def black_bricks_and_shadows(rng: Generator, layout: Layout) -> None:
    for _ in range(rng.choice([0, 0, 1, 2])):
        black = pieces.brick(rng, int(rng.integers(4)), pieces.shade(rng, *BLACK))
        black["value"] = OTHER
        layout.drop(black, touching=0)
    drop_bricks(rng, layout, int(rng.integers(3, 20)))


def heaps_of_plates(rng: Generator, layout: Layout) -> None:
    colours = pieces.brick_colours(rng)
    for index in rng.integers(OTHER, size=4):
        for number in range(rng.integers(2, 8)):
            plate = pieces.brick(rng, rng.choice(PLATES), colours[index], on_edge=0.3)
            plate["value"] = index
            layout.drop(plate, touching=0.85 if number else 0)


def dark_dice(rng: Generator, layout: Layout) -> None:
    for _ in range(rng.integers(5, 13)):
        die = pieces.die(rng, pieces.die_style(rng, rng.uniform(12, 19), fancy=0))
        if die["ink"][2].mean() > die["colour"].mean():
            die["colour"] *= rng.uniform(0.1, 1)
        if rng.random() < 0.4:
            pieces.cock(rng, die, most=28)
        layout.drop(die, touching=0.4)


def cocked_dice(rng: Generator, layout: Layout) -> None:
    drop_dice(rng, layout, int(rng.integers(7, 15)), cocked=0.35, fancy=0.05)


def drab_clutter(rng: Generator, layout: Layout) -> None:
    for _ in range(rng.choice([1, 1, 2])):
        thing = pieces.clutter(rng)
        thing["colour"] = pieces.shade(rng, *DRAB)
        layout.drop(thing, touching=0)
    fill_field(rng, layout)


FILLS = (black_bricks_and_shadows, heaps_of_plates, dark_dice, cocked_dice, drab_clutter)
CHANCES = (0.35, 0.1, 0.22, 0.11, 0.22)


def another_mat_scene(seed: int) -> Scene:
    """Every other one is tricky."""
    rng = np.random.default_rng(10**6 + seed)
    if seed % 2 == 0:
        return mat_scene(rng)
    fill = FILLS[rng.choice(len(FILLS), p=CHANCES)]
    return mat_scene(rng, fill, bare_bulb=fill is black_bricks_and_shadows)
