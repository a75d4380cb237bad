"""A small ray caster: marches rays through signed distances, with soft shadows and highlights."""

import numpy as np

from vision.training.shapes import (
    Vector,
    along,
    compiled,
    distance,
    dot,
    own_point,
    own_way,
    surface,
    unit,
    vector,
)
from vision.training.solids import STUD_HEIGHT, Solid, Solids
from vision.tray import Floats

MISS = 1e9


@compiled
def span(thing: Solid, start: Vector, way: Vector, margin: float) -> tuple[float, float]:
    """Where a ray enters and leaves the box around a solid."""
    near, far = 0.0, MISS
    for axis in range(3):
        half = thing.half[axis] + margin + (STUD_HEIGHT if axis == 2 else 0.0)
        pace = 1 / (way[axis] + 1e-9)
        one, other = (-half - start[axis]) * pace, (half - start[axis]) * pace
        near, far = max(near, min(one, other)), min(far, max(one, other))
    return near, far


@compiled
def hit(thing: Solid, start: Vector, way: Vector) -> float:
    start, way = own_point(thing, start), own_way(thing, way)
    gone, far = span(thing, start, way, 0.05)
    for _ in range(48):
        if gone > far:
            return MISS
        gap = distance(thing, along(start, way, gone))
        if gap < 0.03:
            break
        gone += gap
    return gone


@compiled
def unshadowed(things: Solids, start: Vector, to_lamp: Vector, softness: float) -> float:
    light = 1.0
    for index in range(len(things)):
        thing = things[index]
        offset = along(vector(thing.centre), start, -1.0)
        reach = thing.half[0] + thing.half[1] + thing.half[2] + 2
        if dot(offset, offset) - max(dot(offset, to_lamp), 0.0) ** 2 > reach * reach:
            continue
        origin, way = own_point(thing, start), own_way(thing, to_lamp)
        gone, far = span(thing, origin, way, 12 * softness)
        gone = max(gone, 0.4)
        while gone < far:
            gap = distance(thing, along(origin, way, gone))
            light = min(light, gap / (softness * gone))
            if light < 0.02:
                return 0.0
            gone += max(gap, 0.4)
    return light * light * (3 - 2 * light)


@compiled
def openness(things: Solids, point: Vector, normal: Vector) -> float:
    """Roughly how much of the sky a point sees."""
    sky = 1.0
    probe = along(point, normal, 3.0)
    for index in range(len(things)):
        thing = things[index]
        offset = along(vector(thing.centre), probe, -1.0)
        reach = thing.half[0] + thing.half[1] + thing.half[2] + 3
        if dot(offset, offset) < reach * reach:
            gap = distance(thing, own_point(thing, probe))
            sky *= 1 - 0.6 * min(max(1 - gap / 3, 0.0), 1.3)
    return sky


@compiled
def first_hit(things: Solids, eye: Vector, way: Vector, far: float) -> tuple[int, float]:
    first = -1
    for index in range(len(things)):
        thing = things[index]
        offset = along(vector(thing.centre), eye, -1.0)
        reach = dot(vector(thing.half), vector(thing.half)) * 1.3 + 6
        if dot(offset, offset) - dot(offset, way) ** 2 < reach:
            gone = hit(thing, eye, way)
            if gone < far:
                first, far = index, gone
    return first, far


@compiled
def cast(
    things: Solids, ground: Floats, to_ground: Floats, eye: Vector, lamps: Floats, sky: Floats
) -> tuple[Floats, Floats, Floats]:
    """Linear light, the index of the solid seen, and nearness to a top pip, for each pixel.

    `ground` is the ground's colour at each pixel, and `to_ground` takes a pixel to millimetres.
    A lamp is x, y, z, strength, softness of its shadows, and sharpness and strength of its gleam.
    """
    rows, columns = ground.shape[:2]
    light = np.zeros((rows, columns, 3), np.float32)
    seen = np.zeros((rows, columns), np.float32)
    pips = np.zeros((rows, columns), np.float32)
    for row in range(rows):
        for column in range(columns):
            x = to_ground[0, 0] * column + to_ground[0, 1] * row + to_ground[0, 2]
            y = to_ground[1, 0] * column + to_ground[1, 1] * row + to_ground[1, 2]
            way = unit(along((x, y, 0.0), eye, -1.0))
            index, far = first_hit(things, eye, way, -eye[2] / way[2])
            point = along(eye, way, far)
            colour = (ground[row, column, 0], ground[row, column, 1], ground[row, column, 2])
            normal, gloss, glow = (0.0, 0.0, 1.0), 0.0, 0.0
            if index >= 0:
                colour, normal, pips[row, column] = surface(things[index], point)
                gloss, glow = things[index].gloss, things[index].glow
            matte, gleam = lit(things, point, normal, way, lamps)
            open_sky = openness(things, point, normal) * (0.7 + 0.3 * normal[2])
            seen[row, column] = index
            for channel in range(3):
                falling = matte + glow + sky[channel] * open_sky
                light[row, column, channel] = colour[channel] * falling + gloss * (gleam + 0.01)
    return light, seen, pips


@compiled
def lit(
    things: Solids, point: Vector, normal: Vector, way: Vector, lamps: Floats
) -> tuple[float, float]:
    """The matte light and the gleam that the lamps put on a point."""
    matte, gleam = 0.0, 0.0
    for n in range(len(lamps)):
        to_lamp = unit(along((lamps[n, 0], lamps[n, 1], lamps[n, 2]), point, -1.0))
        facing = dot(normal, to_lamp)
        if facing > 0:
            share = lamps[n, 3] * unshadowed(
                things, along(point, normal, 0.25), to_lamp, lamps[n, 4]
            )
            matte += share * facing
            off_mirror = (1 - dot(normal, unit(along(to_lamp, way, -1.0)))) * lamps[n, 5]
            gleam += share * lamps[n, 6] / (1 + off_mirror * off_mirror) ** 2
    return matte, gleam
