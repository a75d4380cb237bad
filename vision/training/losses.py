"""How far the network's maps are from the answers."""

import torch
from torch import Tensor
from torch.nn.functional import (
    avg_pool2d,
    binary_cross_entropy_with_logits,
    max_pool2d,
    smooth_l1_loss,
)

from vision import maps


def losses(said: Tensor, answers: Tensor, on_mat: Tensor) -> dict[str, Tensor]:
    """Both maps have their channels last. The mat teaches 1x1s and tilts, and tables things."""
    mat, mat_answers = said[on_mat], answers[on_mat]
    bricks, dice = (
        (answers[..., maps.BRICK] > 0.2) & on_mat[:, None, None],
        answers[..., maps.DIE] > 0.2,
    )
    brick, brick_answer, die, die_answer = said[bricks], answers[bricks], said[dice], answers[dice]
    flat = die_answer[:, maps.COCKED] == 0
    mat_dice = mat_answers[..., maps.DIE] > 0.2
    masks = [maps.PIECE, maps.STRANGER]
    things, thing_answers = said[..., maps.THING], answers[..., maps.THING]
    return {
        "brick": 70 * _yes_or_no(mat[..., maps.BRICK], mat_answers[..., maps.BRICK]),
        "die": 80 * _yes_or_no(said[..., maps.DIE], answers[..., maps.DIE]),
        "offset": _amount(
            said[bricks | dice][:, maps.OFFSET], answers[bricks | dice][:, maps.OFFSET]
        ),
        "side": 2 * _amount(die[:, maps.SIDE], die_answer[:, maps.SIDE]),
        "lean": _amount(die[:, maps.LEAN], die_answer[:, maps.LEAN]),
        "pips": _choice(die[flat][:, maps.PIPS], die_answer[flat][:, maps.PIPS]),
        "cocked": 6
        * _yes_or_no(mat[mat_dice][:, maps.COCKED], mat_answers[mat_dice][:, maps.COCKED]),
        "colour": _choice(brick[:, maps.COLOUR], brick_answer[:, maps.COLOUR]),
        "masks": 10 * _yes_or_no(mat[..., masks], mat_answers[..., masks]),
        "things": 7 * _yes_or_no(things[~on_mat], thing_answers[~on_mat]),
        "top pips": 80 * _yes_or_no(said[..., maps.TOP_PIP], answers[..., maps.TOP_PIP]),
    }


def worst_mistakes(said: Tensor, answers: Tensor) -> Tensor:
    """For each picture, from 0 to 1: its likeliest phantom, or the thing that it reads worst."""
    heats, middles = (each[..., [maps.BRICK, maps.DIE]] for each in (said.sigmoid(), answers))
    is_bare = max_pool2d(middles.amax(3), 3, stride=1, padding=1) == 0
    brick, die = (middles == 1).unbind(3)
    is_flat = answers[..., maps.COCKED] == 0
    # Many a black stray cannot be seen at all, and no piece under a hand needs reading.
    is_stray = answers[..., maps.COLOUR][..., -1]
    strangers = answers[..., maps.STRANGER]
    has_a_hand = strangers.mean((1, 2)) > 0.1
    strangers_missed = (said[..., maps.STRANGER].sigmoid() - strangers).abs()
    mistakes = [
        heats.amax(3) * is_bare,
        0.8 * avg_pool2d(strangers_missed, 3, stride=1, padding=1),
        (1 - heats[..., 0]) * brick * (1 - 0.45 * is_stray),
        (1 - heats[..., 1]) * die,
        (said[..., maps.COCKED].sigmoid() - answers[..., maps.COCKED]).abs() * die,
        _miss(said[..., maps.COLOUR], answers[..., maps.COLOUR]) * brick / 2,
        _miss(said[..., maps.PIPS], answers[..., maps.PIPS]) * die * is_flat / 2,
    ]
    # A piece that the crop cuts in two cannot be read, and is no mistake.
    return torch.stack(mistakes)[:, :, 3:-3, 3:-3].amax((0, 2, 3)).masked_fill(has_a_hand, 0.25)


def _miss(logits: Tensor, answers: Tensor) -> Tensor:
    return 1 - (logits.softmax(3) * answers).sum(3)


def _mean(values: Tensor) -> Tensor:
    return values.sum() / max(values.numel(), 1)


def _yes_or_no(logits: Tensor, answers: Tensor) -> Tensor:
    """Cross-entropy that attends most to the cells that are most wrong."""
    wrongness = (logits.detach().sigmoid() - answers).abs()
    entropy = binary_cross_entropy_with_logits(logits, answers, reduction="none")
    return _mean(entropy * (0.25 + wrongness))


def _choice(logits: Tensor, answers: Tensor) -> Tensor:
    return _mean(-(logits.log_softmax(1) * answers).sum(1))


def _amount(values: Tensor, answers: Tensor) -> Tensor:
    return _mean(smooth_l1_loss(values, answers, reduction="none", beta=0.1))
