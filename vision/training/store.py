"""Keeps rendered scenes on disk, so that training can be run again without rendering."""

import pickle
from collections.abc import Callable
from pathlib import Path

from vision.training.scenes import Scene

BATCH = 500


def rendered(folder: Path, scene: Callable[[int], Scene], count: int) -> list[Scene]:
    """Scenes 0 to `count`, from the folder. Those that it lacks are rendered into it."""
    folder.mkdir(parents=True, exist_ok=True)
    scenes: list[Scene] = []
    for first in range(0, count, BATCH):
        path = folder / f"{first:06}.pickle"
        if not path.exists():
            path.write_bytes(pickle.dumps([scene(seed) for seed in range(first, first + BATCH)]))
        scenes += pickle.loads(path.read_bytes())
    return scenes
