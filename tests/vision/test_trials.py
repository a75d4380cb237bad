"""Hard pictures from vision.training.trials, labelled by construction."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.vision.trays import lit
from vision.pictures import decode
from vision.reader import read
from vision.reading import Place

FOLDER = Path(__file__).parent.parent / "fixtures" / "trials"
LABELS = [json.loads(line) for line in (FOLDER / "labels.jsonl").read_text().splitlines()]
ALLOWED = {"right": {"right"}, "doubt": {"doubt"}, "right-or-doubt": {"right", "doubt"}}
NEEDLESSLY_DOUBTED = {"hard-shadows.jpg", "bricks-on-wood.jpg"}
any_nudge = pytest.mark.parametrize("pixels", [0.7, 1.4, 2.1, 2.8])


@pytest.mark.parametrize("label", LABELS, ids=lambda label: label["file"])
def test_a_hard_picture_is_read_or_doubted_as_its_label_expects(label):
    reading = read(decode((FOLDER / label["file"]).read_bytes()), label["look_for"])
    is_same = (reading.counts, reading.pips) == (label["bricks"], label["dice"])
    verdict = "doubt" if not reading.sure else "right" if is_same else "wrong"
    if verdict == "doubt" and label["file"] in NEEDLESSLY_DOUBTED:
        pytest.xfail("It is clear, and should be read.")
    assert verdict in ALLOWED[label["expect"]]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(
    ("file", "x", "y", "doubted"),
    [
        ("die-leaning-on-another.jpg", 759, 370, 1),
        ("die-leaning-on-a-box.jpg", 692, 144, 1),
        ("leaning-die-with-plain-pips.jpg", 839, 322, 1),
        ("one-of-three-dice-leaning.jpg", 682, 592, 1),
        ("one-of-two-dice-leaning.jpg", 336, 628, 2),
    ],
)
def test_with_no_mat_the_die_that_leans_is_pointed_out(file, x, y, doubted, mirrored):
    picture = decode((FOLDER / file).read_bytes())
    if mirrored:
        picture, x = cv2.flip(picture, 1), picture.shape[1] - x
    doubts = read(picture, "dice").doubts
    assert [doubt.code for doubt in doubts] == ["leaning"] * doubted
    assert min(doubt.place.gap(Place(x, y, 0)) for doubt in doubts) < 20


def nudged(file, pixels):
    picture = decode((FOLDER / file).read_bytes())
    nudge = np.array([(1, 0, 0.6 * pixels), (0, 1, 0.8 * pixels)])
    size = picture.shape[1::-1]
    return cv2.warpAffine(picture, nudge, size, None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)


@any_nudge
@pytest.mark.parametrize(
    ("file", "bricks"),
    [("mirror-food.jpg", {"blue": 2, "green": 2}), ("draw-under-a-desk-lamp.jpg", {"red": 2})],
)
def test_a_hard_shadow_is_no_black_brick(file, bricks, pixels):
    reading = read(nudged(file, pixels), "bricks")
    assert (reading.counts, reading.doubts) == (bricks, ())


@any_nudge
@pytest.mark.parametrize("file", ["black-brick-in-a-shadow.jpg", "dark-stray.jpg"])
def test_a_black_brick_is_no_shadow(file, pixels):
    assert not read(nudged(file, pixels), "bricks").sure


@any_nudge
@pytest.mark.parametrize(
    ("file", "x", "y"),
    [("brick-hidden-in-a-heap.jpg", 518, 463), ("brick-hidden-behind-its-like.jpg", 656, 409)],
)
def test_the_heap_that_hides_a_brick_is_pointed_out(file, x, y, pixels):
    doubts = read(nudged(file, pixels), "bricks").doubts
    assert {doubt.code for doubt in doubts} == {"heap"}
    assert min(doubt.place.gap(Place(x, y, 0)) for doubt in doubts) < 15


@pytest.mark.parametrize("light", [0.55, 0.4])
def test_a_dim_photo_reads_as_a_bright_one_does(light):
    picture = decode((FOLDER / "four-colours-with-no-mat.jpg").read_bytes())
    reading = read(lit(picture, light, light, light), "bricks")
    assert (reading.counts, reading.doubts) == (read(picture, "bricks").counts, ())


def test_a_shadow_that_passes_for_a_brick_is_called_a_shadow():
    picture = decode((FOLDER / "shadow-as-sharp-as-a-brick.jpg").read_bytes())
    assert {doubt.code for doubt in read(picture, "bricks").doubts} == {"shadow"}


def test_a_dark_cover_is_told_that_it_may_be_shade_and_dark_fingers_are_not():
    def codes(file):
        return {doubt.code for doubt in read(decode((FOLDER / file).read_bytes())).doubts}

    assert "covered" in codes("black-thing.jpg")
    assert "covered" not in codes("dark-fingers.jpg")


@any_nudge
def test_a_die_of_the_fields_colour_is_found_by_its_pips(pixels):
    assert read(nudged("die-of-the-fields-colour.jpg", pixels), "dice").pips == [5, 6]


@pytest.mark.parametrize("radii", [0.0, 0.2])
@pytest.mark.parametrize("turns", range(4))
def test_a_die_that_the_pictures_edge_cuts_is_doubted_for_that(turns, radii):
    picture = np.rot90(decode((FOLDER / "no-mat-dice.jpg").read_bytes()), turns).copy()
    lowest = max((die.place for die in read(picture, "dice").dice), key=lambda place: place.y)
    doubts = read(picture[: round(lowest.y + radii * lowest.radius)], "dice").doubts
    assert {doubt.code for doubt in doubts} == {"cut_off"}
    assert min(doubt.place.gap(lowest) for doubt in doubts) < lowest.radius
