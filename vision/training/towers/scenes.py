"""A few bricks close together, of which the reader may have counted too few."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.detect.outputs import CLOSE_RADIUS, CLOSE_SIDE
from vision.mat import EDGE
from vision.reading import COLOURS, Floats, Place
from vision.training.scenes import clutter
from vision.training.scenes.bricks import BRICK, brick, floors_of, large_mould, token_mould, tower
from vision.training.scenes.chance import Chance
from vision.training.scenes.layout import Layout
from vision.training.scenes.pieces import Piece
from vision.training.scenes.studio import Camera, Scene, aimed, staged

SIZE = (CLOSE_SIDE, CLOSE_SIDE)
SEEN_APART, SURELY_SEEN_APART = 0.5, 1.1
"""In radii. Between these, the reader may or may not find a second centre."""


@dataclass(frozen=True)
class Huddle:
    scene: Scene
    """Its first piece is the one that was counted, and the uncounted ones come next."""
    uncounted: list[Piece]
    counted: list[Place]
    """The others."""


def huddle(chance: Chance, textures: int) -> Huddle:
    has_mat = chance.happens(0.45)
    first, *rest = _pieces(chance, has_mat)
    floors = floors_of(first)
    lens = _camera(chance, first, has_mat)
    sitter = max(floors, key=lambda floor: floor.centre[2] + chance.gauss(0, 2))
    others = [floor for piece in rest for floor in floors_of(piece)]
    uncounted = [
        each
        for each in floors
        if each is not sitter and _goes_unseen(chance, each, sitter, lens, is_pressed=True)
    ]
    uncounted += [
        each for each in others if _goes_unseen(chance, each, sitter, lens, is_pressed=False)
    ]
    counted = [each for each in floors + others if each is not sitter and each not in uncounted]
    camera = _closed_in(lens, _aim(chance, sitter, uncounted, lens))
    walls = [clutter.mat_wall(chance, textures, 1)] if has_mat and chance.happens(0.4) else []
    pieces = [sitter, *uncounted, *counted, *walls]
    scene = staged(chance, camera, pieces, textures, 1 if has_mat else None)
    return Huddle(scene, uncounted, [_roughly(chance, _place([each], camera)) for each in counted])


def _pieces(chance: Chance, has_mat: bool) -> list[Piece]:
    mould, colours = token_mould(chance), chance.choice((COLOURS, COLOURS, ("red", "green")))
    is_large = not has_mat and chance.happens(0.3)
    if is_large:
        mould = large_mould(chance)
    if mould.has_studs and mould.height <= BRICK and chance.happens(0.15 if is_large else 0.4):
        first = tower(chance, chance.choices(colours, k=chance.weighted({2: 6, 3: 1})), mould)
    else:
        first = brick(chance, chance.choice(colours), mould, is_large and chance.happens(0.3))
    at = np.array([chance.uniform(-EDGE, EDGE), chance.uniform(-EDGE, EDGE), 0])
    layout = Layout(chance, lambda: at, lambda foot: not has_mat or np.abs(foot).max() < EDGE)
    layout.add(first, 0)
    for _ in range(chance.weighted({0: 5, 1: 3, 2: 1, 4: 1})):
        layout.add(brick(chance, chance.choice(colours), mould), 1)
    return layout.pieces or _pieces(chance, has_mat)


def _camera(chance: Chance, piece: Piece, has_mat: bool) -> Camera:
    """The reader turns a close-up of the mat so that uprights lean up."""
    to_eye = chance.overhead(chance.choice((chance.uniform(2, 25), chance.uniform(15, 58))))
    roll = chance.angle() if not has_mat and chance.happens(0.4) else chance.gauss(0, 0.12)
    eye = piece.centre + to_eye * chance.uniform(170, 480)
    return aimed(eye, piece.centre, -to_eye, roll, 1, SIZE)


def _goes_unseen(
    chance: Chance, other: Piece, sitter: Piece, lens: Camera, is_pressed: bool
) -> bool:
    place = _place([sitter], lens)
    gap = _place([other], lens).gap(place) / place.radius
    if is_pressed:
        return gap < SEEN_APART or chance.happens(0.75)
    return not sitter.is_large and gap < SURELY_SEEN_APART and chance.happens(0.3)


def _aim(chance: Chance, sitter: Piece, uncounted: list[Piece], lens: Camera) -> Place:
    """The reader takes one brick for the piece, or all of them, or something between."""
    one, whole = _place([sitter], lens), _place([sitter, *uncounted], lens)
    share = chance.choice((0, 1, chance.random()))
    ends = np.array([(each.x, each.y, each.radius) for each in (one, whole)])
    return _roughly(chance, Place(*(1 - share, share) @ ends))


def _roughly(chance: Chance, place: Place) -> Place:
    x, y = (chance.gauss(middle, 0.06 * place.radius) for middle in (place.x, place.y))
    return Place(x, y, place.radius * chance.lognormvariate(0, 0.09))


def _place(pieces: list[Piece], camera: Camera) -> Place:
    pixels: Floats = camera.pixels(np.vstack([piece.outline for piece in pieces]))
    (x, y), radius = cv2.minEnclosingCircle(pixels.astype(np.float32))
    return Place(x, y, radius)


def _closed_in(lens: Camera, aim: Place) -> Camera:
    zoom = CLOSE_RADIUS / aim.radius
    principal = (lens.principal - (aim.x, aim.y)) * zoom + (CLOSE_SIDE - 1) / 2
    return Camera(lens.eye, lens.view, lens.focal * zoom, principal, SIZE)
