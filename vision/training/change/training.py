"""Trains either change network, afresh or from saved weights."""

from collections.abc import Callable
from pathlib import Path

import torch

from vision.training.change.lessons import Lesson
from vision.training.change.network import PLANES, Change
from vision.training.model.fit import Course, fit
from vision.training.model.precision import halved
from vision.training.weights.export import export
from vision.training.weights.unfold import unfold

BEFORE_THE_FIRST_STEP = 30
"""Batches. The batch norms take their statistics from the last, which must be varied."""


def resumed(weights: Path, next_lesson: Callable[[], Lesson]) -> Change:
    network = Change()
    *_, examples = (next_lesson() for _ in range(BEFORE_THE_FIRST_STEP))
    unfold(weights, network, examples.pictures)
    return network


def train(
    network: Change,
    next_lesson: Callable[[], Lesson],
    weigh: Callable[[torch.Tensor], torch.Tensor],
    course: Course,
    file: Path,
) -> None:
    """`weigh` is given where the new things lie, and says how much each cell counts."""

    def losses() -> dict[str, torch.Tensor]:
        lesson = next_lesson()
        with halved():
            logits = network(lesson.pictures)
        misfit = torch.nn.functional.binary_cross_entropy_with_logits(
            logits.float(), lesson.is_new, weigh(lesson.is_new)
        )
        return {"new": 10 * misfit}

    file.parent.mkdir(parents=True, exist_ok=True)
    for trained in fit(network, losses, course):
        export(trained, file, has_hints=False, planes=PLANES)
