"""A picture that is shaken or out of focus is doubted for that, and not for its pieces."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.bare_table import CORNERS, Scene, photograph
from tests.vision.trays import codes, shaken, with_markers_covered, without_mat
from vision.health import examine
from vision.marked.tray import MarkedTray
from vision.painter import paint_tray
from vision.pictures import decode
from vision.reader import read

TRIALS = Path(__file__).parent.parent / "fixtures" / "trials"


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


def smudged(picture, place, pixels):
    """As by a fingerprint on the lens. The rest of the picture stays sharp."""
    spot = cv2.circle(np.zeros(picture.shape), (round(place.x), round(place.y)), 130, (1,) * 3, -1)
    share = out_of_focus(spot, 20)
    return (picture * (1 - share) + out_of_focus(picture, pixels) * share).astype(np.uint8)


LIKE_A_LAMP = pytest.mark.xfail(reason="It passes for a lamp's reflection.")


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    ("has_mat", "pixels"), [(True, 14), (False, 10), pytest.param(False, 14, marks=LIKE_A_LAMP)]
)
def test_a_die_under_a_smudge_is_not_left_out(has_mat, seed, pixels):
    table, dice = Scene(seed=seed), (2, 4, 5)
    marked = None if has_mat else MarkedTray.learn(photograph(table), CORNERS)
    picture = paint_tray([], dice, seed) if has_mat else photograph(replace(table, dice=dice))
    first, *_ = read(picture, "dice", marked=marked).dice
    reading = read(smudged(picture, first.place, pixels), "dice", marked=marked)
    assert reading.pips == [2, 4, 5] or not reading.sure


@pytest.mark.parametrize("half", [np.s_[:480], np.s_[480:]], ids=["far", "near"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_dice_on_the_soft_half_of_a_marked_tray_are_not_left_out(seed, half):
    table = Scene(table=(140, 140, 140), grain=0, seed=seed)
    picture = photograph(replace(table, dice=(2, 4, 5, 6))).copy()
    picture[half] = out_of_focus(picture, 11)[half]
    reading = read(picture, "dice", marked=MarkedTray.learn(photograph(table), CORNERS))
    assert reading.pips == [2, 4, 5, 6] or not reading.sure


@pytest.mark.parametrize("half", [np.s_[:480], np.s_[:, :640], np.s_[:, 640:]], ids=str)
def test_a_mat_that_is_soft_at_one_side_says_so(half):
    picture = decode((TRIALS / "laptop-dice.jpg").read_bytes())
    picture[half] = out_of_focus(picture, 8)[half]
    assert codes(read(picture, "dice")) == ["blurred"]
    assert "Focus" in [finding.name for finding in examine(picture) if not finding.ok]


def test_a_soft_thing_over_a_marker_is_no_blur():
    picture = paint_tray(["red"], [], seed=1)
    share = out_of_focus(with_markers_covered(np.zeros_like(picture), 0) / 215, 15).max(axis=2)
    covered = picture * (1 - share[..., None]) + 40 * share[..., None]
    reading = read(covered.astype(np.uint8), "bricks")
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())
