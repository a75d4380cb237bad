"""Lays a new pattern on the tables of rendered samples, under the shadows that they have."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn import functional

from vision.reading import Picture
from vision.training.render.records import Role
from vision.training.samples.labels import HAS_MAT, Samples
from vision.training.scenes.chance import Chance
from vision.training.scenes.scenes import SIDE
from vision.training.scenes.tables import textures

DRAWN, CLOTHS_A_TEXTURE, SHARE_COVERED = 250, 3, 0.45


class Tablecloths:
    """Tracing light is too slow to show the networks as many tables as they need."""

    def __init__(self, photos: Sequence[Path], seed: int) -> None:
        chance = Chance(seed)
        tables = textures(photos, DRAWN, seed)
        cloths = [_cloth(chance, table) for table in tables for _ in range(CLOTHS_A_TEXTURE)]
        self._cloths = torch.stack(cloths)

    def spread(self, samples: Samples) -> Samples:
        """In place. A photo has no roles to tell its table from its pieces, and stays as it is."""
        is_chosen = (torch.rand(len(samples)) < SHARE_COVERED) & (samples.poses[:, HAS_MAT] == 0)
        for which in is_chosen.nonzero()[:, 0]:
            colours, roles = samples.pictures[which].split(3)
            if roles.any():
                table = functional.avg_pool2d((roles == Role.SCENERY).float(), 3, 1, 1) ** 2
                side = roles.shape[-1]
                cloth = self._cloths[torch.randint(len(self._cloths), ()), :, :side, :side]
                colours.copy_((colours * (1 + table * (cloth - 1))).clamp(0, 255))
        return samples


def _cloth(chance: Chance, texture: Picture) -> torch.Tensor:
    """What to multiply a table by: a part of the texture, at any size, turn and contrast."""
    zoom = chance.scale(0.6, 4) * SIDE / len(texture)
    middle = [chance.uniform(0, len(texture)) for _ in "xy"]
    move = cv2.getRotationMatrix2D(middle, chance.uniform(0, 360), zoom)
    move[:, 2] += SIDE / 2 - np.array(middle)
    part = cv2.warpAffine(texture, move, (SIDE, SIDE), borderMode=cv2.BORDER_REFLECT) + 4.0
    cloth = (part / part.mean(axis=(0, 1))) ** chance.scale(0.7, 2.5)
    cloth = cloth / cloth.mean() * chance.uniform(0.7, 1.05)
    return torch.tensor(cloth.clip(0, 3), dtype=torch.float16).permute(2, 0, 1).contiguous()
