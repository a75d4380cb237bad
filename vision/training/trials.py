"""Renders whole camera pictures of the mat that the finder never saw, with their labels.

python -m vision.training.trials FOLDER
"""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
from numpy.random import Generator

from vision.mat import MARKER_CENTRES, MARKER_DICTIONARY, MARKER_SIDE
from vision.reading import COLOURS, Picture
from vision.training import grounds, pieces, scenes, solids
from vision.training.scenes import Layout
from vision.training.solids import Solid
from vision.tray import EDGE, Floats

KINDS = ("draw", "dice", "cup", "pool", "food", "draw", "glare", "hand", "cocked", "stranger")
BRICKS = {
    "glare": (2, 12),
    "draw": (1, 5),
    "cup": (12, 31),
    "food": (3, 11),
    "hand": (1, 5),
    "stranger": (1, 5),
}
DICE = {"dice": (1, 9), "pool": (9, 21), "cocked": (1, 7)}
EXPECT = {"hand": "doubt", "cocked": "doubt", "stranger": "doubt", "glare": "right-or-doubt"}
DETAIL, HALF_WIDTH, HALF_HEIGHT = 4, 125, 100
WIDTH, HEIGHT = 1280, 960
TO_GROUND = (
    np.array([(1, 0, 0.5 - HALF_WIDTH * DETAIL), (0, 1, 0.5 - HALF_HEIGHT * DETAIL)]) / DETAIL
)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--count", default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
def render_trials(folder: Path, count: int, seed: int) -> None:
    """Write pictures of the mat, and their labels.jsonl, into FOLDER."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "labels.jsonl").open("w", buffering=1) as labels:
        for number in range(count):
            rng, kind = np.random.default_rng([seed, number]), KINDS[number % len(KINDS)]
            things, name = _lay_out(rng, kind), f"{number:04}.jpg"
            cv2.imwrite(
                str(folder / name),
                _photograph(rng, things, glare=kind == "glare"),
                [cv2.IMWRITE_JPEG_QUALITY, 88],
            )
            labels.write(json.dumps({"file": name, **_label(kind, things)}) + "\n")


def _lay_out(rng: Generator, kind: str) -> list[Solid]:
    layout = Layout(rng, np.full(2, -EDGE), np.full(2, EDGE))
    colours, touching = pieces.brick_colours(rng), rng.choice([0, 0.5])
    style, die_style = int(rng.integers(4)), pieces.die_style(rng, rng.uniform(12, 19), fancy=0)
    count = rng.integers(*(BRICKS | DICE)[kind])
    while len(layout.things) < count:
        is_first = not layout.things
        if kind in DICE:
            thing = pieces.die(rng, die_style)
            if kind == "cocked" and is_first:
                pieces.cock(rng, thing)
        else:
            index = (
                5
                if kind == "stranger" and is_first
                else rng.integers(5 if kind in ("food", "glare") else 2)
            )
            thing = pieces.brick(rng, style, colours[index])
            thing["value"] = index
        layout.drop(thing, touching)
    hand = pieces.hand(rng, rng.uniform(-55, 55, 2)) if kind == "hand" else []
    return layout.things + hand + (scenes.walls(rng) if rng.random() < 0.5 else [])


def _label(kind: str, things: list[Solid]) -> dict[str, Any]:
    found = [thing for thing in things if thing["role"] == solids.PIECE]
    values = sorted(int(thing["value"]) for thing in found)
    return {
        "kind": kind,
        "look_for": "dice" if kind in DICE else "bricks",
        "bricks": {} if kind in DICE else Counter(COLOURS[n] for n in values if n < len(COLOURS)),
        "dice": values if kind in DICE else [],
        "expect": EXPECT.get(kind, "right"),
    }


def _printed_mat(rng: Generator) -> Floats:
    ground = grounds.field(rng, 2 * HALF_WIDTH * DETAIL, TO_GROUND)[: 2 * HALF_HEIGHT * DETAIL]
    side = int(MARKER_SIDE * DETAIL)
    for marker, centre in MARKER_CENTRES.items():
        x, y = (np.add(centre, (HALF_WIDTH, HALF_HEIGHT)) * DETAIL - side / 2).astype(int)
        drawn = cv2.aruco.generateImageMarker(MARKER_DICTIONARY, marker, side)
        ground[y : y + side, x : x + side] = np.where(drawn[..., None], 0.85, 0.03)
    return ground


def _photograph(rng: Generator, things: list[Solid], glare: bool) -> Picture:
    height = rng.uniform(240, 340)
    eye = np.array([*rng.uniform(-0.15, 0.15, 2) * height, height])
    light, _, _ = scenes.shine(rng, things, _printed_mat(rng), TO_GROUND, eye, glare=float(glare))
    lamp = np.array([1 - (warmth := rng.uniform(-0.15, 0.5)), 1 - warmth / 2, 1])
    exposed = np.clip(light * lamp * rng.uniform(0.4, 1.15), 0, 1) ** (1 / 2.2) * 255
    to_picture = _camera(rng, eye) @ np.vstack([TO_GROUND, (0, 0, 1)])
    seen = cv2.warpPerspective(
        exposed, to_picture, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE
    )
    soft = cv2.GaussianBlur(seen, (0, 0), rng.uniform(0.4, 1.1))
    return np.asarray(
        np.clip(soft + rng.normal(0, rng.uniform(1, 4), soft.shape), 0, 255), np.uint8
    )


def _camera(rng: Generator, eye: Floats) -> Floats:
    """The homography from the mat to the picture of a camera that aims near its middle."""
    forward = np.append(rng.uniform(-10, 10, 2), 0) - eye
    forward /= np.linalg.norm(forward)
    roll = rng.normal(0, 0.06) + np.pi * rng.integers(2)
    down = np.cross((np.cos(roll), np.sin(roll), 0), forward)
    down /= np.linalg.norm(down)
    turn = np.array([np.cross(forward, down), down, forward])
    focal = eye[2] * rng.uniform(3.1, 4.4)
    lens = np.array([(focal, 0, WIDTH / 2), (0, focal, HEIGHT / 2), (0, 0, 1)])
    return np.asarray(lens @ np.column_stack([turn[:, 0], turn[:, 1], -turn @ eye]))


if __name__ == "__main__":
    render_trials()
