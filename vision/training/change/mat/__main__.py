"""python -m vision.training.change.mat FOLDER: renders mats, and trains a network on them."""

import argparse
import random
from pathlib import Path

import torch
from torch.nn import functional

from vision.training.change.lessons import Lesson
from vision.training.change.mat.lessons import Lessons
from vision.training.change.mat.scenes import render
from vision.training.change.network import PLANES, Change, resumed
from vision.training.model.fit import Course, fit
from vision.training.model.precision import halved
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures
from vision.training.weights.export import export

TABLES, PATHS_A_PIXEL, BATCH = 100, 6, 16


def _losses(network: Change, lesson: Lesson) -> dict[str, torch.Tensor]:
    """Small things count most, and so does what lies beside them, since that is their shadows."""
    with halved():
        logits = network(lesson.pictures)
    crowding = functional.avg_pool2d(lesson.is_new, 21, 1, 10)
    weights = 0.7 + 3 * (30 * crowding).clamp(max=1) * (1 - crowding) ** 3
    misfit = functional.binary_cross_entropy_with_logits(logits.float(), lesson.is_new, weights)
    return {"new": 10 * misfit}


def train(lessons: Lessons, start: Path, course: Course, folder: Path) -> None:
    network = resumed(start, lambda: lessons.next(2 * BATCH).pictures)
    folder.mkdir(parents=True, exist_ok=True)
    for trained in fit(network, lambda: _losses(network, lessons.next(BATCH)), course):
        export(trained, folder / "mat.onnx", has_hints=False, planes=PLANES)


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
    train(Lessons(mats), given.resume, Course(60 * given.minutes, pace=0.7), given.folder)


if __name__ == "__main__":
    main()
