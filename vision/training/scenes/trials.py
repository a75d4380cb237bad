"""Whole trays as a game leaves them, seen from where a family's camera may be."""

import math
from dataclasses import dataclass

import numpy as np

from vision.marked.tray import Corners
from vision.mat import FIELD_SIDE, SQUARE
from vision.reading import COLOURS, Floats, LookFor
from vision.training.scenes import clutter
from vision.training.scenes.bricks import DARK_PLASTICS, PLASTICS, Mould, brick, floors_of, tower
from vision.training.scenes.chance import Chance
from vision.training.scenes.dice import cocked, die, make_of_dice, stacked
from vision.training.scenes.layout import Layout
from vision.training.scenes.pieces import Piece, Z
from vision.training.scenes.studio import Camera, Scene, aimed, emptied, staged, with_more

SIZE = (1280, 960)
INTRUDERS = ("hand", "stranger", "cover")
TOWERS = ("tower", "stack")
"""Of bricks, and of dice."""
CROWDINGS = (0, 0, 0.6)
ROLLS = 8
"""In an evening."""
COUNTS = {
    "food": (3, 8),
    "jumble": (3, 10),
    "cup": (10, 24),
    "dice": (1, 7),
    "pool": (8, 14),
    "empty": (0, 0),
}
# The least and most degrees from straight down, and then millimetres from the field.
PLACES = {
    "above": (0, 12, 240, 340),
    "mirror": (0, 25, 240, 400),
    "low": (0, 20, 150, 200),
    "phone": (15, 50, 220, 500),
    "laptop": (38, 50, 250, 400),
    "no mat": (0, 45, 200, 450),
    "marked": (0, 45, 200, 450),
}
OWN_PLASTICS = {
    "red": "720012",
    "green": "A5CA18 BBE90B",
    "yellow": "D67923 FE8A18 F06E19 F06914 EB5F14",
    "blue": "36AEBF 68C3E2 9FC3E9",
    "white": "E4CD9E D7BA8C",
}
"""What a family may use instead: dark red, lime, orange, azure and tan."""
PRINTED = np.column_stack([SQUARE * (120, 82), np.zeros(4)])


@dataclass(frozen=True)
class Marking:
    """A tray with no mat, as the players marked it. Half were marked under other lamps."""

    empty: np.void
    corners: Corners


@dataclass(frozen=True)
class Trial:
    view: str
    subject: str
    look_for: LookFor
    counted: list[str]
    """The kinds of the scene's first pieces, which are those on the field."""
    scene: Scene
    marking: Marking | None
    lesson: np.void | None
    """The tray with one brick of each colour, to teach them by."""

    @property
    def calls_for_doubt(self) -> bool:
        """A cocked die may have found no room."""
        return "cocked" in self.counted or self.subject in INTRUDERS


def trial(
    chance: Chance, view: str, subject: str, textures: int, has_lesson: bool = False
) -> Trial:
    print_scale = chance.choice((1, 1, chance.uniform(0.88, 0.95)))
    edge = print_scale * FIELD_SIDE / 2
    has_dice = subject in ("dice", "pool", "cocked", "stack")
    plastics = _familys_plastics(chance) if has_lesson else PLASTICS
    crowding = chance.choice(CROWDINGS)
    pieces = _dice(chance, subject, textures) if has_dice else _bricks(chance, subject, plastics)
    pieces = laid_out(chance, pieces, edge, crowding)
    extras = []
    if subject == "hand":
        extras.append(clutter.hand(chance).turn(Z, chance.angle()).move(0.5 * _spot(chance, edge)))
    if subject == "cover":
        on_a_brick = pieces[0].centre * (1, 1, 2)
        extras.append(clutter.cover(chance, textures).turn(Z, chance.angle()).move(on_a_brick))
    scene = _seen(chance, view, [*pieces, *extras], textures, print_scale)
    counted = [str(piece.kind) for piece in pieces]
    marking = _marking(chance, scene, len(counted), edge) if view == "marked" else None
    lesson = None
    if has_lesson and not has_dice:
        empty = marking.empty if marking else _earlier(chance, scene, len(counted))
        lesson = with_more(empty, _one_of_each(chance, plastics, edge))
    return Trial(view, subject, "dice" if has_dice else "bricks", counted, scene, marking, lesson)


def evening(chance: Chance, view: str, textures: int) -> list[Trial]:
    """Rolls of one to four dice under one fixed camera, a third of them with a cocked die."""
    make, room_seed, edge = make_of_dice(chance, textures), chance.random(), FIELD_SIDE / 2
    rolls = []
    for _ in range(ROLLS):
        dice = [die(chance, make) for _ in range(chance.choice((1, 1, 2, 2, 3, 4)))]
        if chance.happens(1 / 3):
            cocked(chance, dice[-1])
        dice = laid_out(chance, dice, edge, chance.choice(CROWDINGS))
        room, counted = Chance(room_seed), [str(piece.kind) for piece in dice]
        scene = _seen(room, view, dice, textures, print_scale=1)
        subject = "cocked" if "cocked" in counted else "dice"
        subject += " alone" if len(dice) == 1 else ""
        marking = _marking(room, scene, len(dice), edge) if view == "marked" else None
        rolls.append(Trial(view, subject, "dice", counted, scene, marking, None))
    return rolls


