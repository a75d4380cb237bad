"""One network's look through one window, and the centres that it sees there."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.detect import networks, outputs
from vision.detect.outputs import CELL, CLOSE_RADIUS, CLOSE_SIDE, PIPS_RADIUS
from vision.field.whole import Field, Window
from vision.marked.tray import Corners
from vision.pictures import shrink
from vision.reading import Floats, Picture, Place
from vision.thresholds import ONE_CENTRE, WORTH_A_LOOK

LOOKS = (
    (1.0, 0.0, False),
    (1.0, 0.0, True),
    (0.9, 0.12, False),
    (1.1, -0.12, True),
    (1.0, 0.0, False),
)
"""Each close-up of a thing: its zoom, its turn in radians, and whether it is mirrored."""
DOT = 0.4
"""In radii: what marks a counted piece for the tower network."""
QUARTER_TURN = np.array([(0, -1), (1, 0)])


@dataclass(frozen=True, eq=False)
class Glimpse:
    """What one view says of one place."""

    place: Place
    centre: float
    """How plainly this is the centre of something."""
    odds: Floats
    """Of each of `outputs.KINDS`."""
    large: float

    def odds_of(self, *kinds: str) -> float:
        return odds_of_any(self.odds, kinds)


@dataclass(frozen=True)
class View:
    cells: Floats
    to_picture: Floats
    """The affine map from a cell's column and row to the picture's pixels."""

    @property
    def zoom(self) -> float:
        return CELL / math.hypot(*self.to_picture[0, :2])

    def centres(self) -> list[Glimpse]:
        """The plainest first."""
        heat = odds_from(self.cells[..., outputs.CENTRE])
        peaks = np.argwhere((heat == cv2.dilate(heat, np.ones((3, 3)))) & (heat > WORTH_A_LOOK))
        found: list[Glimpse] = []
        for row, column in sorted(peaks.tolist(), key=lambda peak: -heat[tuple(peak)]):
            glimpse = self.glimpse(column, row)
            if all(radii_apart(glimpse.place, other.place) > ONE_CENTRE for other in found):
                found.append(glimpse)
        return found

    def glimpse(self, column: int, row: int) -> Glimpse:
        cell = self.cells[row, column]
        at = cell[outputs.OFFSET] + (column, row)
        return Glimpse(
            self.place(at, math.exp(cell[outputs.LOG_RADIUS])),
            float(odds_from(cell[outputs.CENTRE])),
            _shares(cell[outputs.KIND]),
            float(odds_from(cell[outputs.LARGE])),
        )

    def votes(self) -> tuple[Floats, Floats]:
        """Where in the picture each cell puts its piece's centre, and how much its word counts."""
        rows, columns = np.indices(self.cells.shape[:2])
        at = (self.cells[..., outputs.OFFSET] + np.dstack([columns, rows])).reshape(-1, 2)
        spots = at @ self.to_picture[:, :2].T + self.to_picture[:, 2]
        return spots, odds_from(self.cells[..., outputs.CENTRE]).ravel()

    def covers(self) -> Floats:
        """Two planes: each cell's odds of showing a hand, and of showing any other thing."""
        return odds_from(self.cells[..., outputs.COVER]).transpose(2, 0, 1)

    def within(self, corners: Corners, inset: float = 0) -> Floats:
        """One for each cell within the corners, and zero for the rest."""
        blank = np.zeros(self.cells.shape[:2])
        return np.asarray(cv2.fillConvexPoly(blank, self.outline(corners, inset), (1,)))

    def outline(self, corners: Corners, inset: float = 0) -> np.typing.NDArray[np.int32]:
        """The cells that the corners lie in."""
        in_cells = np.column_stack([corners, np.ones(4)]) @ self._to_cells.T
        in_cells += inset * (in_cells.mean(axis=0) - in_cells)
        return np.asarray(in_cells.round(), np.int32)

    def in_cells(self, place: Place) -> Place:
        x, y = self._to_cells @ (place.x, place.y, 1)
        return Place(float(x), float(y), place.radius * self.zoom / CELL)

    @cached_property
    def _to_cells(self) -> Floats:
        return np.asarray(cv2.invertAffineTransform(self.to_picture))

    def place(self, at: Sequence[float], radius: float) -> Place:
        x, y = self.to_picture @ (*at, 1)
        return Place(float(x), float(y), radius * CELL / self.zoom)


def odds_of_any(odds: Floats, kinds: Sequence[str]) -> float:
    return sum(odds.item(outputs.KINDS.index(kind)) for kind in kinds)


def radii_apart(one: Place, other: Place) -> float:
    """A thing of quite another size is another thing, even at the same spot."""
    smaller, larger = sorted((one.radius, other.radius))
    return one.gap(other) / smaller if larger < 2 * smaller else math.inf


def wide_view(field: Field, window: Window) -> View:
    picture, to_picture = cut(field, window, in_blocks(window))
    return View(networks.run(networks.shipped("wide"), picture), to_picture)


def in_blocks(window: Window) -> np.typing.NDArray[np.int_]:
    """Its width and height, as a network must have them."""
    blocks = np.ceil(np.multiply(window.size, window.zoom) / outputs.BLOCK - 0.01).clip(1)
    return np.asarray(blocks * outputs.BLOCK, np.int_)


def close_view(field: Field, place: Place, look: int) -> View:
    picture, to_picture, hints = _close_up(field, place, look, CLOSE_RADIUS)
    return View(networks.run(networks.shipped("close"), picture, hints), to_picture)


