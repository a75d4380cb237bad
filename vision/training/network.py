"""The finder's network: a small fully convolutional U, whose channels vision.maps describes."""

import torch
from torch import Tensor, nn

from vision import maps


def layer(before: int, after: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Network(nn.Module):
    """Takes blue, green and red from -1 to 1. Its parts are named for their cells' sides."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(layer(3, 16, 2), layer(16, 32, 2), layer(32, 32))
        self.slant = nn.Conv2d(2, 32, 1, bias=False)
        nn.init.zeros_(self.slant.weight)
        self.down8 = nn.Sequential(layer(32, 64, 2), layer(64, 64))
        self.down16 = nn.Sequential(layer(64, 96, 2), layer(96, 96))
        self.around16 = nn.Sequential(layer(96, 96), layer(96, 96))
        self.up16 = layer(96, 64, kernel=1)
        self.up8 = nn.Sequential(layer(64, 64), layer(64, 64), layer(64, 32, kernel=1))
        self.up4 = layer(32, 48)
        self.double_size = nn.Upsample(scale_factor=2)
        self.answer = nn.Conv2d(48, maps.CHANNELS, 1)
        rare = [maps.BRICK, maps.DIE, maps.COCKED, maps.STRANGER]
        with torch.no_grad():
            self.answer.bias[rare] = self.answer.bias[maps.TOP_PIP] = -4

    def forward(self, pictures: Tensor, slants: Tensor | None = None) -> Tensor:
        fine = self.down4(pictures)
        if slants is not None:
            fine = fine + self.slant(slants)
        middle = self.down8(fine)
        coarse = self.down16(middle)
        coarse = self.up16(coarse + self.around16(coarse))
        middle = self.up8(middle + self.double_size(coarse))
        return self.answer(self.up4(fine + self.double_size(middle)))
