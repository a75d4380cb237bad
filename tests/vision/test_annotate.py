import numpy as np
import pytest

from vision.painter import paint_tray
from vision.pictures.annotate import AMBER, annotate
from vision.reader import read
from vision.reading import Brick, Doubt, Place, Reading


def test_the_mat_is_cropped_to_its_field_and_the_picture_is_left_alone():
    picture = paint_tray(["red"], [2], seed=1)
    before = picture.copy()
    height, width, _ = annotate(picture, read(picture)).shape
    assert width == pytest.approx(height, rel=0.02)
    assert np.array_equal(picture, before)


def test_a_doubt_is_circled_where_it_is():
    reading = Reading(doubts=(Doubt("unclear", "?", Place(600, 300, 50)),))
    marked = annotate(np.zeros((600, 900, 3), np.uint8), reading)
    rows, columns = np.nonzero((marked == AMBER[::-1]).all(axis=2))
    assert (columns.mean(), rows.max()) == pytest.approx((600, 355), abs=5)


def test_a_neighbours_name_does_not_hide_what_is_doubted():
    doubted, brick = Doubt("unclear", "?", Place(450, 260, 25)), Brick("green", Place(450, 315, 25))
    marked = annotate(np.zeros((600, 900, 3), np.uint8), Reading((brick,), doubts=(doubted,)))
    assert not marked[250:275, 438:462].any()
