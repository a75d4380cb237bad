"""python -m vision.training.change FOLDER: renders pairs, and trains the change network on them."""

import argparse
import random
from pathlib import Path

import torch
from torch.nn import functional

from vision.training.change.lessons import Lessons
from vision.training.change.network import Change
from vision.training.change.pairs import render
from vision.training.change.training import resumed, train
from vision.training.model.fit import Course
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures

TABLES, PATHS_A_PIXEL, BATCH = 150, 3, 32


def _weights(is_new: torch.Tensor) -> torch.Tensor:
    """Or one sheet of paper would count for as much as a hundred bricks."""
    crowding = functional.interpolate(functional.avg_pool2d(is_new, 16), scale_factor=16)
    return torch.lerp(torch.ones(()), 1 / (crowding + 0.15) ** 1.3 / 2, is_new)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--resume", type=Path, help="a change.onnx to go on from")
    parser.add_argument("--pairs", type=int, default=4000, help="each takes a megabyte of memory")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    random.seed(given.seed)
    torch.manual_seed(given.seed)
    tracer = Tracer(textures([], min(2 + given.pairs, TABLES), given.seed), PATHS_A_PIXEL)
    pairs = [render(Chance(f"change {given.seed} {n}"), tracer) for n in range(given.pairs)]
    course = Course(60 * given.minutes, pace=0.45 if given.resume else 1)
    lessons = Lessons(pairs, given.seed)
    network = resumed(given.resume, lambda: lessons.next(2 * BATCH)) if given.resume else Change()
    train(network, lambda: lessons.next(BATCH), _weights, course, given.folder / "change.onnx")


if __name__ == "__main__":
    main()
