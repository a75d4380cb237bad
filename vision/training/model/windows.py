"""Cuts the windows that the networks learn from: turned, scaled, mirrored and recoloured."""

import math
from dataclasses import dataclass

import torch
from torch.nn import functional

from vision.detect.outputs import CELL, CLOSE_RADIUS, CLOSE_SIDE, KINDS, OUTSIDE, USUAL_SCALE
from vision.training.render.records import Role
from vision.training.samples import labels
from vision.training.samples.camera import Odds, hue_turned, luma
from vision.training.samples.labels import AT, RADIUS, Samples

WIDE_SIDE = 160


@dataclass
class Windows:
    pictures: torch.Tensor
    """From 0 to 255."""
    hints: torch.Tensor
    pieces: torch.Tensor
    """With places and radii in cells."""
    covers: torch.Tensor
    to_sample: torch.Tensor
    """The affine map from a window's cells to its sample's pixels."""


def wide_windows(samples: Samples) -> Windows:
    like = samples.poses[:, :1]
    centres = samples.pictures.shape[-1] / 2 + 24 * _normal(like, 2)
    zooms = (0.28 * _normal(like) - 0.27).exp()
    angles = torch.randint_like(like, 4) * math.pi / 2 + (_even(like) < 0.4) * _normal(like)
    hints = torch.zeros_like(centres[..., :1])
    return _cut(samples, centres, zooms, angles, hints, WIDE_SIDE)


def about(circles: torch.Tensor) -> torch.Tensor:
    """Mostly as near to each as the wide network would put it, and now and then further off."""
    at, radii = circles[..., AT], circles[..., RADIUS]
    is_astray = _even(radii) < 0.1
    at = at + (radii * torch.where(is_astray, 0.6, 0.1))[..., None] * _normal(radii, 2)
    radii = radii * (torch.where(is_astray, 0.5, 0.13) * _normal(radii)).exp()
    return torch.cat([at, radii[..., None]], -1)


def close_windows(samples: Samples, circles: torch.Tensor) -> Windows:
    """With the mat, a close-up is turned so that uprights lean up. Most photos are so already."""
    at, zooms = circles[..., AT], CLOSE_RADIUS / circles[..., RADIUS].clamp(4, 250)
    poses = samples.poses[:, None]
    has_mat = poses[..., labels.HAS_MAT].expand_as(zooms)
    leans = poses[..., labels.LEAN] + poses[..., labels.LEAN_SLOPE, None] * at
    # From nearly overhead, the mat says little of how high the camera is.
    doubt = torch.where(leans.norm(dim=-1, keepdim=True) < 0.6, 0.2, 0.1)
    leans = leans * (doubt * _normal(zooms, 1)).exp() + 0.05 * _normal(zooms, 2)
    lean = leans.norm(dim=-1)
    scales = poses[..., labels.SCALE] + (poses[..., labels.SCALE_SLOPE] * at).sum(-1)
    log_scale = (scales.clamp(0.1) * zooms / USUAL_SCALE).log() + 0.06 * _normal(zooms)
    any_way_up = _even(zooms) < torch.where(lean < 0.35, 1, torch.where(lean < 0.65, 0.3, 0.06))
    loose = torch.where(any_way_up, math.tau * _even(zooms), 0.25 * _normal(zooms))
    angles = torch.where(has_mat > 0, torch.atan2(leans[..., 0], -leans[..., 1]), loose)
    hints = torch.stack([has_mat, has_mat * lean, has_mat * log_scale], -1)
    return _cut(samples, at, zooms, angles, hints, CLOSE_SIDE)


def _normal(like: torch.Tensor, *more: int) -> torch.Tensor:
    return torch.randn(*like.shape, *more)


def _even(like: torch.Tensor) -> torch.Tensor:
    return torch.rand_like(like)


