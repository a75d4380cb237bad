"""A tiny network with two answers."""

import torch
from torch import nn

from vision.training.model.network import layer


class Blur(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(layer(3, 24, 2), layer(24, 24), layer(24, 48, 2), layer(48, 48))
        self.down16 = nn.Sequential(layer(48, 64, 2), layer(64, 64), layer(64, 64, 2))
        self.answer = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 2))

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        """In radii, how far a point is spread every way, and how far along one line besides."""
        centred = pictures - pictures.mean((2, 3), keepdim=True)
        levelled = centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 8)
        return 0.1 * self.answer(self.down16(self.down4(levelled)))
