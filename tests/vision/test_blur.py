"""A picture that is shaken or out of focus is doubted for that, and not for its pieces."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.bare_table import CORNERS, Scene, photograph
from tests.vision.trays import shaken, with_markers_covered, without_mat
from vision.marked.tray import MarkedTray
from vision.painter import paint_tray
from vision.reader import read


def codes(reading):
    return [doubt.code for doubt in reading.doubts]


@pytest.mark.parametrize("pixels", [24, 32])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_shaken_photo_of_dice_says_so(seed, pixels):
    photo = without_mat(paint_tray([], [2, 4, 5], seed))
    assert codes(read(shaken(photo, pixels), "dice")) == ["blurred"]


@pytest.mark.parametrize("pixels", [5, 16])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_slight_tremble_spoils_no_roll(seed, pixels):
    reading = read(shaken(without_mat(paint_tray([], [2, 4, 5], seed)), pixels), "dice")
    assert (reading.pips, reading.doubts) == ([2, 4, 5], ())


def test_a_photo_of_dice_that_is_out_of_focus_says_so():
    photo = without_mat(paint_tray([], [2, 4, 6], seed=1))
    assert codes(read(out_of_focus(photo, 8), "dice")) == ["blurred"]


@pytest.mark.parametrize("pixels", [22, 28])
def test_a_mat_too_shaken_to_be_found_is_not_read_as_a_bare_table(pixels):
    reading = read(shaken(paint_tray(["red", "green", "red"], [], seed=1), pixels), "bricks")
    assert (reading.field, codes(reading)) == ((), ["blurred"])


def test_a_shaken_camera_over_a_marked_tray_says_so():
    table = Scene(grain=0)
    marked = MarkedTray.learn(photograph(table), CORNERS)
    picture = shaken(photograph(replace(table, dice=(2, 4))), 24)
    assert codes(read(picture, "dice", marked=marked)) == ["blurred"]


def out_of_focus(picture, pixels):
    return cv2.GaussianBlur(picture, (0, 0), pixels)


@pytest.mark.parametrize("pixels", [10, 16])
@pytest.mark.parametrize("grain", [0, 0.12], ids=["blank", "rough"])
@pytest.mark.parametrize("pieces", [{"dice": (2, 4)}, {"bricks": ("red", "white")}], ids=str)
def test_a_marked_tray_far_out_of_focus_is_neither_empty_nor_moved(pieces, grain, pixels):
    table = Scene(grain=grain)
    marked = MarkedTray.learn(photograph(table), CORNERS)
    picture = out_of_focus(photograph(replace(table, **pieces)), pixels)
    assert codes(read(picture, marked=marked)) == ["blurred"]


@pytest.mark.parametrize("pixels", [7, 9, 12, 20])
def test_a_mat_that_is_lost_in_the_blur_is_not_said_to_be_hidden(pixels):
    picture = out_of_focus(paint_tray(["red", "green"], [], seed=1), pixels)
    assert codes(read(picture, "bricks")) == ["blurred"]


def test_one_soft_marker_shows_the_blur():
    picture = with_markers_covered(paint_tray(["red", "green"], [], seed=1), 0, 1, 2)
    assert codes(read(out_of_focus(picture, 4.5), "bricks")) == ["blurred"]


def test_a_blank_table_with_only_a_lamps_reflection_is_empty():
    spot = cv2.circle(np.zeros((720, 960, 3), np.uint8), (120, 100), 50, (150,) * 3, -1)
    table = cv2.add(np.full_like(spot, 100), out_of_focus(spot, 16))
    assert read(table, marked=MarkedTray.learn(table, CORNERS)).empty
