"""Bricks that are pressed together, and dice that are stacked, from vision.training.trials."""

from pathlib import Path

import cv2
import pytest

from tests.vision.trays import codes
from vision.marked.tray import MarkedTray
from vision.pictures import decode
from vision.reader import read
from vision.reading import Place

FIXTURES = Path(__file__).parent.parent / "fixtures"
CORNERS = ((0.709, 0.226), (0.281, 0.243), (0.238, 0.842), (0.776, 0.824))
CORNERS_OF_DICE = ((0.802, 0.237), (0.297, 0.124), (0.167, 0.789), (0.733, 0.933))


def fixture(name):
    return decode((FIXTURES / f"{name}.jpg").read_bytes())


def assert_only_a_tower_at(reading, x, y, code="tower"):
    assert codes(reading) == [code]
    assert reading.doubts[0].place.gap(Place(x, y, 0)) < 20


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(
    ("name", "x", "y"),
    [
        ("green-on-red", 312, 271),
        ("two-plates", 759, 569),
        ("two-yellows", 570, 586),
        ("no-mat", 725, 405),
    ],
)
def test_a_tower_is_pointed_out_and_its_neighbours_are_not(name, x, y, mirrored):
    picture = fixture(f"towers/{name}")
    if mirrored:
        picture, x = cv2.flip(picture, 1), picture.shape[1] - x
    assert_only_a_tower_at(read(picture, "bricks"), x, y)


def test_a_lower_brick_that_cannot_be_made_out_is_named_as_a_tower():
    assert_only_a_tower_at(read(fixture("towers/dim-lower-brick"), "bricks"), 542, 313)


def test_a_tower_is_pointed_out_on_a_marked_tray():
    tray = MarkedTray.learn(fixture("towers/marked.empty"), CORNERS)
    assert_only_a_tower_at(read(fixture("towers/marked"), "bricks", marked=tray), 860, 480)


@pytest.mark.parametrize("middle", [(836, 712), (837, 531)])
def test_the_table_round_a_tightly_cropped_brick_is_no_second_brick(middle):
    reading = read(cv2.getRectSubPix(fixture("trials/no-mat-food"), (39, 39), middle), "bricks")
    assert (reading.counts, reading.doubts) == ({"green": 1}, ())


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(("name", "x", "y"), [("from-above", 549, 529), ("from-a-phone", 431, 556)])
def test_a_die_on_another_is_pointed_out_and_its_neighbours_are_not(name, x, y, mirrored):
    picture = fixture(f"stacks/{name}")
    if mirrored:
        picture, x = cv2.flip(picture, 1), picture.shape[1] - x
    assert_only_a_tower_at(read(picture, "dice"), x, y, "stack")


def test_a_die_on_another_is_pointed_out_on_a_marked_tray():
    tray = MarkedTray.learn(fixture("stacks/marked.empty"), CORNERS_OF_DICE)
    assert_only_a_tower_at(read(fixture("stacks/marked"), "dice", marked=tray), 788, 756, "stack")


@pytest.mark.parametrize("stretch", [(1, 1.3), (1.3, 1)])
def test_a_die_in_a_stretched_photo_is_no_stack(stretch):
    photo = cv2.resize(fixture("trials/no-mat-dice"), None, None, *stretch)
    reading = read(photo, "dice")
    assert reading.dice
    assert "stack" not in codes(reading)
