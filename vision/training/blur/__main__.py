"""python -m vision.training.blur FOLDER: renders pieces, and trains the blur network on them."""

import argparse
from pathlib import Path

import torch
from torch.nn import functional

from vision.reading import Floats
from vision.training.blur.lessons import Lessons, sharp_pieces
from vision.training.blur.network import Blur
from vision.training.model.fit import Course, fit
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures
from vision.training.weights.export import export

TABLES, PATHS_A_PIXEL, BATCH = 100, 6, 64


def train(chance: Chance, pieces: list[Floats], course: Course, folder: Path) -> None:
    network, lessons = Blur(), Lessons(chance, pieces)

    def losses() -> dict[str, torch.Tensor]:
        pictures, spreads = lessons.next(BATCH)
        return {"spread": 30 * functional.smooth_l1_loss(network(pictures), spreads, beta=0.03)}

    folder.mkdir(parents=True, exist_ok=True)
    for trained in fit(network, losses, course):
        export(trained, folder / "blur.onnx", has_hints=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pieces", type=int, default=4000)
    parser.add_argument("--minutes", type=float, default=25)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    chance = Chance(f"blur {given.seed}")
    tracer = Tracer(textures([], min(2 + given.pieces, TABLES), given.seed), PATHS_A_PIXEL)
    pieces: list[Floats] = []
    while len(pieces) < given.pieces:
        pieces += sharp_pieces(chance, tracer)
    train(chance, pieces, Course(60 * given.minutes, pace=1), given.folder)


if __name__ == "__main__":
    main()
