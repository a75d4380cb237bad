"""Learns a family's own five colours from one brick of each on the tray."""

from copy import copy
from itertools import permutations

from vision.detect.outputs import BRICKS
from vision.detect.search import search
from vision.doubts import MESSAGES
from vision.field.choice import field_in
from vision.field.whole import Field
from vision.judge.answers import Judgement
from vision.judge.lamp import balance_for, lamp_shown_by
from vision.judge.match import Palette, as_taught, lit_colour, own_colours, swatch_of
from vision.judge.network import judged
from vision.marked.tray import MarkedTray
from vision.palette.shades import oddness, shade_of
from vision.pictures import PictureError
from vision.reading import COLOURS, Colour, Picture
from vision.thresholds import LIKELY, MAYBE_OWN, SPOILT_BY_BALANCE, SURE


def teach(picture: Picture, marked: MarkedTray | None = None) -> Palette:
    """The look of a red, a green, a yellow, a blue and a white brick, in any order."""
    field = field_in(picture, marked)
    if not (field.corners or marked):
        raise PictureError(MESSAGES["no_tray"])
    return _taught_by(field)


def teach_by_photo(picture: Picture) -> Palette:
    """Whoever takes a photo can keep the spare bricks out of it, so it needs no tray."""
    return _taught_by(field_in(picture, None))


def _taught_by(field: Field) -> Palette:
    if trouble := field.trouble():
        raise PictureError(trouble.message)
    bricks = _five_bricks(field)
    return _without_the_lamps_colour(bricks, field) or _palette_of(bricks, field)


def _without_the_lamps_colour(as_taken: list[Judgement], field: Field) -> Palette | None:
    """Any brick can be made white. But if its colour is its own, the other four suffer."""
    if not (lamp := lamp_shown_by(as_taken, field)):
        return None
    balanced = copy(field)
    balanced.balance = balance_for(lamp)
    try:
        bricks = _five_bricks(balanced)
        palette = _palette_of(bricks, balanced)
    except PictureError:
        return None
    palette["white"]["lamp"] = lamp
    return palette if _known_of(as_taken) - _known_of(bricks) < SPOILT_BY_BALANCE else None


def _known_of(bricks: list[Judgement]) -> float:
    """How many of the four that are not white the judge can name."""
    colours = [name for name in COLOURS if name != "white"]
    return sum(max(brick.odds_of(name) for brick in bricks) for name in colours)


def _palette_of(bricks: list[Judgement], field: Field) -> Palette:
    named = _named(bricks, field)
    palette = {name: swatch_of(brick, field) for name, brick in named.items()}
    _check_apart(named, field, palette)
    return palette


def _five_bricks(field: Field) -> list[Judgement]:
    things = judged(search(field).things, field)
    on_it = [each for each in things if field.standing(each.thing.place) == "on"]
    # If five are sure, what only half seems to be a sixth is a shadow.
    for enough in (SURE, LIKELY):
        bricks = [each for each in on_it if each.odds_of(*BRICKS) > enough]
        if len(bricks) == len(COLOURS):
            return bricks
    raise PictureError(
        f"I need 5 bricks and see {len(bricks)}: put one red, green, yellow, blue and white "
        "brick on the tray, apart from each other."
    )


def _named(bricks: list[Judgement], field: Field) -> dict[Colour, Judgement]:
    misfits = [_misfits(brick, field) for brick in bricks]

    def in_all(names: tuple[Colour, ...]) -> float:
        return sum(misfit[name] for name, misfit in zip(names, misfits, strict=True))

    names = min(permutations(COLOURS), key=in_all)
    for name, misfit in zip(names, misfits, strict=True):
        if misfit[name] > 1:
            raise PictureError(
                f"None of these looks {name}: put one of each colour on the tray, "
                "and turn any that shines."
            )
    return dict(zip(names, bricks, strict=True))


def _check_apart(named: dict[Colour, Judgement], field: Field, palette: Palette) -> None:
    """Glare can make any two alike. It does no harm if the judge knows both."""
    own = own_colours(palette)
    revised = {name: as_taught(brick, field, palette) for name, brick in named.items()}
    for name, other in permutations(COLOURS, 2):
        if revised[name].odds_of(other) > MAYBE_OWN and (name in own or other in own):
            raise PictureError(
                f"Your {name} and {other} look too alike: turn any that shines, "
                "or try another brick for one."
            )


def _misfits(brick: Judgement, field: Field) -> dict[Colour, float]:
    """Over 1 if nobody would call it by that name. Unlike its shade, its odds hold in glare."""
    shade = shade_of(lit_colour(brick.thing.place, field).tolist())
    return {name: (1 - brick.odds_of(name)) * oddness(name, shade) for name in COLOURS}
