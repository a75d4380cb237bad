"""The reader's one door: a picture goes in, and a Reading comes out."""

from dataclasses import replace
from itertools import combinations

from vision.detect.changes import Changes
from vision.detect.covers import Cover
from vision.detect.outputs import BRICKS, DICE
from vision.detect.search import Found, search
from vision.detect.views import radii_apart
from vision.doubts import doubt, everywhere
from vision.field.choice import field_in
from vision.field.torn import is_torn
from vision.field.whole import Field
from vision.judge.answers import DIE, Judgement
from vision.judge.lamp import balance_in
from vision.judge.match import Palette
from vision.judge.network import judged
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.pictures.focus import is_out_of_focus
from vision.pieces.blur import Witness, is_a_little_blurred, is_blurred, witnesses_among
from vision.pieces.ghosts import without_ghosts
from vision.pieces.glare import glare_on
from vision.pieces.heaps import hidden_among, outsize_among
from vision.pieces.leaning import leaning_among
from vision.pieces.towers import blamed_on_stacks, blamed_on_towers, stacks_among, towers_among
from vision.pieces.verdicts import verdict
from vision.reading import (
    Die,
    Doubt,
    Finding,
    LookFor,
    Picture,
    Place,
    Reading,
    reading_of,
)
from vision.thresholds import (
    A_NEW_PIECE,
    DICE_APART,
    LIKELY,
    MAYBE_A_DIE,
    SAME_PIECE,
    SAME_SIZE,
    SMALLEST_FOUND,
    SMALLEST_PIECE,
    SURE,
    WHOLLY_IN_VIEW,
)


def read(
    picture: Picture,
    look_for: LookFor = "any",
    palette: Palette | None = None,
    marked: MarkedTray | None = None,
    slant: Slant | None = None,
) -> Reading:
    """Read the field of the mat, or else the marked tray, or else the whole picture.

    Safe to call from several threads at once.
    """
    field = field_in(picture, marked, slant)
    if is_torn(field):
        return Reading(doubts=(doubt("torn", everywhere(picture)),), field=field.corners)
    field.balance = balance_in(field, palette)
    if trouble := field.trouble():
        return Reading(doubts=(trouble,), field=field.corners)
    found = search(field)
    judgements = without_ghosts(judged(found.things, field), found)
    witnesses = witnesses_among(judgements, found.covers, field)
    if flaw := _flaw(judgements, witnesses, field, look_for):
        return Reading(doubts=(doubt(flaw, everywhere(picture)),), field=field.corners)
    findings = [_finding(each, found, field, look_for, palette) for each in judgements]
    reading = reading_of([*_covers(found, field), *findings])
    reading = replace(reading, doubts=(*reading.doubts, *_overlaps(reading, field)))
    if reading.sure:
        reading = replace(reading, doubts=_second_thoughts(reading, found, field))
    if is_a_little_blurred(witnesses):
        reading = _blamed_on_blur(reading, picture)
    reading = blamed_on_stacks(blamed_on_towers(reading, field), field)
    if trouble := _trouble(reading, judgements, found, field, look_for):
        reading = replace(reading, doubts=(trouble, *reading.doubts))
    return replace(reading, field=field.corners)


def _flaw(
    judgements: list[Judgement], witnesses: list[Witness], field: Field, look_for: LookFor
) -> str | None:
    """Of the whole picture, though it depends on its pieces."""
    if look_for != "dice" and _lacks_colour(judgements, field):
        return "no_colour"
    return "blurred" if is_blurred(witnesses) or _is_lost_in_blur(judgements, field) else None


def _is_lost_in_blur(judgements: list[Judgement], field: Field) -> bool:
    """A die that fills a photo is soft all over, and yet its pips can be counted."""
    shows_pips = any(each.odds_of("that face") > SURE for each in judgements)
    return not field.corners and not shows_pips and is_out_of_focus(field.picture)


def _blamed_on_blur(reading: Reading, picture: Picture) -> Reading:
    """No nudge will make a piece any sharper."""
    rest = [each for each in reading.doubts if each.code not in ("pips", "odd_face", "unclear")]
    if len(rest) == len(reading.doubts):
        return reading
    return replace(reading, doubts=(doubt("blurred", everywhere(picture)), *rest))


def _lacks_colour(judgements: list[Judgement], field: Field) -> bool:
    """In black and white, a yellow brick can pass for a white one."""
    has_bricks = any(judgement.odds_of(*BRICKS) > SURE for judgement in judgements)
    return has_bricks and field.is_black_and_white()


def _finding(
    judgement: Judgement, found: Found, field: Field, look_for: LookFor, palette: Palette | None
) -> Finding | None:
    # With no tray, whatever else is on the table is in the photo too, and spoils no roll.
    if look_for == "dice" and not field.corners and not _may_be_a_die(judgement):
        return None
    place = judgement.thing.place
    finding, standing = verdict(judgement, field, palette, found), field.standing(place)
    if finding is None or standing == "off":
        return None
    if standing == "edge":
        return _on_the_edge(judgement, finding)
    if isinstance(finding, Doubt) and _is_cut_off(judgement, field):
        return doubt("cut_off", place)
    if look_for == "bricks" and judgement.odds_of(*DIE) > SURE:
        # With no pips that can be counted, it may be a round brick's stud or hole.
        return doubt("die_among_bricks" if isinstance(finding, Die) else "unclear", place)
    if look_for == "dice" and judgement.odds_of(*BRICKS) > SURE:
        # With no tray, it was kept only because it may be a die after all.
        return doubt("brick_among_dice" if field.corners else "unclear", place)
    return finding


