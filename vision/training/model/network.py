"""The wide network is a small U. The close one is most of a ResNet-18, with a decoder."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from vision.detect import outputs

IMAGENET_MEAN, IMAGENET_SPREAD = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)


def layer(inputs: int, width: int, stride: int = 1, kernel: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, width, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(width), nn.ReLU(inplace=True))


def _answer(inputs: int) -> nn.Conv2d:
    """It begins by seeing nothing anywhere."""
    answer = nn.Conv2d(inputs, outputs.CHANNELS, 1)
    with torch.no_grad():
        answer.bias[outputs.CENTRE] = answer.bias[outputs.COVER] = -4
        answer.bias[outputs.KIND][outputs.KINDS.index("nothing")] = 4
        answer.bias[outputs.LOG_RADIUS] = 1.6
    return answer


def doubled(features: torch.Tensor) -> torch.Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class Wide(nn.Module):
    """Its parts are named for the sides of their cells."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(layer(3, 16, 2), layer(16, 32, 2), layer(32, 32))
        self.down8 = nn.Sequential(layer(32, 64, 2), layer(64, 64))
        self.down16 = nn.Sequential(layer(64, 96, 2), layer(96, 96))
        self.around16 = nn.Sequential(layer(96, 96), layer(96, 96))
        self.up16 = layer(96, 64, kernel=1)
        self.up8 = nn.Sequential(layer(64, 64), layer(64, 64), layer(64, 32, kernel=1))
        self.up4 = layer(32, 48)
        self.answer = _answer(48)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        fine = self.down4(pictures / 127.5 - 1)
        middle = self.down8(fine)
        coarse = self.down16(middle)
        coarse = self.up16(coarse + self.around16(coarse))
        middle = self.up8(middle + doubled(coarse))
        return self.answer(self.up4(fine + doubled(middle)))


class Block(nn.Module):
    """Its parts are named as in ResNet's published weights."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.conv1, self.bn1, _ = layer(inputs, width, width // inputs)
        self.conv2, self.bn2, _ = layer(width, width)
        self.downsample = layer(inputs, width, 2, 1)[:2] if width > inputs else nn.Identity()

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        change = self.bn2(self.conv2(functional.relu(self.bn1(self.conv1(features)))))
        return functional.relu(self.downsample(features) + change)


class Close(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(IMAGENET_MEAN).view(1, 3, 1, 1))
        self.register_buffer("spread", torch.tensor(IMAGENET_SPREAD).view(1, 3, 1, 1))
        self.conv1, self.bn1, _ = layer(3, 64, 2, 7).requires_grad_(False)
        self.layer1 = nn.Sequential(Block(64, 64), Block(64, 64))
        self.layer2 = nn.Sequential(Block(64, 128), Block(128, 128))
        self.layer3 = nn.Sequential(Block(128, 256), Block(256, 256))
        self.hinted = nn.Sequential(nn.Linear(outputs.HINTS, 32), nn.ReLU(), nn.Linear(32, 192))
        nn.init.zeros_(self.hinted[2].weight)
        self.up16 = nn.Sequential(layer(256, 128, kernel=1), layer(128, 128))
        self.up8 = nn.Sequential(layer(128, 96), layer(96, 64, kernel=1))
        self.up4 = nn.Sequential(layer(64, 64, kernel=1), layer(64, 48))
        self.answer = _answer(48)

    def forward(self, pictures: torch.Tensor, hints: torch.Tensor) -> torch.Tensor:
        stem = self.bn1.eval()(self.conv1((pictures - self.mean) / self.spread))
        fine = self.layer1(functional.relu(functional.max_pool2d(stem, 3, 2, 1)))
        hinted = self.hinted(hints)[..., None, None]
        middle = self.layer2(fine + hinted[:, :64]) + hinted[:, 64:]
        coarse = self.up16(self.layer3(middle))
        middle = self.up8(middle + doubled(coarse))
        return self.answer(self.up4(fine + doubled(middle)))

    def start_from(self, resnet: Path) -> None:
        own = self.state_dict()
        self.load_state_dict(own | {k: v for k, v in load_file(resnet).items() if k in own})


def networks() -> nn.ModuleDict:
    return nn.ModuleDict({"wide": Wide(), "close": Close()})
