"""A small U that is given two pictures."""

import torch
from torch import nn
from torch.nn import functional

from vision.detect.outputs import CELL, CHANGE_CELL
from vision.training.model.network import doubled, layer

LIFT = 16
"""Added to every level, so that noise in the dark does not pass for a change."""
PLANES = 6


class Change(nn.Module):
    """Its parts are named for the sides of their cells."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(layer(PLANES, 16, 2), layer(16, 32, 2), layer(32, 32))
        self.down8 = nn.Sequential(layer(32, 48, 2), layer(48, 48))
        self.down16 = nn.Sequential(layer(48, 64, 2), layer(64, 64))
        self.around16 = nn.Sequential(layer(64, 64), layer(64, 64))
        self.up16 = layer(64, 48, kernel=1)
        self.up8 = nn.Sequential(layer(48, 48), layer(48, 32, kernel=1))
        self.up4 = layer(32, 32)
        self.answer = nn.Conv2d(32, (CELL // CHANGE_CELL) ** 2, 1)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        """From the planes of now and then of before, to a logit that a new thing lies there."""
        logs = torch.log((pictures + LIFT) / 128)
        now, before = logs[:, :3], logs[:, 3:]
        fine = self.down4(torch.cat([now, 4 * (now - before)], 1))
        middle = self.down8(fine)
        coarse = self.down16(middle)
        coarse = self.up16(coarse + self.around16(coarse))
        middle = self.up8(middle + doubled(coarse))
        cells = self.answer(self.up4(fine + doubled(middle)))
        return functional.pixel_shuffle(cells, CELL // CHANGE_CELL)
