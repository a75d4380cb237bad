"""A live camera in a home, where neither the light nor the stand keeps quite still."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from rig.camera.marking import FRAMES, empty_table
from rig.camera.watching.news import Request, Stirred
from tests import unsteady
from tests.bare_table import CORNERS, WHITE, Scene, photograph
from tests.unsteady import Watch
from tests.vision.trays import pixel, shaken, with_brick_at
from vision.marked.tray import MarkedTray
from vision.painter import paint_tray

DRAW = Request(look_for="bricks", awaited=True)
ROLL = Request(look_for="dice", awaited=True)
TWO_SECONDS = 17
BLANK = Scene(table=WHITE, grain=0)
every_fault = pytest.mark.parametrize("fault", unsteady.FAULTS)


def on_a_tray_marked_by(watch, table):
    empty = empty_table(watch.frames(photograph(table), FRAMES))
    return replace(DRAW, marked=MarkedTray.learn(empty, CORNERS))


def first_sure(watch, picture, request):
    return next(each for each in watch.readings(picture, TWO_SECONDS, request) if each.sure)


@every_fault
def test_a_roll_on_the_mat_is_read(fault):
    assert first_sure(Watch(fault), paint_tray([], [2, 5, 6], seed=1), ROLL).pips == [2, 5, 6]


@every_fault
def test_a_draw_is_read_on_a_blank_table_that_was_marked_through_the_same_camera(fault):
    watch = Watch(fault)
    request = on_a_tray_marked_by(watch, BLANK)
    reading = first_sure(watch, photograph(replace(BLANK, bricks=("red", "green"))), request)
    assert reading.counts == {"green": 1, "red": 1}


@every_fault
def test_one_white_brick_on_a_white_table_is_not_taken_for_flicker(fault):
    watch = Watch(fault)
    request = on_a_tray_marked_by(watch, BLANK)
    assert first_sure(watch, photograph(BLANK), request).empty
    assert Stirred() in watch.news(photograph(replace(BLANK, bricks=("white",))), 1, request)


@pytest.mark.parametrize("fault", [unsteady.steady, unsteady.rolling_bands])
def test_a_die_that_is_still_sliding_is_not_read(fault):
    watch, empty, rolled = Watch(fault), paint_tray([], [], seed=1), paint_tray([], [3], seed=1)
    die = (cv2.absdiff(empty, rolled) > 20).any(axis=2, keepdims=True)
    for pixels in range(0, 120, 12):
        frame = np.where(np.roll(die, pixels, axis=1), np.roll(rolled, pixels, axis=1), empty)
        assert not list(watch.readings(frame, 1, ROLL))
    assert first_sure(watch, frame, ROLL).pips == [3]


def test_a_noisy_camera_is_read_from_frames_that_are_blended():
    watch, tray = Watch(unsteady.dim_and_noisy), paint_tray(["red"], [], seed=1)
    (single,) = watch.frames(tray, 1)
    sighted = next(watch.news(tray, TWO_SECONDS, DRAW))
    assert np.std(sighted.picture - 0.6 * tray) < 0.7 * np.std(single - 0.6 * tray)


def test_a_clean_camera_is_read_by_its_fourth_frame():
    assert list(Watch().readings(paint_tray(["red"], [], seed=1), 4, DRAW))


@pytest.mark.parametrize("fault", [unsteady.steady, unsteady.hunting_exposure])
def test_a_tray_that_is_bare_for_one_frame_between_rolls_is_seen_empty(fault):
    watch, empty = Watch(fault), paint_tray([], [], seed=1)
    assert first_sure(watch, empty, ROLL).empty
    assert first_sure(watch, paint_tray([], [1, 4], seed=1), ROLL).pips == [1, 4]
    assert [reading.empty for reading in watch.readings(empty, 1, ROLL)] == [True]


def test_a_child_who_fidgets_beside_a_marked_tray_holds_nothing_up():
    watch = Watch()
    request, readings = on_a_tray_marked_by(watch, Scene()), []
    for supply in range(4):
        readings += watch.readings(photograph(Scene(bricks=("red",), supply=supply)), 1, request)
    assert [reading.counts for reading in readings] == [{"red": 1}]


def test_a_sleeve_of_the_fields_colour_that_passes_over_a_draw_does_not_clear_it():
    watch, empty = Watch(), paint_tray([], [], seed=1)
    assert first_sure(watch, empty, DRAW).empty
    first_sure(watch, with_brick_at(empty.copy(), "red", 0, 0), DRAW)
    charcoal = empty[pixel(0, 0)[::-1]].tolist()
    sleeve = cv2.rectangle(empty.copy(), pixel(-30, -20), pixel(30, 120), charcoal, -1)
    assert not list(watch.readings(sleeve, 1, DRAW))


@pytest.mark.parametrize("awaited", [True, False])
def test_a_tray_is_read_again_soon_after_the_camera_has_found_its_focus(awaited):
    watch, tray = Watch(), paint_tray(["red"], [], seed=1)
    request = replace(DRAW, awaited=awaited)
    blurred = next(watch.readings(cv2.GaussianBlur(tray, (0, 0), 5), TWO_SECONDS, request))
    assert [doubt.code for doubt in blurred.doubts] == ["blurred"]
    assert first_sure(watch, tray, request).counts == {"red": 1}


def test_a_mat_that_is_lost_in_blur_is_not_said_to_be_covered():
    smeared = shaken(paint_tray(["red", "green", "red"], [], seed=1), 22)
    reading = next(Watch().readings(smeared, TWO_SECONDS, DRAW))
    assert [doubt.code for doubt in reading.doubts] == ["blurred"]
