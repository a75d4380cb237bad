"""python -m vision.training.match FOLDER: renders lessons, and trains the match network on them."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from vision.reading import COLOURS
from vision.training.match.cases import Case, cases_in, lessons_and_play
from vision.training.match.network import Match
from vision.training.match.plastics import any_box
from vision.training.match.trays import shots_of
from vision.training.render.tracer import Tracer
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import textures
from vision.training.weights.export import export_judge

TABLES, PATHS_A_PIXEL = 150, 2
BATCH, PACE, DECAY = 256, 5e-3, 0.1
A_STRAY = 0.1
"""Its weight against any other brick's. Half of the cases are strays, and in play few are."""


def trained_on(cases: Sequence[Case], steps: int) -> Match:
    evidence = torch.tensor(np.array([case.evidence for case in cases]))
    right = torch.tensor([case.right for case in cases])
    weights = torch.tensor([1] * len(COLOURS) + [A_STRAY])
    match = Match(evidence)
    optimiser = torch.optim.AdamW(match.parameters(), weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PACE, total_steps=steps)
    for _ in range(steps):
        which = torch.randint(len(cases), (BATCH,))
        opinions = match.opinions(evidence[which])
        losses = [functional.cross_entropy(each, right[which], weights) for each in opinions]
        optimiser.zero_grad()
        torch.stack(losses).sum().backward()
        optimiser.step()
        schedule.step()
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--boxes", type=int, default=1100, help="of bricks, each on its own table")
    parser.add_argument("--steps", type=int, default=15000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    tracer = Tracer(textures([], min(2 + given.boxes, TABLES), given.seed), PATHS_A_PIXEL)
    cases: list[Case] = []
    for number in range(given.boxes):
        chance = Chance(f"match {given.seed} {number}")
        for lesson, play in lessons_and_play(shots_of(chance, tracer, any_box(chance))):
            cases += cases_in(chance, lesson, play)
    given.folder.mkdir(parents=True, exist_ok=True)
    match = trained_on(cases, given.steps)
    export_judge(match, given.folder / "match.onnx", len(cases[0].evidence))


if __name__ == "__main__":
    main()
