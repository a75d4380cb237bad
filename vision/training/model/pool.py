"""The training set on disk, and which of its pieces most need another look."""

from pathlib import Path

import torch

from vision.detect.outputs import KINDS
from vision.training.props.hands import Hands
from vision.training.props.tablecloths import Tablecloths
from vision.training.samples.labels import AT, KIND, PLASTIC, RADIUS, Samples, joined
from vision.training.scenes.scenes import SIDE

NEED_OF_KNOWN, NEED_OF_UNSEEN, MOST_MISS = 0.22, 0.5, 0.3
"""A miss counts only up to a point, since some pieces are past reading."""
WORTH_OF_A_PHOTOS_STRAY = 0.3
"""Most bricks in public photos are of other colours. The network must not come to expect that."""


class Pool:
    def __init__(self, folder: Path, cloths: Tablecloths, hands: Hands) -> None:
        self._folder, self._cloths, self._hands = folder, cloths, hands
        self._paths: set[Path] = set()
        self._samples: list[Samples] = []
        self._worth = self._needs = torch.zeros(0)
        self.refresh()

    def refresh(self) -> None:
        """Takes in the files that are new. They are mapped, and need not fit in memory."""
        for path in sorted(set(self._folder.glob("*.samples")) - self._paths):
            samples = Samples(*torch.load(path, mmap=True))
            self._paths.add(path)
            self._samples += [samples.take(slice(n, n + 1)) for n in range(len(samples))]
            worth = _worth(samples.pieces)
            self._worth = torch.cat([self._worth, worth])
            self._needs = torch.cat([self._needs, torch.full_like(worth, NEED_OF_UNSEEN)])

    def take(self, which: torch.Tensor) -> Samples:
        return self._cloths.spread(joined([self._samples[n] for n in which.tolist()]))

    def any(self, count: int) -> Samples:
        """So many samples, some with a real hand over them."""
        return self._hands.reach_over(self.take(torch.randint(len(self._samples), (count,))))

    def needy(self, count: int) -> tuple[torch.Tensor, torch.Tensor]:
        """So many samples, and a piece of each."""
        weights = self._worth * self._needs
        which = torch.multinomial(weights.sum(1), count, replacement=True)
        return which, torch.multinomial(weights[which], 1)[:, 0]

    def note(self, which: torch.Tensor, pieces: torch.Tensor, misses: torch.Tensor) -> None:
        self._needs[which, pieces] = NEED_OF_KNOWN + misses.clamp(max=MOST_MISS).sqrt()


def _worth(pieces: torch.Tensor) -> torch.Tensor:
    """Less for a piece that is tiny, cut off, one of a crowd, or a stray in a photo."""
    radii, at = pieces[..., RADIUS], pieces[..., AT]
    from_edge = torch.minimum(at, SIDE - at).amin(-1)
    crowd = (radii > 0).sum(1, keepdim=True).clamp(1)
    cut_off = torch.where(from_edge > 0.7 * radii, 1, 0.1)
    is_in_a_photo = pieces[..., PLASTIC.start] < 0
    is_stray = pieces[..., KIND] == KINDS.index("other colour")
    stray = torch.where(is_in_a_photo & is_stray, WORTH_OF_A_PHOTOS_STRAY, 1)
    return (radii / 13).clamp(max=1) ** 4 * cut_off * stray / crowd**0.4
