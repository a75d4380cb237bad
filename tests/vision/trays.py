"""Ways to spoil or rearrange a painted tray."""

import cv2
import numpy as np

from vision.mat import MARKER_CENTRES
from vision.painter import HEIGHT, PIXELS_A_MILLIMETRE, WIDTH, paint_tray

LIME = (24, 202, 165)


def codes(reading):
    return [doubt.code for doubt in reading.doubts]


def pixel(x, y):
    return round(WIDTH / 2 + x * PIXELS_A_MILLIMETRE), round(HEIGHT / 2 + y * PIXELS_A_MILLIMETRE)


def lit(picture, blue, green, red):
    return cv2.transform(picture, np.diag([blue, green, red]))


def with_markers_covered(picture, *markers):
    covered = picture.copy()
    for marker in markers:
        cv2.circle(covered, pixel(*MARKER_CENTRES[marker]), 70, (150, 170, 215), cv2.FILLED)
    return covered


def with_green_turned(picture, colour):
    """The same tray, with its green bricks in another plastic."""
    green = picture[..., 1].astype(float)
    is_green = green > 1.3 * picture[..., [0, 2]].max(axis=2)
    turned = picture.copy()
    turned[is_green] = np.clip(green[is_green, None] / 140 * colour, 0, 255)
    return turned


def with_brick_at(picture, colour, x, y):
    """The same tray, with one more brick so many millimetres from its middle."""
    painted = paint_tray([colour], [], seed=1)
    rows, columns = np.nonzero(np.ptp(painted, axis=2) > np.ptp(paint_tray([], [], 1), axis=2) + 40)
    column, row = pixel(x, y)
    moved = picture.copy()
    down, across = row - round(rows.mean()), column - round(columns.mean())
    moved[rows + down, columns + across] = painted[rows, columns]
    return moved


def without_mat(picture):
    (left, top), (right, bottom) = pixel(-79, -79), pixel(79, 79)
    return picture[top:bottom, left:right].copy()


def shaken(picture, pixels):
    """By a hand that trembles from side to side, and so lingers at both ends."""
    smear, _ = np.histogram(np.sin(np.linspace(-np.pi / 2, np.pi / 2, 500)), pixels)
    return cv2.filter2D(picture, -1, smear[None] / smear.sum())
