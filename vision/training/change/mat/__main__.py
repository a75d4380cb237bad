"""python -m vision.training.change.mat FOLDER: renders mats, and trains a network on them."""

import argparse
import random
from pathlib import Path

import torch
from torch.nn import functional

from vision.training.change.mat.lessons import Lessons
from vision.training.change.mat.scenes import render
from vision.training.change.training import resumed, train
from vision.training.model.fit import Course
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures

TABLES, PATHS_A_PIXEL, BATCH = 100, 6, 16


def _weights(is_new: torch.Tensor) -> torch.Tensor:
    """Small things count most, and so does what lies beside them, since that is their shadows."""
    crowding = functional.avg_pool2d(is_new, 21, 1, 10)
    return 0.7 + 3 * (30 * crowding).clamp(max=1) * (1 - crowding) ** 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--resume", type=Path, required=True, help="a change.onnx or a mat.onnx")
    parser.add_argument("--mats", type=int, default=4000, help="each takes 0.7 MB of memory")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    random.seed(given.seed)
    torch.manual_seed(given.seed)
    tracer = Tracer(textures([], min(2 + given.mats, TABLES), given.seed), PATHS_A_PIXEL)
    mats = [render(Chance(f"mat {given.seed} {n}"), tracer) for n in range(given.mats)]
    lessons, course = Lessons(mats), Course(60 * given.minutes, pace=0.7)
    network = resumed(given.resume, lambda: lessons.next(2 * BATCH))
    train(network, lambda: lessons.next(BATCH), _weights, course, given.folder / "mat.onnx")


if __name__ == "__main__":
    main()
