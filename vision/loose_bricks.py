"""Counts the bricks in a photo with no mat: each separate piece on a plain table is one."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.colours import Palette, measure, taught_name, usual_name
from vision.doubts import doubt, everywhere
from vision.pictures import shrink
from vision.reading import Brick, Colour, Doubt, Mask, Picture, Place, Reading
from vision.tray import Floats

LONGEST_SIDE = 512
MOST_PIECES = 60
SMALLEST_PIECE = 0.012
"""The side of the smallest thing that matters, as a share of the picture's."""
HUE_FAMILIES = ((-40, 17), (17, 64), (64, 182), (182, 320))
"""Wider than the colours, so that a piece's lit and shaded sides stay together."""
LEAST_SATURATION_AND_VALUE: dict[Colour, tuple[float, float]] = {
    "red": (0.55, 0.4),
    "yellow": (0.42, 0.62),
    "green": (0.35, 0.2),
    "blue": (0.42, 0.3),
    "white": (0, 0.6),
}
"""Below these lie brown, tan, pink, and the dark and pale greens and blues."""


@dataclass(frozen=True)
class Table:
    picture: Picture
    even: Picture
    """The picture with its light evened out and the table made grey."""
    brightness: Floats
    """Of each pixel, as a multiple of the bare table's there."""
    colour: Floats
    plain_share: float


def read_loose_bricks(picture: Picture, palette: Palette | None) -> Reading:
    small = shrink(picture, LONGEST_SIDE)
    scale = max(picture.shape[:2]) / max(small.shape[:2])
    table = _table(small)
    if table.plain_share < 0.45:
        return Reading(doubts=(doubt("busy_table", everywhere(picture)),))
    pieces = _pieces(table)
    if not pieces or len(pieces) > MOST_PIECES:
        code = "busy_table" if pieces else "nothing_found"
        return Reading(doubts=(doubt(code, everywhere(picture)),))
    findings = [_judge(table, piece, _place(piece, scale), palette) for piece in pieces]
    doubts = [finding for finding in findings if isinstance(finding, Doubt)]
    doubts += [doubt("unclear", _place(thing, scale)) for thing in _other_things(table, pieces)]
    return Reading(tuple(each for each in findings if isinstance(each, Brick)), (), tuple(doubts))


def _table(picture: Picture) -> Table:
    """Fit a smooth surface to the pixels that are bare table."""
    logs = np.log(cv2.resize(picture, (48, 48), interpolation=cv2.INTER_AREA) + 12.0).reshape(-1, 3)
    y, x = np.mgrid[-1:1:48j, -1:1:48j].reshape(2, -1)
    terms = np.stack([x**i * y**j for i in range(5) for j in range(5 - i)], axis=1)
    tint = logs - logs.mean(axis=1, keepdims=True)
    like_table = np.abs(tint - np.median(tint, axis=0)).max(axis=1) < 0.15
    fitted = np.tile(np.median(logs, axis=0), (len(logs), 1))
    for tolerance in (0.5, 0.25, 0.15, 0.1, 0.07, 0.07):
        bare = like_table & (np.abs(logs - fitted).max(axis=1) < tolerance)
        stiffness = np.diag([1e-6] + [0.3] * (terms.shape[1] - 1))
        known = terms[bare]
        fitted = terms @ np.linalg.solve(known.T @ known + stiffness, known.T @ logs[bare])
    surface = cv2.resize(np.exp(fitted).reshape(48, 48, 3).astype(np.float32), picture.shape[1::-1])
    ratio = (cv2.GaussianBlur(picture, (0, 0), 1).astype(np.float32) + 12) / surface
    colour = np.exp(np.median(fitted, axis=0))
    # Cameras make white paper grey, so a light table is taken for brighter than it looks.
    level = max(colour.max(), min(colour.max() * 1.5, 200))
    even = np.clip(ratio * level - 12, 0, 255).astype(np.uint8)
    return Table(picture, even, ratio.mean(axis=2), colour, float(bare.mean()))


def _pieces(table: Table) -> list[Mask]:
    hsv = cv2.cvtColor(table.even.astype(np.float32) / 255, cv2.COLOR_BGR2HSV)
    hue, saturation, value = np.moveaxis(hsv, 2, 0)
    coloured = (saturation > 0.3) & (saturation * value > 0.11)
    vivid = (saturation > 0.36) & (saturation * value > 0.18)
    families = [coloured & ((hue - low) % 360 < high - low) for low, high in HUE_FAMILIES]
    pieces = [blob for family in families for blob in _blobs(family) if vivid[blob].mean() > 0.3]
    pieces += _blobs(~coloured & (table.brightness > 1.6))
    areas = [np.count_nonzero(piece) for piece in pieces]
    return [
        piece
        for piece, area in zip(pieces, areas, strict=True)
        if not _touches(
            piece, [big for big, size in zip(pieces, areas, strict=True) if size > 12 * area]
        )
    ]


