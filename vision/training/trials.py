"""Renders whole camera pictures that the finder never saw, with their labels.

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

from vision.reading import COLOURS
from vision.training import pieces, scenes, solids, studio
from vision.training.layout import Layout
from vision.training.solids import Solid
from vision.tray import EDGE, Floats

ON_MAT = ("draw", "dice", "cup", "stranger", "pool", "food", "draw", "glare", "hand", "cocked")
NO_MAT = ("loose bricks", "loose dice", "loose bricks", "loose stranger")
# How many pieces each kind has, and for bricks, among how many of the colours.
BRICKS = {
    "draw": (1, 5, 2),
    "cup": (12, 31, 2),
    "food": (3, 11, 5),
    "glare": (2, 12, 5),
    "hand": (1, 5, 2),
    "stranger": (1, 5, 2),
    "loose bricks": (1, 7, 5),
    "loose stranger": (2, 6, 4),
}
DICE = {"dice": (1, 9), "pool": (9, 21), "cocked": (1, 7), "loose dice": (1, 11)}
EXPECT = {
    "hand": "doubt",
    "cocked": "doubt",
    "stranger": "doubt",
    "glare": "right-or-doubt",
    "loose stranger": "right-or-doubt",
}
WHITE, OTHER = COLOURS.index("white"), len(COLOURS)
LIGHT_TABLE = 0.3
"""The share of the light that it gives back."""


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--count", default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--mat/--no-mat", default=True, help="On the mat, or loose on some table.")
def render_trials(folder: Path, count: int, seed: int, mat: bool) -> None:
    """Write pictures, and their labels.jsonl, into FOLDER."""
    folder.mkdir(parents=True, exist_ok=True)
    kinds = ON_MAT if mat else NO_MAT
    with (folder / "labels.jsonl").open("w", buffering=1) as labels:
        for number in range(count):
            rng, kind = np.random.default_rng([seed, number]), kinds[number % len(kinds)]
            name, expect = f"{number:04}.jpg", EXPECT.get(kind, "right")
            if mat:
                counted = _lay_out(rng, kind, EDGE)
                picture = studio.on_mat(rng, counted + _around(rng, kind), glare=kind == "glare")
            else:
                reach, table = rng.uniform(35, 110), studio.table_top(rng)
                counted = _lay_out(rng, kind, reach)
                picture = studio.on_table(rng, counted, table, reach)
                expect = "right-or-doubt" if _is_white_on_white(counted, table) else expect
            cv2.imwrite(str(folder / name), picture, [cv2.IMWRITE_JPEG_QUALITY, 88])
            labels.write(
                json.dumps({"file": name, **_label(kind, counted), "expect": expect}) + "\n"
            )


def _lay_out(rng: Generator, kind: str, reach: float) -> list[Solid]:
    layout = Layout(rng, np.full(2, -reach), np.full(2, reach))
    # With no mat there is no scale, so only bricks that lie apart can be counted.
    touching = 0 if kind in BRICKS and kind in NO_MAT else rng.choice([0, 0.5])
    for thing in _dice(rng, kind) if kind in DICE else _bricks(rng, kind):
        layout.drop(thing, touching)
    return layout.things


def _dice(rng: Generator, kind: str) -> list[Solid]:
    side = rng.uniform(12, 19)
    styles = [pieces.die_style(rng, side, fancy=0) for _ in range(rng.choice([1, 1, 4]))]
    choices = rng.integers(len(styles), size=rng.integers(*DICE[kind]))
    dice = [pieces.die(rng, styles[choice]) for choice in choices]
    if kind == "cocked":
        pieces.cock(rng, dice[0])
    return dice


def _bricks(rng: Generator, kind: str) -> list[Solid]:
    least, most, shades = BRICKS[kind]
    colours, style = pieces.brick_colours(rng), int(rng.integers(4))
    values = rng.integers(shades, size=rng.integers(least, most))
    if "stranger" in kind:
        values[0] = OTHER
    bricks = []
    for value in values:
        if kind in NO_MAT:
            brick = pieces.big_brick(rng, pieces.ALL_SIZES)
            brick["colour"] = colours[value]
        else:
            brick = pieces.brick(rng, style, colours[value])
        brick["value"] = value
        bricks.append(brick)
    return bricks


def _around(rng: Generator, kind: str) -> list[Solid]:
    """What is in the picture and does not count: spares, a wall, a hand."""
    side = rng.choice([-1, 1]) * (EDGE + 24)
    spares = Layout(rng, np.array([side - 13, -55]), np.array([side + 13, 55]))
    for spare in (_dice(rng, "dice")[:2] + _bricks(rng, "food"))[: rng.choice([0, 5])]:
        spares.drop(spare, touching=0)
    hand = pieces.hand(rng, rng.uniform(-55, 55, 2)) if kind == "hand" else []
    return spares.things + hand + (scenes.walls(rng) if rng.random() < 0.5 else [])


def _is_white_on_white(counted: list[Solid], table: Floats) -> bool:
    bricks = [thing for thing in counted if thing["shape"] != solids.DIE]
    return table.mean() > LIGHT_TABLE and any(brick["value"] == WHITE for brick in bricks)


def _label(kind: str, counted: list[Solid]) -> dict[str, Any]:
    dice = [int(thing["value"]) for thing in counted if thing["shape"] == solids.DIE]
    bricks = [int(thing["value"]) for thing in counted if thing["shape"] != solids.DIE]
    return {
        "kind": kind,
        "look_for": "dice" if kind in DICE else "bricks",
        "bricks": Counter(COLOURS[value] for value in bricks if value != OTHER),
        "dice": sorted(dice),
    }


if __name__ == "__main__":
    render_trials()
