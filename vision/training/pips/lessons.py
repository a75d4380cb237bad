"""Batches of portraits, with the counts and marks that the pip network should give."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch.nn import functional

from vision.detect.outputs import CELL, CLOSE_RADIUS, CLOSE_SIDE, COUNTS, KINDS, PIPS_RADIUS
from vision.training.model.windows import Windows, close_windows
from vision.training.pips.flaws import chipped, shaken
from vision.training.pips.network import MARKS_SIDE
from vision.training.pips.portraits import SIDE
from vision.training.props.tablecloths import Tablecloths
from vision.training.render.records import Role
from vision.training.samples.labels import AT, HAS_MAT, KIND, RADIUS, TILT, Samples, joined

SHARES = torch.tensor([0.76, 0.24])
"""Of portraits that were made, and of those from photos."""
NEED_OF_KNOWN, NEED_OF_UNSEEN, MOST_MISS = 0.2, 0.6, 0.5
"""A miss counts only up to a point, since some portraits are past reading."""
SHARE_UNHINTED = 0.2
"""Of portraits on the mat, where most cocked dice are, so that tilts are learnt with no hints."""


@dataclass(frozen=True)
class Lesson:
    which: torch.Tensor
    windows: Windows
    counts: torch.Tensor
    marks: torch.Tensor
    tilts: torch.Tensor
    """Only a rendered die has a true one."""


class Lessons:
    def __init__(self, folder: Path, cloths: Tablecloths) -> None:
        self._folder, self._cloths = folder, cloths
        self._paths: set[Path] = set()
        self._portraits: list[Samples] = []
        self._needs, self._groups = torch.zeros(0), torch.zeros(0, dtype=torch.long)
        self.refresh()

    def refresh(self) -> None:
        """Takes in the files that are new."""
        for path in sorted(set(self._folder.glob("*.samples")) - self._paths):
            samples = Samples(*torch.load(path))
            self._paths.add(path)
            self._portraits += [samples.take(slice(n, n + 1)) for n in range(len(samples))]
            self._needs = torch.cat([self._needs, torch.full([len(samples)], NEED_OF_UNSEEN)])
            groups = torch.full([len(samples)], int(path.name.startswith("photos")))
            self._groups = torch.cat([self._groups, groups])

    def next(self, size: int) -> Lesson:
        totals = self._groups.bincount(self._needs, len(SHARES))
        weights = self._needs * (SHARES / totals)[self._groups]
        which = torch.multinomial(weights, size, replacement=True)
        samples = joined([self._portraits[n] for n in which.tolist()])
        samples.poses[:, HAS_MAT] *= torch.rand(size) > SHARE_UNHINTED
        windows = close_windows(self._cloths.spread(samples), _aims(samples.pieces))
        windows.pictures = shaken(chipped(windows.pictures))
        return Lesson(which, windows, _counts(samples), _marks(samples, windows), _tilts(windows))

    def note(self, which: torch.Tensor, misses: torch.Tensor) -> None:
        self._needs[which] = NEED_OF_KNOWN + misses.clamp(max=MOST_MISS).sqrt()


def _aims(sitters: torch.Tensor) -> torch.Tensor:
    """About as far off as the close network puts a real die."""
    radii = sitters[..., RADIUS, None]
    looseness = torch.where(torch.rand_like(radii) < 0.15, 0.19, 0.09)
    at = sitters[..., AT] + radii * looseness * torch.randn_like(sitters[..., AT])
    radii = radii * (1.2 * looseness * torch.randn_like(radii) - 0.04).exp()
    return torch.cat([at, radii * CLOSE_RADIUS / PIPS_RADIUS], -1)


def _counts(samples: Samples) -> torch.Tensor:
    answers = [COUNTS.index(kind if kind in COUNTS else "no die") for kind in KINDS]
    return torch.tensor(answers)[samples.pieces[:, 0, KIND].long()]


def _marks(samples: Samples, windows: Windows) -> torch.Tensor:
    steps = (torch.arange(MARKS_SIDE) + 0.5) * CLOSE_SIDE / CELL / MARKS_SIDE - 0.5
    cells = torch.stack([*torch.meshgrid(steps, steps, indexing="xy")], -1)
    places = functional.pad(cells, (0, 1), value=1) @ windows.to_sample.mT[:, None]
    roles = samples.pictures[:, 3:]
    marks = torch.cat([roles >= role for role in (Role.SITTER, Role.TOP_FACE, Role.TOP_PIP)], 1)
    return functional.grid_sample(marks.float(), (2 * places + 1) / SIDE - 1, align_corners=False)


def _tilts(windows: Windows) -> torch.Tensor:
    """Turned and mirrored as each window is."""
    axes = functional.normalize(windows.to_sample[..., :2], dim=1)
    return (windows.pieces[..., TILT] @ axes)[:, 0]
