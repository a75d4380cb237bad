"""The reader's one door: a picture goes in, and a Reading comes out."""

from dataclasses import replace

import numpy as np

from vision.colours import Palette
from vision.doubts import doubt, everywhere
from vision.field import read_field
from vision.health import TOO_BLURRED, TOO_DARK, TOO_FAR
from vision.loose_bricks import read_loose_bricks
from vision.loose_dice import read_loose_dice
from vision.reading import Doubt, LookFor, Picture, Reading
from vision.tray import EDGE, Tray, find_markers, find_tray


def read(picture: Picture, look_for: LookFor = "any", palette: Palette | None = None) -> Reading:
    """Read the field of the mat, or the whole picture if the mat is not in it.

    Safe to call from several threads at once.
    """
    markers = find_markers(picture)
    if tray := find_tray(picture, markers):
        return _read_tray(tray, look_for, palette)
    if markers:
        return Reading(doubts=(doubt("mat_hidden", everywhere(picture)),))
    return _read_photo(picture, look_for, palette)


def _read_tray(tray: Tray, look_for: LookFor, palette: Palette | None) -> Reading:
    field = tuple((float(x), float(y)) for x, y in tray.corners)
    if trouble := _trouble(tray):
        return Reading(doubts=(doubt(trouble, tray.place(0, 0, EDGE)),), field=field)
    return replace(_only(look_for, read_field(tray, palette)), field=field)


def _trouble(tray: Tray) -> str | None:
    """What is wrong with the whole picture, if anything is."""
    if not tray.field_in_view:
        return "field_cut_off"
    if tray.pixels_a_millimetre < TOO_FAR:
        return "too_far"
    if tray.paper().max() < TOO_DARK:
        return "too_dark"
    return "blurred" if tray.blur() > TOO_BLURRED else None


def _only(look_for: LookFor, reading: Reading) -> Reading:
    """Turn each piece of the kind that was not asked for into a doubt."""
    strays: list[Doubt]
    if look_for == "bricks":
        strays = [doubt("die_among_bricks", die.place) for die in reading.dice]
        return Reading(bricks=reading.bricks, doubts=(*reading.doubts, *strays))
    if look_for == "dice":
        strays = [doubt("brick_among_dice", brick.place) for brick in reading.bricks]
        return Reading(dice=reading.dice, doubts=(*reading.doubts, *strays))
    return reading


def _read_photo(picture: Picture, look_for: LookFor, palette: Palette | None) -> Reading:
    if np.percentile(picture[::8, ::8].max(axis=2), 99.9) < TOO_DARK:
        return Reading(doubts=(doubt("too_dark", everywhere(picture)),))
    if look_for == "bricks":
        return read_loose_bricks(picture, palette)
    dice = read_loose_dice(picture)
    return dice if look_for == "dice" or dice.dice else read_loose_bricks(picture, palette)
