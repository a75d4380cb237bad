"""What may hide a piece on a tray is doubted, and a coloured shadow is not."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.bare_table import CORNERS, OAK, WHITE, Scene, in_picture, photograph
from tests.vision.trays import pixel, with_brick_at
from vision.marked.tray import MarkedTray
from vision.painter import paint_tray
from vision.pictures import decode
from vision.reader import read

MARKED = Path(__file__).parent.parent / "fixtures" / "marked"
DAYLIGHT, WARM_LAMP = np.ones(3), np.array([0.41, 0.75, 1.7])
SKINS = [(130, 155, 210), (90, 125, 180), (50, 75, 120), (30, 50, 90)]
FAIR = pytest.param((110, 135, 160), marks=pytest.mark.xfail(reason="It passes for a shadow."))
both_fields = pytest.mark.parametrize("field", [1, 2], ids=["charcoal", "mid grey"])


def tray(field):
    """It has one red brick. The field is so many times as pale as the painted one."""
    picture = paint_tray([], [], seed=0)
    (left, top), (right, bottom) = pixel(-80, -80), pixel(80, 80)
    inside = np.s_[top:bottom, left:right]
    picture[inside] = cv2.convertScaleAbs(picture[inside], alpha=field)
    return with_brick_at(picture, "red", -40, -40)


def assert_doubted_at(picture, x, y, reasons=("stranger", "covered", "unclear")):
    doubts = read(picture, "bricks").doubts
    assert {doubt.code for doubt in doubts} & set(reasons)
    gaps = [np.hypot(*np.subtract(pixel(x, y), (d.place.x, d.place.y))) for d in doubts]
    assert min(gaps) < 110


@both_fields
@pytest.mark.parametrize("skin", SKINS)
def test_a_finger_of_any_skin_is_doubted(field, skin):
    assert_doubted_at(cv2.line(tray(field), pixel(110, 20), pixel(30, 10), skin, 70), 50, 12)


@both_fields
@pytest.mark.parametrize("card", [(60, 100, 140), (25, 40, 80)])
def test_a_scrap_of_brown_card_is_doubted(field, card):
    assert_doubted_at(cv2.rectangle(tray(field), pixel(10, 10), pixel(40, 35), card, -1), 25, 22)


@both_fields
@pytest.mark.parametrize("paper", [(232, 232, 232), (175, 175, 175)], ids=["white", "shaded"])
@pytest.mark.parametrize("corner", [(55, 35), (110, 60)], ids=["on the field", "over its edge"])
def test_a_slip_of_paper_is_doubted(field, paper, corner):
    covered = cv2.rectangle(tray(field), pixel(10, 10), pixel(*corner), paper, -1)
    assert_doubted_at(covered, 38, 28, ("covered", "too_large", "unclear"))


@both_fields
def test_a_dull_thing_out_of_focus_is_known_by_its_colour(field):
    disc = cv2.circle(np.zeros(tray(field).shape), pixel(30, 20), 100, (1,) * 3, -1)
    share = cv2.GaussianBlur(disc, (0, 0), 14)
    covered = tray(field) * (1 - share) + share * (110, 60, 30)
    assert_doubted_at(covered.astype(np.uint8), 30, 20)


def round_and_soft(picture, middle, radius):
    disc = cv2.circle(np.zeros(picture.shape), np.int32(middle).tolist(), radius, (1,) * 3, -1)
    return cv2.GaussianBlur(disc, (0, 0), 12)


every_side = pytest.mark.parametrize("side", [(100, 0), (-100, 0), (20, 105), (30, -105)])


@both_fields
@every_side
@pytest.mark.parametrize("hair", [(30, 36, 48), (22, 22, 22)], ids=["brown", "black"])
def test_a_head_that_leans_over_the_mat_is_doubted(field, side, hair):
    head = round_and_soft(tray(field), pixel(*side), 220)
    covered = tray(field) * (1 - head) + head * hair
    assert not read(covered.astype(np.uint8), "bricks").sure


@both_fields
@every_side
def test_the_shadow_of_that_head_leaves_the_fields_edge_in_view(field, side):
    shadow = round_and_soft(tray(field), pixel(*side), 220)
    reading = read((tray(field) * (1 - 0.5 * shadow)).astype(np.uint8), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


def test_a_white_sheet_over_the_whole_field_is_not_taken_for_too_much_light():
    covered = cv2.rectangle(tray(1), pixel(-82, -82), pixel(82, 82), (232,) * 3, -1)
    reading = read(cv2.convertScaleAbs(covered, alpha=1.3), "bricks")
    assert [doubt.code for doubt in reading.doubts] == ["stranger"]


@both_fields
def test_a_thick_card_with_shaded_sides_is_doubted(field):
    covered = cv2.rectangle(tray(field), pixel(10, -60), pixel(110, 70), (150,) * 3, -1)
    cv2.rectangle(covered, pixel(13, -57), pixel(110, 67), (232,) * 3, -1)
    assert not read(covered, "bricks").sure


@both_fields
def test_a_grey_sheet_over_most_of_the_field_is_doubted(field):
    covered = cv2.rectangle(tray(field), pixel(-25, -95), pixel(95, 95), (165,) * 3, -1)
    assert not read(covered, "bricks").sure


@both_fields
def test_a_lamps_sheen_on_the_field_is_no_thing(field):
    picture = tray(field)
    spot = cv2.circle(np.zeros(picture.shape, np.float32), pixel(30, 20), 120, (90,) * 3, -1)
    reading = read(cv2.add(picture, cv2.GaussianBlur(spot, (0, 0), 40).astype(np.uint8)), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


@both_fields
@pytest.mark.parametrize("has_a_brick", [False, True])
def test_a_flash_that_burns_out_a_spot_is_doubted_for_that(field, has_a_brick):
    picture = with_brick_at(tray(field), "green", 30, 20) if has_a_brick else tray(field)
    spot = cv2.circle(np.zeros(picture.shape, np.float32), pixel(30, 20), 80, (320,) * 3, -1)
    flashed = cv2.convertScaleAbs(picture + cv2.GaussianBlur(spot, (0, 0), 30))
    assert_doubted_at(flashed, 30, 20, ("dazzled",))


def test_over_exposed_white_pieces_are_no_glare():
    picture = cv2.convertScaleAbs(paint_tray(["white"] * 3, [1], seed=2), alpha=1.3)
    assert "dazzled" not in [doubt.code for doubt in read(picture).doubts]


def test_a_grey_field_that_is_brightest_beside_a_walls_shadow_is_bare():
    picture = tray(2.4)
    across = [pixel(x, 0)[0] for x in (-80, 30, 64, 64.5, 80, 80.5)]
    light = np.interp(np.arange(picture.shape[1]), across, (1, 1, 1.3, 0.25, 0.25, 1))
    (_, top), (_, bottom) = pixel(0, -80), pixel(0, 80)
    picture[top:bottom] = cv2.convertScaleAbs(picture[top:bottom] * light[:, None])
    reading = read(picture, "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


@both_fields
def test_a_printers_pale_band_is_no_thing(field):
    picture = tray(field)
    band = cv2.rectangle(np.zeros_like(picture), pixel(-80, 10), pixel(80, 35), (28,) * 3, -1)
    reading = read(cv2.add(picture, band), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


def in_the_sun(picture, strength):
    sunlit = cv2.rectangle(np.zeros(picture.shape), pixel(20, -70), pixel(70, 70), (1,) * 3, -1)
    light = 0.8 + strength * cv2.GaussianBlur(sunlit, (0, 0), 10)
    return cv2.convertScaleAbs(picture * light)


@pytest.mark.parametrize(("field", "strength"), [(1, 1.6), (2, 1.25)])
def test_sunlight_on_part_of_the_field_is_no_thing(field, strength):
    reading = read(in_the_sun(tray(field), strength), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


def test_sunlight_that_burns_out_a_white_brick_is_doubted():
    picture = cv2.rectangle(tray(2), pixel(41, -4), pixel(49, 4), (230,) * 3, cv2.FILLED)
    assert [doubt.code for doubt in read(in_the_sun(picture, 1.6), "bricks").doubts] == ["dazzled"]


@both_fields
@pytest.mark.parametrize(("blocked", "left"), [(WARM_LAMP, DAYLIGHT), (DAYLIGHT, WARM_LAMP)])
def test_a_heads_shadow_between_a_warm_lamp_and_daylight_is_no_thing(field, blocked, left):
    picture = tray(field)
    reached = cv2.blur(cv2.circle(np.ones(picture.shape), pixel(10, 90), 280, 0, -1), (31, 31))
    light = (0.7 * blocked * reached + 0.3 * left) / (0.7 * blocked + 0.3 * left)
    reading = read((picture * light ** (1 / 2.2)).astype(np.uint8), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


def test_fingers_of_the_tables_own_colour_are_doubted_on_a_marked_tray():
    empty, hand = (decode((MARKED / name).read_bytes()) for name in ("empty.jpg", "hand.jpg"))
    marked = MarkedTray.learn(empty, ((0.66, 0.23), (0.31, 0.16), (0.21, 0.64), (0.64, 0.74)))
    assert read(empty, "bricks", marked=marked).sure
    assert {doubt.code for doubt in read(hand, "bricks", marked=marked).doubts} == {"stranger"}


def on_rough_oak(change):
    """A reading with one red brick, after a change to a corner of the marked tray."""
    table = Scene(grain=0.12)
    marked = MarkedTray.learn(photograph(table), CORNERS)
    outline = in_picture([(-75, 75), (-75, 10), (-5, 10), (-5, 75)]).astype(np.int32)
    picture = change(photograph(replace(table, bricks=("red",))).copy(), outline)
    return read(picture, "bricks", marked=marked)


def test_a_card_of_the_tables_very_colour_is_known_by_the_grain_that_it_hides():
    def card(picture, outline):
        cv2.fillConvexPoly(picture, outline, OAK)
        return cv2.polylines(picture, [outline], True, np.multiply(OAK, 0.7).tolist(), 4)

    assert [doubt.code for doubt in on_rough_oak(card).doubts] == ["covered"]


def test_a_shadow_hides_no_grain():
    def shadow(picture, outline):
        light = cv2.fillConvexPoly(np.ones(picture.shape), outline, (0.6,) * 3)
        return (picture * cv2.blur(light, (41, 41))).astype(np.uint8)

    reading = on_rough_oak(shadow)
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


@pytest.mark.parametrize("side", [(-105, 40), (105, 40), (0, 110)])
@pytest.mark.parametrize("hair", [(30, 36, 48), FAIR], ids=["brown", "fair"])
def test_a_head_that_leans_over_a_marked_tray_is_doubted(side, hair):
    table = Scene(table=WHITE, grain=0)
    marked, picture = MarkedTray.learn(photograph(table), CORNERS), photograph(table)
    head = round_and_soft(picture, in_picture([side])[0], 200)
    strands = 1 + 0.1 * np.sin(np.arange(picture.shape[1]) / 5)[:, None]
    covered = picture * (1 - head) + head * strands * hair
    assert not read(covered.astype(np.uint8), "bricks", marked=marked).sure
