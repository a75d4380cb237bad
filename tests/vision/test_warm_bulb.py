"""With no mat, a warm bulb tints the table and the bricks, and no paper shows it."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.bare_table import CORNERS, WHITE, Scene, in_picture, photograph
from tests.vision.trays import codes
from vision.marked.tray import MarkedTray
from vision.painter import paint_tray
from vision.palette import teach, teach_by_photo
from vision.pictures import PictureError
from vision.reader import read
from vision.reading import COLOURS

BULB = (0.45, 0.8, 1.05)
BARE = Scene(table=(170, 170, 170), grain=0, supply=None)


def read_later(table, picture):
    return read(picture, "bricks", marked=MarkedTray.learn(photograph(table), CORNERS))


@pytest.mark.parametrize("beside", [{"supply": 0}, {"lid": (0, 0)}], ids=str)
def test_play_goes_on_if_anything_else_shows_that_it_is_the_light(beside):
    table = replace(BARE, **beside)
    later = replace(table, light=BULB, bricks=("blue", "red", "white", "yellow"))
    reading = read_later(table, photograph(later))
    assert (reading.counts, reading.doubts) == (dict.fromkeys(later.bricks, 1), ())


def test_with_nothing_else_in_view_it_may_be_a_new_cloth():
    later = replace(BARE, light=BULB, bricks=("red", "green"))
    assert codes(read_later(BARE, photograph(later))) == ["new_light"]


def test_a_sheet_of_the_bulbs_colour_is_no_lamp():
    table = replace(BARE, supply=0)
    sheet = in_picture([(-90, -90), (90, -90), (90, 90), (-90, 90)]).astype(np.int32)
    colour = np.multiply(BARE.table, BULB).tolist()
    covered = cv2.fillConvexPoly(photograph(table).copy(), sheet, colour)
    assert codes(read_later(table, covered)) == ["camera_moved"]


def test_sun_that_washes_out_the_grain_is_too_bright():
    table = Scene(table=WHITE, light=(0.8, 0.8, 0.8))
    later = replace(table, light=(1.5, 1.5, 1.5), bricks=("red",))
    assert codes(read_later(table, photograph(later))) == ["too_bright"]


def under(light, table, **pieces):
    return photograph(replace(table, light=light, **pieces))


@pytest.mark.parametrize("table", [replace(BARE, supply=0), Scene()], ids=["grey", "oak"])
@pytest.mark.parametrize("now", [BULB, (1, 1, 1)], ids=["that evening", "by day"])
def test_a_lesson_under_a_bulb_finds_the_white_brick_and_holds(table, now):
    marked = MarkedTray.learn(under(BULB, table), CORNERS)
    palette = json.loads(json.dumps(teach(under(BULB, table, bricks=COLOURS), marked)))
    reading = read(under(now, table, bricks=COLOURS, seed=3), "bricks", palette, marked)
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1), ())


@pytest.mark.parametrize("now", [BULB, (1, 1, 1)], ids=["that evening", "by day"])
def test_a_lesson_by_photo_under_a_bulb_tints_no_photo_in_other_light(now):
    palette = teach_by_photo(under(BULB, BARE, bricks=COLOURS))
    reading = read(under(now, BARE, bricks=COLOURS, seed=3), "bricks", palette)
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1), ())


def test_a_lesson_under_a_bulb_holds_on_the_mat():
    palette = teach_by_photo(under(BULB, BARE, bricks=COLOURS))
    reading = read(paint_tray(COLOURS, [], seed=2), "bricks", palette)
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1), ())


@pytest.mark.parametrize("light", [BULB, (1, 1, 1)], ids=["bulb", "day"])
@pytest.mark.parametrize("fifth", ["red", "green", "yellow", "blue"])
def test_no_balance_makes_a_white_of_a_coloured_brick(fifth, light):
    with pytest.raises(PictureError):
        teach_by_photo(under(light, BARE, bricks=("red", "green", "yellow", "blue", fifth)))
