"""The numbers that the judge is told of a thing: its views, its place, and its neighbours."""

import math
from collections.abc import Sequence
from statistics import fmean, median

import numpy as np

from vision.detect.outputs import FACES
from vision.detect.things import Thing
from vision.field.whole import Field
from vision.judge.answers import as_answers, favoured_face
from vision.judge.looks import Look, shadow_signs
from vision.reading import Floats, Place

LEAST_ODDS, FAR = 1e-3, 4
"""Beyond these odds, and so many radii, it makes no difference."""


def evidence_of(things: Sequence[Thing], field: Field) -> Floats:
    """A row for each thing. It begins with the logarithms of its close-ups' mean odds."""
    looks = {thing: Look.at(thing.place, field) for thing in things}
    pieces = [thing for thing in things if thing.is_piece]
    brightest = math.log1p(np.percentile(field.picture[::16, ::16] * field.gains, 99))
    rows = []
    for thing in things:
        others = [piece for piece in pieces if piece is not thing]
        places = [other.place for other in others]
        alike = [looks[other] for other in others if other.kind == thing.kind]
        rows.append(
            [
                *_odds(thing),
                *_centres(thing),
                *_setting(thing.place, field),
                *_company(thing.place, others),
                *looks[thing].signs(alike),
                *shadow_signs(thing.place, [] if thing in pieces else places, field),
                brightest,
            ]
        )
    return np.array(rows, np.float32)


def _odds(thing: Thing) -> list[float]:
    face = favoured_face(thing)
    close = np.array([as_answers(glimpse.odds, face) for glimpse in thing.close])
    latest, first = close[-len(thing.latest) :], as_answers(thing.first.odds, face)
    odds = np.concatenate([latest.mean(axis=0), latest.min(axis=0), close.max(axis=0), first])
    return [*np.log(odds + LEAST_ODDS), face == FACES[0]]


def _centres(thing: Thing) -> list[float]:
    """How plain it was, and how far its close-ups had to correct the first view."""
    centres, first = [glimpse.centre for glimpse in thing.latest], thing.first
    return [
        thing.is_from_wide_view,
        first.centre,
        min(centres),
        fmean(centres),
        max(centres),
        len(thing.close),
        fmean(glimpse.large for glimpse in thing.latest),
        min(first.place.gap(thing.place) / thing.place.radius, FAR),
        math.log(first.place.radius / thing.place.radius),
    ]


def _setting(place: Place, field: Field) -> list[float]:
    pose = field.pose_at(place)
    return [
        min(max(field.radii_within(place), 0), 2),
        # Beyond this, a piece fills a close-up with pixels of its own.
        math.log(min(place.radius, 24)),
        pose is not None,
        math.log(place.radius / pose.pixels_a_millimetre) if pose else 0,
        math.hypot(*pose.lean) if pose else 0,
    ]


def _company(place: Place, pieces: Sequence[Thing]) -> list[float]:
    if not pieces:
        return [0, 0, 0, FAR]
    nearest = min((piece.place for piece in pieces), key=place.gap)
    return [
        min(len(pieces), 3),
        fmean(piece.kind in FACES for piece in pieces),
        math.log(place.radius / median(piece.place.radius for piece in pieces)),
        min(nearest.gap(place) / nearest.radius, FAR),
    ]
