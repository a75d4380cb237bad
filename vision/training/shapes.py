"""The shape and the colour of each kind of solid, compiled for the ray caster."""

import math
from typing import TypeVar

from numba import njit

from vision.training.solids import BOX, BRICK, DIE, DISC, STUD_HEIGHT, Solid
from vision.tray import Floats

Vector = tuple[float, float, float]
Function = TypeVar("Function")


def compiled(function: Function) -> Function:
    quick: Function = njit(fastmath=True, error_model="numpy")(function)
    return quick


@compiled
def along(start: Vector, way: Vector, far: float) -> Vector:
    return start[0] + way[0] * far, start[1] + way[1] * far, start[2] + way[2] * far


@compiled
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def unit(v: Vector) -> Vector:
    return along((0.0, 0.0, 0.0), v, 1 / math.sqrt(dot(v, v) + 1e-12))


@compiled
def vector(values: Floats) -> Vector:
    return values[0], values[1], values[2]


@compiled
def own_way(thing: Solid, v: Vector) -> Vector:
    t = thing.turn
    return (
        t[0, 0] * v[0] + t[1, 0] * v[1] + t[2, 0] * v[2],
        t[0, 1] * v[0] + t[1, 1] * v[1] + t[2, 1] * v[2],
        t[0, 2] * v[0] + t[1, 2] * v[1] + t[2, 2] * v[2],
    )


@compiled
def own_point(thing: Solid, p: Vector) -> Vector:
    return own_way(thing, along(p, vector(thing.centre), -1.0))


@compiled
def to_box(p: Vector, half: Vector, rounding: float) -> float:
    x = abs(p[0]) - half[0] + rounding
    y = abs(p[1]) - half[1] + rounding
    z = abs(p[2]) - half[2] + rounding
    outside = (max(x, 0.0), max(y, 0.0), max(z, 0.0))
    return math.sqrt(dot(outside, outside)) + min(max(x, y, z), 0.0) - rounding


@compiled
def to_cylinder(radial: float, z: float, radius: float, half_height: float) -> float:
    out, up = radial - radius + 0.2, abs(z) - half_height + 0.2
    return math.sqrt(max(out, 0.0) ** 2 + max(up, 0.0) ** 2) + min(max(out, up), 0.0) - 0.2


@compiled
def from_nearest_stud(place: float, half: float) -> float:
    studs = max(1, int(half / 4 + 0.5))
    nearest = min(max(math.floor(place / 8 + studs / 2), 0), studs - 1)
    return place - (nearest + 0.5 - studs / 2) * 8


@compiled
def distance(thing: Solid, p: Vector) -> float:
    """How far a point, in the solid's own axes, is from its surface."""
    half = vector(thing.half)
    if thing.shape == BOX:
        return to_box(p, half, thing.rounding)
    if thing.shape == DIE:
        return max(to_box(p, half, thing.rounding), math.sqrt(dot(p, p)) - float(thing.ball))
    x, y = from_nearest_stud(p[0], half[0]), from_nearest_stud(p[1], half[1])
    radial = math.sqrt(x * x + y * y)
    if thing.shape == DISC:
        return to_cylinder(math.hypot(p[0], p[1]), p[2], half[0], half[2])
    if thing.shape == BRICK:
        body = to_box(p, half, thing.rounding)
        hollow = max(abs(p[0]) - half[0] + 1.45, abs(p[1]) - half[1] + 1.45)
    else:
        foot = float(thing.rounding)
        body = to_cylinder(radial, p[2] - foot / 2, half[0], half[2] - foot / 2)
        body = min(body, to_cylinder(radial, p[2], 3.2, half[2]))
        hollow = radial - 2.4
    body = max(body, -max(hollow, p[2] - half[2] + 1.1))
    stud = to_cylinder(radial, p[2] - half[2] - 0.7, 2.4, STUD_HEIGHT - 0.7)
    if thing.bore > 0:
        stud = max(stud, thing.bore - radial)
    return min(body, stud)


@compiled
def normal_at(thing: Solid, p: Vector) -> Vector:
    here = distance(thing, p)
    return unit(
        (
            distance(thing, (p[0] + 0.02, p[1], p[2])) - here,
            distance(thing, (p[0], p[1] + 0.02, p[2])) - here,
            distance(thing, (p[0], p[1], p[2] + 0.02)) - here,
        )
    )


@compiled
def nearest_pip(thing: Solid, pips: int, u: float, v: float) -> tuple[float, float]:
    """The way from the nearest pip to a point of a face, in half sides."""
    best = (u, v) if pips % 2 else (9.0, 9.0)
    across, down = thing.spread, thing.spread
    if pips == 6:
        across, down = across * thing.six_spread[0], down * thing.six_spread[1]
    for column in (-1, 1):
        for row in (-1, 0, 1):
            if (pips >= 2 and row == column) or (pips >= 4 and row != 0) or pips == 6:
                way = (u - column * across, v - row * down)
                if way[0] ** 2 + way[1] ** 2 < best[0] ** 2 + best[1] ** 2:
                    best = way
    return best


@compiled
def die_surface(thing: Solid, p: Vector, normal: Vector) -> tuple[Vector, Vector, float]:
    """A die's colour and normal at a point, and how near that is to a pip of the top face."""
    axis = 0 if abs(p[0]) > max(abs(p[1]), abs(p[2])) else 1 if abs(p[1]) > abs(p[2]) else 2
    pips = thing.faces[2 * axis + (p[axis] < 0)]
    u, v = p[(axis + 1) % 3] / thing.half[0], p[(axis + 2) % 3] / thing.half[0]
    du, dv = nearest_pip(thing, pips, u, v)
    away = math.sqrt(du * du + dv * dv)
    on_top = axis == 2 and p[2] > 0
    nearness = math.exp(-((away / 0.2) ** 2)) if on_top else 0.0
    radius = thing.pip_radius[pips]
    if away < radius:
        dent = (0.0, du, dv) if axis == 0 else (dv, 0.0, du) if axis == 1 else (du, dv, 0.0)
        return vector(thing.ink[pips]), unit(along(normal, dent, -thing.dimple / radius)), nearness
    if u * u + v * v < thing.inlay_radius**2:
        return vector(thing.inlay), normal, nearness
    colour = vector(thing.colour)
    if thing.marbling > 0:
        x, y, z = along(vector(thing.centre), p, thing.marbling)
        swirl = math.sin(x + 2 * math.sin(y * 1.3 + z) + math.sin(2.7 * y + 2.1 * x))
        colour = along(colour, along(vector(thing.vein), colour, -1.0), 0.5 + 0.5 * swirl)
    return colour, normal, nearness


@compiled
def surface(thing: Solid, point: Vector) -> tuple[Vector, Vector, float]:
    p = own_point(thing, point)
    colour, normal, nearness = vector(thing.colour), normal_at(thing, p), 0.0
    if thing.shape == DIE:
        colour, normal, nearness = die_surface(thing, p, normal)
    elif thing.shape != BOX and max(abs(p[0]) - thing.half[0], abs(p[1]) - thing.half[1]) < -1.2:
        depth = p[2] + thing.half[2]
        if 0.2 < depth < 2 * thing.half[2] - 0.5 and thing.shape != DISC:
            colour = along((0.0, 0.0, 0.0), colour, 1 / (1 + 0.2 * depth))
    turn = thing.turn
    x, y, z = vector(turn[0]), vector(turn[1]), vector(turn[2])
    return colour, (dot(x, normal), dot(y, normal), dot(z, normal)), nearness
