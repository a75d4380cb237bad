"""Trains both finders: `python -m vision.training FOLDER`."""

from pathlib import Path

import click
import torch

from vision.training.course import Course
from vision.training.network import Network
from vision.training.scenes import scene
from vision.training.store import rendered
from vision.training.tricky import another_mat_scene


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--scenes", "count", default=12_000, show_default=True, help="How many to render.")
@click.option("--minutes", default=60.0, show_default=True, help="How long to train on them.")
@click.option("--mat-scenes", "mat_count", default=0, help="How many more, of the mat alone.")
@click.option("--mat-minutes", default=0.0, help="How long to train the mat's finder.")
@click.option("--threads", default=1, show_default=True)
@click.option("--bfloat16", is_flag=True, help="Faster on a CPU that has it, slower on others.")
def train(
    folder: Path,
    count: int,
    minutes: float,
    mat_count: int,
    mat_minutes: float,
    threads: int,
    bfloat16: bool,
) -> None:
    """Render scenes into FOLDER and train finder.onnx there, then mat_finder.onnx from it.

    Each goes on from any earlier run.
    """
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)
    network, scenes = Network(), rendered(folder / "scenes", scene, count)
    course = Course(network, scenes, folder / "finder.pt", with_slants=False, in_bfloat16=bfloat16)
    course.run(minutes)
    if mat_minutes:
        scenes = [each for each in scenes if each.on_mat]
        scenes += rendered(folder / "mats", another_mat_scene, mat_count)
        # The first layer is the dearest to train, and has no more to learn.
        network.down4[0].requires_grad_(False)
        checkpoint = folder / "mat_finder.pt"
        Course(network, scenes, checkpoint, with_slants=True, in_bfloat16=bfloat16).run(mat_minutes)


if __name__ == "__main__":
    train()