def _on_the_edge(judgement: Judgement, finding: Finding) -> Finding | None:
    """Shadows and a wall's corners gather there, and none of them is a piece to move."""
    if judgement.odds_of("nothing") > LIKELY:
        return None
    is_a_piece = judgement.odds_of(*BRICKS, *DIE) > SURE
    return doubt("on_the_edge", judgement.thing.place) if is_a_piece else finding


def _is_cut_off(judgement: Judgement, field: Field) -> bool:
    is_a_piece = judgement.odds_of(*BRICKS, *DIE) > LIKELY
    return is_a_piece and field.radii_within(judgement.thing.place) < WHOLLY_IN_VIEW


def _may_be_a_die(judgement: Judgement) -> bool:
    return judgement.odds_of(*DIE) > MAYBE_A_DIE or judgement.thing.is_surely(*DICE)


def _covers(found: Found, field: Field) -> list[Doubt]:
    return [
        doubt("covered" if _may_be_shade(cover, field) else "stranger", cover.place)
        for cover in found.covers
        if field.standing(cover.place) != "off" and not _is_within_a_piece(cover.place, found)
    ]


def _may_be_shade(cover: Cover, field: Field) -> bool:
    return not cover.is_a_hand and field.is_darker_at(cover.place)


def _is_within_a_piece(place: Place, found: Found) -> bool:
    """A pip or a stud, close up, can look like a fingertip."""
    return any(place.gap(piece) + place.radius <= piece.radius for piece in found.pieces)


def _second_thoughts(reading: Reading, found: Found, field: Field) -> tuple[Doubt, ...]:
    """What shows only once every piece has been read."""
    pieces = [piece.place for piece in reading.pieces]
    if glare := glare_on(field, pieces):
        return glare
    if found.changes and (disputed := _disputed(pieces, found.changes, field)):
        return disputed
    if hidden := field.hidden_edge():
        return (doubt("edge_hidden", hidden),)
    places = [brick.place for brick in reading.bricks]
    bricks = [thing for thing in found.things if thing.place in places]
    heaps = hidden_among(bricks, field) or outsize_among(bricks)
    return (
        heaps
        or towers_among(places, pieces, field)
        or stacks_among([die.place for die in reading.dice], pieces, field)
        or leaning_among(reading.dice, field)
    )


def _disputed(pieces: list[Place], changes: Changes, field: Field) -> tuple[Doubt, ...]:
    """All that is new on a tray must have been read, and all that was read must be new."""
    unread = [doubt("covered", place) for place in changes.unread(pieces, field.open_floor())]
    old = [doubt("unclear", place) for place in pieces if changes.odds_at(place) < A_NEW_PIECE]
    return (*unread, *old)


def _overlaps(reading: Reading, field: Field) -> list[Doubt]:
    """Two alike that overlap so far may be one piece."""
    bricks = [
        doubt("touching", one.place, colour=one.colour)
        for one, other in combinations(reading.bricks, 2)
        if one.colour == other.colour and _may_be_one_brick(one.place, other.place, field)
    ]
    dice = [
        doubt("unclear", one.place)
        for one, other in combinations(reading.dice, 2)
        if one.pips == other.pips and radii_apart(one.place, other.place) < DICE_APART
    ]
    return bricks + dice


def _may_be_one_brick(one: Place, other: Place, field: Field) -> bool:
    """With no scale to go by, they may be the two ends of a long one."""
    if field.pose_at(one):
        return radii_apart(one, other) < SAME_PIECE
    smaller, larger = sorted((one.radius, other.radius))
    return one.gap(other) < (larger if larger < SAME_SIZE * smaller else smaller + larger)


def _trouble(
    reading: Reading, judgements: list[Judgement], found: Found, field: Field, look_for: LookFor
) -> Doubt | None:
    """What makes the whole reading unsafe, however sure each piece is."""
    if found.is_too_busy:
        return doubt("busy_table", everywhere(field.picture))
    if reading.empty and not field.corners:
        pieces = "pieces" if look_for == "any" else look_for
        return doubt("nothing_found", everywhere(field.picture), pieces=pieces)
    least = max(SMALLEST_PIECE, SMALLEST_FOUND / found.zoom)
    if any(piece.place.radius < least for piece in reading.pieces):
        return doubt("too_small", everywhere(field.picture))
    # A tray may be empty but for a crumb. A photo is of pieces, however faint they are.
    likely = [each.thing.place for each in judgements if each.odds_of(*BRICKS, *DIE) > LIKELY]
    if likely and not field.corners and all(place.radius < least for place in likely):
        return doubt("too_small", everywhere(field.picture))
    return None
