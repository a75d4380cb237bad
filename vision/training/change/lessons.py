"""A rendered pair as one camera would take it twice, with all that may change in between."""

import random
from collections import deque
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from vision.detect.outputs import CHANGE_CELL
from vision.training.change.effects import (
    blotches,
    camouflaged,
    defocused,
    grain,
    in_other_light,
    smeared,
    soft,
)
from vision.training.change.leaning_in import leant_over
from vision.training.samples.camera import Odds, luma, toned
from vision.training.scenes.scenes import SIDE as RENDERED_SIDE
from vision.training.scenes.tables import textures

SIDE, PATTERNS = 128, 200
FRESH, KEPT = 8, 8000
"""Making a lesson costs more than learning from it, so each is used several times."""
SMEARED, DEFOCUSED, LEANT_OVER = 0.1, 0.15, 0.2
SLIP = 1.6
"""The pixels by which the two may still differ, once the reader has lined them up."""


@dataclass(frozen=True)
class Lesson:
    pictures: Tensor
    is_new: Tensor


class Lessons:
    def __init__(self, pairs: list[Tensor], seed: int) -> None:
        self._pairs = pairs
        patterns = torch.from_numpy(textures([], PATTERNS, seed)).float().mean(-1)
        spread = patterns.std((1, 2), keepdim=True)
        self._patterns = (patterns - patterns.mean((1, 2), keepdim=True)) / (spread + 1)
        self._kept = deque[tuple[Tensor, Tensor]](maxlen=KEPT)

    def next(self, size: int) -> Lesson:
        self._kept.extend(zip(*self._fresh(), strict=True))
        pictures, is_new = map(torch.stack, zip(*random.choices(self._kept, k=size), strict=True))
        mirrored = random.choice(((), (2,), (3,), (2, 3)))
        pictures = pictures.flip(mirrored).contiguous(memory_format=torch.channels_last)
        return Lesson(pictures.float(), is_new.flip(mirrored))

    def _fresh(self) -> tuple[Tensor, Tensor]:
        now, before = _cut(random.choices(self._pairs, k=FRESH))
        (now, things), (before, old_things) = now.split(3, 1), before.split(3, 1)
        now, cloth = camouflaged(now, (things - old_things).relu(), before), self._cloths(now)
        now = now * (1 + (cloth - 1) * (1 - things))
        before = before * (1 + (cloth - 1) * (1 - old_things))
        is_new = (things - old_things).relu()
        if random.random() < SMEARED:
            now, is_new = smeared(now, is_new, before)
        elif random.random() < DEFOCUSED:
            now, is_new = defocused(now, is_new)
        if random.random() < LEANT_OVER:
            now, is_new = leant_over(now, is_new)
        pictures = _taken(in_other_light(now), in_other_light(_slipped(before)))
        return pictures.byte(), functional.avg_pool2d(is_new, CHANGE_CELL)

    def _cloths(self, like: Tensor) -> Tensor:
        """What to multiply the tables by: nothing, a grain, or a print in up to three colours."""
        odds, cloths = Odds(like), torch.ones_like(like)
        is_covered = odds.happens(0.55)
        for share in (1, 0.4):
            ink = (odds.normal(1.1).exp() * odds.tint(0.8)).clamp(0.03, 5)
            hardness, level = odds.between(0, 2.5).exp(), odds.normal(0.6)
            printed = torch.sigmoid(hardness * (self._pattern(len(like)) - level))
            cloths = cloths + (ink - cloths) * printed * is_covered * odds.happens(share)
        return cloths

    def _pattern(self, count: int) -> Tensor:
        chosen = self._patterns[torch.randint(PATTERNS, (count,)), None]
        return _square_of(chosen, round(SIDE * 4 ** random.uniform(-0.7, 0.6)))


def _cut(pairs: list[Tensor]) -> tuple[Tensor, Tensor]:
    """Any part, any way round. In a few, things have been taken away instead."""
    parts = []
    for pair in pairs:
        part = _square_of(pair, random.randint(SIDE, RENDERED_SIDE))
        part = part.rot90(random.randrange(4), (2, 3))
        parts.append(part.flip(0) if random.random() < 0.05 else part)
    now, before = torch.stack(parts, 1)
    return now, before


def _square_of(pictures: Tensor, side: int) -> Tensor:
    top, left = (random.randint(0, length - side) for length in pictures.shape[2:])
    part = pictures[..., top : top + side, left : left + side].float()
    return functional.interpolate(part, SIDE, mode="bilinear", antialias=True)


def _slipped(light: Tensor) -> Tensor:
    """A camera is nudged, and a cloth is pulled."""
    odds, line = Odds(light), torch.linspace(-1, 1, SIDE)
    slips = blotches(light, 2, planes=2) * odds.between(0, 1) ** 2 * SLIP * 2 / SIDE
    grid = torch.stack(torch.meshgrid(line, line, indexing="xy")) + slips
    return functional.grid_sample(light, grid.permute(0, 2, 3, 1), "bilinear", "border", True)


def _taken(now: Tensor, before: Tensor) -> Tensor:
    """Both in one stack, from 0 to 255."""
    odds = Odds(now)
    metered = (0.22 / luma(before).mean((2, 3), keepdim=True).clamp(0.01)) ** odds.between(0.3, 1)
    gain = metered * odds.normal(0.45).exp() * odds.cast(0.15) * odds.tint(0.05)
    contrast, saturation = odds.between(-0.2, 0.7), odds.between(0.7, 1.35)
    softness, noise = odds.between(0, 1) ** 2, odds.between(0, 1) ** 3 * 0.025
    pictures = []
    for light in (now, before):
        light = light * gain * odds.normal(0.08).exp() * odds.cast(0.03)
        light = torch.lerp(light, soft(light), softness + odds.normal(0.25))
        shown = toned(light, contrast, saturation)
        shown = shown + grain(shown) * noise * odds.between(0.3, 1)
        pictures.append((255 * shown).round().clamp(0, 255))
    return torch.cat(pictures, 1)
