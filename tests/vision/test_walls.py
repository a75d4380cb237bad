"""From a low stand or at a slant, the wall round the field hides part of each marker."""

import cv2
import numpy as np
import pytest

from tests.vision.trays import pixel, with_brick_at, with_markers_covered
from vision.painter import PIXELS_A_MILLIMETRE, WIDTH, paint_tray
from vision.reader import read

DRAW = with_brick_at(paint_tray(["red", "green", "red"], [], seed=3), "blue", 114, 0)
"""The blue brick is a spare, beside the field."""
BLACK, GREY, CARD = (25, 25, 25), (130, 130, 130), (90, 140, 180)
MARKERS_BEGIN = 98


def with_a_wall(picture, colour, left, right):
    """It hides so many millimetres of the markers on each side."""
    walled = picture.copy()
    for inner, outer in ((-82, -MARKERS_BEGIN - left), (82, MARKERS_BEGIN + right)):
        cv2.rectangle(walled, pixel(inner, -90), pixel(outer, 90), colour, cv2.FILLED)
    return walled


def millimetres_off(reading):
    return np.abs(np.subtract(reading.field, read(DRAW).field)).max() / PIXELS_A_MILLIMETRE


@pytest.mark.parametrize("colour", [BLACK, GREY, CARD])
@pytest.mark.parametrize("hidden", [0, 2, 5, 8])
def test_the_mat_is_found_though_a_wall_cuts_every_marker(colour, hidden):
    reading = read(with_a_wall(DRAW, colour, hidden, hidden), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 2, "green": 1}, ())
    assert millimetres_off(reading) < 1


@pytest.mark.parametrize("degrees", [0, 30, 90, 200])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_walled_mat_may_lie_any_way_round(degrees, mirrored):
    turn = cv2.getRotationMatrix2D(pixel(0, 0), degrees, 0.75)
    walled = with_a_wall(DRAW, BLACK, 6, 4)
    picture = cv2.warpAffine(walled, turn, (WIDTH, len(DRAW)), borderValue=CARD)
    reading = read(cv2.flip(picture, 1) if mirrored else picture, "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 2, "green": 1}, ())


def test_two_markers_that_the_wall_just_cuts_do_not_shrink_the_field():
    picture = with_markers_covered(with_a_wall(DRAW, CARD, 1.5, 0), 1, 2)
    assert millimetres_off(read(picture, "bricks")) < 3.5


def test_a_stray_marker_does_not_hide_the_mat():
    picture = with_markers_covered(DRAW, 0)
    (left, top), (right, bottom) = pixel(-121, -83), pixel(-95, -57)
    shift = pixel(0, 60)[1] - pixel(0, 0)[1]
    picture[top + shift : bottom + shift, left:right] = DRAW[top:bottom, left:right]
    reading = read(picture, "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 2, "green": 1}, ())
    assert millimetres_off(reading) < 1


@pytest.mark.parametrize("size", [0.3, 0.5])
@pytest.mark.parametrize("turns", range(4))
def test_a_tablet_that_shows_the_mat_is_not_taken_for_it(size, turns):
    screen = cv2.resize(paint_tray(["blue"], [], 3), None, None, size, size, cv2.INTER_AREA)
    margin = screen.shape[1]
    picture = cv2.copyMakeBorder(DRAW, 0, 0, margin, 0, cv2.BORDER_CONSTANT, value=CARD)
    picture[: len(screen), :margin] = screen
    reading = read(np.rot90(picture, turns).copy(), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 2, "green": 1}, ())
