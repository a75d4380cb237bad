"""A head, a sleeve or a finger comes in over the tray, too near the camera to be in focus."""

import torch
from torch import Tensor

from vision.training.change.effects import blotches, from_a_line
from vision.training.samples.camera import Odds


def leant_over(light: Tensor, is_new: Tensor) -> tuple[Tensor, Tensor]:
    """As often it is only a shadow of that shape, so that the shape alone tells nothing."""
    odds = Odds(light)
    shape, is_solid = _shape(light), odds.happens(0.5)
    shade = odds.between(-2.3, -0.2) + odds.cast(0.15).log()
    shaded = torch.lerp(light, light * shade.exp(), shape)
    hidden = torch.lerp(light, _hair_or_cloth(light), shape)
    is_hidden = (3 * shape - 1).clamp(0, 1) * is_solid
    return torch.where(is_solid, hidden, shaded), torch.maximum(is_new, is_hidden)


def _shape(like: Tensor) -> Tensor:
    """From 0 to 1. It has a round end, and the other is out of the picture."""
    odds, side = Odds(like), like.shape[-1]
    angle, radius = odds.between(0, 7), side * odds.between(-2.3, 0).exp()
    along = from_a_line(like, angle) - radius - side * odds.between(-0.2, 0.35)
    across = from_a_line(like, angle + torch.pi / 2) + odds.normal(0.15 * side)
    depth = radius - torch.hypot(along.clamp(max=0), across)
    ragged = blotches(like, 4) * odds.normal(5) + blotches(like, 24) * odds.normal(1.5)
    return torch.sigmoid((depth + ragged) / odds.between(-1, 2.2).exp())


def _hair_or_cloth(like: Tensor) -> Tensor:
    odds = Odds(like)
    warmth = odds.between(0, 0.7) * odds.happens(0.65)
    dye = torch.where(odds.happens(0.25), odds.tint(0.6), odds.tint(0.05))
    colour = odds.between(-5.2, -0.5).exp() * torch.cat([warmth, 0 * warmth, -warmth], 1).exp()
    combed = from_a_line(like, odds.between(0, 7)) + 12 * blotches(like, 3) + blotches(like, 16)
    strands = (combed * odds.between(0.1, 1.5)).sin() * blotches(like, 12) * odds.happens(0.4)
    folds = blotches(like, 3) * odds.normal(0.25) + blotches(like, 8) * odds.normal(0.12)
    return colour * dye * (folds + strands * odds.between(0, 0.4)).exp()
