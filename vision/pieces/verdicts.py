"""From the judge's odds to a brick, a die, a doubt, or nothing."""

from vision.detect.outputs import BRICKS
from vision.detect.search import Found
from vision.doubts import doubt
from vision.field.whole import Field
from vision.judge.answers import DIE, Judgement, favoured_face
from vision.judge.match import Palette, as_taught
from vision.pieces.leaning import lies_like, top_of
from vision.pieces.naming import taught_colour, untaught_colour
from vision.pieces.shadows import may_be_a_black_brick, may_be_a_shadow
from vision.reading import COLOURS, Brick, Die, Finding
from vision.thresholds import (
    LIKELY,
    MAYBE_A_PIECE,
    MAYBE_NOTHING,
    OVERRULING,
    PLAIN_CENTRE,
    SURE,
    SURE_OF_NOTHING,
    SURE_OF_PIPS,
)


def verdict(
    judgement: Judgement, field: Field, palette: Palette | None, found: Found
) -> Finding | None:
    thing, pieces = judgement.thing, found.pieces
    if _is_nothing(judgement) and not may_be_a_black_brick(judgement, field, pieces):
        return None
    if may_be_a_shadow(judgement, field, pieces):
        return doubt("shadow", thing.place)
    if judgement.odds_of(*BRICKS) > SURE:
        return _brick(judgement, field, palette)
    if judgement.odds_of(*DIE) > SURE:
        return _die(judgement, field, found)
    return doubt("stranger" if judgement.odds_of("thing") > LIKELY else "unclear", thing.place)


def _is_nothing(judgement: Judgement) -> bool:
    may_count = judgement.odds_of(*COLOURS, *DIE) > MAYBE_A_PIECE
    return judgement.odds_of("nothing") > SURE_OF_NOTHING and not may_count


def _brick(judgement: Judgement, field: Field, palette: Palette | None) -> Finding:
    thing = judgement.thing
    if palette:
        revised = as_taught(judgement, field, palette)
        colour = taught_colour(judgement, revised, field, palette)
    else:
        revised, colour = judgement, untaught_colour(judgement, field)
    # Only the mat gives a scale. Without it, each separate piece is one.
    is_too_large = thing.may_be_large and field.pose_at(thing.place)
    if colour is None:
        trouble = "too_large" if is_too_large else _trouble_with_a_colour(revised, field)
        return doubt(trouble, thing.place)
    if thing.close[-1].centre < PLAIN_CENTRE:
        return doubt("touching", thing.place, colour=colour)
    # It may be half of a long brick, or a reflection.
    if judgement.odds_of("nothing") > MAYBE_NOTHING:
        return doubt("unclear", thing.place)
    return doubt("too_large", thing.place) if is_too_large else Brick(colour, thing.place)


def _trouble_with_a_colour(judgement: Judgement, field: Field) -> str:
    if field.is_in_shadow(judgement.thing.place):
        return "in_shadow"
    if field.is_washed_out(judgement.thing.place):
        return "washed_out"
    is_off_white = judgement.odds_of("white", "other colour") > SURE
    is_strange = is_off_white or judgement.odds_of("other colour") > LIKELY
    return "strange_colour" if is_strange else "glare"


def _die(judgement: Judgement, field: Field, found: Found) -> Finding:
    place, face = judgement.thing.place, favoured_face(judgement.thing)
    if _shows(face, judgement) or (
        _shows_if_flat(face, judgement, field) and lies_like(place, found.dice, field)
    ):
        return Die(int(face), place, top_of(place, field))
    return doubt(_trouble_with_a_die(judgement), place)


def _trouble_with_a_die(judgement: Judgement) -> str:
    cocked = judgement.odds_of("cocked")
    if cocked > LIKELY:
        return "cocked"
    if cocked > max(judgement.odds_of("another face", "odd face"), 1 - SURE_OF_PIPS):
        return "leaning"
    return "odd_face" if judgement.odds_of("odd face") > SURE else "pips"


def _shows(face: str, judgement: Judgement) -> bool:
    """A die that seemed flat in its close-ups is left to the comparison of tilts."""
    is_flat = judgement.thing.is_surely(face) and judgement.odds_of("cocked") <= LIKELY
    is_seconded = is_flat and judgement.odds_of("that face", "cocked") > SURE_OF_PIPS
    return is_seconded or judgement.odds_of("that face") > OVERRULING


def _shows_if_flat(face: str, judgement: Judgement, field: Field) -> bool:
    """On the mat the judge knows the camera's slant, so its suspicion counts for more."""
    thing = judgement.thing
    too_suspect = LIKELY if field.pose_at(thing.place) else SURE
    may_be_flat = thing.odds_of(face) > LIKELY and judgement.odds_of("cocked") < too_suspect
    least = min(thing.odds_of(face, "cocked"), judgement.odds_of("that face", "cocked"))
    return may_be_flat and least > SURE_OF_PIPS
