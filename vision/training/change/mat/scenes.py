"""The mat with things on it, rendered through the window that the reader cuts round its field."""

import math

import cv2
import numpy as np
import torch

from vision.field.on_mat import REACH
from vision.field.whole import window_round
from vision.mat import EDGE, SQUARE
from vision.reading import Floats
from vision.training.render.records import LAMP, Role, record
from vision.training.render.tracer import Tracer
from vision.training.samples.rendered import calmed
from vision.training.scenes import clutter
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import Piece, Z, block
from vision.training.scenes.studio import Camera, Scene, with_more
from vision.training.scenes.tables import surface
from vision.training.scenes.trials import trial

SIDE = 256
VIEWS = ("above", "above", "low", "phone", "phone", "laptop")
SUBJECTS = ("food", "jumble", "jumble", "jumble", "cup", "dice", "pool", "hand", "cover", "cover")
A_WHOLE_SHEET = 0.4
"""Of the scraps. One that covers most of the field is drawn as the bare field's colour."""
ONE_HARD_LAMP = 0.35
"""Of the scenes. Its shadows look most like black things."""


def render(chance: Chance, tracer: Tracer) -> torch.Tensor:
    """Planes of linear red, green and blue, of where a thing is, and of where the field is."""
    textures = tracer.texture_count
    scene = trial(chance, chance.choice(VIEWS), chance.choice(SUBJECTS), textures).scene
    camera = _through_the_window(chance, scene)
    packed = with_more(scene.packed, _oddments(chance, textures))
    if chance.happens(ONE_HARD_LAMP):
        _light_with_one_bulb(chance, packed)
    packed["view"], packed["focal"] = camera.view, camera.focal
    packed["principal_x"], packed["principal_y"] = camera.principal
    light, roles = tracer.paint(np.array([packed]), camera.size).split(3, 1)
    corners = _square_in(camera, EDGE * packed["print_scale"]).round().astype(np.int32)
    field = cv2.fillConvexPoly(np.zeros(camera.size, np.float32), corners, (1,))
    planes = [calmed(light, roles), roles != Role.SCENERY, torch.from_numpy(field)[None, None]]
    return torch.cat(planes, 1)[0].half()


def _square_in(camera: Camera, edge: float) -> Floats:
    return camera.pixels(np.column_stack([SQUARE * edge, np.zeros(4)]))


def _through_the_window(chance: Chance, scene: Scene) -> Camera:
    camera = scene.camera
    window = window_round(_square_in(camera, REACH), SIDE * SIDE)
    zoom = window.zoom * chance.scale(0.85, 1.2)
    cos, sin = math.cos(window.angle), math.sin(window.angle)
    turn = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    principal = zoom * turn[:2, :2] @ (camera.principal - (window.x, window.y)) + SIDE / 2
    return Camera(camera.eye, turn @ camera.view, zoom * camera.focal, principal, (SIDE, SIDE))


def _light_with_one_bulb(chance: Chance, packed: np.void) -> None:
    way, far = chance.overhead(chance.uniform(20, 68)), chance.scale(450, 2000)
    sky = chance.scale(0.05, 0.4) * chance.factors(0.12)
    radius = far * chance.scale(0.005, 0.08)
    packed["lamps"][:] = record(LAMP)
    packed["lamps"][0] = record(LAMP, centre=way * far, colour=(1 - sky) / way[2], radius=radius)
    packed["sky"] = sky


def _oddments(chance: Chance, textures: int) -> list[Piece]:
    """Coins, pens and scraps are things. Crumbs are not."""
    oddments = [clutter.speck(chance, 0.6) for _ in range(chance.choice((0, 0, 0, 3)))]
    if chance.happens(0.2):
        oddments.append(clutter.thing(chance, textures, is_dark=chance.happens(0.3)))
    if chance.happens(0.25):
        oddments.append(_drab_scrap(chance, textures))
    spots = [(chance.uniform(-EDGE, EDGE), chance.uniform(-EDGE, EDGE), 0) for _ in oddments]
    placed = zip(oddments, np.array(spots), strict=True)
    return [each.turn(Z, chance.angle()).move(spot) for each, spot in placed]


def _drab_scrap(chance: Chance, textures: int) -> Piece:
    """A slip of paper, a grey card or a phone, which has no colour to give it away."""
    skin = surface(chance, textures, 150)
    skin["colour"] = chance.choice((0.8, chance.scale(0.02, 0.7))) * chance.factors(0.1)
    skin["texture_strength"] *= chance.happens(0.2)
    least, most = (45, 110) if chance.happens(A_WHOLE_SHEET) else (6, 70)
    half = np.array([chance.scale(least, most), chance.scale(least, most), chance.scale(0.1, 5)])
    return block(Role.THING, half, skin, 0.1).put_down()
