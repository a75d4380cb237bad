"""Close up, a hard shadow looks like a black brick.

A black brick that is barely seen is too rare for the judge to learn, so on a tray it is
overruled unless it is certain.
"""

from collections.abc import Sequence

from vision.field.whole import Field
from vision.judge.answers import Judgement
from vision.judge.looks import Look, shadow_signs
from vision.reading import COLOURS, Place
from vision.thresholds import (
    A_FLAT_SHADE,
    A_SHADED_SIDE,
    CERTAINLY_NOTHING,
    LONGEST_SHADOW,
    MAYBE_NOTHING,
    SURE,
    VERY_PLAIN,
)


def may_be_a_black_brick(judgement: Judgement, field: Field, pieces: Sequence[Place]) -> bool:
    """Its close-ups make much of it, and it has features or lies where no shadow falls."""
    if judgement.odds_of("nothing") > CERTAINLY_NOTHING:
        return False
    thing = judgement.thing
    plainest = max(glimpse.centre for glimpse in thing.latest)
    stands_out = max(plainest, thing.odds_of("other colour")) > VERY_PLAIN
    if not (field.corners and thing.kind == "other colour" and stands_out):
        return False
    has_witnesses, darkness, _ = shadow_signs(thing.place, pieces, field)
    is_on_the_lit_side = bool(has_witnesses) and darkness > A_SHADED_SIDE
    return is_on_the_lit_side or Look.at(thing.place, field).unevenness > A_FLAT_SHADE


def may_be_a_shadow(judgement: Judgement, field: Field, pieces: Sequence[Place]) -> bool:
    place = judgement.thing.place
    has_a_caster = any(0 < piece.gap(place) < LONGEST_SHADOW * piece.radius for piece in pieces)
    is_that_or_a_stray = judgement.odds_of("nothing", "other colour", "thing") > SURE
    may_be_nothing = judgement.odds_of("nothing") > MAYBE_NOTHING
    is_drab = judgement.thing.kind not in COLOURS and field.is_darker_at(place)
    return has_a_caster and is_that_or_a_stray and may_be_nothing and is_drab