def counted(field: Field, place: Place, look: int) -> Floats:
    """The pip network's odds of each of `outputs.COUNTS`."""
    picture, _, hints = _close_up(field, place, look, PIPS_RADIUS)
    return _shares(networks.run(networks.shipped("pips"), picture, hints)[outputs.COUNT])


def tilt_seen(field: Field, place: Place, look: int) -> Floats:
    """The pip network's `outputs.TILT`, in the picture's own directions."""
    picture, to_picture, _ = _close_up(field, place, look, PIPS_RADIUS)
    return _tilt_in(picture, to_picture[:, :2])[0]


def tilts_all_round(field: Field, place: Place) -> tuple[Floats, Floats]:
    """Its `TILT` and `LOG_TILT_ERROR` with the top, the right, the bottom and the left as up."""
    picture, to_picture, _ = _close_up(field, place, 0, PIPS_RADIUS)
    axes, answers = to_picture[:, :2], []
    for _ in range(4):
        answers.append(_tilt_in(picture, axes))
        picture, axes = np.rot90(picture), axes @ QUARTER_TURN
    tilts, log_errors = zip(*answers, strict=True)
    return np.array(tilts), np.array(log_errors)


def _tilt_in(picture: Picture, axes: Floats) -> tuple[Floats, float]:
    # Told the mat's slant, it would see a slightly cocked die as having that slant too.
    answer = networks.run(networks.shipped("pips"), picture, [0.0] * outputs.HINTS)
    return axes @ answer[outputs.TILT] / math.hypot(*axes[0]), answer[outputs.LOG_TILT_ERROR]


def uncounted(
    network: networks.TowerName, field: Field, piece: Place, counted: Sequence[Place], look: int
) -> Floats:
    """A tower network's odds that a piece is here besides this one and the counted ones."""
    picture, to_picture, hints = _close_up(field, piece, look, CLOSE_RADIUS)
    dots = dots_on([_in_close_up(each, to_picture) for each in counted])
    # The channels are turned round on the way in, so that the dots come last.
    dotted = np.dstack([dots, picture])
    return odds_from(networks.run(networks.shipped(network), dotted, hints))


def dots_on(pieces: Sequence[Place]) -> Picture:
    """A plane of a close-up that shows where they lie."""
    dots = np.zeros((CLOSE_SIDE, CLOSE_SIDE), np.uint8)
    for each in pieces:
        cv2.circle(dots, (round(each.x), round(each.y)), round(DOT * each.radius), (255,), -1)
    return dots


def _in_close_up(place: Place, to_picture: Floats) -> Place:
    to_cells = cv2.invertAffineTransform(to_picture)
    x, y = CELL * to_cells @ (place.x, place.y, 1) + (CELL - 1) / 2
    return Place(x, y, CELL * place.radius * math.hypot(*to_cells[0, :2]))


def _close_up(
    field: Field, place: Place, look: int, radius: float
) -> tuple[Picture, Floats, list[float]]:
    """It is turned so that uprights lean up. With the mat, it comes with hints."""
    nearer, angle, mirrored = LOOKS[look]
    zoom, hints = nearer * radius / place.radius, [0.0] * outputs.HINTS
    if pose := field.pose_at(place):
        angle += math.atan2(pose.lean[0], -pose.lean[1])
        scale = math.log(pose.pixels_a_millimetre * zoom / outputs.USUAL_SCALE)
        hints = [1, math.hypot(*pose.lean), scale]
    else:
        angle += field.way_up
    window = Window(place.x, place.y, (CLOSE_SIDE / zoom,) * 2, zoom, angle, mirrored)
    return *cut(field, window, np.array([CLOSE_SIDE, CLOSE_SIDE])), hints


def cut(field: Field, window: Window, size: np.typing.NDArray[np.int_]) -> tuple[Picture, Floats]:
    """The window's pixels, and the map from its cells to the picture."""
    cos, sin = math.cos(window.angle), math.sin(window.angle)
    axes = np.array([(cos, -sin), (sin, cos)]) * (-1 if window.mirrored else 1, 1) / window.zoom
    middle = np.array([window.x, window.y])
    origin, reach = middle - axes @ (size - 1) / 2, np.abs(axes) @ size / 2 + 2
    extent = np.array(field.picture.shape[1::-1])
    left, top = np.clip(middle - reach, 0, extent - 1).astype(int)
    right, bottom = np.clip(middle + reach, (left + 1, top + 1), extent).astype(int)
    part = field.picture[top:bottom, left:right]
    # A little too large, so that warping blurs it less.
    small = shrink(part, math.ceil(max(part.shape[:2]) * window.zoom * 1.3))
    ratio = np.divide(small.shape[1::-1], part.shape[1::-1])
    to_small = np.column_stack([axes * ratio[:, None], (origin - (left, top) + 0.5) * ratio - 0.5])
    cut = cv2.warpAffine(
        cv2.transform(small, np.diag(field.gains)),
        to_small,
        size.tolist(),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderValue=(outputs.OUTSIDE,) * 3,
    )
    first_cell = origin + axes.sum(axis=1) * (CELL - 1) / 2
    return np.asarray(cut, np.uint8), np.column_stack([axes * CELL, first_cell])


def odds_from(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def _shares(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    return np.asarray(weights / weights.sum())
