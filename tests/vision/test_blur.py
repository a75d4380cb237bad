"""A picture that is shaken or out of focus is doubted for that, and not for its pieces."""

from dataclasses import replace

import cv2
import pytest

from tests.bare_table import CORNERS, Scene, photograph
from tests.vision.trays import shaken, without_mat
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
    assert codes(read(cv2.GaussianBlur(photo, (0, 0), 8), "dice")) == ["blurred"]


@pytest.mark.parametrize("pixels", [22, 28])
def test_a_mat_too_shaken_to_be_found_is_not_read_as_a_bare_table(pixels):
    reading = read(shaken(paint_tray(["red", "green", "red"], [], seed=1), pixels), "bricks")
    assert (reading.field, codes(reading)) == ((), ["blurred"])


def test_a_shaken_camera_over_a_marked_tray_says_so():
    table = Scene(grain=0)
    marked = MarkedTray.learn(photograph(table), CORNERS)
    picture = shaken(photograph(replace(table, dice=(2, 4))), 24)
    assert codes(read(picture, "dice", marked=marked)) == ["blurred"]