def _cut(
    samples: Samples,
    centres: torch.Tensor,
    zooms: torch.Tensor,
    angles: torch.Tensor,
    hints: torch.Tensor,
    side: int,
) -> Windows:
    """All but `samples` have a row for each sample, and in it an entry for each window."""
    count, cells = zooms.shape[1], side // CELL
    # Some photos have been squeezed to a square.
    loosely = torch.where(_even(zooms) < 0.15, 0.13, 0.04)
    squeeze = (_normal(zooms) * torch.where(hints[..., 0] > 0, 0.02, loosely)).exp()
    mirror = torch.where(_even(zooms) < 0.5, -1, 1)
    cos, sin = angles.cos() * CELL / zooms, angles.sin() * CELL / zooms
    across = torch.stack([cos, sin], -1) * (mirror * squeeze)[..., None]
    down = torch.stack([-sin, cos], -1) / squeeze[..., None]
    origin = centres - (cells - 1) / 2 * (across + down)

    def places(each_way: int) -> torch.Tensor:
        steps = (torch.arange(each_way) + 0.5) * cells / each_way - 0.5
        rows = origin[:, :, None] + steps[:, None] * down[:, :, None]
        grid = rows[:, :, :, None] + steps[:, None] * across[:, :, None, None]
        return (grid.flatten(1, 2) + 0.5) * 2 / samples.pictures.shape[-1] - 1

    def sampled(planes: torch.Tensor, each_way: int, mode: str) -> torch.Tensor:
        strip = functional.grid_sample(planes, places(each_way), mode, align_corners=False)
        return strip.unflatten(2, (count, each_way)).transpose(1, 2).flatten(0, 1)

    finer = 2 if side == CLOSE_SIDE and zooms.min() < 0.4 else 1
    colours = sampled(samples.pictures[:, :3].float().sub_(OUTSIDE), finer * side, "bilinear")
    colours = functional.avg_pool2d(colours, finer) + OUTSIDE
    roles = sampled(samples.pictures[:, 3:].float(), cells, "nearest")
    covers = torch.cat([roles == Role.HAND, roles == Role.THING], 1).float()
    covers[:, 1:][roles == labels.CLUTTER] = labels.UNKNOWN

    pieces = samples.pieces[:, None].repeat(1, count, 1, 1)
    axes = torch.stack([across, down], -1)
    pieces[..., AT] = (pieces[..., AT] - origin[:, :, None]) @ (axes / axes.square().sum(2, True))
    pieces[..., RADIUS] *= zooms[..., None] / CELL
    pieces, hints = pieces.flatten(0, 1), hints.flatten(0, 1)
    to_sample = torch.cat([axes, origin[..., None]], -1).flatten(0, 1)
    has_hand = (roles == Role.HAND).flatten(1).any(1)
    pictures = _recoloured(colours, _has_brick(pieces) | has_hand, hints[:, 0])
    pictures = pictures.contiguous(memory_format=torch.channels_last)
    return Windows(pictures, hints, pieces, covers, to_sample)


def _has_brick(pieces: torch.Tensor) -> torch.Tensor:
    is_brick = (pieces[..., labels.KIND] <= KINDS.index("other colour")) & (pieces[..., RADIUS] > 0)
    return is_brick.any(1)


def _recoloured(
    pictures: torch.Tensor, hue_matters: torch.Tensor, has_mat: torch.Tensor
) -> torch.Tensor:
    odds = Odds(pictures)
    wildness = torch.where(has_mat.view(-1, 1, 1, 1) > 0, 0.4, 1)
    any_colour = ~hue_matters.view(-1, 1, 1, 1) & (wildness == 1)
    pictures = torch.where(any_colour & odds.happens(0.2), pictures.roll(1, 1), pictures)
    pictures = torch.where(any_colour & odds.happens(0.15), pictures.flip(1), pictures)
    pictures = _as_a_phone_sees(_unevenly_lit(pictures), wildness == 1)
    saturation = (wildness * odds.normal(0.15)).exp() * ~(any_colour & odds.happens(0.12))
    pictures = torch.lerp(luma(pictures), pictures, saturation).clamp(1, 255) / 255
    gain = (odds.normal(0.12).exp() * odds.cast(0.035)) ** wildness
    pictures = gain * pictures ** (wildness * odds.normal(0.12)).exp()
    grain = torch.randn_like(pictures) * odds.between(0, 1) ** 4 * 0.025
    return 255 * (pictures + grain).clamp(0, 1)


def _unevenly_lit(pictures: torch.Tensor) -> torch.Tensor:
    """Patches of light and shade, and the halos of a phone that evens them out."""
    odds, side = Odds(pictures), pictures.shape[-1]
    patches = torch.randn_like(pictures[:, :1, :4, :4]) * odds.happens(0.3) * odds.between(0, 0.15)
    around = functional.avg_pool2d(luma(pictures), 8) + 30
    halos = (around.mean((2, 3), keepdim=True) / around).log() * odds.happens(0.25)
    light = functional.interpolate(patches, side, mode="bilinear")
    light += functional.interpolate(halos * odds.between(-0.1, 0.45), side, mode="bilinear")
    return pictures * light.exp()


def _as_a_phone_sees(pictures: torch.Tensor, has_no_mat: torch.Tensor) -> torch.Tensor:
    """A phone takes part of the table's colour for the lamp's, shifts hues, and lifts shadows."""
    odds = Odds(pictures)
    table = pictures.mean((2, 3), keepdim=True) + 20
    greyed = odds.happens(0.3) * odds.between(0, 0.35) * has_no_mat
    pictures = pictures * (luma(table) / table) ** greyed
    pictures = hue_turned(pictures, odds.normal(0.04) * has_no_mat)
    veil = odds.happens(0.2) * odds.between(0, 0.25) * has_no_mat
    return pictures + (255 - pictures) * veil
