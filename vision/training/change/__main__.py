"""python -m vision.training.change FOLDER: renders pairs, and trains the change network on them."""

import argparse
import random
from pathlib import Path

import torch
from torch.nn import functional

from vision.training.change.lessons import Lesson, Lessons
from vision.training.change.network import PLANES, Change, resumed
from vision.training.change.pairs import render
from vision.training.model.fit import Course, fit
from vision.training.model.precision import halved
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures
from vision.training.weights.export import export

TABLES, PATHS_A_PIXEL, BATCH = 150, 3, 32


def _losses(network: Change, lesson: Lesson) -> dict[str, torch.Tensor]:
    with halved():
        logits = network(lesson.pictures)
    is_new = lesson.is_new
    crowding = functional.interpolate(functional.avg_pool2d(is_new, 16), scale_factor=16)
    # Or one sheet of paper would count for as much as a hundred bricks.
    weights = torch.lerp(torch.ones(()), 1 / (crowding + 0.15) ** 1.3 / 2, is_new)
    return {
        "new": 10 * functional.binary_cross_entropy_with_logits(logits.float(), is_new, weights)
    }


def train(lessons: Lessons, start: Path | None, course: Course, folder: Path) -> None:
    network = resumed(start, lambda: lessons.next(2 * BATCH).pictures) if start else Change()
    folder.mkdir(parents=True, exist_ok=True)
    for trained in fit(network, lambda: _losses(network, lessons.next(BATCH)), course):
        export(trained, folder / "change.onnx", has_hints=False, planes=PLANES)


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
    train(Lessons(pairs, given.seed), given.resume, course, given.folder)


if __name__ == "__main__":
    main()
