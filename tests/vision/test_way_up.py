"""A camera may hang on its side or upside down, and a tablet may not know how it is held."""

from pathlib import Path

import numpy as np
import pytest

from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.pictures import decode
from vision.reader import read

FIXTURES = Path(__file__).parent.parent / "fixtures"
pytestmark = pytest.mark.parametrize("turns", [1, 2, 3])


def turned(file, turns):
    return np.rot90(decode((FIXTURES / file).read_bytes()), turns).copy()


@pytest.mark.parametrize(
    ("file", "pips"),
    [
        ("no-mat-dice.jpg", [1, 1, 2, 6, 6, 6]),
        ("no-mat-pool.jpg", [1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 4, 5, 6]),
        ("flat-die-that-seems-cocked-with-no-mat.jpg", [2, 3, 4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 6, 6]),
    ],
)
def test_a_slanted_photo_of_dice_is_read(file, pips, turns):
    reading = read(turned(f"trials/{file}", turns), "dice")
    assert (reading.pips, reading.doubts) == (pips, ())


def turned_tray(file, corners, turns):
    for _ in range(turns):
        corners = tuple((y, 1 - x) for x, y in corners)
    return MarkedTray.learn(turned(file, turns), corners)


def test_a_single_die_on_a_marked_tray_is_read_after_an_earlier_roll(turns):
    corners = ((0.674, 0.270), (0.295, 0.288), (0.245, 0.834), (0.778, 0.788))
    tray = turned_tray("marked/later.empty.jpg", corners, turns)
    slant = Slant().after(read(turned("marked/later.earlier.jpg", turns), "dice", marked=tray))
    reading = read(turned("marked/later.jpg", turns), "dice", marked=tray, slant=slant)
    assert (reading.pips, reading.doubts) == ([2], ())


def test_dice_on_a_marked_tray_are_read(turns):
    corners = ((0.222, 0.714), (0.733, 0.775), (0.720, 0.329), (0.321, 0.289))
    tray = turned_tray("marked/steep.empty.jpg", corners, turns)
    reading = read(turned("marked/steep.jpg", turns), "dice", marked=tray)
    assert (reading.pips, reading.doubts) == ([4, 4, 4, 5, 5, 5], ())


@pytest.mark.parametrize(
    "file",
    ["die-leaning-on-another.jpg", "die-leaning-on-a-box.jpg", "one-of-two-dice-leaning.jpg"],
)
def test_a_die_that_leans_is_still_doubted(file, turns):
    assert not read(turned(f"trials/{file}", turns), "dice").sure
