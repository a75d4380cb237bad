"""What the commands that train a network have in common."""

import argparse
from pathlib import Path

from vision.training.model.fit import Course

EXAMPLES = 256
"""Enough to show what values each layer takes."""


def parser_for_training(description: str | None, minutes: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("samples", type=Path, help="the training set's folder")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--photos", type=Path, help="a folder with backgrounds/ and hands/")
    parser.add_argument("--resume", type=Path, help="a folder of .onnx files, to go on from")
    parser.add_argument("--minutes", type=float, default=minutes)
    parser.add_argument("--pace", type=float, default=1, help="of the full learning rate")
    parser.add_argument("--compile", action="store_true", help="slower to start, but quicker steps")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def course_of(given: argparse.Namespace) -> Course:
    return Course(60 * given.minutes, given.pace, given.compile)
