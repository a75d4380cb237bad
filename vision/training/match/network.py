"""The match network is a few small ones, each of which takes the five colours in turn."""

import torch
from torch import nn

from vision.detect.outputs import BRICKS
from vision.reading import COLOURS

MEMBERS, WIDTH = 4, 64
SWATCH = len(BRICKS) + 6
"""The signs of one swatch: its odds, and then two colours."""
LESSON = len(COLOURS) * SWATCH


def _member(inputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, WIDTH),
        nn.ReLU(),
        nn.Linear(WIDTH, WIDTH // 2),
        nn.ReLU(),
        nn.Linear(WIDTH // 2, 1),
    )


class Match(nn.Module):
    def __init__(self, examples: torch.Tensor) -> None:
        super().__init__()
        pairs = _pairs(examples).flatten(0, 1)
        self.register_buffer("mean", pairs.mean(0))
        self.register_buffer("spread", pairs.std(0) + 0.05)
        self.members = nn.ModuleList(_member(pairs.shape[1]) for _ in range(MEMBERS))

    def forward(self, evidence: torch.Tensor) -> torch.Tensor:
        return self.opinions(evidence).softmax(-1).mean(0)

    def opinions(self, evidence: torch.Tensor) -> torch.Tensor:
        """Each member's logits. It learns only how to correct the judge's odds of the five."""
        scaled = (_pairs(evidence) - self.mean) / self.spread
        of_five = torch.stack([member(scaled)[..., 0] for member in self.members])
        corrections = torch.cat([of_five, torch.zeros_like(of_five[..., :1])], -1)
        return evidence[:, LESSON : LESSON + len(BRICKS)] + corrections


def _pairs(evidence: torch.Tensor) -> torch.Tensor:
    """For each colour: which it is, its taught brick, this brick, and how the two differ."""
    taught = evidence[:, :LESSON].reshape(-1, len(COLOURS), SWATCH)
    brick = evidence[:, None, LESSON:].expand(-1, len(COLOURS), -1)
    which = torch.eye(len(COLOURS)).expand(taught.shape[0], -1, -1)
    gaps = brick[..., :SWATCH] - taught
    return torch.cat([which, taught, brick, gaps, gaps.abs()], -1)
