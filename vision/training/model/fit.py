"""Trains a network for a given time."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from vision.training.model.optimiser import Optimiser

WARM_UP_STEPS, STEPS_A_REPORT = 40, 200
AVERAGED = 0.99


@dataclass(frozen=True)
class Course:
    seconds: float
    pace: float
    """The share of the full learning rate to begin at. It falls evenly to none."""
    is_compiled: bool = False


def fit(
    network: nn.Module, losses: Callable[[], dict[str, torch.Tensor]], course: Course
) -> Iterator[nn.Module]:
    """Gives a moving average of the network, now and then and at the end."""
    network.to(memory_format=torch.channels_last).train()
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(AVERAGED), use_buffers=True)
    if course.is_compiled:
        for part in network.children():
            part.compile()
    optimiser, start = Optimiser(network), time.monotonic()
    step, progress, totals = 0, 0.0, Counter[str]()
    while progress < 1:
        parts = losses()
        network.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 10)
        step += 1
        optimiser.step(course.pace * min(1, step / WARM_UP_STEPS) * (1 - progress))
        average.update_parameters(network)
        totals.update({name: loss.item() for name, loss in parts.items()})
        progress = (time.monotonic() - start) / course.seconds
        if step % STEPS_A_REPORT == 0:
            figures = ", ".join(f"{name} {x / STEPS_A_REPORT:.3f}" for name, x in totals.items())
            print(f"step {step}, {progress:.0%}: {figures}", flush=True)
            totals.clear()
            yield average.module
    yield average.module
