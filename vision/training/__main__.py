"""python -m vision.training SAMPLES FOLDER: trains the networks, and saves them in the folder."""

import argparse
from pathlib import Path

import torch
from torch import nn

from vision.training.model.fit import fit
from vision.training.model.lesson import losses_of_both, losses_of_close, losses_of_wide
from vision.training.model.network import networks
from vision.training.model.options import EXAMPLES, course_of, parser_for_training
from vision.training.model.pool import Pool
from vision.training.model.windows import Windows, close_windows, wide_windows
from vision.training.props.hands import Hands
from vision.training.props.tablecloths import Tablecloths
from vision.training.samples.labels import CIRCLE
from vision.training.scenes.tables import backgrounds_in
from vision.training.weights.export import export
from vision.training.weights.quantise import CLOSE_LAYERS, WIDE_LAYERS, quantise
from vision.training.weights.unfold import unfold

LESSONS = {None: losses_of_both, "wide": losses_of_wide, "close": losses_of_close}


def _arguments() -> argparse.Namespace:
    parser = parser_for_training(__doc__, minutes=120)
    parser.add_argument("--resnet", type=Path, help="ResNet-18's weights, to start from")
    parser.add_argument("--only", choices=("wide", "close"), help="train and save just this one")
    parser.add_argument("--batch", type=int, default=22, help="wide windows a step")
    return parser.parse_args()


def _close_ups(pool: Pool) -> Windows:
    which, pieces = pool.needy(EXAMPLES)
    samples = pool.take(which)
    return close_windows(samples, samples.pieces[torch.arange(EXAMPLES), pieces, CIRCLE][:, None])


def _resume(both: nn.ModuleDict, folder: Path, pool: Pool) -> None:
    wide = wide_windows(pool.any(EXAMPLES))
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
    cloths = Tablecloths(backgrounds_in(given.photos), given.seed)
    pool = Pool(given.samples, cloths, Hands(given.photos, given.seed))
    both = networks()
    if given.resume:
        _resume(both, given.resume, pool)
    elif given.resnet:
        both["close"].start_from(given.resnet)
    learners = nn.ModuleDict({name: both[name] for name in both if given.only in (None, name)})
    lesson = LESSONS[given.only]
    for trained in fit(learners, lambda: lesson(both, pool, given.batch), course_of(given)):
        _save(trained, given.folder)
        pool.refresh()
    if "wide" in learners:
        wide = wide_windows(pool.any(EXAMPLES))
        quantise(given.folder / "wide.onnx", WIDE_LAYERS, wide.pictures, wide.hints)
    if "close" in learners:
        close = _close_ups(pool)
        quantise(given.folder / "close.onnx", CLOSE_LAYERS, close.pictures, close.hints)


if __name__ == "__main__":
    main()
