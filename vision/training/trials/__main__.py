"""python -m vision.training.trials FOLDER: renders whole pictures, labelled by construction."""

import argparse
import json
from itertools import product
from pathlib import Path

import torch

from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures
from vision.training.scenes.trials import INTRUDERS, PLACES, TOWERS, evening, trial
from vision.training.trials.cloths import cloths, spread
from vision.training.trials.pictures import render, render_evening

CLEAR = ("draw", "dice", "draw", "food", "dice", "draw", "cup", "pool", "empty")
SUBJECTS = (*CLEAR, "hand", "cocked", "stranger")
ANY_SUBJECT = sorted({*CLEAR, "cocked", *TOWERS, *INTRUDERS})
VIEWS = ("above", "above", "above", "phone", "laptop", "low", "mirror", "no mat")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=96)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--samples", type=int, default=6, help="paths a pixel")
    parser.add_argument("--views", nargs="+", choices=PLACES, default=VIEWS)
    parser.add_argument("--subjects", nargs="+", choices=ANY_SUBJECT, default=SUBJECTS)
    parser.add_argument("--lessons", action="store_true", help="teach the family's colours first")
    parser.add_argument("--evenings", action="store_true", help="make each a run of rolls")
    parser.add_argument("--cloths", action="store_true", help="lay a bold cloth on each table")
    given = parser.parse_args()
    kinds = [kind for kind in product(given.views, given.subjects) if kind != ("no mat", "empty")]
    if given.evenings:
        if given.lessons or given.cloths or given.subjects != SUBJECTS:
            parser.error("an evening is all dice: leave out --subjects, --lessons and --cloths")
        kinds = [(view, "dice") for view in given.views]
    if not kinds:
        parser.error("with no mat, an empty table cannot be read: use --views marked")

    torch.manual_seed(given.seed)
    count = min(2 + given.count, 40)
    tables = cloths(count, given.seed) if given.cloths else textures([], count, given.seed)
    tracer = Tracer(tables, given.samples)
    given.folder.mkdir(parents=True, exist_ok=True)
    with (given.folder / "labels.jsonl").open("w", buffering=1) as labels:
        for n in range(given.count):
            chance, (view, subject) = Chance(f"trial {given.seed} {n}"), kinds[n % len(kinds)]
            path = given.folder / f"{n:04}.jpg"
            if given.evenings:
                rendered = render_evening(tracer, evening(chance, view, len(tables)), path)
            else:
                planned = trial(chance, view, subject, len(tables), given.lessons)
                if given.cloths:
                    spread(chance, len(tables), planned)
                rendered = [render(tracer, planned, path)]
            labels.writelines(f"{json.dumps(label)}\n" for label in rendered)


if __name__ == "__main__":
    main()
