"""Close-ups of huddles, as poor cameras take them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from vision.detect.outputs import CLOSE_SIDE, FACES, HINTS, OUTSIDE, USUAL_SCALE
from vision.detect.views import dots_on
from vision.training.render.records import Role
from vision.training.render.tracer import Tracer
from vision.training.samples import camera
from vision.training.samples.labels import CIRCLE, pieces_of
from vision.training.samples.rendered import calmed, with_glints
from vision.training.scenes.chance import Chance
from vision.training.scenes.studio import Scene
from vision.training.towers.scenes import SIZE, Huddle, huddle

SENSOR_SIDES = (64, 48, 32)
"""Each huddle is photographed at all of these, since a distant piece has few pixels."""
LEAST_SEEN = 0.06
"""The share of an uncounted piece that must be in sight, or it would teach guessing."""
MOST_STRETCH = 1.7


class Lessons(NamedTuple):
    pictures: Tensor
    """Bytes: red, green and blue, the dots, and a mask of the uncounted pieces."""
    hints: Tensor
    answers: Tensor


def rendered(chance: Chance, tracer: Tracer, count: int, share_of_dice: float) -> Lessons:
    huddles = [next(_fair_huddles(chance, tracer, share_of_dice)) for _ in range(count)]
    scenes = np.array([_with_sitters(each) for each in huddles])
    light, roles = tracer.paint(scenes, SIZE).split(3, 1)
    light = with_glints(calmed(light, roles), roles)
    dots = torch.from_numpy(np.array([dots_on(each.counted) for each in huddles]))[:, None]
    hints = torch.tensor([_hints(chance, each.scene) for each in huddles])
    answers = torch.tensor([_answers(each) for each in huddles]).float()
    drawn = torch.cat([dots, (roles >= Role.SITTER).byte()], 1)
    shots = [torch.cat([_shot(light, hints[:, 0] > 0, side), drawn], 1) for side in SENSOR_SIDES]
    return Lessons(torch.cat(shots), hints.repeat(len(shots), 1), answers.repeat(len(shots), 1))


def varied(lessons: Lessons, size: int) -> Lessons:
    """Some of them, now and then mirrored, cropped or stretched, and with their colours tinted."""
    which = torch.randint(len(lessons.pictures), (size,))
    pictures, hints, answers = (part[which].float() for part in lessons)
    is_stretched = (hints[:, 0] == 0) & (torch.rand(size) < 0.35)
    if is_stretched.any():
        pictures[is_stretched] = _stretched(pictures[is_stretched])
    odds, colours = camera.Odds(pictures), pictures[:, :3] / 255
    colours = camera.hue_turned(colours, odds.normal(0.06)) * odds.tint(0.06)
    colours = 255 * colours.clamp(0, 1) ** odds.normal(0.2).exp()
    is_outside = odds.happens(0.25) & _beyond_a_frame(pictures[:, -1:] > 0, odds)
    pictures[:, :3] = torch.where(is_outside, OUTSIDE, colours)
    return Lessons(torch.where(odds.happens(0.5), pictures, pictures.flip(3)), hints, answers)


def _stretched(pictures: Tensor) -> Tensor:
    """Else a die in a photo that was squeezed to a square is as tall as two."""
    stretch = torch.empty(len(pictures)).uniform_(-1, 1) * math.log(MOST_STRETCH)
    scales = (torch.stack([stretch, -stretch], 1) / 2 + stretch.abs()[:, None] / 10).exp()
    maps = functional.pad(scales.diag_embed(), (0, 1))
    grid = functional.affine_grid(maps, list(pictures.shape), align_corners=False)
    return functional.grid_sample(pictures, grid, padding_mode="reflection", align_corners=False)


def _beyond_a_frame(pieces: Tensor, odds: camera.Odds) -> Tensor:
    """Else the table that is left round a tightly cropped piece passes for another."""
    steps = torch.arange(CLOSE_SIDE) - CLOSE_SIDE / 2
    turn, slack = odds.happens(0.4) * odds.between(0, math.pi), odds.between(1, 7) ** 2
    beyond = torch.zeros_like(pieces)
    for side in range(4):
        heading = turn + side * math.pi / 2
        reach = heading.cos() * steps + heading.sin() * steps[:, None]
        beyond |= reach > (reach * pieces).amax((2, 3), keepdim=True) + odds.between(0, 1) * slack
    return beyond


def _fair_huddles(chance: Chance, tracer: Tracer, share_of_dice: float) -> Iterator[Huddle]:
    while True:
        each = huddle(chance, tracer.texture_count, chance.happens(share_of_dice))
        circles = torch.from_numpy(pieces_of(each.scene)[None, : 1 + len(each.uncounted), CIRCLE])
        (seen,), _ = tracer.shares_seen(np.array([each.scene.packed]), SIZE, circles)
        if seen.min() > LEAST_SEEN:
            yield each


def _with_sitters(each: Huddle) -> np.void:
    solids = each.scene.packed["solids"]
    solids["role"][np.isin(solids["piece"], range(1 + len(each.uncounted)))] = Role.SITTER
    return each.scene.packed


def _hints(chance: Chance, scene: Scene) -> list[float]:
    if not scene.packed["has_mat"]:
        return [0.0] * HINTS
    slant = math.acos(-scene.camera.view[2, 2]) + chance.gauss(0, 0.04)
    scale = scene.camera.scale_at(scene.pieces[0].centre) * chance.uniform(0.86, 1.03)
    return [1.0, abs(math.sin(slant)), math.log(scale / USUAL_SCALE)]


def _answers(each: Huddle) -> list[bool]:
    """Unlike a brick, a die is never tall. So any other die is surely another piece."""
    kind = each.scene.pieces[0].kind
    unlike = [piece for piece in each.uncounted if piece.kind != kind or kind in FACES]
    return [bool(unlike), bool(each.uncounted)]


def _shot(light: Tensor, has_mat: Tensor, side: int) -> Tensor:
    pictures, paper = camera.photograph(functional.adaptive_avg_pool2d(light, side), has_mat)
    pictures[has_mat] = camera.balanced(pictures, paper)[has_mat]
    return (255 * functional.interpolate(pictures, CLOSE_SIDE, mode="bilinear")).round().byte()
