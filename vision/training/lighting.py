"""Hangs random lamps over a scene, and casts their light."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.training import solids
from vision.training.raycast import cast, lit
from vision.training.solids import Solid
from vision.tray import Floats


def hang_lamps(rng: Generator, eye: Floats, middle: Floats, glare: float) -> Floats:
    """By the chance `glare`, one hangs where flat tops mirror it into the camera."""
    made = []
    if rng.random() < glare:
        mirrored = np.array([2 * middle[0] - eye[0], 2 * middle[1] - eye[1], eye[2]])
        place = mirrored + np.append(rng.normal(0, 35, 2), 0)
        made.append([*place, rng.uniform(0.3, 1), 0.2, rng.uniform(100, 400), rng.uniform(1, 6)])
    for _ in range(rng.choice([1, 1, 2])):
        made.append(_lamp(rng, degrees=64 * rng.random() ** 0.65, widest=-0.4))
    return np.array(made)


def hang_bare_bulb(rng: Generator) -> Floats:
    """It gives a brick a sharp shadow of about its own size."""
    return np.array([_lamp(rng, degrees=rng.uniform(28, 62), widest=-1.1)])


def _lamp(rng: Generator, degrees: float, widest: float) -> list[float]:
    """So many degrees from overhead. `widest` is the logarithm of its greatest width."""
    heading = rng.uniform(0, 2 * np.pi)
    way = np.array([np.cos(heading), np.sin(heading), 1 / np.tan(np.radians(degrees) + 0.01)])
    place = way / np.linalg.norm(way) * rng.uniform(400, 1200)
    sharpness = 10 ** rng.uniform(1.2, 2.7)
    gleam = rng.uniform(0.1, 1) * (sharpness / 100) ** 0.8
    return [*place, rng.uniform(0.2, 1), 10 ** rng.uniform(-1.9, widest), sharpness, gleam]


def glare_on(thing: Solid, eye: Floats, lamps: Floats) -> float:
    """The gleam that a flat top would have where this solid is, as a share of the light there."""
    way = (thing["centre"] - eye) / np.linalg.norm(thing["centre"] - eye)
    nothing = np.zeros(0, solids.SOLID)
    matte, gleam = lit(nothing, tuple(thing["centre"]), (0.0, 0.0, 1.0), tuple(way), lamps)
    return float(thing["gloss"] * gleam / matte)


def shine(
    rng: Generator,
    things: list[Solid],
    ground: Floats,
    to_ground: Floats,
    eye: Floats,
    lamps: Floats,
) -> tuple[Floats, Floats, Floats]:
    """What `cast` gives under a random sky, exposed so that open ground shows its own colour."""
    direct = float(lamps[:, 3] @ (lamps[:, 2] / np.linalg.norm(lamps[:, :3], axis=1)))
    sky = direct * 10 ** rng.uniform(-0.9, 0.55)
    sky = sky * np.exp(np.array([1, 0, -1]) * rng.normal(0.05, 0.17))
    records = np.array(things, solids.SOLID)
    light, seen, pips = cast(records, ground.astype(float), to_ground, tuple(eye), lamps, sky)
    return _with_bounce(rng, light / (direct + sky), seen, to_ground[0, 0]), seen, pips


def _with_bounce(rng: Generator, light: Floats, seen: Floats, pixel_side: float) -> Floats:
    """A red brick throws red on whatever is near, and most plainly into its own shadow."""
    thrown = np.minimum(light, 1).astype(np.float32) * (seen >= 0)[..., None]
    spread = cv2.GaussianBlur(thrown, (0, 0), rng.uniform(1.5, 3) / pixel_side)
    return np.asarray(light + spread * np.sqrt(light.clip(0, 1)) * rng.uniform(0, 0.35))
