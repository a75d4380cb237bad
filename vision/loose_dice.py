"""Reads the dice in a photo with no mat: whatever may be a die must pass a second look."""

from itertools import combinations

import numpy as np

from vision.dice_search import LIKELY, STRONG, Pyramid, candidates, overlooked
from vision.doubts import doubt
from vision.finder import Sighting
from vision.reading import Die, Doubt, Finding, Place, Reading, reading_of
from vision.second_look import FIRST_VIEWS, MORE_VIEWS, Look, look_at
from vision.tray import Floats

UNLIKELY = 0.4
DIE_RADIUS = 0.75
"""Of its place, in sides."""
MOST_CANDIDATES, MOST_RETRIES = 36, 8
TINY_DIE = 32
"""Pixels a side in the photo itself. Such a die is faint, and a gleam can take a pip away."""
SMALLEST_DIE = 19
"""Pixels a side in the copy searched. Among smaller dice, some are missed without a trace."""
SLANT = 0.55
"""How much a face may be squashed by the angle of the photo."""


def read_loose_dice(pyramid: Pyramid) -> Reading:
    findings = _findings(pyramid, candidates(pyramid))
    finest, searched = pyramid.scales[0], pyramid.scales[pyramid.first_searched]
    side = _usual_side(findings)
    if side and side * searched < SMALLEST_DIE <= side * finest:
        findings = _findings(pyramid, candidates(pyramid, thorough=True))
    if side and side * finest < SMALLEST_DIE:
        findings.append(doubt("too_small", pyramid.everywhere))
    elif side:
        missed = overlooked(pyramid, [finding.place for finding in findings], side)
        findings += [doubt("unclear", _place(centre, side)) for centre in missed]
    return reading_of(findings)


def _findings(pyramid: Pyramid, found: list[Sighting]) -> list[Finding]:
    if any(die.strength > LIKELY for die in found[MOST_CANDIDATES:]):
        return [doubt("busy_table", pyramid.everywhere)]
    looks = look_at(pyramid, found[:MOST_CANDIDATES], FIRST_VIEWS, SLANT)
    among_dice = any((look.counted or 0) > 1 for each in looks.values() for look in each)
    unsettled = [die for die in looks if isinstance(_judge(die, looks[die], among_dice), Doubt)]
    tiny = [die for die in reversed(looks) if die.side < TINY_DIE and die not in unsettled]
    if len(unsettled) <= MOST_RETRIES:
        again = (unsettled + tiny)[:MOST_RETRIES]
        for die, more in look_at(pyramid, again, MORE_VIEWS, SLANT).items():
            looks[die] += more
    judged = [_judge(die, looks[die], among_dice) for die in looks]
    findings = _untangled([finding for finding in judged if finding])
    return findings or [doubt("nothing_found", pyramid.everywhere)]


def _usual_side(findings: list[Finding]) -> float | None:
    radii = [finding.place.radius for finding in findings if isinstance(finding, Die)]
    return float(np.median(radii)) / DIE_RADIUS if radii else None


def _place(centre: Floats, side: float) -> Place:
    return Place(float(centre[0]), float(centre[1]), DIE_RADIUS * side)


def _judge(die: Sighting, looks: list[Look], among_dice: bool) -> Finding | None:
    place = _place(die.centre, die.side)
    strength = np.mean([die.strength, *(look.strength for look in looks)])
    counts = [look.counted for look in looks if look.counted]
    is_tiny = die.side < TINY_DIE
    if strength < (UNLIKELY if counts or is_tiny else 0.5):
        return None
    if strength < LIKELY:
        return doubt("unclear", place)
    values = np.mean([look.values for look in looks], axis=0)
    pips = int(values.argmax()) + 1
    if pips == 1 and not (counts or among_dice):
        # A brick's stud looks like this too.
        return doubt("unclear", place)
    agreeing = counts.count(pips)
    if agreeing == len(counts):
        # The fewer times the pips were counted, the surer the finder must be of the whole face.
        least = 0.6 if agreeing >= 2 else 0.85 if agreeing else 0.97
        if values.max() > least and (agreeing or (strength > STRONG and len(looks) > 2)):
            return Die(pips, place)
    if agreeing >= 3 and values.max() > 0.85 and not is_tiny:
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
        if one.place.gap(other.place) < 0.52 * (one.place.radius + other.place.radius)
    ]
    return [finding for finding in findings if finding not in groups + parts] + sides


def _holds(outer: Finding, inner: Finding) -> bool:
    return (
        outer.place.radius > 1.9 * inner.place.radius
        and outer.place.gap(inner.place) < 0.9 * outer.place.radius
    )
