"""Cuts a random view out of a scene, with the answers that the network should give for it."""

import cv2
import numpy as np
from numpy.random import Generator

from vision import maps
from vision.field import SCALE
from vision.reading import Picture
from vision.training.cameras import photograph
from vision.training.scenes import SIDE, Scene
from vision.tray import CAMERA_HEIGHT, Floats

CROP = 128
CAMERA_ERROR = 7 * SCALE
CELLS = CROP // maps.CELL
MIDDLES = np.arange(CELLS, dtype=np.float32) * maps.CELL + (maps.CELL - 1) / 2
CELL_X, CELL_Y = MIDDLES[None, :, None], MIDDLES[:, None, None]


def lesson(rng: Generator, scene: Scene) -> tuple[Floats, Floats, Floats]:
    """A picture from -1 to 1, its slants and its maps, all with their channels last."""
    move = _random_move(rng, scene.on_mat)
    border = [float(rng.integers(256))] * 3
    picture = cv2.warpAffine(scene.picture, move, (CROP, CROP), borderValue=border)
    masks = cv2.warpAffine(scene.masks, move, (CROP, CROP))
    answers = np.zeros((CELLS, CELLS, maps.CHANNELS), np.float32)
    if len(scene.labels):
        _mark(answers, scene.labels, move)
    coarse = cv2.resize(masks, (CELLS, CELLS), interpolation=cv2.INTER_AREA) / 255
    answers[..., [maps.PIECE, maps.STRANGER]] = coarse[..., :2]
    answers[..., maps.THING] = np.minimum(coarse[..., 0] + coarse[..., 1], 1)
    pips = np.minimum(cv2.resize(masks[..., 2], (2 * CELLS, 2 * CELLS)) / 180, 1)
    quarters = pips.reshape(CELLS, 2, CELLS, 2).transpose(0, 2, 1, 3)
    answers[..., maps.TOP_PIP] = quarters.reshape(CELLS, CELLS, 4)
    if rng.random() < (0.3 if scene.on_mat else 0.1):
        picture = _with_hard_shadows(
            rng, np.asarray(picture, np.uint8), np.asarray(masks, np.uint8)
        )
    taken = photograph(rng, np.asarray(picture, np.uint8), scene.on_mat)
    return taken.astype(np.float32) / 127.5 - 1, _slants(rng, scene.under_camera, move), answers


def _slants(rng: Generator, under_camera: Floats, move: Floats) -> Floats:
    """As the reader would reckon them: it knows the camera's place only roughly."""
    zoom = np.sqrt(abs(np.linalg.det(move[:, :2])))
    x, y = move @ (*(under_camera + rng.normal(0, CAMERA_ERROR, 2)), 1)
    offsets = np.dstack(np.meshgrid(MIDDLES - x, MIDDLES - y))
    return np.asarray(offsets / (zoom * SCALE * CAMERA_HEIGHT * maps.SLANT_UNIT), np.float32)


def _with_hard_shadows(rng: Generator, picture: Picture, masks: Picture) -> Picture:
    """A bare bulb gives each piece a dark twin, which is easily taken for a black brick."""
    things = masks[..., 0] | masks[..., 1]
    angle, length = rng.uniform(0, 2 * np.pi), int(rng.integers(6, 26))
    tip = round(length * (1 + np.cos(angle))), round(length * (1 + np.sin(angle)))
    streak = cv2.line(np.zeros((2 * length + 1,) * 2, np.uint8), (length, length), tip, (1,))
    shadow = cv2.GaussianBlur(cv2.dilate(things, streak), (0, 0), rng.uniform(0.4, 1.3))
    shadow = shadow * (1 - things.astype(np.float32) / 255) / 255
    depth = rng.uniform(0.25, 0.7) + np.array([-1, 0, 1]) * rng.uniform(-0.02, 0.08)
    return np.asarray(picture * (1 - shadow[..., None] * depth.astype(np.float32)), np.uint8)


def _random_move(rng: Generator, on_mat: bool) -> Floats:
    if on_mat:
        angle, zoom = 90 * int(rng.integers(4)) + rng.normal(0, 2), rng.uniform(0.92, 1.12)
        stretch = np.exp(rng.normal(0, 0.015))
    else:
        angle, zoom = rng.uniform(0, 360), np.exp(rng.uniform(-0.28, 0.28))
        stretch = np.exp(rng.normal(0, rng.choice([0.04, 0.16])))
        # Far too near: a pip or a corner of a big die must not pass for a small die.
        zoom *= rng.uniform(2, 4) if rng.random() < 0.06 else 1
    turn = cv2.getRotationMatrix2D((0, 0), float(angle), zoom)[:, :2]
    linear = np.diag([stretch * rng.choice([-1, 1]), 1 / stretch]) @ turn
    slack = max(SIDE - CROP / zoom, 0) / 2 + 4
    middle = SIDE / 2 + rng.uniform(-slack, slack, 2)
    return np.column_stack([linear, CROP / 2 - linear @ middle])


def _mark(marks: Floats, labels: Floats, move: Floats) -> None:
    """The middle is a plateau, so that a piece between two cells is as sure as one on a cell."""
    centres = (labels[:, :2] @ move[:, :2].T + move[:, 2]).astype(np.float32)
    zoom = float(np.sqrt(abs(np.linalg.det(move[:, :2]))))
    sides = labels[:, 2] * zoom
    is_die, value, cocked = labels[:, 3:6].T.astype(int)
    top, slope = np.maximum(2.9, 0.13 * sides), np.maximum(3.2, 0.15 * sides)
    away = np.sqrt((centres[:, 0] - CELL_X) ** 2 + (centres[:, 1] - CELL_Y) ** 2)
    heats = np.minimum(1 - (away - top) / slope, 1) * np.clip((90 - sides) / 26, 0, 1)
    rows, columns = np.nonzero(heats.max(axis=2) > 0)
    piece = heats[rows, columns].argmax(axis=1)
    heat_channel = np.where(is_die, maps.DIE, maps.BRICK)
    value_channel = np.where(is_die, maps.PIPS.start - 1, maps.COLOUR.start) + value
    cells = np.column_stack([MIDDLES[columns], MIDDLES[rows]])
    marks[rows, columns, heat_channel[piece]] = heats[rows, columns, piece]
    marks[rows, columns, value_channel[piece]] = 1
    marks[rows, columns, maps.OFFSET] = (centres[piece] - cells) / maps.CELL
    marks[rows, columns, maps.SIDE] = np.log(sides[piece] / maps.DIE_SIDE)
    marks[rows, columns, maps.COCKED] = cocked[piece]
    marks[rows, columns, maps.LEAN] = 10 * labels[piece, 6:] @ move[:, :2].T / zoom
