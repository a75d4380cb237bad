import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.vision.trays import lit, pixel, with_brick_at, with_green_turned, with_markers_covered
from vision.detect import networks
from vision.painter import paint_tray
from vision.reader import read
from vision.reading import COLOURS

TAN = (158, 205, 228)
DRAW = paint_tray(["green", "green", "red"], [], seed=3)
EMPTY = paint_tray([], [], seed=0)


def codes(reading):
    return {doubt.code for doubt in reading.doubts}


def assert_reads_the_draw(picture):
    reading = read(picture, "bricks")
    assert (reading.counts, reading.doubts) == ({"green": 2, "red": 1}, ())


@pytest.mark.parametrize("count", [1, 2, 5, 15, 30])
def test_bricks_are_counted_by_colour(count):
    bricks = [COLOURS[n] for n in np.random.default_rng(count).integers(5, size=count)]
    reading = read(paint_tray(bricks, [], seed=count), "bricks")
    assert (reading.counts, reading.doubts) == (Counter(bricks), ())


def in_black_and_white(picture):
    return cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("part", [np.s_[:], np.s_[170:790, 330:950]], ids=["mat", "no mat"])
def test_bricks_in_black_and_white_are_doubted_for_that(colour, part):
    picture = in_black_and_white(paint_tray([colour] * 2, [], seed=1)[part])
    reading = read(picture, "bricks")
    assert (reading.counts, codes(reading)) == ({}, {"no_colour"})


def test_dice_and_an_empty_tray_need_no_colour():
    reading = read(in_black_and_white(paint_tray([], [2, 5], seed=1)))
    assert (reading.pips, reading.doubts) == ([2, 5], ())
    assert read(in_black_and_white(EMPTY)).empty


@pytest.mark.parametrize("count", [1, 6, 13, 20])
def test_dice_are_read(count):
    dice = [1 + n % 6 for n in range(count)]
    reading = read(paint_tray([], dice, seed=count), "dice")
    assert (reading.pips, reading.doubts) == (sorted(dice), ())


@pytest.mark.parametrize("look_for", ["bricks", "dice", "any"])
def test_an_empty_field_is_empty(look_for):
    assert read(EMPTY, look_for).empty


def test_the_other_kind_of_piece_is_a_doubt_unless_either_will_do():
    mixed = paint_tray(["red"], [4], seed=2)
    assert codes(read(mixed, "bricks")) == {"die_among_bricks"}
    assert codes(read(mixed, "dice")) == {"brick_among_dice"}
    either = read(mixed)
    assert (either.counts, either.pips, either.sure) == ({"red": 1}, [4], True)


def test_the_colour_of_a_brick_among_dice_is_not_what_is_wrong():
    orange = with_green_turned(paint_tray(["green"], [4], seed=2), (24, 138, 254))
    assert codes(read(orange, "dice")) == {"brick_among_dice"}


def test_a_piece_and_the_field_are_placed_in_the_picture():
    reading = read(with_brick_at(EMPTY, "blue", 30, -20))
    (brick,) = reading.bricks
    assert (brick.place.x, brick.place.y) == pytest.approx(pixel(30, -20), abs=6)
    assert reading.field[0] == pytest.approx(pixel(-80, -80), abs=3)


def test_touching_bricks_of_one_colour_are_told_apart():
    picture = with_brick_at(with_brick_at(EMPTY, "red", 0, 0), "red", 8.5, 2)
    assert read(picture, "bricks").counts == {"red": 2}


def test_a_spare_beside_the_field_is_ignored():
    assert_reads_the_draw(with_brick_at(DRAW, "red", 91, 10))


def test_a_brick_half_off_the_field_is_doubted():
    assert codes(read(with_brick_at(EMPTY, "red", 83, 10))) == {"on_the_edge"}


def test_the_camera_may_be_tilted_and_the_other_way_round():
    corners = np.float32([(0, 0), (1280, 0), (1280, 960), (0, 960)])
    tilted = np.float32([(1230, 900), (90, 950), (0, 10), (1270, 60)])
    homography = cv2.getPerspectiveTransform(corners, tilted)
    assert_reads_the_draw(cv2.warpPerspective(DRAW, homography, (1280, 960)))


def test_a_mirrored_picture_reads_the_same():
    assert_reads_the_draw(cv2.flip(DRAW, 1))


def test_all_the_weights_are_within_ten_megabytes():
    sizes = [path.stat().st_size for path in Path(networks.__file__).parent.glob("*.onnx")]
    assert 0 < sum(sizes) <= 10_000_000


