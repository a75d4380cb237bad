"""Photographs solids whole, as a camera over the mat or a tablet over some table would."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.mat import MARKER_CENTRES, MARKER_DICTIONARY, MARKER_SIDE
from vision.reading import Picture
from vision.training import grounds, pieces, solids
from vision.training.lighting import glare_on, hang_lamps, shine
from vision.training.solids import Solid
from vision.tray import Floats

WIDTH, HEIGHT = 1280, 960
DETAIL, HALF_WIDTH, HALF_HEIGHT = 4, 125, 100
"""The mat's pixels a millimetre, and its size in millimetres."""
TABLE_SIDE = 800
SLIGHT_GLARE = 0.06


def on_mat(rng: Generator, things: list[Solid], glare: bool) -> Picture:
    height = rng.uniform(240, 340)
    eye = np.array([*rng.uniform(-0.15, 0.15, 2) * height, height])
    to_ground = _centred(2 * HALF_WIDTH * DETAIL, 2 * HALF_HEIGHT * DETAIL, 1 / DETAIL)
    lamps = _lamps(rng, things, eye, glare)
    light, _, _ = shine(rng, things, _printed_mat(rng, to_ground), to_ground, eye, lamps)
    to_picture = _camera(rng, eye) @ np.vstack([to_ground, (0, 0, 1)])
    taken = _exposed(rng, light, warmth=rng.uniform(-0.15, 0.5))
    seen = cv2.warpPerspective(taken, to_picture, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
    return _through_a_lens(rng, np.asarray(seen, np.float32))


def on_table(rng: Generator, things: list[Solid], table: Floats, reach: float) -> Picture:
    """Everything within `reach` millimetres of the middle is in the picture."""
    eye = np.array([*rng.uniform(-0.2, 0.2, 2), 1]) * (150 + 2 * reach)
    to_ground = _centred(TABLE_SIDE, TABLE_SIDE, 2.3 * reach / TABLE_SIDE)
    lamps = _lamps(rng, things, eye, glare=False)
    light, _, _ = shine(rng, things, table, to_ground, eye, lamps)
    return _through_a_lens(rng, _exposed(rng, light, warmth=rng.uniform(-0.1, 0.3)))


def _centred(width: int, height: int, step: float) -> Floats:
    return np.array([(step, 0, step * (1 - width) / 2), (0, step, step * (1 - height) / 2)])


def _lamps(rng: Generator, things: list[Solid], eye: Floats, glare: bool) -> Floats:
    near = [thing for thing in things if thing["role"] != solids.SCENERY]
    while True:
        lamps = hang_lamps(rng, eye, np.zeros(2), glare=float(glare))
        if glare or all(glare_on(thing, eye, lamps) < SLIGHT_GLARE for thing in near):
            return lamps


def _printed_mat(rng: Generator, to_ground: Floats) -> Floats:
    ground = grounds.field(rng, 2 * HALF_WIDTH * DETAIL, to_ground)[: 2 * HALF_HEIGHT * DETAIL]
    side = int(MARKER_SIDE * DETAIL)
    for marker, centre in MARKER_CENTRES.items():
        x, y = (np.add(centre, (HALF_WIDTH, HALF_HEIGHT)) * DETAIL - side / 2).astype(int)
        drawn = cv2.aruco.generateImageMarker(MARKER_DICTIONARY, marker, side)
        ground[y : y + side, x : x + side] = np.where(drawn[..., None], 0.85, 0.03)
    return ground


def table_top(rng: Generator) -> Floats:
    """Wood, or paper or cloth from white to black."""
    if rng.random() < 0.35:
        return grounds.wood(rng, TABLE_SIDE)
    weave = np.exp(grounds.pattern(rng, TABLE_SIDE) * rng.choice([0.02, 0.08, 0.25]))
    return np.asarray(weave[..., None] * pieces.shade(rng, (0, 360), (0, 0.15), (0.15, 0.92)))


def _camera(rng: Generator, eye: Floats) -> Floats:
    """The homography from the mat to the picture of a camera that aims near its middle."""
    forward = np.append(rng.uniform(-10, 10, 2), 0) - eye
    forward /= np.linalg.norm(forward)
    roll = rng.normal(0, 0.06) + np.pi * rng.integers(2)
    down = np.cross((np.cos(roll), np.sin(roll), 0), forward)
    down /= np.linalg.norm(down)
    turn = np.array([np.cross(forward, down), down, forward])
    focal = eye[2] * rng.uniform(3.1, 4.4)
    lens = np.array([(focal, 0, WIDTH / 2), (0, focal, HEIGHT / 2), (0, 0, 1)])
    return np.asarray(lens @ np.column_stack([turn[:, 0], turn[:, 1], -turn @ eye]))


def _exposed(rng: Generator, light: Floats, warmth: float) -> Floats:
    """With the lamp's colour, the lens's dark corners, and sometimes a player's soft shadow."""
    y, x = np.ogrid[-1 : 1 : len(light) * 1j, -1 : 1 : light.shape[1] * 1j]
    falling = rng.uniform(0.5, 1.25) * (1 - rng.uniform(0, 0.2) * (x**2 + y**2))
    if rng.random() < 0.3:
        heading = rng.uniform(0, 2 * np.pi)
        beyond = x * np.cos(heading) + y * np.sin(heading) - rng.uniform(-0.3, 0.6)
        falling *= 1 - rng.uniform(0.1, 0.3) * (1 + np.tanh(beyond * rng.uniform(3, 15)))
    tinted = light * falling[..., None] * (1 - warmth, 1 - warmth / 2, 1)
    return np.asarray(tinted.clip(0, 1).astype(np.float32) ** (1 / 2.2) * 255)


def _through_a_lens(rng: Generator, picture: Floats) -> Picture:
    soft = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.4, 1.1))
    grain = rng.standard_normal(soft.shape, np.float32) * rng.uniform(1, 4)
    return np.asarray(np.clip(soft + grain, 0, 255), np.uint8)
