"""The learned finders: runs a network, and turns its maps into sightings of pieces."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock

import cv2
import numpy as np

from vision import maps
from vision.reading import Picture
from vision.tray import Floats

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""

BLOCK = 4 * maps.CELL
"""The network takes a picture in squares of so many pixels a side."""
NOTHING_THERE = -10
FAINTEST = {maps.BRICK: 0.15, maps.DIE: 0.25}
"""A sighting weaker than this is nothing at all."""
BRICK_GAP = 7.0
"""Two bricks' middles are further apart than this, in pixels, unless plates stand on edge."""

_one_at_a_time = Lock()


@dataclass(frozen=True, eq=False)
class Sighting:
    """Something that may be a piece. Lengths are in pixels, and the rest are chances."""

    centre: Floats
    side: float
    strength: float
    values: Floats
    """Of 1 to 6 pips; or of the five colours, then any other."""
    cocked: float
    lean: Floats
    """From the middle of a die to the middle of its top face, as a share of its side."""


class Survey:
    """Everything that the network sees in one picture."""

    def __init__(
        self, picture: Picture, slants: Floats | None = None, only: list[Box] | None = None
    ) -> None:
        """The mat has a finder of its own, which needs each cell's slant: its x, then its y.

        Given `only` some boxes, each of whole blocks, it takes the rest of the picture for bare.
        """
        self._size = picture.shape[:2]
        self._maps = _run(picture, slants) if only is None else _run_in(picture, only)

    def chances(self, channel: int | slice) -> Floats:
        return _sigmoid(self._maps[channel])

    def picture_of(self, channel: int) -> Floats:
        """One channel's chances, for each pixel."""
        height, width = self._size
        chances = cv2.resize(self.chances(channel), None, fx=maps.CELL, fy=maps.CELL)
        return np.asarray(chances[:height, :width], np.float32)

    def bricks(self) -> list[Sighting]:
        return self._sightings(maps.BRICK, maps.COLOUR)

    def dice(self) -> list[Sighting]:
        return self._sightings(maps.DIE, maps.PIPS)

    def top_pips(self) -> Floats:
        """The x and y of every pip on a top face."""
        _, rows, columns = self._maps.shape
        quarters = self.chances(maps.TOP_PIP).reshape(2, 2, rows, columns)
        heat = np.pad(quarters.transpose(2, 0, 3, 1).reshape(2 * rows, 2 * columns), 1)
        smooth = cv2.GaussianBlur(heat, (3, 3), 0.55)
        is_peak = smooth == cv2.dilate(smooth, np.ones((3, 3), np.uint8))
        y, x = np.nonzero(is_peak & (heat > 0.35))
        dy, dx = np.mgrid[-1:2, -1:2].reshape(2, 1, 9)
        around = heat[y[:, None] + dy, x[:, None] + dx]
        around /= around.sum(axis=1, keepdims=True)
        peaks = np.column_stack([x + (around * dx).sum(axis=1), y + (around * dy).sum(axis=1)])
        return np.asarray((peaks - 0.5) * maps.CELL / 2 - 0.5)

    def _sightings(self, heat_channel: int, value_channels: slice) -> list[Sighting]:
        """Each warm cell votes for a middle, and the warmest gathers the votes near its own."""
        heat = self.chances(heat_channel)
        rows, columns = np.nonzero(heat > FAINTEST[heat_channel])
        cells, warmth = self._maps[:, rows, columns].T, heat[rows, columns]
        votes = (np.column_stack([columns, rows]) + cells[:, maps.OFFSET] + 0.5) * maps.CELL - 0.5
        sides = np.exp(cells[:, maps.SIDE]) * maps.DIE_SIDE
        free, found = np.ones(len(cells), bool), []
        for warmest in np.argsort(-warmth):
            if not free[warmest]:
                continue
            gap = BRICK_GAP if heat_channel == maps.BRICK else sides[warmest] / 2
            near = free & (np.hypot(*(votes - votes[warmest]).T) < gap)
            free &= ~near
            weights = warmth[near] ** 2 / (warmth[near] ** 2).sum()
            mean = weights @ cells[near]
            odds = np.exp(mean[value_channels] - mean[value_channels].max())
            found.append(
                Sighting(
                    centre=weights @ votes[near],
                    side=float(weights @ sides[near]),
                    strength=float(warmth[warmest]),
                    values=odds / odds.sum(),
                    cocked=float(_sigmoid(mean[maps.COCKED])),
                    lean=mean[maps.LEAN] / 10,
                )
            )
        return found


@cache
def _network(name: str) -> cv2.dnn.Net:
    model = files("vision").joinpath(name).read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))


def _run(picture: Picture, slants: Floats | None) -> Floats:
    below, right = (-length % BLOCK for length in picture.shape[:2])
    padded = cv2.copyMakeBorder(picture, 0, below, 0, right, cv2.BORDER_REPLICATE)
    blob = cv2.dnn.blobFromImage(padded, 1 / 127.5, mean=(127.5, 127.5, 127.5))
    with _one_at_a_time:
        network = _network("finder.onnx" if slants is None else "mat_finder.onnx")
        network.setInput(blob, "pictures")
        if slants is not None:
            network.setInput(np.asarray(slants[None] / maps.SLANT_UNIT, np.float32), "slants")
        return np.array(network.forward()[0], np.float32)


def _run_in(picture: Picture, boxes: list[Box]) -> Floats:
    cells = [(length + -length % BLOCK) // maps.CELL for length in picture.shape[:2]]
    whole = np.full((maps.CHANNELS, *cells), NOTHING_THERE, np.float32)
    for box in boxes:
        left, top, right, bottom = box
        part = _run(picture[top:bottom, left:right], None)
        left, top, right, bottom = (pixels // maps.CELL for pixels in box)
        whole[:, top:bottom, left:right] = part
    return whole


def _sigmoid(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.maximum(logits, -30))))
