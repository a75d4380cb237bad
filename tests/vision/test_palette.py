import json
from pathlib import Path

import pytest

from tests.vision.trays import LIME, lit, with_green_turned, without_mat
from vision.painter import PLASTIC, paint_tray
from vision.palette import teach
from vision.pictures import PictureError, decode
from vision.reader import read
from vision.reading import COLOURS

LESSONS = Path(__file__).parent.parent / "fixtures" / "lessons"


def rendered(name):
    return decode((LESSONS / f"{name}.jpg").read_bytes())


def test_a_family_whose_green_is_lime_can_teach_it():
    taught = teach(with_green_turned(paint_tray(COLOURS, [], seed=1), LIME))
    palette = json.loads(json.dumps(taught))
    draw = with_green_turned(paint_tray(["green", "green", "yellow"], [], seed=2), LIME)
    draw = lit(draw, 0.7, 0.8, 0.9)
    assert not read(draw, "bricks").sure
    reading = read(draw, "bricks", palette)
    assert (reading.counts, reading.doubts) == ({"green": 2, "yellow": 1}, ())


def test_a_family_whose_yellow_is_a_deep_orange_can_teach_it(monkeypatch):
    monkeypatch.setitem(PLASTIC, "yellow", (25, 85, 235))
    palette = teach(paint_tray(COLOURS, [], seed=1))
    reading = read(paint_tray(["red"] * 3 + ["yellow"] * 2, [], seed=2), "bricks", palette)
    assert (reading.counts, reading.doubts) == ({"red": 3, "yellow": 2}, ())


@pytest.mark.parametrize(
    ("name", "plastic"),
    [("white", (135, 133, 131)), ("blue", (233, 195, 159))],
    ids=["grey", "pale blue"],
)
def test_a_colour_that_is_doubted_though_its_hue_is_usual_can_be_taught(monkeypatch, name, plastic):
    monkeypatch.setitem(PLASTIC, name, plastic)
    food = paint_tray([name, name, "red"], [], seed=2)
    assert not read(food, "bricks").sure
    reading = read(food, "bricks", teach(paint_tray(COLOURS, [], seed=1)))
    assert (reading.counts, reading.doubts) == ({name: 2, "red": 1}, ())


def test_the_usual_green_still_counts_for_a_family_whose_green_is_lime():
    palette = teach(with_green_turned(paint_tray(COLOURS, [], seed=1), LIME))
    reading = read(paint_tray(["green", "red"], [], seed=2), "bricks", palette)
    assert (reading.counts, reading.doubts) == ({"green": 1, "red": 1}, ())


def test_a_shade_between_the_familys_lime_and_their_yellow_is_doubted():
    palette = teach(with_green_turned(paint_tray(COLOURS, [], seed=1), LIME))
    between = with_green_turned(paint_tray(["green"], [], seed=2), (24, 202, 204))
    assert not read(between, "bricks", palette).sure


def test_a_yellow_that_is_over_exposed_to_the_familys_lime_is_no_green():
    lesson = with_green_turned(paint_tray(COLOURS, [], seed=1), (24, 250, 228))
    glaring = lit(paint_tray(["yellow"], [], seed=2), 1.35, 1.35, 1.35)
    assert "green" not in read(glaring, "bricks", teach(lesson)).counts


def test_a_family_whose_red_is_dark_can_teach_it():
    food = rendered("dark-red-food")
    assert [doubt.code for doubt in read(food, "bricks").doubts] == ["strange_colour"]
    reading = read(food, "bricks", teach(rendered("dark-red")))
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1) | {"yellow": 3}, ())


@pytest.mark.parametrize("lesson", ["hard-shadows", "green-in-glare", "pale-green"])
def test_a_lesson_holds_in_hard_light(lesson):
    palette = teach(rendered(lesson))
    for picture in (rendered(lesson), paint_tray(COLOURS, [], seed=2)):
        reading = read(picture, "bricks", palette)
        assert reading.counts == dict.fromkeys(COLOURS, 1)


def test_a_white_that_was_taught_in_the_gloom_lets_no_grey_in():
    assert not read(rendered("grey-stray"), "bricks", teach(rendered("gloomy-white"))).sure


def test_teaching_does_not_let_a_stranger_in():
    palette = teach(paint_tray(COLOURS, [], seed=1))
    orange = with_green_turned(paint_tray(["green", "red"], [], seed=2), (24, 138, 254))
    assert not read(orange, "bricks", palette).sure


@pytest.mark.parametrize(
    ("bricks", "cause"),
    [
        (COLOURS[:4], "need 5 bricks and see 4"),
        (["red", "green", "yellow", "blue", "blue"], "None of these looks white"),
        (["red", "red", "yellow", "blue", "white"], "looks green|too alike"),
    ],
)
def test_the_wrong_bricks_teach_nothing(bricks, cause):
    with pytest.raises(PictureError, match=cause):
        teach(paint_tray(bricks, [], seed=1))


def test_a_second_brick_of_one_colour_does_not_stand_in_for_the_next_hue():
    with pytest.raises(PictureError, match="red and yellow look too alike"):
        teach(paint_tray(["yellow", "green", "yellow", "blue", "white"], [], seed=1))


def test_teaching_needs_the_mat():
    with pytest.raises(PictureError, match="can't see the mat"):
        teach(without_mat(paint_tray(COLOURS, [], seed=1)))
