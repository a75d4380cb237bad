"""Random bricks, dice, hands and clutter. Colours are linear blue, green and red."""

import colorsys

import numpy as np
from numpy.random import Generator

from vision.training import solids
from vision.training.solids import Solid, rotate, set_down, solid
from vision.tray import Floats

# Hue in degrees, saturation and value, each as a range. In the order of vision.reading.COLOURS.
Range = tuple[float, float]
OUR_SHADES: list[tuple[Range, Range, Range]] = [
    ((-8, 7), (0.82, 1), (0.6, 0.88)),
    ((106, 162), (0.52, 1), (0.4, 0.7)),
    ((41, 53), (0.72, 1), (0.88, 1)),
    ((206, 225), (0.75, 1), (0.55, 0.82)),
    ((20, 70), (0, 0.06), (0.9, 0.98)),
]
OTHER_SHADES: list[tuple[Range, Range, Range]] = [
    ((20, 32), (0.8, 1), (0.8, 1)),  # orange
    ((66, 85), (0.7, 1), (0.7, 0.92)),  # lime
    ((262, 330), (0.5, 0.95), (0.4, 0.8)),  # purple and magenta
    ((270, 345), (0.2, 0.55), (0.75, 1)),  # pink and lavender
    ((335, 352), (0.2, 0.45), (0.85, 1)),  # rose
    ((14, 32), (0.5, 0.85), (0.25, 0.55)),  # brown
    ((28, 45), (0.28, 0.5), (0.6, 0.88)),  # tan
    ((176, 194), (0.5, 1), (0.6, 0.9)),  # azure
    ((0, 360), (0, 0.1), (0.35, 0.66)),  # grey
    ((180, 240), (0, 0.4), (0.06, 0.2)),  # black
]
OTHER_CHANCES = (0.15, 0.07, 0.06, 0.05, 0.06, 0.12, 0.09, 0.05, 0.15, 0.2)
"""Highest for those that pass for one of ours, or for the field."""
BIG_SIZES = [(1, 3), (1, 4), (2, 2), (2, 2), (2, 3), (2, 4)]
ALL_SIZES = [(1, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 6), *BIG_SIZES]
UP = (0.0, 0.0, 1.0)


def shade(rng: Generator, hue: Range, saturation: Range, value: Range) -> Floats:
    hsv = rng.uniform(*hue) / 360 % 1, rng.uniform(*saturation), rng.uniform(*value)
    return np.asarray(np.power(colorsys.hsv_to_rgb(*hsv)[::-1], 2.2) + 0.003)


def any_colour(rng: Generator) -> Floats:
    return shade(rng, (0, 360), (0, 1), (0.1, 1))


def other_colour(rng: Generator) -> Floats:
    return shade(rng, *OTHER_SHADES[rng.choice(len(OTHER_SHADES), p=OTHER_CHANCES)])


def brick_colours(rng: Generator) -> list[Floats]:
    """One family's five colours, and one that is not ours."""
    return [*(shade(rng, *ranges) for ranges in OUR_SHADES), other_colour(rng)]


def brick(rng: Generator, style: int, colour: Floats, on_edge: float = 0.08) -> Solid:
    """A 1x1, any way up. Styles 0 to 3 are brick, round brick, plate and round plate."""
    is_round, is_plate = style % 2 == 1, style >= 2
    half = (3.9, 3.9, 1.6 if is_plate else 4.8)
    made = solid(solids.ROUND if is_round else solids.BRICK, solids.PIECE, half, colour)
    made["gloss"] = rng.uniform(0.4, 1.2)
    if is_round:
        made["rounding"] = rng.choice([0, 1.5])
        made["bore"] = 0 if is_plate else rng.choice([0, 1.6])
    chances = (0.51 - on_edge / 2, on_edge, 0.49 - on_edge / 2) if is_plate else (0.27, 0.48, 0.25)
    rotate(made, (1, 0, 0), rng.choice([0, 90, 180], p=chances))
    rotate(made, UP, rng.uniform(0, 360))
    set_down(made)
    return made


def big_brick(rng: Generator, sizes: list[tuple[int, int]]) -> Solid:
    studs = sizes[rng.integers(len(sizes))]
    half = (studs[0] * 4 - 0.1, studs[1] * 4 - 0.1, rng.choice([1.6, 4.8]))
    made = solid(solids.BRICK, solids.STRANGER, half, brick_colours(rng)[rng.integers(6)])
    made["gloss"] = rng.uniform(0.4, 1.2)
    rotate(made, (0, 1, 0), rng.choice([0, 0, 0, 90, 180]))
    rotate(made, UP, rng.uniform(0, 360))
    set_down(made)
    return made


def die_colours(rng: Generator) -> tuple[Floats, Floats]:
    """A body and pips that can be told apart."""
    dark, light = (
        shade(rng, (0, 360), (0, 0.5), (0.03, 0.25)),
        shade(rng, (30, 60), (0, 0.2), (0.8, 1)),
    )
    kind = rng.random()
    if kind < 0.35:
        ink = dark if rng.random() < 0.8 else shade(rng, (0, 360), (0.6, 1), (0.2, 0.7))
        return shade(rng, (30, 60), (0, 0.3), (0.78, 0.98)), ink
    if kind < 0.48:
        return dark, light
    body = shade(rng, (0, 360) if rng.random() < 0.7 else (-10, 55), (0.4, 1), (0.35, 1))
    if body @ (0.07, 0.72, 0.21) > rng.uniform(0.15, 0.55):
        return body, dark
    return body, light if rng.random() < 0.85 else shade(rng, (40, 55), (0.4, 0.8), (0.8, 1))


