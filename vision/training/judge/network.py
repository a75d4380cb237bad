"""The judge is a few small networks, whose mean is steadier than any one of them."""

import torch
from torch import nn

from vision.judge.answers import ANSWERS

MEMBERS, WIDTH, DROPOUT = 8, 128, 0.2
FURTHEST = 4
"""In standard deviations. What is further out than any case is judged as the furthest were."""


def _member(inputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(inputs, WIDTH),
        nn.ReLU(),
        nn.Dropout(DROPOUT),
        nn.Linear(WIDTH, WIDTH // 2),
        nn.ReLU(),
        nn.Linear(WIDTH // 2, len(ANSWERS)),
    )


class Judge(nn.Module):
    def __init__(self, examples: torch.Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", examples.mean(0))
        self.register_buffer("spread", examples.std(0, correction=0) + 0.05)
        self.members = nn.ModuleList(_member(examples.shape[1]) for _ in range(MEMBERS))

    def forward(self, evidence: torch.Tensor) -> torch.Tensor:
        return self.opinions(evidence).softmax(-1).mean(0)

    def opinions(self, evidence: torch.Tensor) -> torch.Tensor:
        """Each member's logits. It learns only how to correct the close-ups' own odds."""
        scaled = ((evidence - self.mean) / self.spread).clamp(-FURTHEST, FURTHEST)
        corrections = torch.stack([member(scaled) for member in self.members])
        return evidence[:, : len(ANSWERS)] + corrections
