"""python -m vision.training.pips SAMPLES FOLDER: trains the pip network, and saves it there."""

import torch
from torch.nn import functional

from vision.detect.outputs import COUNT, DICE, LOG_TILT_ERROR, TILT
from vision.training.model.fit import fit
from vision.training.model.options import EXAMPLES, course_of, parser_for_training
from vision.training.model.precision import halved
from vision.training.pips.lessons import Lessons
from vision.training.pips.network import Pips
from vision.training.props.tablecloths import Tablecloths
from vision.training.scenes.tables import backgrounds_in
from vision.training.weights.export import export
from vision.training.weights.quantise import PIPS_LAYERS, quantise
from vision.training.weights.unfold import unfold

WEIGHTS_OF_MARKS = torch.tensor([1.0, 2.0, 12.0]).view(-1, 1, 1)
SMOOTHING = 0.005
LEAST_MISS = 0.01
"""In radians. Without it, the loss of a tilt has no floor."""


def _losses(network: Pips, lessons: Lessons, size: int) -> dict[str, torch.Tensor]:
    lesson = lessons.next(size)
    with halved():
        answers, marks = network.answers_and_marks(lesson.windows.pictures, lesson.windows.hints)
    answers, marks = answers.float(), marks.float()
    counts = answers[:, COUNT]
    odds = counts.detach().softmax(-1)[torch.arange(size), lesson.counts]
    lessons.note(lesson.which, 1 - odds)
    is_marked = lesson.marks.flatten(1).any(1).view(-1, 1, 1, 1)
    weights = WEIGHTS_OF_MARKS * is_marked
    has_tilt = is_marked.flatten() & (lesson.counts < len(DICE))
    return {
        "count": functional.cross_entropy(counts, lesson.counts, label_smoothing=SMOOTHING),
        "marks": 3 * functional.binary_cross_entropy_with_logits(marks, lesson.marks, weights),
        "tilt": 0.15 * (_surprise_at(lesson.tilts, answers) * has_tilt).mean(),
    }


def _surprise_at(tilts: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    """Least when the tilt is right, and otherwise when the expected error is the true one."""
    misses = (answers[:, TILT] - tilts).norm(dim=1) + LEAST_MISS
    log_errors = answers[:, LOG_TILT_ERROR]
    return misses / log_errors.exp() + log_errors


def main() -> None:
    parser = parser_for_training(__doc__, minutes=80)
    parser.add_argument("--batch", type=int, default=96)
    given = parser.parse_args()

    torch.manual_seed(given.seed)
    lessons = Lessons(given.samples, Tablecloths(backgrounds_in(given.photos), given.seed))
    network = Pips()
    if given.resume:
        examples = lessons.next(EXAMPLES).windows
        unfold(given.resume / "pips.onnx", network, examples.pictures, examples.hints)
    given.folder.mkdir(parents=True, exist_ok=True)
    for trained in fit(network, lambda: _losses(network, lessons, given.batch), course_of(given)):
        export(trained, given.folder / "pips.onnx", has_hints=True)
        lessons.refresh()
    examples = lessons.next(EXAMPLES).windows
    quantise(given.folder / "pips.onnx", PIPS_LAYERS, examples.pictures, examples.hints)


if __name__ == "__main__":
    main()
