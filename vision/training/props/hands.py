"""Real hands, cut out of photos, that reach over samples. Rendered ones are too unlike them."""

from pathlib import Path

import cv2
import numpy as np
import torch

from vision.detect.outputs import OUTSIDE
from vision.reading import Floats, Picture
from vision.training.render.records import Role
from vision.training.samples.labels import AT, KIND, RADIUS, UNKNOWN, Samples
from vision.training.scenes.chance import Chance
from vision.training.scenes.scenes import SIDE

SHARE_REACHED_OVER, SHARE_ON_OWN_TABLE = 0.18, 0.15
"""Some keep their photo's own table, or the network would learn to look for a cut edge."""
SIZES = (28, 125)
"""In a sample's pixels, the side of a square with a hand's area.

Any larger, and the network sees only a stretch of skin, which it confuses with wood.
"""
PARTLY_HIDDEN, HIDDEN = 0.15, 0.7


class Hands:
    def __init__(self, photos: Path | None, seed: int) -> None:
        folders = sorted(photos.glob("hands/*/")) if photos else []
        self._sources = [sorted(folder.glob("*.png")) for folder in folders]
        self._chance = Chance(seed)

    def reach_over(self, samples: Samples) -> Samples:
        """In place."""
        for planes, pieces in zip(samples.pictures, samples.pieces, strict=True):
            if self._sources and self._chance.happens(SHARE_REACHED_OVER):
                path = self._chance.choice(self._chance.choice(self._sources))
                photo = np.asarray(cv2.imread(str(path), cv2.IMREAD_UNCHANGED), np.uint8)
                _lay(self._chance, _posed(self._chance, photo), planes, pieces)
        return samples


def _posed(chance: Chance, photo: Picture) -> Floats:
    """Red, green, blue and the hand's mask, from 0 to 1."""
    moments = cv2.moments(photo[..., 3], binaryImage=True)
    middle = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    zoom = chance.scale(*SIZES) / moments["m00"] ** 0.5
    move = cv2.getRotationMatrix2D(middle.tolist(), chance.uniform(0, 360), zoom)
    move[:, 2] += SIDE / 2 - middle + chance.heading()[:2] * chance.uniform(0, SIDE / 2)
    photo = np.asarray(cv2.cvtColor(photo, cv2.COLOR_BGRA2RGBA), np.uint8)
    posed = cv2.warpAffine(photo, move, (SIDE, SIDE), borderValue=(OUTSIDE, OUTSIDE, OUTSIDE, 0))
    return np.asarray(cv2.GaussianBlur(posed, (0, 0), chance.scale(0.4, 1.2)) / np.float32(255))


def _lay(chance: Chance, hand: Floats, planes: torch.Tensor, pieces: torch.Tensor) -> None:
    mask = hand[..., 3]
    if chance.happens(SHARE_ON_OWN_TABLE):
        table = hand[..., :3]
        planes[3], pieces[:, RADIUS] = Role.SCENERY, 0
    else:
        table = planes[:3].permute(1, 2, 0).numpy() / np.float32(255) * _shadow(chance, mask)
    picture = table + (_skin(chance, hand[..., :3]) - table) * mask[..., None]
    planes[:3] = torch.from_numpy(255 * picture.clip(0, 1)).permute(2, 0, 1)
    planes[3][torch.from_numpy(mask > 0.5)] = Role.HAND
    _hide(pieces, mask)


def _skin(chance: Chance, colours: Floats) -> Floats:
    """Paler or darker than it was, and under another lamp."""
    darker = colours ** chance.scale(0.75, 1.9)
    grey = darker.mean(axis=2, keepdims=True)
    tinted = (grey + (darker - grey) * chance.scale(0.6, 1.3)) * chance.factors(0.04)
    return np.asarray(tinted * chance.uniform(0.5, 1.2))


def _shadow(chance: Chance, mask: Floats) -> Floats:
    move = np.column_stack([np.eye(2), chance.heading()[:2] * chance.uniform(0, 20)])
    shade = cv2.blur(cv2.warpAffine(mask, move, (SIDE, SIDE)), (chance.randint(2, 20),) * 2)
    return np.asarray(1 - shade[..., None] * chance.uniform(0, 0.6))


def _hide(pieces: torch.Tensor, mask: Floats) -> None:
    for row in pieces.numpy():
        if row[RADIUS] > 0:
            side = 1 + round(row[RADIUS])
            covered = cv2.getRectSubPix(mask, (side, side), row[AT].tolist()).mean()
            row[KIND] = UNKNOWN if covered > PARTLY_HIDDEN else row[KIND]
            row[RADIUS] *= covered < HIDDEN
