"""Frames that lost their end on the way from the camera."""

import cv2
import numpy as np
import pytest

from tests.vision.trays import codes, pixel, without_mat
from vision.marked.tray import MarkedTray
from vision.painter import WIDTH, paint_tray
from vision.pictures import decode, to_jpeg
from vision.reader import read

DICE = [1, 2, 3, 4, 5, 6]
CORNERS = ((0.05, 0.05), (0.95, 0.05), (0.95, 0.95), (0.05, 0.95))
JPEG_END = b"\xff\xd9"


def cut_short(picture, share=0.6):
    data = to_jpeg(picture, WIDTH)
    return decode(data[: round(share * len(data))] + JPEG_END)


def with_a_packet_lost(picture):
    data = to_jpeg(picture, WIDTH)
    return decode(data[: len(data) // 2] + data[len(data) // 2 + 1400 :])


def zeroed(picture, share=0.6):
    zeros = np.zeros((*picture.shape[:2], 2), np.uint8)
    frame, row = cv2.cvtColor(zeros, cv2.COLOR_YUV2BGR_YUYV), round(share * len(picture))
    frame[:row] = picture[:row]
    return frame


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("spoil", [cut_short, with_a_packet_lost, zeroed])
def test_a_photo_with_its_end_missing_is_doubted_for_that(spoil, turns):
    photo = spoil(without_mat(paint_tray([], DICE, seed=0)))
    assert codes(read(np.rot90(photo, turns).copy(), "dice")) == ["torn"]


@pytest.mark.parametrize("share", [0.1, 0.6])
@pytest.mark.parametrize("spoil", [cut_short, zeroed])
def test_so_is_a_mat_whether_or_not_its_markers_are_left(spoil, share):
    assert codes(read(spoil(paint_tray([], DICE, seed=0), share), "dice")) == ["torn"]


@pytest.mark.parametrize("spoil", [cut_short, zeroed])
def test_so_is_a_marked_tray(spoil):
    tray = MarkedTray.learn(without_mat(paint_tray([], [], seed=0)), CORNERS)
    frame = spoil(without_mat(paint_tray([], DICE, seed=0)), 0.85)
    assert codes(read(frame, "dice", marked=tray)) == ["torn"]


def test_rows_that_are_lost_beside_the_tray_do_no_harm():
    picture = paint_tray([], DICE, seed=0)
    _, below_the_field = pixel(0, 86)
    reading = read(zeroed(picture, below_the_field / len(picture)), "dice")
    assert (reading.pips, reading.doubts) == (DICE, ())


def test_a_drawing_on_that_very_grey_is_whole():
    photo = without_mat(paint_tray([], DICE, seed=0))
    drawing = cv2.copyMakeBorder(photo, *[40] * 4, cv2.BORDER_CONSTANT, value=(128, 128, 128))
    reading = read(drawing, "dice")
    assert (reading.pips, reading.doubts) == (DICE, ())
