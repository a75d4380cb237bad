"""Looks at the whole field, and then closely at each thing on it until its views agree."""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from vision.detect.changes import Changes, changes_on
from vision.detect.covers import Cover, covers_in
from vision.detect.outputs import CELL, CLOSE_SIDE, FACES
from vision.detect.recount import recounted
from vision.detect.things import Thing
from vision.detect.upright import way_up
from vision.detect.views import Glimpse, View, close_view, radii_apart, wide_view
from vision.field.whole import Field
from vision.reading import Place
from vision.thresholds import (
    MOST_LOOKS,
    PLAIN_CENTRE,
    SAME_PIECE,
    SMALLEST_FOUND,
)

MIDDLE_CELL = CLOSE_SIDE // CELL // 2
CLOSE_REACH = 1.1
"""In radii. Further out in a close-up, too little of a neighbour shows."""
LARGE_IN_FAR_VIEW = 14
"""A far view only adds what has this radius in it. The finer view sees the rest better."""


@dataclass(frozen=True)
class Found:
    things: list[Thing]
    covers: list[Cover]
    zoom: float
    """Of the finest wide view."""
    changes: Changes | None
    is_too_busy: bool = False

    @cached_property
    def pieces(self) -> list[Place]:
        return [thing.place for thing in self.things if thing.is_piece]

    @cached_property
    def dice(self) -> list[Place]:
        return [thing.place for thing in self.things if thing.is_piece and thing.kind in FACES]


def search(field: Field) -> Found:
    views = [wide_view(field, window) for window in field.windows()]
    finest, *far = views
    glimpses = [each for each in finest.centres() if not _is_dust(each, finest)]
    for each in _large_in(far):
        glimpses = _with_the_plainer(glimpses, each)
    changes = changes_on(field)
    things = [Thing(each, True) for each in glimpses if field.standing(each.place) != "off"]
    things = _new_ones(things, changes)
    field.way_up = way_up(things, field)
    looks_left = MOST_LOOKS
    while looks_left := _settle(field, changes, things, looks_left):
        distinct = _distinct(_new_ones(things, changes))
        kept = _in_scale(distinct)
        scenery = _scenery(things, outsize=[thing for thing in distinct if thing not in kept])
        if not scenery:
            covers = _new_covers(covers_in(field, views, kept), changes)
            return Found(kept, covers, finest.zoom, changes)
        # What seemed to be their parts now needs a look.
        things = [thing for thing in things if thing not in scenery]
    return Found([], [], finest.zoom, changes, is_too_busy=True)


def _new_ones(things: list[Thing], changes: Changes | None) -> list[Thing]:
    if changes is None:
        return things
    return [thing for thing in things if changes.is_worth_a_look(thing.place)]


def _new_covers(covers: list[Cover], changes: Changes | None) -> list[Cover]:
    """The change networks have seen no real hand, so one needs less of their word."""
    if changes is None:
        return covers
    return [
        cover
        for cover in covers
        if changes.may_be_new(cover.place)
        or (cover.is_a_hand and changes.is_worth_a_look(cover.place))
    ]


def _is_dust(glimpse: Glimpse, view: View) -> bool:
    """It is faint, and too small to be read even if it were a piece."""
    return glimpse.centre < PLAIN_CENTRE and glimpse.place.radius * view.zoom < SMALLEST_FOUND


def _scenery(things: list[Thing], outsize: list[Thing]) -> list[Thing]:
    """From afar, a sheet or a shadow can pass for a piece, and pieces for its studs."""
    with_parts = [whole for whole in outsize if any(each.is_part_of(whole) for each in things)]
    holders = [thing for thing in things if thing.close and any(map(thing.holds, things))]
    # Red pips can pass for bricks too, but a plate has no die of its own size beside it.
    return with_parts + [each for each in holders if not any(map(each.is_of_a_set_with, things))]


def _large_in(far: list[View]) -> list[Glimpse]:
    return [
        each
        for view in far
        for each in view.centres()
        if each.place.radius * view.zoom > LARGE_IN_FAR_VIEW
    ]