def _touches(speck: Mask, pieces: list[Mask]) -> bool:
    """A speck beside a piece is a gleam on it, or the colour that it throws into its shadow."""
    return bool(pieces) and bool(np.any(pieces, axis=0)[_grown(speck, 3)].any())


def _blobs(mask: Mask) -> list[Mask]:
    """Each connected patch that is big enough to matter, with its holes filled."""
    opened = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, _disc(2))
    outlines, _ = cv2.findContours(opened, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    least = (SMALLEST_PIECE * max(mask.shape)) ** 2
    return [
        cv2.drawContours(np.zeros_like(opened), [outline], 0, (1,), cv2.FILLED) > 0
        for outline in outlines
        if cv2.contourArea(outline) > least
    ]


def _judge(table: Table, piece: Mask, place: Place, palette: Palette | None) -> Brick | Doubt:
    shade = measure(table.even[piece])
    colour = taught_name(shade, palette)
    if colour is None:
        colour = usual_name(shade)
        if colour is None or np.less(shade[1:], LEAST_SATURATION_AND_VALUE[colour]).any():
            return doubt("strange_colour", place)
        # A tinted table may be white under a warm lamp, or really tinted: both must agree.
        is_tinted = table.colour.min() < 0.7 * table.colour.max()
        if is_tinted and usual_name(measure(table.picture[piece])) != colour:
            return doubt("strange_colour", place)
    if _has_a_waist(piece):
        return doubt("touching", place, colour=colour)
    return Brick(colour, place)


def _has_a_waist(piece: Mask) -> bool:
    """One brick is convex but for its studs. Two that touch leave a deep notch between them."""
    outline = _outline(piece)
    hull = cv2.convexHull(outline)
    depth = max(cv2.pointPolygonTest(hull, point, True) for point in outline[::2].tolist())
    return depth > 0.3 * _thickness(piece)


def _outline(blob: Mask) -> Floats:
    outlines, _ = cv2.findContours(blob.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return np.asarray(max(outlines, key=len), np.float32).reshape(-1, 2)


def _other_things(table: Table, pieces: list[Mask]) -> list[Mask]:
    """White, grey and black things: whatever has an outline and is no piece or piece's shadow."""
    taken = _grown(np.any(pieces, axis=0), 4)
    from_pieces = cv2.distanceTransform((~taken).astype(np.uint8), cv2.DIST_L2, 3)
    in_shadow = from_pieces < max(map(_thickness, pieces))
    logs = np.log(table.brightness)
    step = cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, _disc(2))
    edges = step > max(0.045, 3.5 * float(np.median(step)))
    outlined = cv2.morphologyEx(edges.astype(np.uint8), cv2.MORPH_CLOSE, _disc(4)) > 0
    outlined = _filled(outlined & ~_grown(taken, 6)) | outlined
    apart = [blob for blob in _blobs(outlined | taken) if not taken[blob].any()]
    things = [blob for blob in apart if not in_shadow[blob].all()]
    things += _blobs(outlined & ~in_shadow)
    things += [blob for blob in _blobs((logs > 0.1) & ~taken) if edges[blob].mean() > 0.1]
    things += _blobs((table.brightness < 0.28) & ~taken)
    least = 0.4 * min(_place(piece, 1).radius for piece in pieces)
    # A sliver at the rim belongs to something that the photo was meant to leave out.
    rim = min(taken.shape) // 14 + 1
    things = [blob for blob in things if blob[rim:-rim, rim:-rim].sum() > blob.sum() / 3]
    things = [blob for blob in things if _place(blob, 1).radius > least]
    return _blobs(_grown(np.any(things, axis=0), 6)) if things else []


def _filled(mask: Mask) -> Mask:
    canvas = mask.astype(np.uint8)
    outlines, _ = cv2.findContours(canvas, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return cv2.drawContours(canvas, outlines, -1, (1,), cv2.FILLED) > 0


def _thickness(piece: Mask) -> float:
    mask = np.pad(piece, 1).astype(np.uint8)
    return 2 * float(cv2.distanceTransform(mask, cv2.DIST_L2, 3).max())


def _disc(radius: int) -> Picture:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2), np.uint8)


def _grown(mask: Mask, pixels: int) -> Mask:
    return cv2.dilate(mask.astype(np.uint8), _disc(pixels)) > 0


def _place(mask: Mask, scale: float) -> Place:
    (x, y), radius = cv2.minEnclosingCircle(_outline(mask))
    return Place(x * scale, y * scale, radius * scale)
