"""Teaches a network from scenes for a set time, and saves it as it goes."""

import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from vision.training.export import export
from vision.training.lessons import lesson
from vision.training.losses import losses, worst_mistakes
from vision.training.network import Network
from vision.training.optimiser import Optimiser
from vision.training.scenes import Scene
from vision.tray import Floats

BATCH = 16
WARM_UP_STEPS, REPORT_EVERY = 100, 500
LEAST_ODDS, UNTRIED = 0.06, 0.25
"""A scene's trouble runs from 0 to 1. Even one that gives none must come up now and then."""


@dataclass(frozen=True)
class Course:
    network: Network
    scenes: list[Scene]
    checkpoint: Path
    with_slants: bool
    in_bfloat16: bool

    def run(self, minutes: float) -> None:
        if self.checkpoint.exists():
            self.network.load_state_dict(torch.load(self.checkpoint))
        self.network.to(memory_format=torch.channels_last)
        optimiser, rng = Optimiser(self.network), np.random.default_rng()
        history: dict[str, list[float]] = defaultdict(list)
        trouble = np.full(len(self.scenes), UNTRIED)
        end, step = time.monotonic() + 60 * minutes, 0
        while (left := (end - time.monotonic()) / 60) > 0:
            step += 1
            for name, loss in self._learn(rng, trouble).items():
                history[name].append(loss.item())
            optimiser.step(pace=min(step / WARM_UP_STEPS, left / minutes))
            if step % REPORT_EVERY == 0:
                means = [f"{name} {np.mean(each):.3f}" for name, each in history.items()]
                click.echo(f"step {step}, {left:.0f} min left: {', '.join(means)}")
                history.clear()
                self._save()
        self._save()

    def _learn(self, rng: Generator, trouble: Floats) -> dict[str, Tensor]:
        """The more trouble a scene has lately given, the likelier it is to be chosen."""
        odds = trouble + LEAST_ODDS
        numbers = rng.choice(len(odds), BATCH, p=odds / odds.sum())
        chosen = [self.scenes[number] for number in numbers]
        lessons = zip(*(lesson(rng, scene) for scene in chosen), strict=True)
        pictures, slants, answers = (torch.from_numpy(np.stack(part)) for part in lessons)
        inputs = [pictures, slants] if self.with_slants else [pictures]
        self.network.zero_grad()
        said = self._ask(inputs)
        on_mat = torch.tensor([scene.on_mat for scene in chosen])
        parts = losses(said, answers, on_mat)
        mistakes = worst_mistakes(said.detach(), answers).numpy()
        trouble[numbers] = (trouble[numbers] + mistakes**2) / 2
        torch.stack(list(parts.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 5)
        return parts

    def _ask(self, inputs: list[Tensor]) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=self.in_bfloat16):
            said = self.network(*(each.permute(0, 3, 1, 2) for each in inputs))
        return said.float().permute(0, 2, 3, 1)

    def _save(self) -> None:
        torch.save(self.network.state_dict(), self.checkpoint)
        export(self.network, self.checkpoint.with_suffix(".onnx"), self.with_slants)
