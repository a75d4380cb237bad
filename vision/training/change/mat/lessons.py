"""A rendered mat as homes print, wear and light it, beside the reader's drawing of it bare."""

import random
from collections import deque

import torch
from torch import Tensor
from torch.nn import functional

from vision.detect.outputs import CHANGE_CELL
from vision.mat import PAPER_WHITE
from vision.training.change.effects import (
    blotches,
    from_a_line,
    grain,
    in_other_light,
    smeared,
    soft,
)
from vision.training.change.lessons import Lesson
from vision.training.change.mat.scenes import SIDE
from vision.training.samples.camera import PAPER_ALBEDO, Odds, balanced, toned

PART = 160
FRESH, KEPT = 2, 3000
"""Making a lesson costs more than learning from it, so each is used several times."""
SMEARED = 0.08


class Lessons:
    def __init__(self, mats: list[Tensor]) -> None:
        self._mats = mats
        self._kept = deque[tuple[Tensor, Tensor]](maxlen=KEPT)

    def next(self, size: int) -> Lesson:
        self._kept.extend(zip(*self._fresh(), strict=True))
        parts = [_part_of(*whole) for whole in random.choices(self._kept, k=size)]
        pictures, is_new = map(torch.stack, zip(*parts, strict=True))
        pictures = pictures.contiguous(memory_format=torch.channels_last)
        return Lesson(pictures.float(), functional.avg_pool2d(is_new / 255, CHANGE_CELL))

    def _fresh(self) -> tuple[Tensor, Tensor]:
        mats = torch.stack(random.choices(self._mats, k=FRESH)).float()
        light, things, field = mats.rot90(random.randrange(4), (2, 3)).split((3, 1, 1), 1)
        light = torch.lerp(light, _worn(light, field), field * (1 - things))
        if random.random() < SMEARED:
            light, things = smeared(light, things, _usual(light, field))
        now = _taken(_in_sun_and_shade(in_other_light(light)))
        bare = torch.where(_misplaced(field) > 0, _usual(now, field), PAPER_WHITE)
        return torch.cat([now, bare], 1).byte(), (255 * things).byte()


def _part_of(pictures: Tensor, is_new: Tensor) -> tuple[Tensor, Tensor]:
    top, left = (random.randint(0, SIDE - PART) for _ in "yx")
    part, mirrored = (..., slice(top, top + PART), slice(left, left + PART)), _any_mirror()
    return pictures[part].flip(mirrored), is_new[part].flip(mirrored)


def _any_mirror() -> tuple[int, ...]:
    return random.choice(((), (1,), (2,), (1, 2)))


def _misplaced(field: Tensor) -> Tensor:
    """As by two markers, or a sheet that curls."""
    slips = [round(random.gauss(0, 1.3)) for _ in "yx"]
    return field.roll(slips, (2, 3))


def _usual(planes: Tensor, field: Tensor) -> Tensor:
    """Each picture's median colour on its field."""
    on_it = torch.where(field > 0, planes, torch.nan)[..., ::4, ::4]
    return on_it.flatten(2).nanmedian(2).values[..., None, None]


def _worn(light: Tensor, field: Tensor) -> Tensor:
    """A tinted or mottled felt that may be cut a little small, a printer's bands, folds, lint."""
    odds = Odds(light)
    tint = odds.tint(0.35).log() * odds.happens(0.15)
    mottling = blotches(light, random.choice((6, 16, 48))) * odds.normal(0.2) * odds.happens(0.4)
    inside = -functional.max_pool2d(-field, 9, 1, 4).roll(random.randint(-3, 3), 2)
    rim = (1 - inside) * odds.normal(0.7) * odds.happens(0.08)
    lint = torch.bernoulli(odds.happens(0.2) * odds.between(0, 0.05) ** 2 * field)
    shade = tint + mottling + rim + _printers_bands(light) + _fold(light)
    return light * shade.exp() + lint * odds.between(0, 0.5)


def _printers_bands(like: Tensor) -> Tensor:
    """The window is turned to the field, so they run nearly along its rows."""
    odds = Odds(like)
    across = from_a_line(like, odds.normal(0.05) + torch.pi / 2 * odds.happens(0.5))
    waves = (across * odds.between(-4.2, -0.5).exp() + odds.between(0, 7)).sin()
    bands = torch.sigmoid(40 * (waves - odds.between(0, 1)))
    return bands * odds.happens(0.2) * odds.between(-0.2, 0.95)


def _fold(like: Tensor) -> Tensor:
    """The toner cracks along it, and its two sides catch the light differently."""
    odds = Odds(like)
    across = from_a_line(like, odds.between(0, 7)) + odds.normal(30)
    crack = (-((across / odds.between(0.5, 1.2)) ** 2)).exp() * odds.between(-0.5, 2)
    slope = across.sign() * (-across.abs() / odds.between(5, 60)).exp() * odds.normal(0.15)
    return (crack + slope) * odds.happens(0.15)


def _in_sun_and_shade(light: Tensor) -> Tensor:
    """A window's patch has straight sides, and a head's shadow the colour of the other lamp."""
    odds, angle = Odds(light), Odds(light).between(0, 7)
    depths = [
        odds.between(15, 120) - (from_a_line(light, angle + turn) + odds.normal(50)).abs()
        for turn in (0, odds.between(1, 2))
    ]
    rounded = 40 * (blotches(light, 3) - odds.normal(0.6))
    depth = torch.where(odds.happens(0.6), torch.minimum(*depths), rounded)
    patch = torch.sigmoid(depth / odds.between(0.1, 2).exp()) * odds.happens(0.25)
    strength = torch.where(odds.happens(0.5), odds.between(0.3, 2.5), odds.between(-1.6, -0.3))
    return light * (patch * (strength + odds.cast(0.3).log())).exp()


def _taken(light: Tensor) -> Tensor:
    """And balanced on its paper, from 0 to 255."""
    odds = Odds(light)
    gain = 0.85 * odds.normal(0.45).exp() * odds.cast(0.15)
    contrast, saturation = odds.between(-0.2, 0.7), odds.between(0.7, 1.35)
    veil = odds.happens(0.25) * odds.between(0, 0.17) ** 2
    light = torch.lerp(light, soft(light), odds.between(0, 1) ** 2 + odds.normal(0.2))
    shown = toned((light + veil) * gain, contrast, saturation)
    shown = shown + grain(shown) * odds.between(0, 1) ** 3 * 0.025
    return (255 * balanced(shown, toned(gain * PAPER_ALBEDO, contrast, saturation))).round()