def laid_out(chance: Chance, pieces: list[Piece], edge: float, crowding: float) -> list[Piece]:
    """Those that found room."""
    layout = Layout(
        chance, lambda: _spot(chance, edge), lambda footprint: bool(np.abs(footprint).max() < edge)
    )
    for piece in pieces:
        layout.add(piece, 1 if piece.kind == "cocked" else crowding)
    return [floor for piece in layout.pieces for floor in floors_of(piece)]


def _spot(chance: Chance, edge: float) -> Floats:
    return np.array([chance.uniform(-edge, edge), chance.uniform(-edge, edge), 0])


def _seen(
    chance: Chance, view: str, pieces: list[Piece], textures: int, print_scale: float
) -> Scene:
    extras = []
    if view != "no mat":
        extras += _spares(chance, print_scale * FIELD_SIDE / 2)
        if chance.happens(0.4):
            extras.append(clutter.mat_wall(chance, textures, print_scale))
    mat = None if view in ("no mat", "marked") else print_scale
    return staged(chance, camera_for(chance, view, SIZE), [*pieces, *extras], textures, mat)


def _familys_plastics(chance: Chance) -> dict[str, str]:
    """Half of them have one colour of their own, and then no stray is like it."""
    if chance.happens(0.5):
        return PLASTICS
    colour = chance.choice(COLOURS)
    alike = OWN_PLASTICS[colour].split()
    strays = [each for each in PLASTICS["other colour"].split() if each not in alike]
    return PLASTICS | {colour: chance.choice(alike), "other colour": " ".join(strays)}


def _marking(chance: Chance, scene: Scene, count: int, edge: float) -> Marking:
    return Marking(_earlier(chance, scene, count), corners_of(scene.camera, edge))


def corners_of(camera: Camera, edge: float) -> Corners:
    corners = camera.pixels(np.column_stack([SQUARE * edge, np.zeros(4)])) / camera.size
    return tuple((x, y) for x, y in corners.tolist())


def _earlier(chance: Chance, scene: Scene, count: int) -> np.void:
    return emptied(chance, scene, count, has_new_lamps=chance.happens(0.5))


def _one_of_each(chance: Chance, plastics: dict[str, str], edge: float) -> list[Piece]:
    spots = np.column_stack([np.vstack([SQUARE * edge / 2, (0, 0)]), np.zeros(5)])
    five = [brick(chance, colour, Mould(), plastics=plastics[colour]) for colour in COLOURS]
    return [each.turn(Z, chance.angle()).move(spot) for each, spot in zip(five, spots, strict=True)]


def _bricks(chance: Chance, subject: str, plastics: dict[str, str]) -> list[Piece]:
    mould = Mould(height=chance.choice((9.6, 9.6, 3.2)), is_round=chance.happens(0.3))
    colours = COLOURS if subject in ("food", "jumble", "tower") else ("red", "green")
    names: list[str] = chance.choices(colours, k=chance.randint(*COUNTS.get(subject, (2, 3))))
    if subject == "stranger":
        names.insert(0, "other colour")
    bricks = [brick(chance, name, mould, plastics=plastics[name]) for name in names]
    if subject == "tower":
        bricks[0] = tower(chance, chance.choices(colours, k=2), mould)
    if subject == "jumble":
        # Only the judge's training asks for this, which has many strays.
        for strays in chance.choices(("", DARK_PLASTICS), k=chance.randint(2, 5)):
            bricks.append(brick(chance, "other colour", mould, plastics=strays))
        chance.shuffle(bricks)
    return bricks


def _dice(chance: Chance, subject: str, textures: int) -> list[Piece]:
    make = make_of_dice(chance, textures)
    dice = [die(chance, make) for _ in range(chance.randint(*COUNTS.get(subject, (1, 4))))]
    if subject == "cocked":
        dice.insert(1, cocked(chance, die(chance, make)))
    if subject == "stack":
        dice[0] = stacked(chance, [dice[0], die(chance, make)])
    return dice


def _spares(chance: Chance, edge: float) -> list[Piece]:
    spares = []
    for y in chance.sample(range(-45, 46, 15), chance.randint(0, 5)):
        x = chance.choice((-1, 1)) * (edge + chance.uniform(16, 45))
        spare = brick(chance, chance.choice(COLOURS), Mould())
        spares.append(spare.turn(Z, chance.angle()).move(np.array([x, y, 0])))
    return spares


def camera_for(chance: Chance, view: str, size: tuple[int, int]) -> Camera:
    least, most, nearest, furthest = PLACES[view]
    slant = math.radians(chance.uniform(least, most))
    bearing = (
        chance.angle() if view == "phone" else chance.gauss(0, 0.08) + chance.choice((0, math.pi))
    )
    to_eye = np.array(
        [math.sin(bearing) * math.sin(slant), math.cos(bearing) * math.sin(slant), math.cos(slant)]
    )
    eye, roll = to_eye * chance.uniform(nearest, furthest), chance.gauss(0, 0.04)
    unit = aimed(eye, np.zeros(3), -to_eye, roll, 1, size)
    reach = np.abs(unit.pixels(PRINTED) - unit.principal) / unit.principal
    return aimed(eye, np.zeros(3), -to_eye, roll, chance.uniform(0.8, 1) / reach.max(), size)
