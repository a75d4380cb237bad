"""What may happen to the light of a square picture between the table and the camera."""

import random

import kornia
import torch
from torch import Tensor
from torch.nn import functional

from vision.training.samples.camera import Odds, luma


def camouflaged(light: Tensor, things: Tensor, table: Tensor) -> Tensor:
    """Now and then the things take the table's colour, as white bricks have on a white cloth."""
    odds, shades = Odds(light), luma(light)
    usual = (shades * things).sum((2, 3), keepdim=True) / (things.sum((2, 3), keepdim=True) + 1)
    colour = table.mean((2, 3), keepdim=True) * odds.normal(0.2).exp() * odds.tint(0.04)
    return torch.lerp(light, colour * shades / (usual + 0.005), things * odds.happens(0.3))


def smeared(light: Tensor, things: Tensor, table: Tensor) -> tuple[Tensor, Tensor]:
    """Dice tumble, and a camera shakes. Or else all that is soft would pass for shade."""
    size = random.randint(1, 5) * 2 + 1, random.randint(0, 2) * 2 + 1

    def smear(planes: Tensor) -> Tensor:
        return kornia.filters.box_blur(planes, size, separable=True)

    is_moving = Odds(light).happens(0.6)
    moving = (table + smear(light - table)).relu()
    return torch.where(is_moving, moving, smear(light)), (1.3 * smear(things)).clamp(max=1)


def defocused(light: Tensor, things: Tensor) -> tuple[Tensor, Tensor]:
    """Under a fingerprint on the lens, or at the far side of a tray that is seen from close by."""
    spread = random.uniform(1, 5)
    share = torch.sigmoid(3 * blotches(light, 3) + 2)

    def blur(planes: Tensor) -> Tensor:
        blurred = kornia.filters.gaussian_blur2d(planes, 21, (spread, spread))
        return torch.lerp(planes, blurred, share)

    return blur(light), torch.maximum(things, (1.3 * blur(things)).clamp(max=1))


def blotches(like: Tensor, across: int, planes: int = 1) -> Tensor:
    coarse = torch.randn(len(like), planes, across, across)
    smooth = functional.interpolate(coarse, like.shape[-1] // 4, mode="bicubic")
    return functional.interpolate(smooth, like.shape[-1], mode="bilinear")


def from_a_line(like: Tensor, angle: Tensor) -> Tensor:
    """Each pixel's distance from a line through the middle."""
    steps = torch.arange(like.shape[-1]) - like.shape[-1] / 2
    return steps * angle.cos() + steps[:, None] * angle.sin()


def grain(like: Tensor) -> Tensor:
    """A sensor's noise: fine in brightness, and blotchy in colour."""
    return torch.randn_like(like[:, :1]) + 0.6 * blotches(like, like.shape[-1] // 4, planes=3)


def in_other_light(light: Tensor) -> Tensor:
    """Somebody's shadow or a patch of sun, a pool of light, a reflection, or a lamp's bands."""
    odds = Odds(light)
    hardness, level = odds.between(0.5, 3.5).exp(), odds.normal(0.6)
    patch = torch.sigmoid(hardness * (blotches(light, 3) - level)) * odds.happens(0.2)
    shade = patch * (odds.between(-1, 0.6) + odds.cast(0.1).log())
    pool = blotches(light, 3) * odds.normal(0.08)
    rows = torch.arange(light.shape[-1])[:, None] * odds.between(-3.5, -0.5).exp()
    bands = (rows + odds.between(0, 7)).sin() * odds.happens(0.1) * odds.between(0, 0.25)
    reflection = blotches(light, 3).relu() ** 2 * odds.happens(0.15) * odds.between(0, 0.25)
    return light * (shade + pool + bands).exp() + reflection


def soft(light: Tensor) -> Tensor:
    padded = functional.pad(light, (1, 1, 1, 1), "replicate")
    rows = padded[..., 2:] + padded[..., 1:-1] + padded[..., :-2]
    return (rows[..., 2:, :] + rows[..., 1:-1, :] + rows[..., :-2, :]) / 9
