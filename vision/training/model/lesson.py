"""One step's losses for the wide network, the close one, or both."""

import torch
from torch import nn

from vision.training.model.loss import disagreement, false_alarms, losses, misses, odds_at
from vision.training.model.pool import Pool
from vision.training.model.precision import halved
from vision.training.model.windows import Windows, about, close_windows, wide_windows
from vision.training.samples.labels import CIRCLE, Samples, joined

PIECES_A_WIDE_WINDOW, VIEWS_A_PIECE = 2, 2
DISAGREEMENT = 3
"""The reader doubts a piece whose close-ups differ, so they are taught to agree."""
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
    samples = pool.any(batch)
    windows = wide_windows(samples)
    return samples, windows, _run(wide, windows.pictures)


def _wide_losses(survey: Survey) -> Losses:
    _, windows, output = survey
    parts = losses(output, windows)
    return {f"wide {name}": WIDE_WEIGHTS.get(name, 1) * loss for name, loss in parts.items()}


def _close_losses(close: nn.Module, pool: Pool, batch: int, survey: Survey) -> Losses:
    """The close network also learns to dismiss what the wide one has just got wrong."""
    samples, wide, wide_output = survey
    alarmed, alarms = false_alarms(wide_output, wide, 1 + batch // 3)
    which, pieces = pool.needy(PIECES_A_WIDE_WINDOW * batch)
    needy = pool.take(which)
    circles = torch.cat([needy.pieces[torch.arange(len(which)), pieces, CIRCLE], alarms])
    aims = about(circles[:, None].expand(-1, VIEWS_A_PIECE, -1))
    windows = close_windows(joined([needy, samples.take(alarmed)]), aims)
    output = _run(close, windows.pictures, windows.hints)

    each = torch.arange(len(which) * VIEWS_A_PIECE)
    rows = windows.pieces[each, pieces.repeat_interleave(VIEWS_A_PIECE)]
    odds = odds_at(output, rows)
    pool.note(which, pieces, misses(odds, rows).view(-1, VIEWS_A_PIECE).mean(1))
    apart = disagreement(odds.unflatten(0, (-1, VIEWS_A_PIECE)))
    return losses(output, windows) | {"disagreement": DISAGREEMENT * apart}


def _run(network: nn.Module, *inputs: torch.Tensor) -> torch.Tensor:
    with halved():
        output: torch.Tensor = network(*inputs)
    return output.float()
