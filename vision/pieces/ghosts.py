"""A piece's own stud or end, or the shadow or print beside it, can pass for one more thing."""

from vision.detect.outputs import BRICKS
from vision.detect.search import Found
from vision.judge.answers import DIE, Judgement
from vision.reading import COLOURS
from vision.thresholds import LIKELY, SAME_SIZE, SURE


def without_ghosts(judgements: list[Judgement], found: Found) -> list[Judgement]:
    """On a tray a ghost has nothing new of its own. A photo has only sizes and colours to go by."""
    pieces = [each for each in judgements if each.odds_of(*BRICKS, *DIE) > SURE]
    if found.changes is None:
        return [each for each in judgements if not any(_is_part(each, piece) for piece in pieces)]
    rest = found.changes.besides([piece.thing.place for piece in pieces])
    return [
        each
        for each in judgements
        if each.odds_of(*BRICKS, *DIE) > LIKELY or rest.may_be_new(each.thing.place)
    ]


def _is_part(part: Judgement, brick: Judgement) -> bool:
    small, large = part.thing.place, brick.thing.place
    is_alike = part.thing.kind == brick.thing.kind and part.thing.kind in COLOURS
    is_on_it = small.gap(large) < large.radius and SAME_SIZE * small.radius < large.radius
    return is_alike and is_on_it and part.odds_of("nothing") > LIKELY