def die_style(rng: Generator, side: float, fancy: float) -> Solid:
    """A die to copy. `fancy` is the chance of each of marbling, an inlay, a glow and worn pips."""
    body, ink = die_colours(rng)
    half = side / 2
    made = solid(solids.DIE, solids.PIECE, (half,) * 3, body, half * rng.uniform(0.03, 0.36))
    made["ball"] = half * (2 if rng.random() < 0.55 else rng.uniform(1.3, 1.55))
    made["gloss"], made["dimple"] = rng.uniform(0.1, 1.2), rng.choice([0, 0.4, 0.8, 1.3, 2])
    made["spread"] = rng.uniform(0.36, 0.6 if made["ball"] > 1.4 * half else 0.49)
    made["six_spread"] = rng.choice([1, rng.uniform(0.8, 1)]), rng.choice([1, rng.uniform(1, 1.1)])
    made["ink"], made["pip_radius"] = ink, made["spread"] * rng.uniform(0.24, 0.48)
    if rng.random() < 0.25:
        made["pip_radius"][1] = rng.uniform(0.22, 0.42)
        if body.mean() > 0.4 and rng.random() < 0.8:
            made["ink"][[1, rng.choice([1, 4])]] = shade(rng, *OUR_SHADES[0])
    if rng.random() < fancy:
        made["marbling"] = rng.uniform(2, 30) / side
        made["vein"] = body * rng.uniform(0.3, 1) + any_colour(rng) * rng.uniform(0, 0.3)
    if rng.random() < fancy * 0.6:
        made["inlay"], made["inlay_radius"] = any_colour(rng) * 0.6, rng.uniform(0.78, 0.9)
        made["colour"] = made["ink"] = shade(rng, (30, 60), (0, 0.2), (0.85, 1))
        made["spread"] = rng.uniform(0.3, 0.42)
        made["pip_radius"] = made["spread"] * rng.uniform(0.36, 0.48)
    if rng.random() < fancy:
        made["glow"] = rng.uniform(0.1, 0.5)
    if rng.random() < fancy * 0.5:
        made["ink"] += (made["colour"] - made["ink"]) * rng.uniform(0.3, 0.7)
    return made


def die(rng: Generator, style: Solid) -> Solid:
    made = style.copy()
    low = rng.permutation([1, 2, 3])
    shown = [pips if rng.random() < 0.5 else 7 - pips for pips in low]
    made["faces"] = [face for pips in shown for face in (pips, 7 - pips)]
    made["value"] = made["faces"][4]
    rotate(made, UP, rng.uniform(0, 360))
    return made


def cock(rng: Generator, leaning: Solid, most: float = 45) -> None:
    axis = leaning["turn"][:, rng.integers(2)] + leaning["turn"][:, 0] * rng.normal(0, 0.2)
    degrees = rng.choice([-1, 1]) * rng.uniform(18, most)
    rotate(leaning, tuple(axis / np.linalg.norm(axis)), degrees)
    leaning["cocked"] = 1
    set_down(leaning)


def prop_up(rng: Generator, leaning: Solid) -> None:
    """Tip a brick as if one end lay on its neighbour."""
    heading = rng.uniform(0, 2 * np.pi)
    rotate(leaning, (np.cos(heading), np.sin(heading), 0), rng.uniform(15, 50))
    set_down(leaning)


def clutter(rng: Generator) -> Solid:
    """A coin, a pencil, a sweet, a rubber: something that is no piece."""
    kind = rng.integers(4)
    if kind == 0:
        return big_brick(rng, BIG_SIZES)
    radius = rng.uniform(6.5, 14)
    if kind == 1:
        made = solid(
            solids.DISC, solids.STRANGER, (radius, radius, rng.uniform(0.8, 4)), any_colour(rng)
        )
    else:
        half = (radius * rng.uniform(1, 3), rng.uniform(2, 10), rng.uniform(1, 6))
        made = solid(solids.BOX, solids.STRANGER, half, any_colour(rng), min(half) * rng.random())
    made["gloss"] = rng.random()
    rotate(made, UP, rng.uniform(0, 360))
    return made


def hand(rng: Generator, fingertips: Floats) -> list[Solid]:
    skin = shade(rng, (10, 32), (0.15, 0.7), (0.15, 0.98))
    heading, height, gloss = rng.uniform(0, 360), rng.uniform(10, 60), rng.uniform(0, 0.8)
    parts = [((-100.0, 0.0), (48.0, 42.0, 13.0), 0.0)]
    for finger in range(4):
        radius, splay = rng.uniform(6, 9.5), (finger - 1.5) * rng.uniform(0, 13)
        centre = (rng.uniform(-48, -28), (finger - 1.5) * 19 + splay * 0.6)
        parts.append((centre, (40.0, radius, radius), splay))
    made = []
    for (x, y), half, splay in parts:
        part = solid(solids.BOX, solids.STRANGER, half, skin, min(half))
        rotate(part, UP, heading)
        part["centre"] = part["turn"] @ (x, y, height) + (*fingertips, 0)
        part["gloss"] = gloss
        rotate(part, UP, splay)
        made.append(part)
    return made
