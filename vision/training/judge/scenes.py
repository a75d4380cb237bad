"""python -m vision.training.judge.scenes FOLDER: renders a source of pictures for the judge."""

import argparse
import json
from pathlib import Path

import cv2
import numpy as np
import torch

from vision.detect.outputs import KINDS
from vision.reading import Floats, Picture
from vision.training.render.records import Role
from vision.training.render.tracer import Tracer
from vision.training.samples import camera
from vision.training.samples.drawings import drawn_tile
from vision.training.samples.labels import CIRCLE, KIND, RADIUS
from vision.training.samples.options import DRAWN_TABLES, PATHS_A_PIXEL
from vision.training.samples.photos import Tile, box_of, clutter_in, clutter_tile
from vision.training.samples.rendered import calmed, labels_of, with_glints
from vision.training.scenes.chance import Chance
from vision.training.scenes.scenes import on_a_table
from vision.training.scenes.studio import Scene
from vision.training.scenes.tables import backgrounds_in, textures
from vision.training.scenes.trials import PLACES, trial

SUBJECTS = {"jumble": 6, "draw": 1, "cup": 0.5, "dice": 1, "pool": 0.5, "cocked": 1}
SHARES = {"tray": 3, "reflection": 0.3, "photo": 5, "lookalikes": 2, "drawing": 0.5}
"""The first two are whole pictures, with or without the mat. The others are small."""
SHARE_CLUTTERED = 0.2
"""Of the small photos."""


def any_picture(chance: Chance, tracer: Tracer, kind: str) -> Tile:
    if kind == "drawing":
        return _any_drawing(chance)
    while True:
        scene = _any_scene(chance, tracer.texture_count, kind)
        light, roles = tracer.paint(np.array([scene.packed]), scene.camera.size).split(3, 1)
        # Hands are the wide network's to find.
        if not (roles == Role.HAND).any():
            has_mat = torch.tensor([bool(scene.packed["has_mat"])])
            pictures, _ = camera.photograph(with_glints(calmed(light, roles), roles), has_mat)
            return camera.as_picture(pictures[0]), labels_of(scene, tracer)[0].numpy()


def beside_clutter(chance: Chance, picture: Picture, clutter: list[Path]) -> Picture:
    """Keys and plugs can look like dice. They go on the right, so the pieces keep their places."""
    tile, _ = clutter_tile(chance, chance.choice(clutter))
    return np.hstack([picture, tile])


def _any_drawing(chance: Chance) -> Tile:
    picture, rows = drawn_tile(chance)
    light = chance.choice((1, chance.uniform(0.35, 1)))
    return np.round(picture * light).astype(np.uint8), rows


def _any_scene(chance: Chance, textures: int, kind: str) -> Scene:
    if kind == "photo":
        return on_a_table(chance, textures)
    if kind == "lookalikes":
        return on_a_table(chance, textures, kind)
    if kind == "reflection":
        return _bricks_in_a_reflection(chance, textures)
    return trial(chance, chance.choice(list(PLACES)), chance.weighted(SUBJECTS), textures).scene


def _bricks_in_a_reflection(chance: Chance, textures: int) -> Scene:
    """From afar, a lamp's reflection round a brick looks like a white die that shows a one."""
    scene = trial(chance, "no mat", chance.choice(("draw", "food")), textures).scene
    spot = scene.pieces[0].centre * (1, 1, 0) + chance.heading() * chance.uniform(0, 9)
    mirrored = (scene.camera.eye - spot) * (-1, -1, 1)
    lamp, far = scene.packed["lamps"][0], chance.scale(450, 2000)
    lamp["centre"] = spot + far * mirrored / np.linalg.norm(mirrored)
    lamp["radius"] = far * chance.scale(0.012, 0.08)
    scene.packed["table"]["roughness"] = chance.scale(0.08, 0.22)
    return scene


def _pieces(rows: Floats) -> list[dict[str, object]]:
    return [
        {"box": box_of(*row[CIRCLE]), "kind": "piece", "label": KINDS[int(row[KIND])]}
        for row in rows.tolist()
        if row[RADIUS] > 0
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--photos", type=Path, help="a folder with backgrounds/ and clutter/")
    parser.add_argument("--count", type=int, default=8000)
    parser.add_argument("--only", choices=SHARES, help="make just this kind")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    tracer = Tracer(textures(backgrounds_in(given.photos), DRAWN_TABLES, given.seed), PATHS_A_PIXEL)
    clutter = clutter_in(given.photos)
    given.folder.mkdir(parents=True, exist_ok=True)
    with (given.folder / "pieces.jsonl").open("w") as labels:
        for number in range(given.count):
            chance = Chance(f"judge {given.seed} {number}")
            kind = given.only or chance.weighted(SHARES)
            picture, rows = any_picture(chance, tracer, kind)
            if kind == "photo" and clutter and chance.happens(SHARE_CLUTTERED):
                picture = beside_clutter(chance, picture, clutter)
            cv2.imwrite(str(given.folder / f"{number}.jpg"), picture)
            print(json.dumps({"file": f"{number}.jpg", "pieces": _pieces(rows)}), file=labels)


if __name__ == "__main__":
    main()