def test_the_network_library_is_told_to_report_nothing(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    script = (
        "import os, sys; from vision.detect import networks; "
        "assert 'onnxruntime' not in sys.modules; networks.shipped('wide'); "
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("lamp", [(0.55, 0.8, 1), (1, 0.85, 0.7), (0.45, 0.45, 0.45)])
def test_the_lamp_does_not_change_a_colour(lamp):
    reading = read(lit(paint_tray(COLOURS, [], seed=5), *lamp), "bricks")
    assert (reading.counts, reading.doubts) == (Counter(COLOURS), ())


@pytest.mark.parametrize("covered", [(0, 1), (0, 2), (1, 2)])
def test_two_markers_are_enough(covered):
    assert_reads_the_draw(with_markers_covered(DRAW, *covered))


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda picture: with_markers_covered(picture, 0, 1, 2), "mat_hidden"),
        (lambda picture: picture[:600], "field_cut_off"),
        (lambda picture: cv2.resize(picture, (440, 330), interpolation=cv2.INTER_AREA), "too_far"),
        (lambda picture: lit(picture, 0.15, 0.15, 0.15), "too_dark"),
        (lambda picture: lit(picture, 4.5, 4.5, 4.5), "too_bright"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 5), "blurred"),
        (lambda picture: with_green_turned(picture, (24, 138, 254)), "strange_colour"),
        (lambda picture: with_green_turned(lit(picture, 1.4, 1.4, 1.4), TAN), "washed_out"),
        (lambda picture: with_green_turned(picture, (140, 40, 130)), "strange_colour"),
        (lambda picture: with_green_turned(picture, TAN), "strange_colour"),
        (lambda picture: with_green_turned(picture, (165, 162, 158)), "strange_colour"),
    ],
)
def test_a_spoilt_picture_is_doubted_for_its_cause(spoil, code):
    assert codes(read(spoil(DRAW), "bricks")) == {code}


def test_a_black_brick_on_the_charcoal_field_is_doubted():
    assert not read(with_green_turned(DRAW, (38, 34, 30)), "bricks").sure


def test_a_brick_in_a_shadow_too_deep_for_its_colour_is_to_be_moved_into_the_light():
    picture = paint_tray(["white"], [], seed=7)
    place = read(picture).bricks[0].place
    shadow = cv2.circle(np.ones(picture.shape), (int(place.x), int(place.y)), 120, (0.4,) * 3, -1)
    reading = read((picture * cv2.blur(shadow, (41, 41))).astype(np.uint8), "bricks")
    assert [doubt.code for doubt in reading.doubts] == ["in_shadow"]


def test_a_white_brick_in_a_players_shadow_is_still_white():
    picture = paint_tray(["white"], [], seed=7)
    place = read(picture).bricks[0].place
    shadow = cv2.circle(np.ones(picture.shape), (int(place.x), int(place.y)), 170, (0.7,) * 3, -1)
    reading = read((picture * cv2.blur(shadow, (61, 61))).astype(np.uint8), "bricks")
    assert (reading.counts, reading.doubts) == ({"white": 1}, ())


def test_with_two_markers_a_brick_just_off_the_field_is_doubted():
    picture = with_brick_at(EMPTY, "red", 86.5, 10)
    assert read(picture, "bricks").empty
    assert codes(read(with_markers_covered(picture, 1, 2), "bricks")) == {"on_the_edge"}


def test_a_finger_is_doubted_where_it_lies():
    picture = cv2.line(EMPTY.copy(), pixel(20, 110), pixel(20, 30), (130, 155, 210), 70)
    reading = read(picture, "bricks")
    assert not reading.sure
    place = reading.doubts[0].place
    (x, tip), (_, root) = pixel(20, 30), pixel(20, 110)
    assert place.x == pytest.approx(x, abs=35)
    assert tip < place.y < root


def test_pips_in_no_legal_pattern_are_doubted():
    picture = paint_tray([], [1], seed=4)
    place = read(picture).dice[0].place
    cv2.circle(picture, (round(place.x) + 18, round(place.y)), 6, (30, 27, 27), cv2.FILLED)
    reading = read(picture, "dice")
    assert (reading.sure, reading.pips) == (False, [])


def test_threads_do_not_disturb_each_other():
    pictures = [paint_tray([], [pips], seed=pips) for pips in range(1, 7)]
    with ThreadPoolExecutor(3) as threads:
        readings = list(threads.map(read, pictures))
    assert [reading.pips for reading in readings] == [[1], [2], [3], [4], [5], [6]]


@pytest.mark.parametrize("cover", [(240, 240, 240), (190, 190, 190), (150, 90, 40)])
def test_a_covered_field_is_not_empty(cover):
    covered = cv2.rectangle(DRAW.copy(), pixel(-92, -100), pixel(92, 100), cover, cv2.FILLED)
    assert codes(read(covered)) == {"stranger"}
