"""The camera's slant over a marked tray, kept so that an evening's first roll is checked too."""

import logging
from pathlib import Path

import numpy as np
from pydantic import FiniteFloat

from engine.records import Record
from rig.storage.files import write_whole
from vision.marked.slant import Slant
from vision.reading import Top

FILE_NAME = "slant.json"

log = logging.getLogger(__name__)


class _Top(Record):
    at: tuple[FiniteFloat, FiniteFloat]
    tilt: tuple[FiniteFloat, FiniteFloat]


class _Saved(Record):
    tops: list[_Top]


def save(folder: Path, slant: Slant) -> None:
    """It can be learnt again, so a full disk is no reason to stop a roll."""
    tops = [_Top(at=top.at.tolist(), tilt=top.tilt.tolist()) for top in slant.tops]
    try:
        write_whole(folder / FILE_NAME, _Saved(tops=tops).model_dump_json().encode())
    except OSError as error:
        log.warning("The camera's slant was not saved: %s", error)


def load(folder: Path) -> Slant:
    try:
        saved = _Saved.model_validate_json((folder / FILE_NAME).read_bytes())
    except (OSError, ValueError):
        return Slant()
    return Slant(tuple(Top(np.array(top.at), np.array(top.tilt)) for top in saved.tops))


def forget(folder: Path) -> None:
    (folder / FILE_NAME).unlink(missing_ok=True)
