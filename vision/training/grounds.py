"""What the pieces lie on: the mat's field, or any table, cloth or tray. Linear colour."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.mat import FIELD_SIDE
from vision.reading import Picture
from vision.training.pieces import any_colour, shade
from vision.tray import Floats


def noise(rng: Generator, side: int, across: float, down: float) -> Floats:
    """Smooth noise of about unit strength, whose grains are so many pixels across and down."""
    grains = rng.standard_normal((int(side / down) + 2, int(side / across) + 2), np.float32)
    return np.asarray(cv2.resize(grains, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)


def field(rng: Generator, side: int, to_ground: Floats) -> Floats:
    grey = rng.uniform(0.08, 0.6) ** 2.2 * rng.uniform(0.92, 1.08, 3)
    grain = noise(rng, side, 2, 2) * rng.uniform(0, 0.12) + noise(rng, side, 40, 40) * 0.03
    if rng.random() < 0.3:
        grain += noise(rng, side, rng.uniform(2, 12), 300) * rng.uniform(0, 0.08)
    ground = (1 + grain[..., None]) * grey
    for _ in range(rng.choice([0, 0, 6, 60])):
        x, y = rng.integers(side, size=2)
        ground[y : y + rng.integers(1, 4), x : x + rng.integers(1, 4)] = rng.uniform(0, 0.7)
    pixels = np.arange(side)
    ground[:, np.abs(to_ground[0, 0] * pixels + to_ground[0, 2]) > FIELD_SIDE / 2] = 0.85
    ground[np.abs(to_ground[1, 1] * pixels + to_ground[1, 2]) > FIELD_SIDE / 2] = 0.85
    return np.asarray(ground)


def pattern(rng: Generator, side: int) -> Floats:
    """Plain, grained, woven, speckled, squared, blotched or stitched, at about unit strength."""
    kind, period = rng.integers(9), 3 * 10 ** rng.random()
    y, x = np.mgrid[:side, :side].astype(np.float32) * np.float32(2 * np.pi / period)
    wobble = noise(rng, side, period * 2, period * 2) * rng.uniform(0, 1.2)
    if kind == 0:
        return noise(rng, side, 60, 60) * 0.2
    if kind == 1:
        return noise(rng, side, period / 2, 150) + noise(rng, side, 2, 20) * 0.5
    if kind == 2:
        weave = np.sin(x + wobble) * np.sin(y * rng.uniform(0.6, 1) + wobble.T)
        return np.asarray(1.5 * weave + noise(rng, side, period / 2, period / 2) * rng.random())
    if kind == 3:
        return noise(rng, side, period / 2, period / 2) + noise(rng, side, 2, 2) * rng.random()
    if kind == 4:
        return np.asarray(np.maximum(np.cos(x / 3), np.cos(y / 3)) > 0.96, np.float32) * -2
    if kind == 5:
        return np.asarray(np.tanh(4 * (noise(rng, side, period, period) - rng.uniform(0, 1.5))))
    if kind in (6, 7):
        stitches = np.cos(x * rng.uniform(0.5, 1) + wobble) + np.cos(y + wobble.T)
        stitches += noise(rng, side, period, period) * rng.uniform(0.1, 0.7)
        return np.asarray(np.tanh(3 * (stitches - rng.uniform(0, 1.2))) * rng.choice([-1.5, 1.5]))
    return sum((noise(rng, side, size, size) * 0.5 for size in (3, 8, 20, 60)), np.zeros_like(x))


def wood(rng: Generator, side: int) -> Floats:
    """Growth rings cut lengthwise, with pores along them."""
    across = np.arange(side, dtype=np.float32) / 10 ** rng.uniform(0.7, 1.9)
    rings = (across + noise(rng, side, side / 2, side) * rng.uniform(0.1, 1.2)) % 1
    grain = noise(rng, side, 1.5, 25) * rng.uniform(0, 0.3) - rings**3
    depth = rng.uniform(0.1, 0.8) * np.array([1.3, 1.1, 0.9])
    return np.asarray(
        shade(rng, (12, 40), (0.2, 0.8), (0.3, 0.9)) * np.exp(grain[..., None] * depth)
    )


def cloth(rng: Generator, side: int) -> Floats:
    if rng.random() < 0.15:
        return wood(rng, side)
    colours = [
        any_colour(rng),
        shade(rng, (10, 40), (0.3, 0.8), (0.3, 0.85)),
        shade(rng, (0, 360), (0, 0.15), (0.6, 0.98)),
        shade(rng, (0, 360), (0, 0.3), (0.1, 0.6)),
    ]
    strength = rng.choice([0.05, 0.2, 0.5, 1.0, 1.0]) * rng.uniform(0.7, 1.2)
    tint = rng.uniform(0.7, 1.3, 3) if rng.random() < 0.8 else rng.uniform(-1, 1, 3)
    grain = np.exp(pattern(rng, side)[..., None] * (strength * tint).astype(np.float32))
    return np.asarray(np.minimum(grain * colours[rng.integers(4)], 1))


def scribble(rng: Generator, ground: Picture) -> None:
    """Print, rivets, holes and seams, which a finder must not take for dice."""
    x, y, other_x, other_y = (int(n) for n in rng.integers(len(ground), size=4))
    colour = (1 + any_colour(rng) * rng.choice([25, 250])).tolist()
    kind, size = rng.integers(5), int(rng.integers(3, 24))
    if kind == 0:
        text = "".join(rng.choice(list("ABCDOPQRS0689aegoi.:%&"), 5))
        cv2.putText(
            ground, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size / 12, colour, 1 + size // 6
        )
    elif kind == 1:
        cv2.circle(ground, (x, y), size, colour, int(rng.choice([-1, -1, 3])))
    elif kind == 2:
        cv2.line(ground, (x, y), (other_x, other_y), colour, 1 + size // 5)
    elif kind == 3:
        step = size + int(rng.integers(2, 5))
        for left, top in np.ndindex(*rng.integers(1, 4, 2)):
            cv2.rectangle(ground, (x + left * step, y + top * step, size, size), colour, -1)
    else:
        for dx, dy in rng.integers(-40, 40, (rng.integers(2, 9), 2)):
            cv2.circle(ground, (x + int(dx), y + int(dy)), 2 + size // 4, colour, -1)


def table(rng: Generator, side: int) -> Floats:
    ground = cloth(rng, side)
    if rng.random() < 0.4:
        other = noise(rng, side, side * 2, side * 2) > rng.uniform(0, 1)
        ground[other] = cloth(rng, side)[other]
    # OpenCV prints text only on bytes.
    drawing = np.zeros((side, side, 3), np.uint8)
    for _ in range(rng.choice([0, 0, 3, 8])):
        scribble(rng, drawing)
    return np.where(drawing.any(axis=2, keepdims=True), drawing / 255, ground)
