"""One step's losses for the wide network, the close one, or both."""

import torch
from torch import nn

from vision.training.model.loss import false_alarms, losses, misses
from vision.training.model.pool import Pool
from vision.training.model.precision import halved
from vision.training.model.windows import Windows, about, close_windows, wide_windows
from vision.training.samples.labels import CIRCLE, Samples, joined

CLOSE_UPS_A_WIDE_WINDOW = 3
WIDE_WEIGHTS = {"kind": 0.35, "cover": 2}
"""A close-up names each piece again, but only the wide network can find it, or see a hand."""

Losses = dict[str, torch.Tensor]
Survey = tuple[Samples, Windows, torch.Tensor]
"""Some samples, a wide window on each, and the wide network's output for it."""


def losses_of_wide(networks: nn.ModuleDict, pool: Pool, batch: int) -> Losses:
    return _wide_losses(_survey(networks["wide"], pool, batch))


def losses_of_close(networks: nn.ModuleDict, pool: Pool, batch: int) -> Losses:
    with torch.no_grad():
        survey = _survey(networks["wide"].eval(), pool, 1 + batch // 3)
    return _close_losses(networks["close"], pool, batch, survey)


def losses_of_both(networks: nn.ModuleDict, pool: Pool, batch: int) -> Losses:
    survey = _survey(networks["wide"], pool, batch)
    return _wide_losses(survey) | _close_losses(networks["close"], pool, batch, survey)


def _survey(wide: nn.Module, pool: Pool, batch: int) -> Survey:
    samples = pool.take(torch.randint(len(pool), (batch,)))
    windows = wide_windows(samples)
    return samples, windows, _run(wide, windows.pictures)


def _wide_losses(survey: Survey) -> Losses:
    _, windows, output = survey
    parts = losses(output, windows)
    return {f"wide {name}": WIDE_WEIGHTS.get(name, 1) * loss for name, loss in parts.items()}


def _close_losses(close: nn.Module, pool: Pool, batch: int, survey: Survey) -> Losses:
    """The close network also learns to dismiss what the wide one has just got wrong."""
    samples, wide, wide_output = survey
    alarmed, alarms = false_alarms(wide_output, wide, 1 + 2 * batch // 3)
    which, pieces = pool.needy(CLOSE_UPS_A_WIDE_WINDOW * batch)
    needy, each = pool.take(which), torch.arange(len(which))
    circles = torch.cat([about(needy.pieces[each, pieces, CIRCLE]), alarms])
    windows = close_windows(joined([needy, samples.take(alarmed)]), circles[:, None])
    output = _run(close, windows.pictures, windows.hints)
    pool.note(which, pieces, misses(output[each], windows.pieces[each, pieces]))
    return losses(output, windows)


def _run(network: nn.Module, *inputs: torch.Tensor) -> torch.Tensor:
    with halved():
        output: torch.Tensor = network(*inputs)
    return output.float()
