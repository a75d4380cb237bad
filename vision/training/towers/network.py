"""A small network that is shown a piece, and dots on the others that were counted."""

import torch
from torch import nn

from vision.detect.outputs import HINTS
from vision.training.model.network import Block, layer

PLANES = 4


class Towers(nn.Module):
    """Its parts are named for the sides of their cells."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(layer(PLANES, 16, 2), layer(16, 32, 2), layer(32, 32))
        self.hinted = nn.Sequential(nn.Linear(HINTS, 32), nn.ReLU(), nn.Linear(32, 32))
        self.down8 = nn.Sequential(layer(32, 56, 2), Block(56, 56), Block(56, 56))
        self.mask = nn.Sequential(nn.Conv2d(56, 16, 1), nn.PixelShuffle(4))
        self.down32 = nn.Sequential(layer(56, 80, 2), layer(80, 80), layer(80, 96, 2))
        self.answer = nn.Sequential(nn.Flatten(), nn.Linear(4 * 96, 2))

    def forward(self, pictures: torch.Tensor, hints: torch.Tensor) -> torch.Tensor:
        return self.answers_and_mask(pictures, hints)[0]

    def answers_and_mask(
        self, pictures: torch.Tensor, hints: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Only training asks for the mask of the pieces that have no dot. It speeds learning."""
        colours, dots = pictures[:, :3], pictures[:, 3:] / 255
        levelled = colours / (colours.mean((1, 2, 3), keepdim=True) + 20) - 0.8
        fine = self.down4(torch.cat([levelled, dots], 1))
        middle = self.down8(fine + self.hinted(hints)[..., None, None])
        return self.answer(self.down32(middle)), self.mask(middle)
