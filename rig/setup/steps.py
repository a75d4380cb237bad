"""What each step of setting up shows, and does."""

from dataclasses import asdict
from pathlib import Path

from engine.records import Json
from hardware.hotspot import find_hotspot
from hardware.panel.pins import Pins, label
from hardware.panel.signals import LAMP_LEGS
from rig.play.loop import Loop
from rig.setup.cameras import CameraList
from vision.health import examine
from vision.pictures import ONE_AT_A_TIME
from vision.reader import read
from vision.reading import Picture

ABOUT_LIGHT = ("Light", "Glare")


class RigSetup:
    def __init__(self, loop: Loop, folder: Path, cameras: CameraList, pins: Pins) -> None:
        self._loop = loop
        self._folder = folder
        self._cameras = cameras
        self._pins = pins

    def cameras(self) -> list[Json]:
        return self._cameras.as_json()

    def choose_camera(self, label: str) -> None:
        self._cameras.choose(label)

    def _picture(self) -> Picture | None:
        watcher = self._loop.watcher
        return watcher.picture if watcher else None

    def findings(self, about_light: bool) -> list[Json]:
        if (picture := self._picture()) is None:
            return []
        with ONE_AT_A_TIME:
            findings = examine(picture, self._loop.session.tray.request.marked)
        return [asdict(each) for each in findings if (each.name in ABOUT_LIGHT) == about_light]

    def buttons(self) -> list[Json]:
        if self._loop.panel is None:
            return []
        heard = self._loop.button_trial.heard
        return [
            {"name": label(name), "pin": pin, "heard": name in heard, "last": name in heard[-1:]}
            for name, pin in self._pins.buttons.items()
        ]

    def keep_trying_buttons(self) -> None:
        self._loop.call(self._loop.button_trial.keep_on)

    def set_the_tray_aside(self) -> None:
        self._loop.call(self._loop.session.tray.set_aside)

    def give_the_tray_back(self) -> None:
        self._loop.call(self._loop.session.tray.give_back_to_the_game)

    def flash(self, colour: str) -> None:
        if panel := self._loop.panel:
            self._loop.call(lambda: panel.announce(LAMP_LEGS[colour]))

    def practice_draw(self) -> Json | None:
        if (picture := self._picture()) is None:
            return None
        tray = self._loop.session.tray
        with ONE_AT_A_TIME:
            reading = read(picture, "bricks", tray.request.palette, tray.request.marked)
        if not (reading.field or tray.request.marked or tray.camera == "file"):
            return {"bricks": {}, "doubts": ["I cannot see the tray. Go back to Aim."]}
        doubts = dict.fromkeys(doubt.message for doubt in reading.doubts)
        return {"bricks": reading.counts, "doubts": list(doubts)}

    def has_hotspot(self) -> bool:
        return find_hotspot(self._folder) is not None

    def printable(self, sheet: str, paper: str, port: int) -> bytes | None:
        # The PDF library stays out of memory until somebody prints.
        from hardware.kit.hotspot_pdf import hotspot_pdf
        from hardware.kit.labels_pdf import labels_pdf
        from hardware.kit.mat_pdf import mat_pdf

        if sheet == "wifi":
            hotspot = find_hotspot(self._folder)
            return hotspot_pdf(hotspot, port, paper) if hotspot else None
        return mat_pdf(paper) if sheet == "mat" else labels_pdf(paper)
