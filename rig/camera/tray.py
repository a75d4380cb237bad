"""When what lies on the tray counts, and what to tell the players while it does not."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal
from uuid import uuid4

from engine.prompts import Prompt
from engine.records import Json
from hardware.clock import Clock
from rig.camera.clearing import Clearing, is_among
from rig.camera.entries import Miscount
from rig.camera.watching.news import Request, Sighting
from vision.doubts import HIDE_A_CLEARING
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.palette import Palette
from vision.pictures import from_jpeg, to_jpeg
from vision.pictures.annotate import annotate
from vision.reading import LookFor, Picture, Place, Reading

Status = Literal["off", "idle", "clear_first", "waiting", "reading", "doubt"]

ASIDE_SECONDS = 4.0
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
    def __init__(self, camera: str, clock: Clock) -> None:
        self.camera = camera
        self.request = Request()
        self.fault: str | None = None
        self.doubt = ""
        self.is_restless = False
        self.shown: Shown | None = None
        self.used_version: str | None = None
        self.counted: list[Place] = []
        """Where the pieces lay that the camera has just entered."""
        self._prompt: Prompt | None = None
        self._sighting: Sighting | None = None
        self._clearing = Clearing()
        self._doubts_a_photo = False
        self._miscount: Miscount | None = None
        self._clock = clock
        self._aside_until = -math.inf

    def follow(self, prompt: Prompt, look_for: LookFor | None, start_afresh: bool) -> None:
        """Takes note of the prompt. A side action that leaves it as it was changes nothing."""
        before, self._prompt = self._prompt, prompt
        if not start_afresh and before and _gist(before) == _gist(prompt):
            return
        if _needs_new_pieces(before, prompt):
            self._clearing.rule_out(self._sighting)
        elif start_afresh:
            self._clearing.ask_for(self._sighting)
        if start_afresh:
            self.counted = []
        self._drop_doubt()
        self._ask(look_for=look_for, awaited=prompt.awaits is not None, at_once=False)

    @property
    def seen_version(self) -> str | None:
        return self._sighting.version if self._sighting else None

    def raise_doubt(
        self, doubt: str, of_a_photo: bool = False, miscount: Miscount | None = None
    ) -> None:
        self.doubt, self._doubts_a_photo, self._miscount = doubt, of_a_photo, miscount
        if miscount == "too_many" and not of_a_photo:
            # Or what is left while a child picks some up to throw again would count.
            self._clearing.ask_for(self._sighting)

    def _drop_doubt(self) -> None:
        self.doubt, self._doubts_a_photo, self._miscount = "", False, None

    def read_now(self) -> None:
        self._drop_doubt()
        self._ask(look_for=self.request.look_for, awaited=True, at_once=True)

    def set_aside(self) -> None:
        """For a lesson or a practice draw. It lapses, since a tablet may go to sleep on one."""
        if not self._is_aside:
            self._drop_doubt()
            self._clearing.rule_out(self._sighting)
        self._aside_until = self._clock.now() + ASIDE_SECONDS

    def give_back_to_the_game(self) -> None:
        """The bricks of the lesson may still be there."""
        self._aside_until = -math.inf
        self._drop_doubt()
        self._clearing.rule_out(self._sighting)

    @property
    def _is_aside(self) -> bool:
        return self._clock.now() < self._aside_until

    def use_camera(self, camera: str) -> None:
        """What the last camera saw is no reason to trust this one's tray."""
        self.camera, self.fault, self._clearing = camera, None, Clearing()
        self.stirred()
        self._ask(self.request.look_for, self.request.awaited, at_once=False)

    def use_palette(self, palette: Palette | None) -> None:
        self.request = replace(self.request, number=self.request.number + 1, palette=palette)

    def use_marked(self, marked: MarkedTray | None, slant: Slant) -> None:
        number = self.request.number + 1
        self.request = replace(self.request, number=number, marked=marked, slant=slant)
        self.stirred()

    def learns(self, slant: Slant, sighting: Sighting) -> bool:
        """Takes in a slant that rests on more dice than the last, unless the mark has changed."""
        is_of_this_mark = self.request.marked and sighting.request == self.request.number
        if not is_of_this_mark or len(slant.tops) <= len(self.request.slant.tops):
            return False
        self.request = replace(self.request, slant=slant)
        return True

    def _ask(self, look_for: LookFor | None, awaited: bool, at_once: bool) -> None:
        number = self.request.number + 1
        self.request = replace(
            self.request, number=number, look_for=look_for, awaited=awaited, at_once=at_once
        )

    def stirred(self) -> None:
        self._sighting, self.is_restless = None, False
        if not self._doubts_a_photo:
            self._drop_doubt()

    def counts(self, sighting: Sighting) -> bool:
        """Takes in a sighting, and says whether it should answer the prompt, or be doubted."""
        self._take_in(sighting)
        if not self.request.awaited or sighting.request != self.request.number:
            return False
        if self.request.at_once:
            return self._counts_on_go(sighting)
        return not self._is_aside and self._counts_by_itself(sighting)

    def _take_in(self, sighting: Sighting) -> None:
        before, self._sighting, self.is_restless = self._sighting, sighting, False
        reading = sighting.reading
        has_changed = before is None or _contents(before.reading) != _contents(reading)
        # A camera that sees no tray has nothing to add to a photo's doubt.
        if has_changed and (reading.field or not self._doubts_a_photo):
            self._drop_doubt()
        if self._is_aside:
            self._clearing.rule_out(sighting)
        else:
            self._clearing.see(reading, is_marked=self.request.marked is not None)

    def _counts_on_go(self, sighting: Sighting) -> bool:
        self.request = replace(self.request, at_once=False)
        self._clearing.waive()
        if sighting.version and sighting.version == self.used_version:
            self.raise_doubt("That picture has already answered. Save a new one.")
            return False
        return True

    def _counts_by_itself(self, sighting: Sighting) -> bool:
        version, reading = sighting.version, sighting.reading
        if reading.empty:
            return False
        if version:
            return version not in (self.used_version, self._clearing.stale_version)
        if self._doubts_a_photo and not reading.sure:
            return False
        hides_a_clearing = any(doubt.code in HIDE_A_CLEARING for doubt in reading.doubts)
        return self._clearing.is_done or (hides_a_clearing and not reading.pieces)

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
        if self._is_aside and not self.request.at_once:
            return "clear_first"
        if self._sighting is None or self.request.at_once:
            return "reading"
        return "waiting" if self._clearing.is_done or self.camera == "file" else "clear_first"

    def as_json(self) -> Json:
        marked = self.request.marked
        return {
            "camera": self.camera,
            "simulated": self.camera == "sim",
            "status": self.status,
            "message": self._message(),
            "doubts": [self.doubt] if self.doubt else [],
            "miscount": self._miscount,
            "picture": self.shown.token if self.shown else None,
            "corners": [list(corner) for corner in marked.corners] if marked else None,
            "needs_marking": self._needs_marking(),
            "needs_a_photo": self._doubts_a_photo,
            "needs_teaching": self._needs_teaching(),
        }

    def _needs_marking(self) -> bool:
        doubts = self._sighting.reading.doubts if self._sighting else ()
        # A hand that was there while the tray was marked leaves a ghost, as does a new shadow.
        ghosts = ("covered",) if self.request.marked else ()
        codes = ("no_tray", "camera_moved", "new_light", *ghosts)
        return any(doubt.code in codes for doubt in doubts)

    def _needs_teaching(self) -> bool:
        doubts = self.shown.reading.doubts if self.shown and self.doubt else ()
        return any(doubt.code in ("strange_colour", "glare", "washed_out") for doubt in doubts)

    def _message(self) -> str:
        waiting = {"sim": "Tap the tray to drop them.", "file": "Waiting for a new picture."}
        camera = "The camera is not working." if self.fault else "The camera is not in use."
        messages: dict[Status, str] = {
            "off": f"{camera} Enter it by hand, or take a photo.",
            "idle": "",
            "clear_first": self._why_clear(),
            "waiting": waiting.get(self.camera, "Watching the tray."),
            "reading": RESTLESS if self.is_restless else "Looking…",
            "doubt": self.doubt,
        }
        return messages[self.status]

    def _why_clear(self) -> str:
        if self._is_aside:
            return (
                "The tray is being used to set up the rig. Close that page, or press GO to read it."
            )
        pieces = self._sighting.reading.pieces if self._sighting else []
        if any(is_among(piece.place, self.counted) for piece in pieces):
            return "Clear the tray first: that has already been counted."
        return "Clear the tray first, or press GO to read it as it is."


def _gist(prompt: Prompt) -> object:
    return prompt.kind, prompt.player, prompt.awaits


def _contents(reading: Reading) -> object:
    return reading.counts, reading.pips, {doubt.code for doubt in reading.doubts}


def _needs_new_pieces(before: Prompt | None, prompt: Prompt) -> bool:
    """Ben may draw while Ada chooses her food. But if she passes, the bricks may be hers."""
    if prompt.awaits and not prompt.awaits.may_come_first:
        return True
    if before is None:
        return False
    has_passed = before.kind in ("choose", "interrupt") and before.player != prompt.player
    return has_passed or before.awaits is not None
