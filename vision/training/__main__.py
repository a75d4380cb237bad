"""python -m vision.training SAMPLES FOLDER: trains the networks, and saves them in the folder."""

import argparse
from pathlib import Path

import torch
from torch import nn

from vision.training.model.fit import Course, fit
from vision.training.model.lesson import losses_of_both, losses_of_close, losses_of_wide
from vision.training.model.network import networks
from vision.training.model.pool import Pool
from vision.training.model.tablecloths import Tablecloths
from vision.training.model.windows import Windows, close_windows, wide_windows
from vision.training.samples.labels import CIRCLE
from vision.training.scenes.tables import backgrounds_in
from vision.training.weights.export import export
from vision.training.weights.quantise import quantise
from vision.training.weights.unfold import unfold

EXAMPLES = 256
LESSONS = {None: losses_of_both, "wide": losses_of_wide, "close": losses_of_close}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, help="the training set's folder")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--photos", type=Path, help="a folder with backgrounds/")
    parser.add_argument("--resnet", type=Path, help="ResNet-18's weights, to start from")
    parser.add_argument("--resume", type=Path, help="a folder with both networks, to go on from")
    parser.add_argument("--only", choices=("wide", "close"), help="train and save just this one")
    parser.add_argument("--compile", action="store_true", help="slower to start, but quicker steps")
    parser.add_argument("--minutes", type=float, default=120)
    parser.add_argument("--batch", type=int, default=22, help="wide windows a step")
    parser.add_argument("--pace", type=float, default=1, help="of the full learning rate")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def _close_ups(pool: Pool) -> Windows:
    which, pieces = pool.needy(EXAMPLES)
    samples = pool.take(which)
    return close_windows(samples, samples.pieces[torch.arange(EXAMPLES), pieces, CIRCLE][:, None])


def _resume(both: nn.ModuleDict, folder: Path, pool: Pool) -> None:
    wide = wide_windows(pool.take(torch.randint(len(pool), (EXAMPLES,))))
    unfold(folder / "wide.onnx", both["wide"], wide.pictures)
    close = _close_ups(pool)
    unfold(folder / "close.onnx", both["close"], close.pictures, close.hints)


def _save(trained: nn.ModuleDict, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, network in trained.items():
        export(network, folder / f"{name}.onnx", has_hints=name == "close")


def main() -> None:
    given = _arguments()
    torch.manual_seed(given.seed)
    pool = Pool(given.samples, Tablecloths(backgrounds_in(given.photos), given.seed))
    both = networks()
    if given.resume:
        _resume(both, given.resume, pool)
    elif given.resnet:
        both["close"].start_from(given.resnet)
    learners = nn.ModuleDict({name: both[name] for name in both if given.only in (None, name)})
    if given.compile:
        for network in learners.values():
            network.compile()
    course, lesson = Course(60 * given.minutes, given.pace), LESSONS[given.only]
    for trained in fit(learners, lambda: lesson(both, pool, given.batch), course):
        _save(trained, given.folder)
        pool.refresh()
    if "close" in learners:
        quantise(given.folder / "close.onnx", _close_ups(pool))


if __name__ == "__main__":
    main()
