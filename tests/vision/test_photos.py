"""Pictures with no mat in them."""

from collections import Counter

import cv2
import numpy as np
import pytest

from tests.vision.trays import lit, without_mat
from vision.painter import paint_tray
from vision.reader import read

DICE = without_mat(paint_tray([], [1, 2, 3, 4, 5, 6], seed=8))
RED, GREEN, YELLOW, ORANGE = (20, 25, 180), (50, 125, 10), (20, 190, 235), (25, 120, 230)


def on_paper(*blocks):
    picture = np.full((480, 640, 3), 205, np.uint8)
    for colour, x, y, width, height in blocks:
        picture[y : y + height, x : x + width] = colour
    return picture


@pytest.mark.parametrize("side", [300, 660, 3000])
def test_dice_are_read_at_any_size(side):
    reading = read(cv2.resize(DICE, (side, side), interpolation=cv2.INTER_AREA), "dice")
    assert (reading.pips, reading.doubts, reading.field) == ([1, 2, 3, 4, 5, 6], (), ())


def test_one_die_may_fill_the_picture():
    five = next(die.place for die in read(DICE, "dice").dice if die.pips == 5)
    close = cv2.resize(cv2.getRectSubPix(DICE, (110, 110), (five.x, five.y)), (800, 800))
    reading = read(close, "dice")
    assert (reading.pips, reading.doubts) == ([5], ())


@pytest.mark.parametrize("wood", [(150, 180, 225), (110, 140, 190)])
def test_a_wooden_die_close_up_is_no_hand(wood):
    photo = np.full((480, 640, 3), 60, np.uint8)
    photo[90:390, 170:470] = wood
    for step in (-75, 0, 75):
        cv2.circle(photo, (320 + step, 240 + step), 27, (20, 20, 20), cv2.FILLED)
    reading = read(cv2.GaussianBlur(photo, (0, 0), 3.75), "dice")
    assert (reading.pips, reading.doubts) == ([3], ())


def test_dice_too_small_to_be_sure_of_finding_them_all_are_doubted():
    reading = read(cv2.resize(DICE, (90, 90), interpolation=cv2.INTER_AREA), "dice")
    assert "too_small" in [doubt.code for doubt in reading.doubts]


def test_dice_too_small_to_count_are_not_blamed_on_glare():
    photo = without_mat(paint_tray([], [6], seed=1))
    far_off = cv2.resize(photo, None, None, 0.11, 0.11, cv2.INTER_AREA)
    assert read(cv2.GaussianBlur(far_off, (0, 0), 0.7), "dice").doubts[0].code == "too_small"


def test_small_dice_far_apart_in_a_large_photo_are_all_found():
    corner = cv2.resize(DICE, (310, 310), interpolation=cv2.INTER_AREA)
    photo = np.full((1500, 2000, 3), np.median(DICE, axis=(0, 1)), np.uint8)
    photo[:310, :310] = photo[-310:, -310:] = corner
    reading = read(photo, "dice")
    unread = Counter([1, 2, 3, 4, 5, 6] * 2) - Counter(reading.pips)
    assert len(reading.dice) + unread.total() == 12
    assert [doubt.code for doubt in reading.doubts] == ["pips"] * unread.total()
    assert unread.total() <= 1


@pytest.mark.parametrize(("left", "top"), [(0, 0), (905, 3), (411, 577), (1003, 703)])
def test_a_small_die_is_found_anywhere_on_a_bare_table_beside_a_large_one(left, top):
    five = next(die.place for die in read(DICE, "dice").dice if die.pips == 5)
    photo = np.full((803, 1103, 3), np.median(DICE, axis=(0, 1)), np.uint8)
    tile = cv2.getRectSubPix(DICE, (110, 110), (five.x, five.y))
    photo[300:460, 500:660] = cv2.resize(tile, (160, 160))
    photo[top : top + 100, left : left + 100] = cv2.resize(tile, (100, 100))
    reading = read(photo, "dice")
    assert (reading.pips, reading.doubts) == ([5, 5], ())


