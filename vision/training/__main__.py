"""Trains the finder: `python -m vision.training FOLDER`."""

import time
from collections import defaultdict
from pathlib import Path

import click
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from vision.training.lessons import lesson
from vision.training.losses import losses
from vision.training.network import Network, export
from vision.training.optimiser import Optimiser
from vision.training.scenes import Scene
from vision.training.store import rendered

BATCH = 16
WARM_UP_STEPS, REPORT_EVERY = 100, 500


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--scenes", "count", default=12_000, show_default=True, help="How many to render.")
@click.option("--minutes", default=60.0, show_default=True, help="How long to train.")
@click.option("--threads", default=1, show_default=True)
def train(folder: Path, count: int, minutes: float, threads: int) -> None:
    """Render scenes into FOLDER and train finder.onnx there, going on from any earlier run."""
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)
    scenes, network, checkpoint = rendered(folder, count), Network(), folder / "finder.pt"
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint))
    network.to(memory_format=torch.channels_last)
    optimiser, rng = Optimiser(network), np.random.default_rng()
    history: dict[str, list[float]] = defaultdict(list)
    end, step = time.monotonic() + 60 * minutes, 0
    while (left := (end - time.monotonic()) / (60 * minutes)) > 0:
        step += 1
        for name, loss in _learn(network, *_batch(rng, scenes)).items():
            history[name].append(loss.item())
        optimiser.step(pace=min(step / WARM_UP_STEPS, left))
        if step % REPORT_EVERY == 0:
            means = [
                f"{name} {np.mean(each[-REPORT_EVERY:]):.3f}" for name, each in history.items()
            ]
            click.echo(f"step {step}, {left * minutes:.0f} min left: {', '.join(means)}")
            _save(network, checkpoint)
    _save(network, checkpoint)


def _batch(rng: Generator, scenes: list[Scene]) -> tuple[Tensor, Tensor, Tensor]:
    chosen = [scenes[index] for index in rng.integers(len(scenes), size=BATCH)]
    pictures, answers = zip(*(lesson(rng, scene) for scene in chosen), strict=True)
    on_mat = torch.tensor([scene.on_mat for scene in chosen])
    return torch.from_numpy(np.stack(pictures)), torch.from_numpy(np.stack(answers)), on_mat


def _learn(
    network: Network, pictures: Tensor, answers: Tensor, on_mat: Tensor
) -> dict[str, Tensor]:
    network.zero_grad()
    parts = losses(network(pictures.permute(0, 3, 1, 2)).permute(0, 2, 3, 1), answers, on_mat)
    torch.stack(list(parts.values())).sum().backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
    return parts


def _save(network: Network, checkpoint: Path) -> None:
    torch.save(network.state_dict(), checkpoint)
    export(network, checkpoint.with_suffix(".onnx"))


if __name__ == "__main__":
    train()
