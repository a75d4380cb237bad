"""Lays out random scenes, renders them, and labels them by construction."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.reading import Picture
from vision.training import grounds, pieces, solids
from vision.training.layout import Layout
from vision.training.lighting import hang_bare_bulb, hang_lamps, shine
from vision.training.solids import Solid, solid
from vision.tray import EDGE, Floats

SIDE = 176
OVERSAMPLING = 1.5
Fill = Callable[[Generator, Layout], None]


@dataclass(frozen=True)
class Scene:
    picture: Picture
    masks: Picture
    """Pieces, strangers and top pips, one a channel."""
    labels: Floats
    """A row a piece: x, y, side in pixels, is a die, pips or colour, is cocked, lean x and y."""
    on_mat: bool
    under_camera: Floats


def walls(rng: Generator) -> list[Solid]:
    colour = pieces.shade(rng, (0, 360), (0, 0.12), (0.06, rng.choice([0.3, 0.95])))
    shape = solids.BRICK if rng.random() < 0.3 and colour.mean() < 0.4 else solids.BOX
    if shape == solids.BOX and rng.random() < 0.3:
        colour = pieces.shade(rng, (22, 42), (0.3, 0.7), (0.45, 0.85))
    height, made = rng.uniform(2.5, 10), []
    for heading in (0, 90, 180, 270):
        wall = solid(shape, solids.SCENERY, (4, EDGE + 8, height), colour)
        solids.rotate(wall, pieces.UP, heading)
        wall["centre"] = wall["turn"] @ (EDGE + 4, 0, height)
        wall["gloss"] = 0.8 if shape == solids.BRICK else 0.1
        made.append(wall)
    return made


def drop_bricks(rng: Generator, layout: Layout, count: int) -> None:
    colours, touching = pieces.brick_colours(rng), rng.choice([0.1, 0.6, 0.9])
    # The hardest to count are heaps of one colour, and plates on edge within them.
    chances = rng.dirichlet(np.array([1.2, 1.2, 0.6, 0.6, 0.7, 1.2]) * rng.choice([1, 0.2]))
    styles = rng.choice(4, rng.choice([1, 1, 4]), p=(0.34, 0.22, 0.28, 0.16))
    for _ in range(count):
        index = rng.choice(6, p=chances)
        colour = pieces.other_colour(rng) if index == 5 else colours[index]
        brick = pieces.brick(rng, rng.choice(styles), colour, on_edge=0.22)
        brick["value"] = index
        is_propped = rng.random() < 0.04
        if is_propped:
            pieces.prop_up(rng, brick)
        layout.drop(brick, 1 if is_propped else touching)


def drop_dice(rng: Generator, layout: Layout, count: int, cocked: float, fancy: float) -> None:
    side, touching = rng.uniform(12, 19), rng.choice([0.1, 0.6, 0.9])
    sides = [np.clip(side * rng.uniform(0.85, 1.15), 11.5, 19.5) for _ in range(rng.choice([1, 6]))]
    styles = [pieces.die_style(rng, each, fancy) for each in sides]
    for _ in range(count):
        die = pieces.die(rng, styles[rng.integers(len(styles))])
        if rng.random() < cocked:
            pieces.cock(rng, die)
        layout.drop(die, 0.8 if die["cocked"] else touching)


def fill_field(rng: Generator, layout: Layout) -> None:
    if rng.random() < 0.12:
        layout.drop(pieces.clutter(rng), 0)
    kind = rng.random()
    if kind < 0.44:
        drop_dice(rng, layout, int(rng.uniform(2, 14)), cocked=0.25, fancy=0.05)
    if kind > 0.35:
        drop_bricks(rng, layout, int(rng.uniform(2, 30 if kind > 0.44 else 8)))


def mat_scene(rng: Generator, fill: Fill = fill_field, bare_bulb: bool = False) -> Scene:
    """A part of the rectified field, at the two pixels a millimetre that the reader uses."""
    reach, middle = SIDE / 4, rng.uniform(-62, 62, 2)
    scenery = walls(rng) if rng.random() < 0.55 else []
    limit = EDGE if scenery else EDGE + rng.choice([0, 5, 30])
    layout = Layout(rng, np.maximum(middle - reach, -limit), np.minimum(middle + reach, limit))
    fill(rng, layout)
    if rng.random() < 0.09:
        scenery += pieces.hand(rng, middle + rng.uniform(-30, 30, 2))
    to_ground = view(middle, 0.5, 1.0)
    eye = rng.uniform((-65, -65, 230), (65, 65, 350))
    ground = grounds.field(rng, int(SIDE * OVERSAMPLING), to_ground)
    things = layout.things + scenery
    return render(rng, things, ground, to_ground, eye, on_mat=True, bare_bulb=bare_bulb)


def fill_with_dice(rng: Generator, layout: Layout) -> None:
    for _ in range(rng.choice([0, 0, 0, 1, 3])):
        layout.drop(pieces.clutter(rng), 0)
    if rng.random() < 0.12:
        drop_bricks(rng, layout, 5)
    drop_dice(rng, layout, int(rng.uniform(0, 1) ** 0.9 * layout.high[0] / 3), cocked=0, fancy=0.2)


def fill_with_bricks(rng: Generator, layout: Layout) -> None:
    for _ in range(int(rng.uniform(1, 2 + layout.high[0] / 10))):
        layout.drop(pieces.big_brick(rng, pieces.ALL_SIZES), touching=0.15)


def table_scene(rng: Generator, of_dice: bool) -> Scene:
    """Any table, from above or at a slant. A die is 17 to 54 pixels wide, and a stud 7 to 56."""
    narrowest, widest = (20 / 15.5, 46 / 15.5) if of_dice else (7 / 8, 56 / 8)
    step = 1 / np.exp(rng.uniform(np.log(narrowest), np.log(widest)))
    slant = np.radians(rng.uniform(0, rng.choice([20, 44])))
    reach = np.array([1, 1 / np.cos(slant)]) * SIDE * step / 2
    room = reach if of_dice else reach + 12
    layout = Layout(rng, -room, room)
    (fill_with_dice if of_dice else fill_with_bricks)(rng, layout)
    far = rng.uniform(150, 500)
    eye = far * np.array([rng.uniform(-0.2, 0.2), np.sin(slant), np.cos(slant)])
    to_ground = view(np.zeros(2), step, 1 / np.cos(slant))
    ground = grounds.table(rng, int(SIDE * OVERSAMPLING))
    if layout.things and rng.random() < (0.2 if of_dice else 0.1):
        camouflage = layout.things[-1]["colour"] * rng.uniform(0.6, 1.1)
        ground = camouflage * (ground / ground.mean(axis=(0, 1))) ** 0.15
    return render(rng, layout.things, ground, to_ground, eye, on_mat=False)


def view(middle: Floats, step: float, stretch: float) -> Floats:
    """The matrix from oversampled pixels to millimetres on the ground."""
    steps = np.array([step, step * stretch]) / OVERSAMPLING
    corner = middle - steps * (SIDE * OVERSAMPLING - 1) / 2
    return np.column_stack([np.diag(steps), corner])


def render(
    rng: Generator,
    things: list[Solid],
    ground: Floats,
    to_ground: Floats,
    eye: Floats,
    on_mat: bool,
    bare_bulb: bool = False,
) -> Scene:
    middle = to_ground @ (ground.shape[1] / 2, ground.shape[0] / 2, 1)
    lamps = hang_lamps(rng, eye, middle, glare=0.14 if on_mat else 0.03)
    lamps = hang_bare_bulb(rng) if bare_bulb else lamps
    light, seen, pips = shine(rng, things, ground, to_ground, eye, lamps)
    light = np.asarray(cv2.resize(light, (SIDE, SIDE), interpolation=cv2.INTER_AREA), np.float32)
    picture = (np.clip(light, 0, 1) ** (1 / 2.2) * 255).astype(np.uint8)
    roles = np.array([*(thing["role"] for thing in things), solids.SCENERY])[seen.astype(int)]
    masks = np.dstack([roles == solids.PIECE, roles == solids.STRANGER, pips]) * 255
    masks = cv2.resize(masks.astype(np.uint8), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    areas = np.bincount(seen.astype(int).ravel() + 1, minlength=len(things) + 1)[1:]
    labels = [
        label(thing, to_ground, eye)
        for thing, area in zip(things, areas * to_ground[0, 0] ** 2, strict=True)
        if thing["role"] == solids.PIECE and area > 2 * thing["half"][0] * thing["half"][2]
    ]
    rows = np.array(labels, np.float32).reshape(-1, 8)
    under_camera = pixel(eye * (1, 1, 0), to_ground, eye)
    return Scene(picture, np.asarray(masks, np.uint8), rows, on_mat, under_camera)


def label(thing: Solid, to_ground: Floats, eye: Floats) -> list[float]:
    """A die is marked at the centre of its top face, and a brick at the centre of its body."""
    is_die = thing["shape"] == solids.DIE
    half = thing["half"][2] if is_die else 0
    marked = thing["centre"] + (0, 0, half)
    nearer = eye[2] / (eye[2] - marked[2])
    side = 2 * thing["half"][0] * nearer / to_ground[0, 0] / OVERSAMPLING
    top = pixel(thing["centre"] + thing["turn"][:, 2] * half, to_ground, eye)
    lean = (top - pixel(thing["centre"], to_ground, eye)) / side
    return [*pixel(marked, to_ground, eye), side, is_die, thing["value"], thing["cocked"], *lean]


def pixel(point: Floats, to_ground: Floats, eye: Floats) -> Floats:
    on_ground = eye[:2] + (point[:2] - eye[:2]) * eye[2] / (eye[2] - point[2])
    return np.asarray(
        ((on_ground - to_ground[:, 2]) / np.diag(to_ground) + 0.5) / OVERSAMPLING - 0.5
    )


def scene(seed: int) -> Scene:
    """On the mat, or of dice or bricks on a table."""
    rng = np.random.default_rng(seed)
    return mat_scene(rng) if seed % 20 < 10 else table_scene(rng, of_dice=seed % 20 < 16)
