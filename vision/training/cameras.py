"""Makes a clean rendering look as if some camera took it, under some lamp."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.reading import Picture
from vision.training.grounds import noise
from vision.tray import Floats

GRAIN = cv2.resize(np.random.default_rng(0).standard_normal((400, 400, 3), np.float32), (512, 512))


def photograph(rng: Generator, picture: Picture, on_mat: bool) -> Picture:
    """On the mat the reader has already balanced white, so colours stray far less."""
    picture = _dusty(rng, picture) if rng.random() < 0.3 else picture
    tinted = cv2.transform(picture.astype(np.float32) / 255, _colour_matrix(rng, on_mat))
    light = _uneven(rng, np.asarray(tinted, np.float32), deepest=0.45 if on_mat else 0.65)
    light = _lens(rng, light, widest=1.0 if on_mat else 1.2)
    if not on_mat and rng.random() < 0.25:
        light = _coarse(rng, light)
    top, left = rng.integers(len(GRAIN) - len(light), size=2)
    grain = GRAIN[top : top + len(light), left : left + len(light)]
    exposed = cv2.addWeighted(light, 255, grain, 12 * rng.random() ** 3, 0, dtype=cv2.CV_8U)
    curve = np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.1 if on_mat else 0.25))
    curve += rng.uniform(-0.02, 0.07) * -np.sin(2 * np.pi * curve)
    taken = cv2.LUT(exposed, (curve * 255).astype(np.uint8))
    if rng.random() < 0.4:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55 if on_mat else 35, 96))]
        return np.asarray(cv2.imdecode(cv2.imencode(".jpg", taken, quality)[1], cv2.IMREAD_COLOR))
    return np.asarray(taken, np.uint8)


def _dusty(rng: Generator, picture: Picture) -> Picture:
    """Dents, dust and glitter: smaller than any pip."""
    specks = picture.copy()
    for x, y, size, grey in rng.integers(
        (0, 0, 8, 0), (2048, 2048, 22, 256), (rng.integers(70), 4)
    ).tolist():
        cv2.circle(specks, (x, y), size, (grey,) * 3, cv2.FILLED, cv2.LINE_AA, shift=4)
    shown = rng.uniform(0.3, 0.8)
    return np.asarray(cv2.addWeighted(specks, shown, picture, 1 - shown, 0), np.uint8)


def _colour_matrix(rng: Generator, on_mat: bool) -> Floats:
    grey = np.tile((0.11, 0.59, 0.3), (3, 1))
    if on_mat:
        gains = rng.uniform(0.78, 1.18) * np.exp(rng.normal(0, 0.03, 3))
        return np.asarray(np.diag(gains) @ (grey + rng.uniform(0.8, 1.15) * (np.eye(3) - grey)))
    if rng.random() < 0.25:
        return np.tile(rng.dirichlet((2, 4, 3)), (3, 1)) * rng.uniform(0.55, 1.35)
    warmth = np.array([-1, 0, 0.6]) * rng.normal(0.08, 0.16)
    gains = rng.uniform(0.5, 1.3) * np.exp(warmth + rng.normal(0, 0.04, 3))
    mixed = np.eye(3)[rng.permutation(3)] if rng.random() < 0.3 else np.eye(3)
    return np.asarray(np.diag(gains) @ (grey + rng.uniform(0.5, 1.2) * (mixed - grey)))


def _uneven(rng: Generator, light: Floats, deepest: float) -> Floats:
    """Somebody's shadow, and the sheen of a lamp."""
    side = len(light)
    if rng.random() < 0.35:
        shadow = np.tanh(noise(rng, side, side, side) * 10 ** rng.uniform(0, 1.3)) / 2 + 0.5
        light = light * (1 - shadow * rng.uniform(0, deepest))[..., None]
    if rng.random() < 0.25:
        sheen = (0.5 + 0.3 * noise(rng, side, side, side)).clip(0, 1) * rng.uniform(0, 0.3)
        light = light + sheen[..., None] * (1 - light)
    return light


def _coarse(rng: Generator, light: Floats) -> Floats:
    """A small die, enlarged for its second look."""
    side = int(len(light) * rng.uniform(0.5, 0.8))
    return np.asarray(cv2.resize(cv2.resize(light, (side, side)), light.shape[:2]), np.float32)


def _lens(rng: Generator, light: Floats, widest: float) -> Floats:
    kind = rng.random()
    if kind < 0.5:
        across, down = rng.uniform(0.3, widest) * rng.uniform(0.8, 1.2, 2)
        return np.asarray(cv2.GaussianBlur(light, (5, 5), across, None, down), np.float32)
    if kind < 0.75:
        soft = np.asarray(cv2.GaussianBlur(light, (5, 5), 1.2), np.float32)
        return light + (light - soft) * rng.uniform(0.3, 1.3)
    return light
