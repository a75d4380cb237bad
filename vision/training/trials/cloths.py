"""Tablecloths in several bold colours. No network has been trained on them."""

import cv2
import numpy as np

from vision.reading import Floats, Picture
from vision.training.render.records import TEXTURE_SIDE
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import material
from vision.training.scenes.trials import Trial

DYES = np.array(
    [
        *[(190, 35, 40), (35, 120, 65), (235, 195, 45), (40, 75, 160), (230, 125, 40)],
        *[(225, 140, 170), (30, 40, 80), (130, 185, 215), (110, 70, 40), (30, 30, 30)],
    ]
)
UNDYED = np.array([232, 228, 218])


def cloths(count: int, seed: int) -> Picture:
    chance = Chance(f"cloths {seed}")
    patterns = (_gingham, _tartan, _stripes, _dots, _flowers)
    return np.array([patterns[n % len(patterns)](chance) for n in range(count)], np.uint8)


def spread(chance: Chance, count: int, planned: Trial) -> None:
    """Lays one of them on the trial's table, in all of its pictures. Some are oilcloths."""
    cloth = material(
        np.ones(3),
        chance.choice((0.8, 0.8, 0.3)),
        gloss=chance.uniform(0.1, 0.6),
        texture=chance.randrange(count),
        texture_span=chance.uniform(200, 400),
        texture_angle=chance.angle(),
        texture_strength=1,
    )
    empty = planned.marking.empty if planned.marking else None
    for scene in (planned.scene.packed, planned.lesson, empty):
        if scene is not None:
            scene["table"] = cloth


def _colours(chance: Chance, count: int) -> Floats:
    """One of them is undyed, and most often that is the first."""
    colours = [UNDYED, *chance.sample(list(DYES), count - 1)]
    return np.roll(np.array(colours, float), chance.choice((0, 0, 1)), axis=0)


def _bands(chance: Chance, count: int) -> Floats:
    width = chance.choice((8, 16, 32))
    return _colours(chance, count)[np.arange(TEXTURE_SIDE) // width % count]


def _stripes(chance: Chance) -> Floats:
    return np.tile(_bands(chance, chance.choice((2, 4))), (TEXTURE_SIDE, 1, 1))


def _gingham(chance: Chance) -> Floats:
    return _woven(_bands(chance, 2))


def _tartan(chance: Chance) -> Floats:
    return _woven(_bands(chance, 4))


def _woven(threads: Floats) -> Floats:
    return np.asarray((threads[:, None] + threads) / 2)


def _dots(chance: Chance) -> Floats:
    ground, *inks = _colours(chance, chance.choice((2, 2, 5)))
    cloth, step = np.tile(ground, (TEXTURE_SIDE, TEXTURE_SIDE, 1)), chance.choice((16, 32, 64))
    radius = round(step * chance.uniform(0.1, 0.3))
    for y in range(step // 2, TEXTURE_SIDE, step):
        for x in range(step // 2, TEXTURE_SIDE, step):
            cv2.circle(cloth, (x, y), radius, chance.choice(inks).tolist(), cv2.FILLED)
    return np.asarray(cv2.GaussianBlur(cloth, (0, 0), 0.6), float)


def _flowers(chance: Chance) -> Floats:
    ground, heart, *petals = _colours(chance, 5)
    cloth, size = np.tile(ground, (TEXTURE_SIDE, TEXTURE_SIDE, 1)), round(chance.scale(5, 20))
    for _ in range(10_000 // size**2):
        middle = np.array([chance.randrange(TEXTURE_SIDE), chance.randrange(TEXTURE_SIDE)])
        ink = chance.choice(petals).tolist()
        for turn in chance.angle() + np.arange(5) * 2 * np.pi / 5:
            x, y = (middle + size * np.array([np.cos(turn), np.sin(turn)])).astype(int).tolist()
            cv2.ellipse(cloth, (x, y), (size, size // 2), np.degrees(turn), 0, 360, ink, cv2.FILLED)
        cv2.circle(cloth, middle.tolist(), size // 2, heart.tolist(), cv2.FILLED)
    return np.asarray(cv2.GaussianBlur(cloth, (0, 0), 0.6), float)
