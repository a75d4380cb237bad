"""When what lies on the tray counts, and what to tell the players while it does not."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal
from uuid import uuid4

from engine.prompts import Prompt
from engine.records import Json
from rig.camera.watching.news import Request, Sighting
from vision.marked.tray import MarkedTray
from vision.palette import Palette
from vision.pictures import from_jpeg, to_jpeg
from vision.pictures.annotate import annotate
from vision.reading import LookFor, Picture, Place, Reading

Status = Literal["off", "idle", "clear_first", "waiting", "reading", "doubt"]

UNMOVED = 0.2
"""How far a piece that nobody touched may seem to shift, as a share of its radius."""
KEPT_QUALITY = 95
RESTLESS = "The picture keeps moving: take hands away and steady the camera, or press GO."


@dataclass
class Shown:
    """The last picture that was read. As a JPEG it takes a tenth of the memory."""

    jpeg: bytes
    reading: Reading
    token: str

    @property
    def picture(self) -> Picture:
        return from_jpeg(self.jpeg)

    @cached_property
    def marked(self) -> bytes:
        return to_jpeg(annotate(self.picture, self.reading), 900)


class Tray:
    """It must be seen empty between draws, because the same colours twice running are normal."""

    def __init__(self, camera: str) -> None:
        self.camera = camera
        self.request = Request()
        self.fault: str | None = None
        self.doubt = ""
        self.is_restless = False
        self.shown: Shown | None = None
        self.used_version: str | None = None
        self._prompt: Prompt | None = None
        self._sighting: Sighting | None = None
        self._cleared = False
        self._stale: Reading | None = None
        """The pieces that last had to be cleared away."""
        self._early_version: str | None = None

    def follow(self, prompt: Prompt, look_for: LookFor | None, start_afresh: bool) -> None:
        """Takes note of the prompt. A side action that leaves it as it was changes nothing."""
        before, self._prompt = self._prompt, prompt
        if not start_afresh and before and _gist(before) == _gist(prompt):
            return
        must_be_empty = prompt.awaits is not None and not prompt.awaits.may_come_first
        if start_afresh or must_be_empty or (before and before.awaits):
            self._cleared = self._sighting is not None and self._sighting.reading.empty
            self._note_stale_pieces()
        seen_version = self._sighting.version if self._sighting else None
        self._early_version = seen_version if must_be_empty else None
        self.doubt = ""
        self._ask(look_for=look_for, awaited=prompt.awaits is not None, at_once=False)

    def read_now(self) -> None:
        self.doubt = ""
        self._ask(look_for=self.request.look_for, awaited=True, at_once=True)

    def use_camera(self, camera: str) -> None:
        """What the last camera saw is no reason to trust this one's tray."""
        self.camera, self.fault, self._cleared = camera, None, False
        self.stirred()
        self._ask(self.request.look_for, self.request.awaited, at_once=False)

    def use_palette(self, palette: Palette | None) -> None:
        self.request = replace(self.request, number=self.request.number + 1, palette=palette)

    def use_marked(self, marked: MarkedTray | None) -> None:
        self.request = replace(self.request, number=self.request.number + 1, marked=marked)
        self.stirred()

    def _ask(self, look_for: LookFor | None, awaited: bool, at_once: bool) -> None:
        number = self.request.number + 1
        self.request = replace(
            self.request, number=number, look_for=look_for, awaited=awaited, at_once=at_once
        )

    def stirred(self) -> None:
        self._sighting, self.is_restless = None, False
        self.doubt = ""

    def counts(self, sighting: Sighting) -> bool:
        """Takes in a sighting, and says whether it should answer the prompt."""
        if sighting.reading.empty:
            self._cleared = True
            if self._sighting and not self._sighting.reading.empty:
                self.doubt = ""
        elif self._was_only_hidden(sighting):
            self._cleared = False
        self._sighting, self.is_restless = sighting, False
        self._note_stale_pieces()
        if not self.request.awaited or sighting.request != self.request.number:
            return False
        insisted = self.request.at_once
        if insisted:
            self._cleared, self._stale, self._early_version = True, None, None
            self.request = replace(self.request, at_once=False)
        version = sighting.version
        if version and version in (self.used_version, self._early_version):
            if insisted:
                self.doubt = "That picture has already answered. Save a new one."
            return False
        # Trouble with the whole picture is told at once: no clearing could be seen through it.
        blind = not version and not sighting.reading.field
        if insisted or blind:
            return True
        return (self._cleared or bool(version)) and not sighting.reading.empty

    def _note_stale_pieces(self) -> None:
        if self._sighting and not self._cleared and _places(self._sighting.reading):
            self._stale = self._sighting.reading

    def _was_only_hidden(self, sighting: Sighting) -> bool:
        """On a blank table a cover can look like a cleared tray, until it is lifted."""
        if self.request.marked is None or self._stale is None:
            return False
        before, now = _places(self._stale), _places(sighting.reading)
        return len(before) == len(now) and all(
            any(place.gap(other) < UNMOVED * place.radius for other in now) for place in before
        )

    def show(self, picture: Picture, reading: Reading) -> Shown:
        if self.shown is None or self.shown.reading != reading:
            jpeg = to_jpeg(picture, max(picture.shape[:2]), KEPT_QUALITY)
            self.shown = Shown(jpeg, reading, uuid4().hex)
        return self.shown

    @property
    def can_be_read(self) -> bool:
        return self.camera != "none" and not self.fault

    @property
    def status(self) -> Status:
        if self.doubt:
            return "doubt"
        if not self.can_be_read:
            return "off"
        if not self.request.awaited:
            return "idle"
        if self._sighting is None or self.request.at_once:
            return "reading"
        return "waiting" if self._cleared or self.camera == "file" else "clear_first"

    def as_json(self) -> Json:
        marked = self.request.marked
        return {
            "camera": self.camera,
            "simulated": self.camera == "sim",
            "status": self.status,
            "message": self._message(),
            "doubts": [self.doubt] if self.doubt else [],
            "picture": self.shown.token if self.shown else None,
            "corners": [list(corner) for corner in marked.corners] if marked else None,
            "needs_marking": self._needs_marking(),
        }

    def _needs_marking(self) -> bool:
        doubts = self._sighting.reading.doubts if self._sighting else ()
        return any(doubt.code in ("no_tray", "camera_moved") for doubt in doubts)

    def _message(self) -> str:
        waiting = {"sim": "Tap the tray to drop them.", "file": "Waiting for a new picture."}
        messages: dict[Status, str] = {
            "off": "The camera is not in use. Enter it by hand, or take a photo.",
            "idle": "",
            "clear_first": "Clear the tray first, or press GO to read it as it is.",
            "waiting": waiting.get(self.camera, "Watching the tray."),
            "reading": RESTLESS if self.is_restless else "Looking…",
            "doubt": self.doubt,
        }
        return messages[self.status]


def _places(reading: Reading) -> list[Place]:
    return [brick.place for brick in reading.bricks] + [die.place for die in reading.dice]


def _gist(prompt: Prompt) -> object:
    return prompt.kind, prompt.player, prompt.awaits
