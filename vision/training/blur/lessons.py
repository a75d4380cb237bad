"""Sharp rendered pieces, taken again by a camera that shakes or is out of focus."""

import math
from collections import deque
from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from vision.detect.outputs import BLUR_ACROSS, BLUR_SIDE, BRICKS, DICE, KINDS
from vision.reading import Floats, Picture
from vision.training.render.tracer import Tracer
from vision.training.samples.labels import CIRCLE, KIND
from vision.training.samples.rendered import calmed, labels_of
from vision.training.scenes.chance import Chance
from vision.training.scenes.scenes import SIDE, training_scene

RADIUS, KEPT_SIDE, REACH = 20, 80, 15
"""In pixels: of a piece, of the square that is kept round it, and of the widest smear."""
SHARP_ENOUGH = 15
"""The radius that a piece must have been rendered with."""
MOST_A_SCENE = 4
FRESH, KEPT = 16, 20_000
"""Making a lesson costs more than learning from it, so each is used several times."""
ALWAYS = 0.7
"""The spread in pixels that rendering and resizing leave."""


def sharp_pieces(chance: Chance, tracer: Tracer) -> list[Floats]:
    """Of one scene, in linear light."""
    scene = training_scene(chance, tracer.texture_count)
    light, roles = tracer.paint(np.array([scene.packed]), (SIDE, SIDE)).split(3, 1)
    picture = np.ascontiguousarray(calmed(light, roles)[0].flip(0).permute(1, 2, 0).clamp(0, 6))
    squares = []
    for row in labels_of(scene, tracer)[0].tolist():
        x, y, radius = row[CIRCLE]
        is_in_view = SHARP_ENOUGH < radius < min(x, y, SIDE - x, SIDE - y)
        if is_in_view and KINDS[round(row[KIND])] in (*BRICKS, *DICE):
            side = round(KEPT_SIDE * radius / RADIUS)
            squares.append(_resized(_square(picture, side, x, y), KEPT_SIDE))
    return squares[:MOST_A_SCENE]


class Lessons:
    def __init__(self, chance: Chance, pieces: list[Floats]) -> None:
        self._chance, self._pieces = chance, pieces
        self._kept = deque[tuple[Picture, Floats]](maxlen=KEPT)

    def next(self, size: int) -> tuple[torch.Tensor, torch.Tensor]:
        """Pictures, and the softness and the shake of each."""
        chance = self._chance
        self._kept.extend(_taken(chance, piece) for piece in chance.choices(self._pieces, k=FRESH))
        pictures, spreads = zip(*chance.choices(self._kept, k=size), strict=True)
        turned = np.array([np.rot90(picture, chance.randrange(4)) for picture in pictures])
        planes = torch.from_numpy(turned).flip(3).permute(0, 3, 1, 2)
        return planes.float(), torch.from_numpy(np.array(spreads)).float()


def _taken(chance: Chance, piece: Floats) -> tuple[Picture, Floats]:
    smear, radius = _smear(chance), RADIUS * chance.scale(0.87, 1.15)
    light = np.asarray(cv2.filter2D(piece, -1, smear), np.float32)
    x, y = (chance.gauss(KEPT_SIDE / 2, 2) for _ in "xy")
    pixels_a_radius = chance.choice((RADIUS, chance.scale(9, RADIUS)))
    square = _square(light, round(BLUR_ACROSS * radius), x, y)
    picture = _developed(chance, _resized(square, round(BLUR_ACROSS * pixels_a_radius)))
    return _resized(picture, BLUR_SIDE), _spreads_of(smear) / radius


def _smear(chance: Chance) -> Floats:
    """The image of a point."""
    smear = np.zeros((2 * REACH + 1,) * 2, np.float32)
    path = _shake(chance) * chance.happens(0.55)
    rows, columns = np.rint(REACH + path).astype(int).clip(0, 2 * REACH).T
    np.add.at(smear, (rows, columns), 1)
    softness = chance.choice((chance.uniform(0, 1), 6 * chance.random() ** 2))
    if chance.happens(0.5):
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(2 * softness) + 1,) * 2)
        smear = np.asarray(cv2.filter2D(smear, -1, disc.astype(np.float32)))
    else:
        smear = np.asarray(cv2.GaussianBlur(smear, (0, 0), 0.1 + softness))
    return np.asarray(smear / smear.sum())


def _shake(chance: Chance) -> Floats:
    """Where it lies from moment to moment. A jolt or a tremble lingers at both ends."""
    time = np.linspace(-1, 1, 200)
    along = np.tanh(chance.scale(0.5, 60) * (time + chance.gauss(0, 0.2)))
    along = along / np.ptp(along) * chance.scale(2.5, REACH + 3)
    across = along**2 / REACH * chance.gauss(0, 0.4)
    heading = chance.angle()
    cos, sin = math.cos(heading), math.sin(heading)
    path = np.column_stack([along, across]) @ np.array([(cos, sin), (-sin, cos)])
    return np.asarray(path - path.mean(axis=0))


def _spreads_of(smear: Floats) -> Floats:
    """As standard deviations."""
    points = np.indices(smear.shape).reshape(2, -1)
    least, most = np.linalg.eigvalsh(np.cov(points, aweights=smear.ravel().clip(0), bias=True))
    return np.sqrt([least + ALWAYS**2, most - least])


def _developed(chance: Chance, light: Floats) -> Picture:
    exposure = (0.22 / (light.mean() + 0.01)) ** 0.6 * chance.scale(0.35, 3)
    shown = (light * exposure * chance.factors(0.12)).clip(0, 1) ** chance.uniform(0.38, 0.7)
    grain = np.random.default_rng(chance.getrandbits(30)).normal(size=shown.shape)
    grain = cv2.GaussianBlur(grain, (0, 0), chance.uniform(0.2, 1))
    shown += 0.07 * chance.random() ** 3 * grain / grain.std()
    halo = shown - cv2.GaussianBlur(shown, (0, 0), chance.uniform(0.6, 1.6))
    shown += halo * chance.happens(0.4) * chance.uniform(0, 1.5)
    quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(45, 100)]
    _, jpeg = cv2.imencode(".jpg", (255 * shown.clip(0, 1)).astype(np.uint8), quality)
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))


def _square(light: Floats, side: int, x: float, y: float) -> Floats:
    return np.asarray(cv2.getRectSubPix(light, (side, side), (round(x), round(y))))


def _resized(square: NDArray[Any], side: int) -> NDArray[Any]:
    return np.asarray(cv2.resize(square, (side, side), interpolation=cv2.INTER_AREA))
