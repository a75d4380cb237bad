"""How far the network's maps are from the answers."""

from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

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
