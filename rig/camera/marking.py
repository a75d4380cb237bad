"""Marking the tray on a table with no mat, and keeping the mark in the data folder."""

import logging
from base64 import b64decode, b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
from pydantic import Field

from engine.commands import Command, parse
from engine.errors import RefusedError
from engine.records import Json, Record
from rig.storage.files import write_whole
from vision.field.choice import field_in
from vision.marked.tray import LEARNT_SIDE, Corners, MarkedTray
from vision.pictures import ONE_AT_A_TIME, PictureError, decode, shrink, to_jpeg
from vision.pieces.leftovers import leftover_on
from vision.reading import Picture

FILE_NAME = "marked_tray.json"
FRAMES = 7
"""From which the empty table is learnt."""
LEAST_AREA, LEAST_WIDTH = 0.02, 0.1
"""As shares of the picture."""
LEAST_PIXELS = 32 * 32

Share = Annotated[float, Field(strict=True, ge=0, le=1)]
FourCorners = Annotated[list[tuple[Share, Share]], Field(min_length=4, max_length=4)]

log = logging.getLogger(__name__)


class MarkTray(Command):
    corners: FourCorners


class ForgetTray(Command):
    pass


TYPES = (MarkTray.type(), ForgetTray.type())


class _Saved(Record):
    corners: FourCorners
    empty: str
    """A JPEG, in base 64."""


def obey(command: Json, pictures: Iterable[Picture]) -> MarkedTray | None:
    """The mark as one of these commands leaves it."""
    parsed = parse(command, [MarkTray, ForgetTray])
    return _mark(pictures, parsed.corners) if isinstance(parsed, MarkTray) else None


def _mark(pictures: Iterable[Picture], corners: FourCorners) -> MarkedTray:
    """Learns what the pictures show as the empty table."""
    picture = empty_table(pictures)
    marked = MarkedTray.learn(picture, _in_order(corners))
    if marked.area_in(picture).sum() < LEAST_PIXELS:
        raise RefusedError("bad_corners", "The camera's picture is too small to mark a tray on.")
    if not marked.is_lit(picture):
        raise RefusedError("too_dark", "Too dark: uncover the camera, or turn on a lamp.")
    if field_in(picture, None).corners:
        why = "I can see the mat, so nothing needs marking. To play without it, take it away first."
        raise RefusedError("mat_in_view", why)
    with ONE_AT_A_TIME:
        leftover = leftover_on(marked)
    if leftover:
        remedy = "take it off. If it is the table's pattern, cover it."
        raise RefusedError("not_empty", f"I see a {leftover} on the tray: {remedy}")
    return marked


def empty_table(pictures: Iterable[Picture]) -> Picture:
    """In a single frame, a dim webcam's blotches and a lamp's stripes would pass for grain."""
    frames = [shrink(picture, LEARNT_SIDE) for picture in pictures]
    if not frames:
        raise RefusedError("no_camera", "Marking the tray needs a working camera.")
    return np.asarray(np.median(_without_stripes(frames), axis=0), np.uint8)


def _without_stripes(frames: list[Picture]) -> list[Picture]:
    """Each row is made as bright as in the frame that lit it best."""
    rows = np.array([np.median(frame.mean(axis=2), axis=1) + 1 for frame in frames])
    gains = (rows.max(axis=0) / rows)[..., None, None]
    lit = (frame * gain for frame, gain in zip(frames, gains, strict=True))
    return [frame.round().clip(max=255).astype(np.uint8) for frame in lit]


def _in_order(corners: FourCorners) -> Corners:
    """Round the area, however they were dragged across each other."""
    points = np.array(corners, np.float32)
    hull = cv2.convexHull(points, returnPoints=False).ravel().astype(np.intp)
    if cv2.contourArea(points[hull]) < LEAST_AREA or min(cv2.minAreaRect(points)[1]) < LEAST_WIDTH:
        raise RefusedError("bad_corners", "That tray is too small: drag its corners further apart.")
    if len(hull) < 4:
        raise RefusedError("bad_corners", "One corner is inside the tray: drag it outward.")
    return tuple(corners[index] for index in np.roll(hull, -hull.argmin()))


def save(folder: Path, marked: MarkedTray | None) -> None:
    if marked is None:
        (folder / FILE_NAME).unlink(missing_ok=True)
        return
    jpeg = to_jpeg(marked.empty, LEARNT_SIDE, quality=98)
    saved = _Saved(corners=list(marked.corners), empty=b64encode(jpeg).decode())
    write_whole(folder / FILE_NAME, saved.model_dump_json().encode())


def load(folder: Path) -> MarkedTray | None:
    """A damaged mark is as good as none: the page then asks for a new one."""
    try:
        saved = _Saved.model_validate_json((folder / FILE_NAME).read_bytes())
        return MarkedTray(_in_order(saved.corners), decode(b64decode(saved.empty)))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, PictureError, RefusedError) as error:
        log.warning("The marked tray in %s does not open: %s", folder / FILE_NAME, error)
        return None
