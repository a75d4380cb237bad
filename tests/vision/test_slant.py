"""On a marked tray, earlier rolls show how the camera sees a die that lies flat."""

import pytest

from tests.evening import CORNERS, picture_of
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.reader import read

TRAY = MarkedTray.learn(picture_of("empty"), CORNERS)


def last_of(*rolls):
    slant = Slant()
    for roll in rolls:
        reading = read(picture_of(roll), "dice", marked=TRAY, slant=slant)
        slant = slant.after(reading)
    return reading


@pytest.mark.parametrize("earlier", ["four-flat", "one-flat"])
def test_a_cocked_die_that_is_alone_is_doubted(earlier):
    assert [doubt.code for doubt in last_of(earlier, "one-cocked").doubts] == ["leaning"]


def test_it_stays_doubted_while_it_lies_there():
    assert not last_of("one-flat", *["one-cocked"] * 4).sure


@pytest.mark.parametrize(
    "earlier",
    [(), ("four-flat",), ("four-flat", *["one-cocked"] * 6), ("one-cocked", "four-flat")],
    ids=["first", "after flat ones", "after a cocked one lay long", "after a bad start"],
)
def test_a_flat_die_that_is_alone_is_read(earlier):
    reading = last_of(*earlier, "one-flat")
    assert (reading.pips, reading.doubts) == ([3], ())


def test_flat_dice_vouch_for_each_other_whatever_came_before():
    reading = last_of("one-cocked", "four-flat")
    assert (reading.pips, reading.doubts) == ([1, 1, 4, 5], ())


def test_of_two_dice_only_the_cocked_one_is_pointed_out():
    reading = last_of("four-flat", "one-of-two-cocked")
    cocked = next(die for die in reading.dice if die.pips == 5)
    assert [(doubt.code, doubt.place) for doubt in reading.doubts] == [("leaning", cocked.place)]
