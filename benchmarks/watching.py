"""Measures how well a live camera reads labelled trays while its light or its stand is unsteady.

python -m benchmarks.watching FOLDER...

Each folder is from `vision.training.trials`. Its pictures must show the mat or a marked tray.
"""

import sys
from collections.abc import Callable
from pathlib import Path

from rig.camera.marking import FRAMES, empty_table
from rig.camera.watching.news import Request
from tests import unsteady
from vision.marked.tray import MarkedTray
from vision.pictures import decode
from vision.reading import Picture
from vision.training.trials.score import Label, Tally, Verdict, labels_in, verdict_on

PATIENCE = round(2 / unsteady.FRAME_SECONDS)


def watched(label: Label, folder: Path, fault: Callable[..., Picture], seed: int) -> Verdict:
    """The table takes the first sure reading. One that is too late counts as a doubt."""
    watch, tray = unsteady.Watch(fault, seed), None
    if marked := label.get("marked"):
        frames = watch.frames(decode((folder / marked["empty"]).read_bytes()), FRAMES)
        tray = MarkedTray.learn(empty_table(frames), marked["corners"])
    request = Request(look_for=label["look_for"], awaited=True, marked=tray)
    picture = decode((folder / label["file"]).read_bytes())
    for reading in watch.readings(picture, PATIENCE, request):
        if reading.sure:
            return verdict_on(reading, label)
    return "doubt"


def main() -> None:
    trials = [(label, folder) for folder in map(Path, sys.argv[1:]) for label in labels_in(folder)]
    for fault in (unsteady.steady, *unsteady.FAULTS):
        on_the_mat, marked = Tally(), Tally()
        for seed, (label, folder) in enumerate(trials):
            tally = marked if "marked" in label else on_the_mat
            tally.add(label, watched(label, folder, fault, seed))
        print(f"{fault.__name__}\n  the mat: {on_the_mat}\n  a marked tray: {marked}", flush=True)


if __name__ == "__main__":
    main()
