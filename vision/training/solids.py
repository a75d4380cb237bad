"""The things that lie in a generated scene, as records that the ray caster can read."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.tray import SQUARE, Floats

Solid = Any
"""One numpy record of SOLID."""
Solids = NDArray[Any]

BOX, DIE, BRICK, ROUND, DISC = range(5)
SCENERY, PIECE, STRANGER = range(3)
STUD_HEIGHT = 1.7
SOLID = np.dtype(
    [
        ("shape", "i8"),
        ("role", "i8"),
        ("value", "i8"),  # a die's pips, or the index of a brick's colour
        ("cocked", "i8"),
        ("centre", "f8", 3),
        ("half", "f8", 3),
        ("turn", "f8", (3, 3)),  # from the solid's own axes to the world's
        ("rounding", "f8"),
        ("ball", "f8"),  # a die's corners are cut off at this radius
        ("bore", "f8"),  # of a hollow stud
        ("colour", "f8", 3),
        ("vein", "f8", 3),  # the second colour of a marbled die
        ("marbling", "f8"),
        ("gloss", "f8"),
        ("glow", "f8"),  # light that passes through a clear die
        ("faces", "i8", 6),  # pips on +x, -x, +y, -y, +z, -z
        ("ink", "f8", (7, 3)),  # by number of pips
        ("pip_radius", "f8", 7),
        ("spread", "f8"),
        ("six_spread", "f8", 2),
        ("dimple", "f8"),
        ("inlay_radius", "f8"),  # a disc of another colour under the pips
        ("inlay", "f8", 3),
    ],
    align=True,
)


def solid(shape: int, role: int, half: Any, colour: Floats, rounding: float = 0.2) -> Solid:
    made = np.zeros(1, SOLID)[0]
    made["shape"], made["role"], made["half"], made["colour"] = shape, role, half, colour
    made["turn"], made["rounding"], made["centre"] = np.eye(3), rounding, (0, 0, half[2])
    return made


def rotate(thing: Solid, axis: tuple[float, float, float], degrees: float) -> None:
    rotation, _ = cv2.Rodrigues(np.array(axis, float) * np.radians(degrees))
    thing["turn"] = rotation @ thing["turn"]


def set_down(thing: Solid) -> None:
    """Lower a solid until it rests on the ground."""
    upward = thing["turn"][2]
    thing["centre"][2] = np.abs(upward) @ thing["half"]
    if thing["shape"] in (BRICK, ROUND) and upward[2] < -0.9:
        thing["centre"][2] += STUD_HEIGHT


def footprint(thing: Solid) -> Floats:
    """The outline that a solid covers on the ground, around its own centre."""
    if thing["shape"] in (ROUND, DISC):
        angles = np.arange(12) * np.pi / 6
        outline = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    else:
        outline = SQUARE
    points = [(*point, z) for point in outline * thing["half"][:2] for z in (-1, 1)]
    corners = np.array(points) * (1, 1, thing["half"][2])
    if thing["shape"] in (BRICK, ROUND):
        corners = np.vstack([corners, (0, 0, thing["half"][2] + STUD_HEIGHT)])
    flat = (corners @ thing["turn"].T)[:, :2].astype(np.float32)
    return np.asarray(cv2.convexHull(flat), np.float32).reshape(-1, 2)
