"""What the judge is told of each thing in a labelled picture, and what it should answer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.detect.outputs import BRICKS, KINDS
from vision.detect.search import search
from vision.detect.things import Thing
from vision.field.choice import field_in
from vision.field.whole import Field
from vision.judge.answers import ANSWERS, answer_for, favoured_face
from vision.judge.evidence import evidence_of
from vision.pictures import decode
from vision.reading import COLOURS, Floats, Mask, Place
from vision.training.samples.camera import retaken
from vision.training.samples.labels import UNKNOWN
from vision.training.samples.photos import Photo, circle_of

NEAREST_MISS, SIZES_OF_A_MATCH = 0.6, 2
"""A thing is a piece if it is within so many of its radii, and differs less than this in size."""
A_CLUE = 1.5
"""In radii."""
STRAYS_A_BRICK = 0.55


@dataclass(frozen=True)
class Case:
    evidence: Floats
    right: Mask
    """Which of `ANSWERS` are right. Any colour is, for a brick whose colour is unknown."""

    def is_one_of(self, *answers: str) -> bool:
        return self.right.sum() == 1 and ANSWERS[self.right.argmax()] in answers


def cases_in(photo: Photo) -> list[Case]:
    picture = decode(photo.path.read_bytes())
    cases = []
    for field in (field_in(picture, None), field_in(retaken(picture), None)):
        if not field.trouble():
            cases += cases_of(search(field).things, field, photo)
    return cases


def with_few_strays(cases: list[Case]) -> list[Case]:
    """In a collector's photos most bricks have other colours. In a family's draws few have."""
    bricks = [case for case in cases if case.is_one_of(*COLOURS)]
    strays = [case for case in cases if case.is_one_of("other colour")]
    others = [case for case in cases if not case.is_one_of("other colour")]
    count = min(len(strays), round(STRAYS_A_BRICK * len(bricks)))
    return others + random.Random(0).sample(strays, count)


def cases_of(things: Sequence[Thing], field: Field, photo: Photo) -> list[Case]:
    if not things:
        return []
    pieces = [Place(*circle_of(box)) for box in photo.boxes]
    found = _matches(things, pieces)
    missed = [piece for number, piece in enumerate(pieces) if number not in found.values()]
    cases = []
    for thing, evidence in zip(things, evidence_of(things, field), strict=True):
        if thing not in found:
            # A part or a shadow of a piece that was not found is all that is left to raise a doubt.
            is_a_clue = any(thing.place.gap(piece) < A_CLUE * piece.radius for piece in missed)
            right = ["thing" if is_a_clue else "nothing"]
        elif (kind := photo.kinds[found[thing]]) == UNKNOWN:
            right = list(BRICKS)
        else:
            right = [ANSWERS[answer_for(KINDS[kind], favoured_face(thing))]]
        cases.append(Case(evidence, np.isin(ANSWERS, right)))
    return cases


def _matches(things: Sequence[Thing], pieces: Sequence[Place]) -> dict[Thing, int]:
    """The number of the piece that each thing is, if any. The plainest thing chooses first."""
    found: dict[Thing, int] = {}
    for thing in sorted(things, key=lambda thing: -thing.close[-1].centre):
        free = [
            number
            for number, piece in enumerate(pieces)
            if number not in found.values() and _may_be(thing.place, piece)
        ]
        if free:
            found[thing] = min(free, key=lambda number: pieces[number].gap(thing.place))
    return found


def _may_be(place: Place, piece: Place) -> bool:
    smaller, larger = sorted((place.radius, piece.radius))
    return place.gap(piece) < NEAREST_MISS * piece.radius and larger < SIZES_OF_A_MATCH * smaller