def _with_the_plainer(known: list[Glimpse], far: Glimpse) -> list[Glimpse]:
    """A large piece is faint and badly placed in the finest view, and plain in a far one."""
    same = [each for each in known if radii_apart(each.place, far.place) <= SAME_PIECE]
    if any(each.centre > min(far.centre, PLAIN_CENTRE) for each in same):
        return known
    return [*(each for each in known if each not in same), far]


def _settle(field: Field, changes: Changes | None, things: list[Thing], looks_left: int) -> int:
    """The largest go first, so their studs and pips need no look. Gives the looks still left."""
    waiting = list(things)
    while waiting and looks_left:
        thing = max(waiting, key=lambda each: each.place.radius)
        if any(map(thing.is_part_of, things)) or _is_grain(thing, things):
            waiting.remove(thing)
            continue
        if thing.is_settled:
            waiting.remove(thing)
            neighbours = _missed_round(field, thing, things)
        else:
            neighbours = _look_closely(field, thing, things)
            looks_left -= 1
        neighbours = _new_ones(neighbours, changes)
        things += neighbours
        waiting += neighbours
    return looks_left


def _is_grain(thing: Thing, things: list[Thing]) -> bool:
    """Cork or a towel shows hundreds of faint centres, all far smaller than the pieces on it."""
    return not thing.close and not thing.is_plain and _is_a_speck(thing, _yardsticks(things))


def _missed_round(field: Field, thing: Thing, known: list[Thing]) -> list[Thing]:
    """A plain speck may be a pip, and all that the wide view saw of a die of the table's colour."""
    pieces = _yardsticks(known)
    if thing.was_looked_round or not (thing.is_plain and _is_a_speck(thing, pieces)):
        return []
    # A second look would bring back what has since been dismissed as scenery.
    thing.was_looked_round = True
    aim = replace(thing.place, radius=median(piece.place.radius for piece in pieces))
    return _new_among(field, close_view(field, aim, look=0).centres(), aim, known)


def _yardsticks(things: list[Thing]) -> list[Thing]:
    """A pale granule can pass for a brick, but not for a die."""
    pieces = [each for each in things if each.is_piece]
    return [each for each in pieces if each.kind in FACES] or pieces


def _is_a_speck(thing: Thing, pieces: list[Thing]) -> bool:
    return bool(pieces) and all(
        thing.place.radius < piece.place.radius and thing.is_out_of_scale_with(piece)
        for piece in pieces
    )


def _look_closely(field: Field, thing: Thing, known: list[Thing]) -> list[Thing]:
    """Adds a close-up to the thing's own, and gives the neighbours that only it has shown."""
    aim = thing.place
    view = close_view(field, aim, look=len(thing.close))
    centres = view.centres()
    own = min(centres, key=lambda each: each.place.gap(aim), default=None)
    if own and own.place.gap(aim) < SAME_PIECE * aim.radius:
        centres.remove(own)
        thing.place = own.place
    else:
        own = view.glimpse(MIDDLE_CELL, MIDDLE_CELL)
    thing.add(recounted(field, replace(own, place=thing.place), len(thing.close)))
    thing.views.append(view)
    thing.neighbours += [each.place for each in centres]
    return _new_among(field, centres, aim, [other for other in known if other is not thing])


def _new_among(field: Field, centres: list[Glimpse], aim: Place, known: list[Thing]) -> list[Thing]:
    return [
        Thing(each, False)
        for each in centres
        if each.place.gap(aim) < CLOSE_REACH * aim.radius
        and all(radii_apart(each.place, other.place) > SAME_PIECE for other in known)
        and field.standing(each.place) != "off"
    ]


def _distinct(things: list[Thing]) -> list[Thing]:
    """Close-ups of two proposals may have led to the same piece, or to a part of it."""
    kept: list[Thing] = []
    looked_at = [thing for thing in things if thing.close]
    for thing in sorted(looked_at, key=lambda thing: -thing.close[-1].centre):
        if not any(map(thing.is_same_as, kept)):
            kept.append(thing)
    return [thing for thing in kept if not any(map(thing.is_part_of, kept))]


def _in_scale(things: list[Thing]) -> list[Thing]:
    pieces = [thing for thing in things if thing.is_piece]
    if not pieces:
        return things
    return [thing for thing in things if not all(map(thing.is_out_of_scale_with, pieces))]
