"""What a camera does to the light of a scene: exposure, colour cast, blur, noise and JPEG."""

import kornia
import numpy as np
import torch
from torch.nn import functional

from vision.mat import PAPER_WHITE
from vision.reading import Picture

PAPER_ALBEDO = 0.85
LUMA = (0.25, 0.65, 0.1)


class Odds:
    """Random numbers, one for each picture of a batch."""

    def __init__(self, pictures: torch.Tensor) -> None:
        self._shape = (len(pictures), 1, 1, 1)

    def between(self, low: float, high: float) -> torch.Tensor:
        return low + (high - low) * torch.rand(self._shape)

    def normal(self, spread: float) -> torch.Tensor:
        return spread * torch.randn(self._shape)

    def happens(self, odds: float) -> torch.Tensor:
        return self.between(0, 1) < odds

    def tint(self, spread: float) -> torch.Tensor:
        return torch.cat([self.normal(spread) for _ in "rgb"], 1).exp()

    def cast(self, spread: float) -> torch.Tensor:
        """Mostly from blue to amber, as lamps differ."""
        warmth, tint = self.normal(spread), self.normal(0.25 * spread)
        return torch.cat([warmth, tint, -1.2 * warmth], 1).exp()


def luma(pictures: torch.Tensor) -> torch.Tensor:
    red, green, blue = pictures.split(1, 1)
    return LUMA[0] * red + LUMA[1] * green + LUMA[2] * blue


def hue_turned(pictures: torch.Tensor, turns: torch.Tensor) -> torch.Tensor:
    return pictures + (pictures.roll(1, 1) - pictures.roll(-1, 1)) * turns


def photograph(
    light: torch.Tensor, has_mat: torch.Tensor, frame: int = 0
) -> tuple[torch.Tensor, torch.Tensor]:
    """The pictures, from 0 to 1, and the colour that white paper has in each.

    With the same random numbers, another `frame` differs only in its noise.
    """
    odds = Odds(light)
    has_mat = has_mat.view(-1, 1, 1, 1)
    metered = (0.22 / luma(light).mean((2, 3), keepdim=True).clamp(0.01)) ** 0.65
    metered = metered.clamp(max=2) * odds.normal(0.38).exp()
    exposure = torch.where(has_mat, 0.85 * odds.normal(0.33).exp(), metered)
    exposure = exposure * torch.where(odds.happens(0.05), odds.between(0.15, 0.6), 1)
    warm_lamp = odds.happens(0.15) * odds.between(0.1, 0.45)
    cast = odds.cast(0.11) * torch.cat([warm_lamp, 0 * warm_lamp, -1.5 * warm_lamp], 1).exp()
    cast = cast * torch.where(odds.happens(0.06), odds.cast(0.35) * odds.tint(0.15), 1)
    gain = exposure * cast / luma(cast)
    veil = odds.happens(0.25) * odds.between(0, 0.17) ** 2
    sensed = _noisy(_blurred((light * _dark_corners(light) + veil) * gain), frame)
    contrast = torch.where(odds.happens(0.5), odds.between(-0.2, 0.7), 0)
    saturation = torch.where(odds.happens(0.5), odds.between(0.72, 1.3), 1)
    pictures = _compressed(_sharpened(toned(sensed, contrast, saturation).clamp(0, 1)))
    return pictures, toned(gain * PAPER_ALBEDO, contrast, saturation).clamp(0, 1)


def as_picture(planes: torch.Tensor) -> Picture:
    """From planes of red, green and blue, from 0 to 1."""
    return np.asarray((255 * planes).round().byte().flip(0).permute(1, 2, 0).numpy())


def worn(pictures: torch.Tensor) -> torch.Tensor:
    """Photos, from 0 to 1, as a worse camera would have taken them."""
    exposure = (0.15 + Odds(pictures).normal(0.35)).exp()
    light = _noisy(_blurred(exposure * kornia.color.rgb_to_linear_rgb(pictures)))
    return _compressed(_sharpened(kornia.color.linear_rgb_to_rgb(light.clamp(0, 1))))


def retaken(picture: Picture) -> Picture:
    """As a camera with another tone curve would have taken it.

    Many a webcam's is steep and vivid, so that yellow looks nearly orange, and orange nearly red.
    """
    planes = torch.tensor(picture).permute(2, 0, 1).flip(0)[None] / 255
    odds, usual = Odds(planes), planes.mean()
    vividness = 1 + odds.happens(0.6) * odds.between(0, 0.3)
    planes = torch.lerp(luma(planes), hue_turned(planes, odds.normal(0.025)), vividness)
    planes = planes.clamp(min=0) ** odds.between(0.85, 1.65)
    gain = usual / planes.mean() * odds.between(0.65, 1.05) * odds.cast(0.04)
    return as_picture((planes * gain).clamp(0, 1)[0])


def balanced(pictures: torch.Tensor, paper: torch.Tensor) -> torch.Tensor:
    """As the reader balances a picture of the mat, whose paper is not lit quite as its field is."""
    odds = Odds(pictures)
    measured = paper.clamp(0.05) * odds.normal(0.05).exp() * odds.cast(0.015)
    return (pictures * (PAPER_WHITE / 255) / measured).clamp(0, 1)


def _dark_corners(light: torch.Tensor) -> torch.Tensor:
    odds = Odds(light)
    y = torch.linspace(-1, 1, light.shape[2])[:, None] + odds.normal(0.3)
    x = torch.linspace(-1, 1, light.shape[3]) + odds.normal(0.3)
    return 1 / (1 + odds.between(0, 1) ** 6 * 0.7 * (x * x + y * y))


def _blurred(light: torch.Tensor) -> torch.Tensor:
    odds = Odds(light)
    spread = 0.3 + odds.between(0, 1) ** 3 * 1.3
    shake = torch.cat([spread * odds.normal(0.2).exp(), spread * odds.normal(0.2).exp()], 1)
    return kornia.filters.gaussian_blur2d(light.clamp(0, 6), 9, shake.view(-1, 2))


def _noisy(light: torch.Tensor, frame: int = 0) -> torch.Tensor:
    odds = Odds(light)
    grain = torch.randn_like(light[:, :1]) + torch.randn_like(light) * odds.between(0, 1)
    grain = grain.roll(frame, -1)
    return light + grain * (light + 0.01).sqrt() * odds.between(0, 1) ** 3 * 0.035


def toned(light: torch.Tensor, contrast: torch.Tensor, saturation: torch.Tensor) -> torch.Tensor:
    shown = kornia.color.linear_rgb_to_rgb(light.clamp(0, 1))
    shown = torch.lerp(shown, shown * shown * (3 - 2 * shown), contrast)
    return torch.lerp(luma(shown), shown, saturation)


def _sharpened(pictures: torch.Tensor) -> torch.Tensor:
    odds = Odds(pictures)
    soft = functional.avg_pool2d(pictures, 3, 1, 1, count_include_pad=False)
    return (pictures + (pictures - soft) * odds.happens(0.35) * odds.between(0, 1.5)).clamp(0, 1)


def _compressed(pictures: torch.Tensor) -> torch.Tensor:
    quality = 98 - Odds(pictures).between(0, 1).flatten() ** 2 * 55
    return kornia.enhance.jpeg_codec_differentiable(pictures, quality).clamp(0, 1)
