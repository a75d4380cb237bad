"""Rendered pairs: a table with things on it, and the same table before they came."""

import numpy as np
import torch

from vision.reading import Floats
from vision.training.render.records import Role
from vision.training.render.tracer import Tracer
from vision.training.samples.rendered import calmed
from vision.training.scenes.chance import Chance
from vision.training.scenes.scenes import SIDE, on_a_table
from vision.training.scenes.studio import Scene, emptied
from vision.training.scenes.trials import trial

SUBJECTS = ("food", "jumble", "jumble", "cup", "dice", "pool", "hand", "cover", "cover")
AT_THE_RIM = 0.35
"""Of the pairs. They have new lamps, which change a box lid's walls as much as any thing would."""


def render(chance: Chance, tracer: Tracer) -> torch.Tensor:
    """Now and then before, as planes of linear red, green and blue, and of where a thing is."""
    is_at_the_rim = chance.happens(AT_THE_RIM)
    scene = _scene(chance, tracer.texture_count, is_at_the_rim)
    some_stay = chance.happens(0.15)
    taken = chance.randint(0, len(scene.pieces)) if some_stay else len(scene.pieces)
    before = emptied(chance, scene, taken, has_new_lamps=is_at_the_rim or chance.happens(0.5))
    light, roles = tracer.paint(np.array([scene.packed, before]), (SIDE, SIDE)).split(3, 1)
    return torch.cat([calmed(light, roles), roles != Role.SCENERY], 1).half()


def _scene(chance: Chance, textures: int, is_at_the_rim: bool) -> Scene:
    if not is_at_the_rim and chance.happens(0.4):
        return on_a_table(chance, textures)
    planned = trial(chance, "marked", chance.choice(SUBJECTS), textures)
    scene = planned.scene
    if is_at_the_rim and planned.marking:
        corners = np.multiply(planned.marking.corners, scene.camera.size)
        side = chance.randrange(4)
        near = corners[side] + chance.random() * (corners[side - 1] - corners[side])
    else:
        near = scene.camera.pixels(chance.choice(scene.pieces).centre)
    _zoom_in(chance, scene, near)
    return scene


def _zoom_in(chance: Chance, scene: Scene, near: Floats) -> None:
    camera, zoom = scene.camera, chance.scale(0.35, 1)
    middle = SIDE * np.array([chance.uniform(0.2, 0.8), chance.uniform(0.2, 0.8)])
    principal = zoom * (camera.principal - near) + middle
    scene.packed["focal"] = zoom * camera.focal
    scene.packed["principal_x"], scene.packed["principal_y"] = principal
