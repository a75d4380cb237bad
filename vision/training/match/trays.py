"""One box of bricks, laid out twice on one tray, so that either can be the other's lesson."""

from dataclasses import dataclass

import numpy as np
import torch

from vision.marked.tray import MarkedTray
from vision.mat import FIELD_SIDE
from vision.reading import Picture, Place
from vision.training.match.plastics import Plastic
from vision.training.render.tracer import Tracer
from vision.training.samples.camera import as_picture, photograph, retaken
from vision.training.scenes.bricks import Mould, brick, token_mould
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import Piece
from vision.training.scenes.studio import Camera, emptied, staged, with_more
from vision.training.scenes.trials import camera_for, corners_of, laid_out

SIZE, EDGE = (800, 600), FIELD_SIDE / 2
VIEWS = {"marked": 6, "above": 3, "phone": 1}


@dataclass(frozen=True, eq=False)
class Shot:
    picture: Picture
    marked: MarkedTray | None
    bricks: dict[Place, Plastic]


def shots_of(chance: Chance, tracer: Tracer, box: list[Plastic]) -> list[tuple[Shot, Shot]]:
    """A pair from each of two cameras. Half of the pairs are under two sets of lamps."""
    view, mould = chance.weighted(VIEWS), token_mould(chance)
    camera, has_mat = camera_for(chance, view, SIZE), view != "marked"
    scene = staged(chance, camera, [], tracer.texture_count, 1 if has_mat else None)
    empty = emptied(chance, scene, 0, has_new_lamps=chance.happens(0.5))
    first, second = (_spread(chance, box, mould) for _ in range(2))
    scenes = [empty, with_more(empty, [*first]), with_more(scene.packed, [*second])]
    lights = tracer.paint(np.array(scenes), SIZE)[:, :3]
    pairs = []
    for is_vivid in (False, True):
        bare, one, other = _photographed(lights, has_mat, is_vivid)
        marked = None if has_mat else MarkedTray.learn(bare, corners_of(camera, EDGE))
        shot = Shot(one, marked, _places(first, camera))
        pairs.append((shot, Shot(other, marked, _places(second, camera))))
    return pairs


def _spread(chance: Chance, box: list[Plastic], mould: Mould) -> dict[Piece, Plastic]:
    bricks = [brick(chance, each.kind, mould, plastics=each.code) for each in box]
    plastics = dict(zip(bricks, box, strict=True))
    return {piece: plastics[piece] for piece in laid_out(chance, bricks, EDGE, crowding=0)}


def _photographed(lights: torch.Tensor, has_mat: bool, is_vivid: bool) -> list[Picture]:
    """Each with the same random numbers, and so the same camera."""
    pictures = []
    for frame, light in enumerate(lights):
        with torch.random.fork_rng(enabled=frame + 1 < len(lights)):
            planes, _ = photograph(light[None], torch.tensor([has_mat]), frame)
            picture = as_picture(planes[0])
            pictures.append(retaken(picture) if is_vivid else picture)
    return pictures


def _places(bricks: dict[Piece, Plastic], camera: Camera) -> dict[Place, Plastic]:
    return {_place(piece, camera): plastic for piece, plastic in bricks.items()}


def _place(piece: Piece, camera: Camera) -> Place:
    x, y = camera.pixels(piece.centre)
    return Place(x, y, piece.radius * camera.scale_at(piece.centre))
