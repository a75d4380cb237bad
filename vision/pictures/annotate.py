"""Draws a reading on its picture, for the tablet."""

import cv2
import numpy as np

from vision.pictures.smaller import shrink
from vision.reading import Colour, Picture, Place, Reading

Ink = tuple[int, int, int]
"""Red, green and blue."""

LONGEST_SIDE = 900
BORDER = 0.1
"""How much is shown around the field, as a share of its side."""
FONT = cv2.FONT_HERSHEY_SIMPLEX
BLACK, WHITE, AMBER = (24, 24, 28), (255, 255, 255), (255, 150, 20)
INKS: dict[Colour, tuple[Ink, Ink]] = {
    "red": ((214, 40, 40), WHITE),
    "green": ((22, 140, 66), WHITE),
    "yellow": ((250, 204, 21), BLACK),
    "blue": ((37, 99, 215), WHITE),
    "white": (WHITE, BLACK),
}


def annotate(picture: Picture, reading: Reading) -> Picture:
    """The field, or the whole of a photo with no mat, with each piece named and doubts circled."""
    left, top, right, bottom = _frame(picture, reading)
    scale = LONGEST_SIDE / max(right - left, bottom - top)
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    part = shrink(picture[top:bottom, left:right], LONGEST_SIDE)
    canvas = np.asarray(cv2.resize(part, size), np.uint8)
    marks: list[tuple[Place, str, Ink, Ink]]
    marks = [(brick.place, brick.colour, *INKS[brick.colour]) for brick in reading.bricks]
    marks += [(die.place, str(die.pips), WHITE, BLACK) for die in reading.dice]
    marks += [(doubt.place, "?", AMBER, BLACK) for doubt in reading.doubts]
    places = [Place((p.x - left) * scale, (p.y - top) * scale, p.radius * scale) for p, *_ in marks]
    for place, (_, text, ink, _) in zip(places, marks, strict=True):
        _ring(canvas, place, ink, width=6 if text == "?" else 3)
    word_height = 40 if len(marks) <= 8 else 26
    doubted = places[len(reading.pieces) :]
    for place, (_, text, ink, text_ink) in zip(places, marks, strict=True):
        height = word_height if len(text) > 1 else 46
        _tag(canvas, _tag_spot(place, height, doubted), text, height, (ink, text_ink))
    return canvas


def _tag_spot(piece: Place, height: int, doubted: list[Place]) -> Place:
    """Above the piece, or below it if that hides less of what a child must look at."""
    reach = piece.radius + 0.3 * height
    above, below = (Place(piece.x, piece.y + way * reach, height) for way in (-1, 1))
    near = [other for other in doubted if other is not piece and _hides(above, other)]
    is_better = near and min(map(below.gap, near)) > min(map(above.gap, near))
    return below if is_better else above


def _hides(tag: Place, piece: Place) -> bool:
    return tag.gap(piece) < tag.radius + piece.radius


def _frame(picture: Picture, reading: Reading) -> tuple[int, int, int, int]:
    height, width = picture.shape[:2]
    if not reading.field:
        return 0, 0, width, height
    low, high = np.min(reading.field, axis=0), np.max(reading.field, axis=0)
    border = (high - low) * BORDER
    left, top = np.clip(low - border, 0, (width - 1, height - 1)).astype(int)
    right, bottom = np.clip(high + border, (left + 1, top + 1), (width, height)).astype(int)
    return int(left), int(top), int(right), int(bottom)


def _ring(canvas: Picture, place: Place, ink: Ink, width: int) -> None:
    rim = BLACK if ink in (WHITE, AMBER) else WHITE
    middle, radius = (round(place.x), round(place.y)), round(place.radius + width / 2)
    cv2.circle(canvas, middle, radius, rim[::-1], width + 3, cv2.LINE_AA)
    cv2.circle(canvas, middle, radius, ink[::-1], width, cv2.LINE_AA)


def _tag(canvas: Picture, spot: Place, text: str, height: int, inks: tuple[Ink, Ink]) -> None:
    paper, ink = inks[0][::-1], inks[1][::-1]
    font_scale, boldness = height / 42, 2
    (text_width, _), _ = cv2.getTextSize(text, FONT, font_scale, boldness)
    # A thick line has round ends.
    half_line = max(0, text_width // 2 - height // 5) if len(text) > 1 else 0
    half_width = half_line + height // 2
    x = round(min(max(spot.x, half_width), canvas.shape[1] - half_width))
    y = round(min(max(spot.y, height / 2), canvas.shape[0] - height / 2))
    ends = (x - half_line, y), (x + half_line, y)
    cv2.line(canvas, *ends, ink, height, cv2.LINE_AA)
    cv2.line(canvas, *ends, paper, height - 4, cv2.LINE_AA)
    start = x - text_width // 2, y + height // 4
    cv2.putText(canvas, text, start, FONT, font_scale, ink, boldness, cv2.LINE_AA)
