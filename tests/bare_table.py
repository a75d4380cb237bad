"""A table with no mat, and a camera that looks at it from a slant."""

from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np

from hardware.cameras.camera import Frame
from vision import painter

OAK, WHITE = (92, 136, 178), (222, 224, 225)
SUPPLY = ["red", "green", "green", "red", "yellow", "blue"] * 2
KNOT = (-58, 58)

_TRAY = np.array([(-82, -82), (82, -82), (82, 82), (-82, 82)])
_SIZE = np.float32([painter.WIDTH, painter.HEIGHT])
_FRAME = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
_SLANTED = np.float32([(0.02, -0.02), (0.98, -0.02), (1.2, 1.02), (-0.2, 1.02)])
_SLANT = cv2.getPerspectiveTransform(_FRAME * _SIZE, _SLANTED * _SIZE)


@dataclass(frozen=True)
class Scene:
    bricks: tuple = ()
    dice: tuple = ()
    seed: int = 0
    supply: int | None = 0
    """A seed for how the spare bricks lie on both sides of the tray, or None for none."""
    table: tuple = OAK
    grain: float = 0.05
    light: tuple = (1, 1, 1)
    moved: tuple = (0, 0)
    """By how many pixels the camera has been pushed."""
    lid: tuple | None = None
    """How many millimetres from the marked tray a box lid lies, or None for no lid."""


def in_picture(millimetres):
    """Where points of the table are, in pixels."""
    pixels = painter._pixels(np.array(millimetres, float))
    return cv2.perspectiveTransform(pixels.reshape(-1, 1, 2), _SLANT).reshape(-1, 2)


CORNERS = (in_picture(_TRAY) / _SIZE).tolist()


@cache
def photograph(scene):
    """The one place where these pictures are made."""
    chance = np.random.default_rng(0)
    size = painter.WIDTH, painter.HEIGHT
    grain = cv2.resize(chance.normal(1, scene.grain, (130, 24)).astype(np.float32), size)
    picture = np.clip(grain[..., None] * np.float32(scene.table), 0, 255).astype(np.uint8)
    if scene.grain:
        painter._fill(picture, painter.CIRCLE * (5, 4) + KNOT, (30, 44, 120))
    if scene.lid is not None:
        rim = painter._pixels(_TRAY * 1.04 + scene.lid).astype(np.int32)
        cv2.polylines(picture, [rim], True, (150, 90, 60), 14, cv2.LINE_AA)
    spots = painter._scatter([14] * len(scene.dice) + [11] * len(scene.bricks), scene.seed)
    spots = [painter.Spot(spot.centre * 0.75, spot.angle) for spot in spots]
    pieces = list(zip([*scene.dice, *scene.bricks], spots, strict=True))
    if scene.supply is not None:
        chance = np.random.default_rng(scene.supply)
        for number, colour in enumerate(SUPPLY):
            centre = np.array([(-1) ** number * 106, 14 * number - 80]) + chance.uniform(-6, 6, 2)
            pieces.append((colour, painter.Spot(centre, chance.uniform(0, 6))))
    for piece, spot in pieces:
        if isinstance(piece, int):
            painter._shadow(picture, spot, painter.DIE_HALF, 2 * painter.DIE_HALF)
            painter._die(picture, spot, piece)
        else:
            painter._shadow(picture, spot, painter.BRICK_HALF, painter.BRICK_HEIGHT)
            painter._brick(picture, spot, np.array(painter.PLASTIC[piece], float))
    push = np.array([(1, 0, scene.moved[0]), (0, 1, scene.moved[1]), (0, 0, 1)])
    seen = cv2.warpPerspective(picture, push @ _SLANT, size, borderMode=cv2.BORDER_REFLECT)
    noise = np.roll(
        _noise(), hash((scene.seed, scene.light, scene.moved, len(scene.bricks))) % 900, axis=0
    )
    return cv2.add(cv2.transform(seen, np.diag(np.float32(scene.light))), noise, dtype=cv2.CV_8U)


@cache
def _noise():
    shape = painter.HEIGHT, painter.WIDTH, 3
    return np.random.default_rng(0).integers(-3, 4, shape, np.int8)


class BareTableCamera:
    """`LiveRig` can drop pieces under it and clear them, as on the simulated tray."""

    def __init__(self, **scene):
        self.scene = Scene(**scene)

    def change(self, **changes):
        scene = replace(self.scene, **changes)
        photograph(scene)
        self.scene = scene

    def drop(self, bricks=(), dice=()):
        self.change(bricks=tuple(bricks), dice=tuple(dice), seed=self.scene.seed + 1)

    def clear(self):
        self.change(bricks=(), dice=())

    def open(self):
        pass

    def capture(self):
        return Frame(photograph(self.scene))

    def close(self):
        pass
