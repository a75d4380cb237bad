"""Notices, a frame at a time, when the tray has come to rest, and reads it."""

from dataclasses import replace

from hardware.cameras.camera import Frame
from hardware.clock import Clock
from rig.camera.news import News, Request, Sighted, Sighting, Stirred
from vision.doubts import doubt, everywhere
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.pictures import ONE_AT_A_TIME
from vision.pictures.motion import Glance, glance, moved
from vision.reader import read
from vision.reading import Doubt, Reading

STILL_SECONDS = 0.15
RECHECK_SECONDS = 5.0
"""An awaited tray that seems unchanged is still read this often: a glance can miss a piece."""
WAVERING = "I keep seeing it differently: spread the pieces out."


class Lookout:
    def __init__(self, clock: Clock) -> None:
        self.wants_a_second_frame = False
        self._clock = clock
        self._resting: Glance | None = None
        self._resting_since = 0.0
        self._seen: Sighting | None = None
        self._seen_at = 0.0
        self._unconfirmed: Reading | None = None
        self._field: tuple[tuple[float, float], ...] = ()
        self._marked: MarkedTray | None = None
        self._slant = Slant()

    @property
    def is_settled(self) -> bool:
        return self._seen is not None

    def lose_sight(self) -> None:
        self._seen = self._resting = self._unconfirmed = None

    def look(self, frame: Frame, request: Request) -> list[News]:
        self.wants_a_second_frame = False
        if request.marked is not self._marked:
            self._marked, self._seen, self._unconfirmed = request.marked, None, None
            self._slant = Slant()
        if request.look_for is None:
            return []
        if frame.version:
            return self._look_at_file(frame, request)
        news = self._follow_motion(frame)
        is_still = self._clock.now() - self._resting_since >= STILL_SECONDS
        if (is_still or request.at_once) and self._is_due(request):
            news += self._read_twice(frame, request)
        return news

    def _look_at_file(self, frame: Frame, request: Request) -> list[News]:
        seen = self._seen
        if seen and (seen.version, seen.request) == (frame.version, request.number):
            return []
        return self._announce(frame, request, self._read(frame, request))

    def _follow_motion(self, frame: Frame) -> list[News]:
        current, was_settled = glance(frame.picture), self.is_settled
        if self._resting and not moved(self._resting, current, self._field):
            return []
        self._resting, self._resting_since = current, self._clock.now()
        self._seen = self._unconfirmed = None
        return [Stirred()] if was_settled else []

    def _is_due(self, request: Request) -> bool:
        if self._seen is None:
            return True
        overdue = self._clock.now() - self._seen_at > RECHECK_SECONDS
        return request.awaited and (overdue or self._seen.request != request.number)

    def _read_twice(self, frame: Frame, request: Request) -> list[News]:
        """Pieces count only when two frames running give the same sure reading."""
        reading = self._read(frame, request)
        if not reading.field and not request.marked:
            # With nothing to know it by, a covered or unlit tray could pass for an empty one.
            reading = Reading(doubts=(doubt("no_tray", everywhere(frame.picture)),))
        self._field = reading.field
        first, self._unconfirmed = self._unconfirmed, reading
        if reading.sure and not reading.empty:
            if first is None or not first.sure or first.empty:
                self.wants_a_second_frame = True
                return []
            if (first.counts, first.pips) != (reading.counts, reading.pips):
                wavering = Doubt("wavering", WAVERING, everywhere(frame.picture))
                reading = replace(reading, doubts=(wavering,))
        return self._announce(frame, request, reading)

    def _announce(self, frame: Frame, request: Request, reading: Reading) -> list[News]:
        sighting = Sighting(request.number, frame.version, reading)
        self._seen, self._seen_at = sighting, self._clock.now()
        self._slant = self._slant.after(reading)
        return [Sighted(sighting, frame.picture)]

    def _read(self, frame: Frame, request: Request) -> Reading:
        look_for = request.look_for or "any"
        with ONE_AT_A_TIME:
            return read(frame.picture, look_for, request.palette, request.marked, self._slant)
