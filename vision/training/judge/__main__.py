"""python -m vision.training.judge SOURCES FOLDER: trains the judge, and saves it in the folder."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from vision.training.judge.cases import Case, cases_in, with_few_strays
from vision.training.judge.network import Judge
from vision.training.samples.photos import sources_in
from vision.training.weights.export import export_judge

STEPS, BATCH, PACE, DECAY = 16000, 512, 3e-3, 0.15


def trained_on(cases: Sequence[Case], steps: int) -> Judge:
    """Cases are drawn evenly. Dwelling on the hard ones would spoil the calibration."""
    evidence = torch.tensor(np.array([case.evidence for case in cases]))
    is_right = torch.tensor(np.array([case.right for case in cases]))
    judge = Judge(evidence)
    optimiser = torch.optim.AdamW(judge.parameters(), weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PACE, total_steps=steps)
    for _ in range(steps):
        which = torch.randint(len(cases), (BATCH,))
        log_odds = judge.opinions(evidence[which]).log_softmax(-1)
        loss = -log_odds.masked_fill(~is_right[which], -torch.inf).logsumexp(-1).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return judge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="a folder of folders, each with a pieces.jsonl")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    cases: list[Case] = []
    for source in sources_in(given.sources):
        cases += with_few_strays([case for photo in source for case in cases_in(photo)])
    given.folder.mkdir(parents=True, exist_ok=True)
    judge = trained_on(cases, given.steps)
    export_judge(judge, given.folder / "judge.onnx", len(cases[0].evidence))


if __name__ == "__main__":
    main()
