"""Reads the pieces that stand on the mat's field."""

import cv2
import numpy as np

from vision.colours import Palette, Shade, measure, taught_name, usual_name
from vision.doubts import doubt
from vision.reading import Brick, Die, Doubt, Reading
from vision.tray import EDGE, REACH, Tray


def _blobs(tray: Tray) -> list[tuple[float, float, float, int, Shade]]:
    view = tray.view(4)
    margin = int(4 * (REACH - EDGE + 1))
    view = view[margin:-margin, margin:-margin]
    mask = (np.abs(view - np.median(view[::8, ::8], axis=(0, 1))).max(axis=2) > 45).astype(np.uint8)
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    blobs = []
    for outline in outlines:
        if (area := cv2.contourArea(outline) / 16) > 15:
            inside = cv2.drawContours(np.zeros_like(mask), [outline], 0, (1,), cv2.FILLED) > 0
            dark = (inside & (view.max(axis=2) < 90)).astype(np.uint8)
            pips = int((cv2.connectedComponentsWithStats(dark)[2][1:, 4] > 50).sum())
            x, y = (np.array(cv2.minEnclosingCircle(outline)[0]) + margin) / 4 - REACH
            blobs.append((x, y, area, pips, measure(view[inside])))
    return blobs


def brick_shades(tray: Tray) -> list[Shade]:
    return [shade for _, _, area, _, shade in _blobs(tray) if area < 125]


def read_field(tray: Tray, palette: Palette | None) -> Reading:
    bricks: list[Brick] = []
    dice: list[Die] = []
    doubts: list[Doubt] = []
    for x, y, area, pips, shade in _blobs(tray):
        colour = taught_name(shade, palette) or usual_name(shade)
        if area < 125 and colour:
            bricks.append(Brick(colour, tray.place(x, y, 6.5)))
        elif 140 < area < 380 and colour == "white" and 1 <= pips <= 6:
            dice.append(Die(pips, tray.place(x, y, 11)))
        else:
            doubts.append(doubt("unclear", tray.place(x, y, area**0.5)))
    return Reading(tuple(bricks), tuple(dice), tuple(doubts))