def test_a_die_whose_pips_are_smeared_away_is_not_passed_over():
    photo = cv2.resize(DICE, (300, 300), interpolation=cv2.INTER_AREA)
    one = next(die.place for die in read(photo, "dice").dice if die.pips == 1)
    x, y, reach = int(one.x), int(one.y), int(one.radius)
    around = np.s_[y - reach : y + reach, x - reach : x + reach]
    photo[around] = cv2.medianBlur(photo, 11)[around]
    assert [doubt.place.gap(one) < reach for doubt in read(photo, "dice").doubts] == [True]


def test_dice_need_no_colour():
    grey = cv2.cvtColor(cv2.cvtColor(DICE, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    reading = read(grey)
    assert (reading.pips, reading.counts, reading.doubts) == ([1, 2, 3, 4, 5, 6], {}, ())


@pytest.mark.parametrize("look_for", ["bricks", "any"])
def test_bricks_on_dark_cloth_include_white_ones(look_for):
    reading = read(without_mat(paint_tray(["white", "blue", "red", "red"], [], seed=2)), look_for)
    assert (reading.counts, reading.doubts) == ({"blue": 1, "red": 2, "white": 1}, ())


def test_each_separate_piece_is_one_whatever_its_size_and_the_lamp():
    photo = on_paper((RED, 60, 60, 240, 60), (GREEN, 400, 90, 60, 60), (YELLOW, 200, 300, 120, 60))
    reading = read(lit(photo, 0.75, 0.9, 1), "bricks")
    assert (reading.counts, reading.doubts) == ({"green": 1, "red": 1, "yellow": 1}, ())


def test_one_brick_may_fill_half_the_picture():
    reading = read(on_paper((GREEN, 95, 70, 450, 341)), "bricks")
    assert (reading.counts, reading.doubts) == ({"green": 1}, ())


def test_paper_in_dim_light_does_not_turn_yellow_to_brown():
    reading = read(lit(on_paper((YELLOW, 200, 200, 120, 60)), 0.4, 0.4, 0.4), "bricks")
    assert (reading.counts, reading.doubts) == ({"yellow": 1}, ())


@pytest.mark.parametrize(
    ("other", "code"),
    [
        ((ORANGE, 400, 300, 60, 60), "strange_colour"),
        (((25, 25, 25), 400, 300, 60, 60), "strange_colour"),
    ],
)
def test_what_cannot_be_counted_is_doubted(other, code):
    reading = read(on_paper((RED, 100, 100, 60, 60), other), "bricks")
    assert [doubt.code for doubt in reading.doubts] == [code]


def through_a_dim_webcam(picture, steepness):
    return (0.75 * 255 * (picture / 255) ** steepness).astype(np.uint8)


@pytest.mark.parametrize("steepness", [1.4, 1.6, 1.8])
def test_a_steep_tone_curve_does_not_turn_orange_to_red(steepness):
    deep_orange = (15, 105, 240)
    photo = on_paper((RED, 100, 100, 60, 60), (deep_orange, 400, 300, 60, 60))
    reading = read(through_a_dim_webcam(photo, steepness), "bricks")
    assert (reading.counts, len(reading.doubts)) == ({"red": 1}, 1)
    assert reading.doubts[0].place.x > 400


def test_a_white_brick_on_pale_paper_is_counted():
    reading = read(on_paper((RED, 100, 100, 60, 60), ((222,) * 3, 400, 300, 60, 60)), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1, "white": 1}, ())


@pytest.mark.parametrize("degrees", [25, 60])
def test_the_studs_of_a_large_brick_on_its_side_are_part_of_it(degrees):
    studs = [(np.multiply(RED, 0.75), x, 178, 48, 22) for x in (256, 336)]
    photo = on_paper((RED, 240, 200, 160, 96), *studs)
    turn = cv2.getRotationMatrix2D((320, 240), degrees, 1)
    reading = read(cv2.warpAffine(photo, turn, (640, 480), borderValue=(205,) * 3), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


def test_two_of_one_colour_that_touch_are_two():
    reading = read(on_paper((RED, 100, 100, 60, 60), (RED, 150, 145, 60, 60)), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 2}, ())


@pytest.mark.parametrize("sheet", [(235, 235, 235), (40, 40, 170)])
def test_the_sheet_that_pieces_lie_on_is_no_piece(sheet):
    photo = np.full((1200, 1600, 3), (60, 90, 130), np.uint8)
    photo[300:900, 400:1200] = sheet
    photo[500:550, 600:650], photo[650:700, 900:950] = GREEN, YELLOW
    reading = read(photo, "bricks")
    assert (reading.counts, reading.doubts) == ({"green": 1, "yellow": 1}, ())


def face_showing(rows, spread=33, pip=10):
    photo = np.full((400, 400, 3), 70, np.uint8)
    photo[140:260, 140:260] = 240
    for down, across in np.argwhere([[mark == "x" for mark in row] for row in rows]).tolist():
        at = 200 + spread * (across - 1), 200 + spread * (down - 1)
        cv2.circle(photo, at, pip, (20, 20, 20), cv2.FILLED)
    return photo


@pytest.mark.parametrize("rows", [("xxx", "x x", "xxx"), ("xxx",) * 3, ("xxx", " x ", "xxx")])
def test_a_face_with_more_than_six_pips_is_no_six(rows):
    assert [doubt.code for doubt in read(face_showing(rows), "dice").doubts] == ["odd_face"]


def test_nobody_is_asked_for_a_dies_pips_when_bricks_are_wanted():
    reading = read(face_showing(("xxx",) * 3), "bricks")
    assert [doubt.code for doubt in reading.doubts] == ["unclear"]


@pytest.mark.parametrize("spread", [24, 33])
@pytest.mark.parametrize("rows", [("   ", "x x", "   "), (" x ", "   ", " x ")])
def test_a_two_may_have_its_pips_side_by_side(rows, spread):
    reading = read(face_showing(rows, spread, pip=13), "dice")
    assert (reading.pips, reading.doubts) == ([2], ())


@pytest.mark.parametrize("apart", [110, 130, 160])
def test_four_dark_dice_on_a_sheet_do_not_make_it_a_four(apart):
    four = 255 - face_showing(("x x", "   ", "x x"))[140:260, 140:260]
    photo = np.full((900, 1200, 3), (60, 90, 130), np.uint8)
    photo[300:600, 450:750] = 235
    for down, across in np.ndindex(2, 2):
        top, left = 425 + round(apart * (down - 0.5)), 575 + round(apart * (across - 0.5))
        photo[top : top + 50, left : left + 50] = cv2.resize(
            four, (50, 50), None, 0, 0, cv2.INTER_AREA
        )
    reading = read(photo, "dice")
    assert (reading.pips, reading.doubts) == ([4, 4, 4, 4], ())


@pytest.mark.parametrize("look_for", ["bricks", "dice", "any"])
@pytest.mark.parametrize("shape", [(1, 1), (3, 2000), (240, 320)])
def test_a_picture_of_nothing_is_never_a_sure_answer(shape, look_for):
    noise = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    assert not read(noise, look_for).sure
    assert not read(np.zeros_like(noise), look_for).sure


def test_dice_beside_bricks_are_not_taken_for_bricks():
    photo = without_mat(paint_tray(["green", "red"], [3], seed=6))
    either = read(photo)
    assert (either.counts, either.pips, either.doubts) == ({"green": 1, "red": 1}, [3], ())
    assert [doubt.code for doubt in read(photo, "bricks").doubts] == ["die_among_bricks"]
    roll = read(photo, "dice")
    assert (roll.counts, roll.pips, roll.doubts) == ({}, [3], ())


def test_a_blurred_photo_of_bricks_says_so():
    photo = without_mat(paint_tray(["red", "green", "blue"], [], seed=1))
    reading = read(cv2.GaussianBlur(photo, (0, 0), 5), "bricks")
    assert [doubt.code for doubt in reading.doubts] == ["blurred"]
