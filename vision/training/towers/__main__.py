"""python -m vision.training.towers FOLDER: renders huddles of pieces, and trains on them."""

import argparse
from pathlib import Path

import torch
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits

from vision.training.model.fit import Course, fit
from vision.training.model.options import EXAMPLES
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures
from vision.training.towers.lessons import Lessons, rendered, varied
from vision.training.towers.network import PLANES, Towers
from vision.training.weights.export import export
from vision.training.weights.quantise import TOWERS_LAYERS, quantise
from vision.training.weights.unfold import unfold

TABLES, PATHS_A_PIXEL, BATCH = 200, 3, 64


def train(network: Towers, lessons: Lessons, course: Course, path: Path) -> None:
    def losses() -> dict[str, torch.Tensor]:
        pictures, hints, answers = varied(lessons, BATCH)
        logits, mask = network.answers_and_mask(pictures[:, :PLANES], hints)
        return {
            "uncounted": 5 * binary_cross_entropy_with_logits(logits, answers),
            "mask": 5 * binary_cross_entropy_with_logits(mask, avg_pool2d(pictures[:, PLANES:], 2)),
        }

    path.parent.mkdir(parents=True, exist_ok=True)
    for trained in fit(network, losses, course):
        export(trained, path, has_hints=True, planes=PLANES)
    quantise(path, TOWERS_LAYERS, *_examples(lessons))


def _examples(lessons: Lessons) -> tuple[torch.Tensor, torch.Tensor]:
    pictures, hints, _ = varied(lessons, EXAMPLES)
    return pictures[:, :PLANES], hints


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--dice", action="store_true", help="train the stack network")
    parser.add_argument("--huddles", type=int, default=100_000)
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--resume", type=Path, help="an .onnx file, to go on from")
    parser.add_argument("--pace", type=float, default=1, help="of the full learning rate")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    chance = Chance(f"towers {given.seed}")
    tracer = Tracer(textures([], min(2 + given.huddles, TABLES), given.seed), PATHS_A_PIXEL)
    size = min(BATCH, given.huddles)
    name, share_of_dice = ("stacks", 0.5) if given.dice else ("towers", 0)
    batches = [rendered(chance, tracer, size, share_of_dice) for _ in range(given.huddles // size)]
    lessons = Lessons(*map(torch.cat, zip(*batches, strict=True)))
    network = Towers()
    if given.resume:
        unfold(given.resume, network, *_examples(lessons))
    train(network, lessons, Course(60 * given.minutes, given.pace), given.folder / f"{name}.onnx")


if __name__ == "__main__":
    main()
