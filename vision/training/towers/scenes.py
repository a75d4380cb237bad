"""A few bricks or dice close together, of which the reader may have counted too few."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.detect.outputs import CLOSE_RADIUS, CLOSE_SIDE, FACES
from vision.mat import EDGE
from vision.reading import COLOURS, Floats, Place
from vision.training.scenes import clutter
from vision.training.scenes.bricks import BRICK, brick, floors_of, large_mould, token_mould, tower
from vision.training.scenes.chance import Chance
from vision.training.scenes.dice import die, make_of_dice, stacked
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
    """Where the reader found the others."""


def huddle(chance: Chance, textures: int, has_dice: bool) -> Huddle:
    has_mat = chance.happens(0.45)
    first, *rest = _pieces(chance, textures, has_mat, has_dice)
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
    # A die under another may be counted by the pips on its side, which is no better.
    mistaken = [each for each in uncounted if _is_mistaken(chance, each, floors, sitter, lens)]
    camera = _closed_in(lens, _aim(chance, sitter, uncounted, lens))
    walls = [clutter.mat_wall(chance, textures, 1)] if has_mat and chance.happens(0.4) else []
    pieces = [sitter, *uncounted, *counted, *walls]
    scene = staged(chance, camera, pieces, textures, 1 if has_mat else None)
    places = [_roughly(chance, _place([each], camera)) for each in counted + mistaken]
    return Huddle(scene, uncounted, places)


def _pieces(chance: Chance, textures: int, has_mat: bool, has_dice: bool) -> list[Piece]:
    others = chance.weighted({0: 5, 1: 3, 2: 1, 4: 1})
    first, *rest = _dice(chance, textures, others) if has_dice else _bricks(chance, has_mat, others)
    at = np.array([chance.uniform(-EDGE, EDGE), chance.uniform(-EDGE, EDGE), 0])
    layout = Layout(chance, lambda: at, lambda foot: not has_mat or np.abs(foot).max() < EDGE)
    if not layout.add(first, 0):
        return _pieces(chance, textures, has_mat, has_dice)
    for piece in rest:
        layout.add(piece, 1)
    return layout.pieces


def _dice(chance: Chance, textures: int, others: int) -> list[Piece]:
    makes = [make_of_dice(chance, textures) for _ in range(chance.choice((1, 1, 3)))]
    floors = chance.weighted({1: 12, 2: 6, 3: 1})
    dice = [die(chance, chance.choice(makes)) for _ in range(floors + others)]
    return [stacked(chance, dice[:floors]), *dice[floors:]]


def _bricks(chance: Chance, has_mat: bool, others: int) -> list[Piece]:
    mould, colours = token_mould(chance), chance.choice((COLOURS, COLOURS, ("red", "green")))
    is_large = not has_mat and chance.happens(0.3)
    if is_large:
        mould = large_mould(chance)
    if mould.has_studs and mould.height <= BRICK and chance.happens(0.15 if is_large else 0.4):
        first = tower(chance, chance.choices(colours, k=chance.weighted({2: 6, 3: 1})), mould)
    else:
        first = brick(chance, chance.choice(colours), mould, is_large and chance.happens(0.3))
    return [first, *(brick(chance, chance.choice(colours), mould) for _ in range(others))]


def _camera(chance: Chance, piece: Piece, has_mat: bool) -> Camera:
    """The reader turns a close-up of the mat so that uprights lean up."""
    to_eye = chance.overhead(chance.choice((chance.uniform(2, 25), chance.uniform(15, 58))))
    roll = chance.angle() if not has_mat and chance.happens(0.4) else chance.gauss(0, 0.12)
    eye = piece.centre + to_eye * chance.uniform(170, 480)
    return aimed(eye, piece.centre, -to_eye, roll, 1, SIZE)


def _goes_unseen(
    chance: Chance, other: Piece, sitter: Piece, lens: Camera, is_pressed: bool
) -> bool:
    gap = _radii_apart(other, sitter, lens)
    if is_pressed:
        return other.kind in FACES or gap < SEEN_APART or chance.happens(0.75)
    return not sitter.is_large and gap < SURELY_SEEN_APART and chance.happens(0.3)


def _is_mistaken(
    chance: Chance, other: Piece, floors: list[Piece], sitter: Piece, lens: Camera
) -> bool:
    is_a_lower_die = other in floors and other.kind in FACES
    return is_a_lower_die and _radii_apart(other, sitter, lens) > SEEN_APART and chance.happens(0.3)


def _radii_apart(other: Piece, sitter: Piece, lens: Camera) -> float:
    place = _place([sitter], lens)
    return _place([other], lens).gap(place) / place.radius


def _aim(chance: Chance, sitter: Piece, uncounted: list[Piece], lens: Camera) -> Place:
    """The reader takes one for the piece, or all of them, or something between."""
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
