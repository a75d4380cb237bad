"""The camera and the lamps, and the whole scene packed for the tracer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.mat import MARKER_CENTRES, MARKER_DICTIONARY
from vision.reading import Floats
from vision.training.render.records import LAMP, MAX_PIECES, MAX_SOLIDS, SCENE, Role, record
from vision.training.scenes import clutter, tables
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import Piece, Z

_MARKERS = [cv2.aruco.generateImageMarker(MARKER_DICTIONARY, n, 6) for n in MARKER_CENTRES]
_MARKER_BITS = [(marker[1:5, 1:5].ravel() > 0) @ 2 ** np.arange(16) for marker in _MARKERS]


@dataclass(frozen=True)
class Camera:
    eye: Floats
    view: Floats
    """Its right, down and forward, as rows."""
    focal: float
    principal: Floats
    size: tuple[int, int]

    def pixels(self, points: Floats) -> Floats:
        seen = (points - self.eye) @ self.view.T
        return np.asarray(self.principal + self.focal * seen[..., :2] / seen[..., 2:])

    def on_table(self, x: float, y: float) -> Floats:
        way = np.array([x - self.principal[0], y - self.principal[1], self.focal]) @ self.view
        return np.asarray(self.eye - way * self.eye[2] / min(way[2], -0.1 * self.focal))

    def scale_at(self, point: Floats) -> float:
        """Pixels a millimetre."""
        return self.focal / float((point - self.eye) @ self.view[2])

    def spot(self, chance: Chance, margin: float = 0) -> Floats:
        """A place on the table, at least this share of the picture from its edge."""
        x, y = (length * chance.uniform(margin, 1 - margin) for length in self.size)
        return self.on_table(x, y)


def aimed(
    eye: Floats, at: Floats, forward: Floats, roll: float, scale: float, size: tuple[int, int]
) -> Camera:
    """A picture with `at` in its middle, which may be a window cut from the side of a wider one."""
    forward = forward / np.linalg.norm(forward)
    right = np.cross(forward, Z + 1e-6 * (at - eye))
    right /= np.linalg.norm(right)
    down = np.cross(forward, right)
    cos, sin = math.cos(roll), math.sin(roll)
    view = np.array([cos * right + sin * down, cos * down - sin * right, forward])
    seen = view @ (at - eye)
    principal = (np.array(size) - 1) / 2 - scale * seen[:2]
    return Camera(eye, view, scale * seen[2], principal, size)


@dataclass(frozen=True)
class Scene:
    camera: Camera
    pieces: Sequence[Piece]
    """Those with a kind, in the order that the tracer numbers them."""
    packed: np.void


def staged(
    chance: Chance, camera: Camera, pieces: list[Piece], textures: int, print_scale: float | None
) -> Scene:
    """The pieces on a random table under random lamps, and on the mat if it has a print scale."""
    middle = camera.spot(chance, 0.5)
    span = camera.size[0] / camera.scale_at(middle)
    packed = record(
        SCENE,
        eye=camera.eye,
        view=camera.view,
        focal=camera.focal,
        principal_x=camera.principal[0],
        principal_y=camera.principal[1],
        table=tables.surface(chance, textures, span),
        field=tables.field(chance, textures),
        has_mat=print_scale is not None,
        markers=_MARKER_BITS,
        print_scale=print_scale or 1,
        seed=chance.getrandbits(30),
    )
    _light(chance, packed, camera.eye - middle)
    if chance.happens(0.3):
        pieces = [*pieces, clutter.shade(chance, packed["lamps"][0]["centre"], camera.spot(chance))]
    return Scene(camera, _pack(packed, pieces), packed)


def emptied(chance: Chance, scene: Scene, count: int, has_new_lamps: bool) -> np.void:
    """The packed scene without its first pieces, and with no hand or cover."""
    packed: np.void = scene.packed.copy()
    solids = scene.packed["solids"][: packed["solid_count"]]
    is_in_the_way = np.isin(solids["role"], (Role.HAND, Role.THING))
    is_kept = ~(np.isin(solids["piece"], range(count)) | is_in_the_way)
    packed["solid_count"] = is_kept.sum()
    packed["solids"][: is_kept.sum()] = solids[is_kept]
    _bound(packed)
    packed["seed"] = chance.getrandbits(30)
    if has_new_lamps:
        _light(chance, packed, scene.camera.eye)
    return packed


def with_more(packed: np.void, pieces: list[Piece]) -> np.void:
    fuller: np.void = packed.copy()
    _pack(fuller, pieces)
    return fuller


def _light(chance: Chance, packed: np.void, to_eye: Floats) -> None:
    """Lamps and sky that between them put white light of strength one on the table."""
    count = chance.weighted({1: 5, 2: 3, 3: 1})
    shares = np.array([1.0, *(chance.uniform(0.2, 1) for _ in range(count - 1))])
    sky_share = chance.weighted({chance.uniform(0.08, 0.45): 3, chance.uniform(0.45, 0.95): 1})
    shares = np.append(shares / shares.sum() * (1 - sky_share), sky_share)
    warmths = np.array([chance.gauss(0, 0.16) for _ in shares])
    colours = shares[:, None] * np.exp(np.outer(warmths, (1, 0, -1.2)))
    colours /= colours.sum(axis=0)
    for n in range(count):
        way = chance.overhead(chance.uniform(8, 68))
        if chance.happens(0.09):
            way = to_eye / np.linalg.norm(to_eye) * (-1, -1, 1) + chance.heading() * 0.2
        far = chance.scale(450, 2000)
        radius = far * chance.scale(0.012, 0.35)
        packed["lamps"][n] = record(
            LAMP, centre=way * far, colour=colours[n] / way[2], radius=radius
        )
    packed["sky"] = colours[-1]
    packed["window"] = chance.overhead(chance.uniform(0, 90)) * chance.uniform(0, 1.5)


def _pack(packed: np.void, pieces: list[Piece]) -> list[Piece]:
    labelled: list[Piece] = []
    count = packed["solid_count"]
    for piece in pieces:
        if count + len(piece.solids) > MAX_SOLIDS or (piece.kind and len(labelled) == MAX_PIECES):
            continue
        for part in piece.solids:
            if piece.kind:
                part["piece"] = len(labelled)
            packed["solids"][count] = part
            count += 1
        if piece.kind:
            labelled.append(piece)
    packed["solid_count"] = count
    _bound(packed)
    return labelled


def _bound(packed: np.void) -> None:
    """A ball round each solid. The tracer tests several at once, so the spare ones are cleared."""
    solids = packed["solids"][: packed["solid_count"]]
    reach = solids["half"] + np.outer(solids["stud_height"], Z) + 0.05
    packed["balls"][:] = 0
    packed["balls"][:, : len(solids)] = *solids["centre"].T, (reach**2).sum(axis=1)
