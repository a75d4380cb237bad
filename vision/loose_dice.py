"""Reads the dice in a photo with no mat.

Each thing that may be a die is cut out at the size that the finder reads best, and looked at
again, turned several ways.
"""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from vision.dice_search import LIKELY, STRONG, Pyramid, candidates
from vision.doubts import doubt, everywhere
from vision.finder import Sighting, Survey
from vision.maps import DIE_SIDE
from vision.pips import fit_pattern, is_inked, pips_on
from vision.reading import Die, Doubt, Picture, Place, Reading
from vision.tray import Floats

Finding = Die | Doubt

UNLIKELY = 0.4
MOST_CANDIDATES, MOST_RETRIES = 36, 8
TILE = 80
# An angle, and the die's side as a multiple of the usual one.
FIRST_VIEWS = ((0, 1.0), (135, 1.1))
MORE_VIEWS = ((70, 1.25), (200, 0.9), (295, 1.15))


@dataclass(frozen=True)
class Look:
    """What the finder makes of one candidate, turned one way."""

    strength: float
    values: Floats
    counted: int | None
    """Its pips, if they lie in a legal pattern and the pixels bear them out."""


def read_loose_dice(picture: Picture) -> Reading:
    pyramid = Pyramid(picture)
    found = candidates(pyramid)
    if any(die.strength > LIKELY for die in found[MOST_CANDIDATES:]):
        return Reading(doubts=(doubt("busy_table", everywhere(picture)),))
    looks = _look_at(pyramid, found[:MOST_CANDIDATES], FIRST_VIEWS)
    unsettled = [die for die in looks if isinstance(_judge(die, looks[die]), Doubt)]
    if len(unsettled) <= MOST_RETRIES:
        for die, more in _look_at(pyramid, unsettled, MORE_VIEWS).items():
            looks[die] += more
    findings = _untangled([finding for die in looks if (finding := _judge(die, looks[die]))])
    if not findings:
        return Reading(doubts=(doubt("nothing_found", everywhere(picture)),))
    return Reading(
        dice=tuple(finding for finding in findings if isinstance(finding, Die)),
        doubts=tuple(finding for finding in findings if isinstance(finding, Doubt)),
    )


def _look_at(
    pyramid: Pyramid, dice: list[Sighting], views: tuple[tuple[int, float], ...]
) -> dict[Sighting, list[Look]]:
    tiles = [
        _brightened(pyramid.cut_out(die, angle, zoom * DIE_SIDE, TILE))
        for die in dice
        for angle, zoom in views
    ]
    looks = _looks(np.vstack(tiles)) if tiles else []
    return {die: looks[n * len(views) : (n + 1) * len(views)] for n, die in enumerate(dice)}


def _brightened(tile: Picture) -> Picture:
    brightest = float(tile[TILE // 4 : -TILE // 4, TILE // 4 : -TILE // 4].max())
    return np.asarray(cv2.convertScaleAbs(tile, alpha=240 / max(brightest, 100)), np.uint8)


def _looks(column: Picture) -> list[Look]:
    """One pass of the finder serves a whole column of tiles."""
    survey = Survey(column)
    top_pips = survey.top_pips()
    looks = [Look(0, np.zeros(6), None)] * (len(column) // TILE)
    for die in reversed(survey.dice()):
        if np.hypot(*(die.centre % TILE - TILE / 2)) < 0.35 * DIE_SIDE:
            pips = pips_on(die, top_pips)
            axes = fit_pattern(pips, most_squash=0.55)
            is_legal = axes is not None and is_inked(column, die, pips, axes)
            look = Look(die.strength, die.values, len(pips) if is_legal else None)
            looks[int(die.centre[1] // TILE)] = look
    return looks


def _judge(die: Sighting, looks: list[Look]) -> Finding | None:
    place = Place(float(die.centre[0]), float(die.centre[1]), 0.75 * die.side)
    strength = np.mean([die.strength, *(look.strength for look in looks)])
    counts = [look.counted for look in looks if look.counted]
    if strength < (UNLIKELY if counts else 0.5):
        return None
    if strength < LIKELY:
        return doubt("unclear", place)
    values = np.mean([look.values for look in looks], axis=0)
    pips = int(values.argmax()) + 1
    agreeing = counts.count(pips)
    if agreeing == len(counts):
        # The fewer times the pips were counted, the surer the finder must be of the whole face.
        least = 0.6 if agreeing >= 2 else 0.85 if agreeing else 0.97
        if values.max() > least and (agreeing or (strength > STRONG and len(looks) > 2)):
            return Die(pips, place)
    if agreeing >= 3 and values.max() > 0.85:
        return Die(pips, place)
    return doubt("pips", place)


def _untangled(findings: list[Finding]) -> list[Finding]:
    """From afar a group of dice looks like one die, and from close a pip can look like a one."""
    dice = [finding for finding in findings if isinstance(finding, Die)]
    groups = [
        finding
        for finding in findings
        if any(_holds(finding, die) and (die.pips > 1 or finding not in dice) for die in dice)
    ]
    dice = [die for die in dice if die not in groups]
    parts = [finding for finding in findings if any(_holds(die, finding) for die in dice)]
    dice = [die for die in dice if die not in parts]
    # Two top faces cannot overlap, so one of such a pair is the other's side.
    sides = [
        doubt("slanted", one.place)
        for one, other in combinations(dice, 2)
        if _gap(one, other) < 0.52 * (one.place.radius + other.place.radius)
    ]
    return [finding for finding in findings if finding not in groups + parts] + sides


def _holds(outer: Finding, inner: Finding) -> bool:
    return (
        outer.place.radius > 1.9 * inner.place.radius
        and _gap(outer, inner) < 0.9 * outer.place.radius
    )


def _gap(one: Finding, other: Finding) -> float:
    return float(np.hypot(one.place.x - other.place.x, one.place.y - other.place.y))
