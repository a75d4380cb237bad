"""What tables are made of: photos of real surfaces, and patterns drawn here."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from vision.pictures import decode
from vision.reading import Floats, Picture
from vision.training.render.records import TEXTURE_SIDE
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import material

SIZE = (TEXTURE_SIDE, TEXTURE_SIDE)


def backgrounds_in(photos: Path | None) -> list[Path]:
    return sorted(photos.glob("backgrounds/*.jpg")) if photos else []


def textures(photos: Sequence[Path], drawn: int, seed: int) -> Picture:
    chance = Chance(seed)
    plain = (_wood, _wood, _cloth, _weave, _leather, _stone, _stone)
    patterns = (*plain, _ruled, _marked, _printed, _keys)
    made = [_tinted(chance, chance.choice(patterns)(chance)) for _ in range(drawn)]
    real = [cv2.resize(decode(photo.read_bytes()), SIZE)[..., ::-1] for photo in photos]
    return np.array([*made, *real], np.uint8)


def surface(chance: Chance, texture_count: int, span: float) -> np.void:
    """A table top, plain or not, of which about `span` millimetres will be seen."""
    is_plain = chance.happens(0.55)
    wood = np.array([0.45, 0.22, 0.09]) * chance.scale(0.2, 1.6) * chance.factors(0.15)
    paper = chance.uniform(0.55, 0.88) * chance.factors(0.03)
    grey = chance.scale(0.015, 0.6) * chance.factors(0.08)
    plain = chance.choice((wood, paper, paper, paper, grey, grey, chance.colour()))
    return material(
        np.minimum(plain if is_plain else chance.uniform(0.6, 1.2) * chance.factors(0.1), 1),
        chance.weighted({chance.uniform(0.45, 0.9): 3, chance.uniform(0.08, 0.45): 1}),
        gloss=chance.uniform(0.1, 1),
        texture=chance.randrange(texture_count),
        texture_span=span * chance.scale(0.6, 3),
        texture_angle=chance.angle(),
        texture_strength=chance.uniform(0, 0.3) if is_plain else chance.uniform(0.8, 1),
    )


def field(chance: Chance, texture_count: int) -> np.void:
    """Black felt to mid grey print."""
    return material(
        chance.scale(0.012, 0.3) * chance.factors(0.04),
        chance.uniform(0.35, 0.9),
        gloss=chance.uniform(0, 1),
        texture=chance.randrange(texture_count),
        texture_span=chance.scale(60, 500),
        texture_strength=chance.uniform(0, 0.5) ** 2,
    )


def _noise(chance: Chance, columns: float, rows: float) -> Floats:
    cells = np.random.default_rng(chance.getrandbits(32)).normal(size=(int(rows), int(columns)))
    return np.asarray(cv2.resize(cells, SIZE, interpolation=cv2.INTER_CUBIC), float)


def _wood(chance: Chance) -> Floats:
    across = np.linspace(0, chance.scale(20, 200), TEXTURE_SIDE)[:, None]
    rings = np.sin(across + _noise(chance, 3, 6) * chance.scale(1, 12)) ** 2
    return np.asarray(0.5 * rings + 0.2 * _noise(chance, 12, 300) + 0.2 * _noise(chance, 2, 12))


def _cloth(chance: Chance) -> Floats:
    threads = np.sin(np.arange(TEXTURE_SIDE) * chance.scale(0.2, 2))
    return np.asarray(0.4 + 0.3 * np.outer(threads, threads) + 0.2 * _noise(chance, 300, 300))


def _weave(chance: Chance) -> Floats:
    """Coarse threads, some light and some dark."""
    threads = round(chance.scale(20, 110))
    over = np.abs(np.sin(np.linspace(0, threads * np.pi, TEXTURE_SIDE)))
    raised = np.outer(over ** chance.scale(0.3, 2), over ** chance.scale(0.3, 2))
    dyed = _noise(chance, threads, threads * chance.scale(0.3, 1)) > chance.uniform(-1, 0.5)
    return np.asarray(1 - raised * (0.3 + 0.7 * dyed))


def _leather(chance: Chance) -> Floats:
    """Bumps between creases, lit from one side."""
    cells = chance.scale(15, 90)
    bumps = np.abs(_noise(chance, cells, cells * chance.scale(0.6, 1.6))) ** 0.6
    slopes = np.gradient(bumps, axis=0)
    return np.asarray(0.7 - 0.3 * bumps + slopes / slopes.std() * chance.uniform(0, 0.25))


def _stone(chance: Chance) -> Floats:
    layers = [_noise(chance, cells, cells) * chance.uniform(0, 0.2) for cells in (4, 12, 50, 200)]
    return np.asarray(0.4 + sum(layers))


def _ruled(chance: Chance) -> Floats:
    """Squared paper, tiles, stripes or checks."""
    lines = np.arange(TEXTURE_SIDE) % chance.scale(10, 150) < chance.scale(1, 10)
    return np.asarray(0.5 * (lines[:, None] + lines * float(chance.happens(0.6))), float)


def _marked(chance: Chance) -> Floats:
    """Stains, knots, dots, rings and writing."""
    marks = np.zeros(SIZE, np.uint8)
    for _ in range(round(chance.scale(3, 60))):
        at = chance.randrange(TEXTURE_SIDE), chance.randrange(TEXTURE_SIDE)
        ink = (chance.randint(90, 255),)
        if chance.happens(0.6):
            cv2.circle(marks, at, round(chance.scale(1, 16)), ink, chance.choice((-1, -1, 1, 2)))
        else:
            word = "".join(chance.sample("abcdeghkorsw0123456789", 5))
            cv2.putText(marks, word, at, cv2.FONT_HERSHEY_SIMPLEX, chance.scale(0.3, 1.2), ink)
    return np.asarray(cv2.GaussianBlur(marks / 255, (0, 0), chance.scale(0.5, 3)), float)


def _printed(chance: Chance) -> Floats:
    """Large letters and a row of shapes, as a logo has."""
    marks, step = np.zeros(SIZE, np.uint8), round(chance.scale(14, 60))
    for _ in range(chance.randint(1, 4)):
        x, y = chance.randrange(TEXTURE_SIDE), chance.randrange(TEXTURE_SIDE)
        word = "".join(chance.sample("ABCDEGHKOPQRS0689aeo.:#", 6))
        cv2.putText(marks, word, (x, y), cv2.FONT_HERSHEY_DUPLEX, step / 22, (255,), 1 + step // 9)
        for left in range(x, x + step * chance.choice((0, 3, 5)), step):
            corners = (left, y + step // 2), (left + step * 3 // 4, y + step * 5 // 4)
            cv2.rectangle(marks, *corners, (255,), chance.choice((cv2.FILLED, 2)))
    return np.asarray(cv2.GaussianBlur(chance.choice((marks, ~marks)) / 255, (0, 0), 0.7), float)


def _keys(chance: Chance) -> Floats:
    """A laptop is often the camera, and its keys are squares with small marks on them."""
    keys, step = np.zeros(SIZE, np.uint8), round(chance.scale(35, 110))
    side = round(step * chance.uniform(0.75, 0.92))
    for top in range(0, TEXTURE_SIDE, step):
        for left in range(-chance.randrange(step), TEXTURE_SIDE, step):
            cv2.rectangle(keys, (left, top), (left + side, top + side), (255,), cv2.FILLED)
            legend = "".join(chance.sample("ACFKOSX258fnt+-=<>*", chance.randint(1, 2)))
            at = left + round(side * chance.uniform(0.1, 0.4)), top + side * 2 // 3
            size = step / chance.uniform(80, 170)
            cv2.putText(keys, legend, at, cv2.FONT_HERSHEY_SIMPLEX, size, (0,), 1 + step // 70)
    return np.asarray(cv2.GaussianBlur(keys / 230, (0, 0), chance.scale(0.6, 2)), float)


def _tinted(chance: Chance, pattern: Floats) -> Floats:
    wood = np.array([0.75, 0.55, 0.35]) * chance.uniform(0.5, 1.2) * chance.factors(0.07)
    light = chance.choice((wood, np.full(3, chance.uniform(0.3, 0.95)), np.sqrt(chance.colour())))
    dark = light * chance.uniform(0.1, 0.95) * chance.factors(0.1)
    return np.asarray(np.clip(255 * (light + (dark - light) * pattern[..., None]), 0, 255))
