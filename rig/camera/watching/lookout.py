"""Decides, a frame at a time, when to read the tray and what to tell the table."""

import math
from dataclasses import replace

from hardware.cameras.camera import Frame
from hardware.clock import Clock
from rig.camera.watching.news import News, Request, Restless, Sighted, Sighting, Stirred
from rig.camera.watching.stillness import Stillness
from vision.doubts import doubt, everywhere
from vision.marked.slant import Slant
from vision.marked.tray import Corners, MarkedTray
from vision.pictures import ONE_AT_A_TIME
from vision.pictures.motion import Glance, glance, moved
from vision.reader import read
from vision.reading import Doubt, Picture, Reading

RECHECK_SECONDS = 5.0
"""An awaited tray that seems unchanged is still read this often: a glance can miss a piece."""
RESTLESS_SECONDS = 6.0
WAVERING = "I keep seeing it differently: spread the pieces out."


class Lookout:
    def __init__(self, clock: Clock) -> None:
        self.wants_a_second_look = False
        self._clock = clock
        self._stillness: Stillness | None = None
        self._restless_at: float | None = None
        self._seen: Sighting | None = None
        self._seen_at = 0.0
        self._last_sure: Sighting | None = None
        self._when_empty: Glance | None = None
        self._field: Corners = ()
        self._marked: MarkedTray | None = None
        self._slant = Slant()

    @property
    def is_settled(self) -> bool:
        return self._seen is not None

    def lose_sight(self) -> None:
        self._seen = self._stillness = self._last_sure = self._restless_at = None

    def look(self, frame: Frame, request: Request) -> list[News]:
        self.wants_a_second_look = False
        if request.marked is not self._marked:
            self._marked, self._field, self._slant = request.marked, (), request.slant
            self.lose_sight()
        if request.look_for is None or frame.is_a_repeat:
            return []
        if frame.version:
            return self._look_at_file(frame, request)
        return self._look_at_live(frame.picture, request)

    def _look_at_file(self, frame: Frame, request: Request) -> list[News]:
        seen = self._seen
        if seen and (seen.version, seen.request) == (frame.version, request.number):
            return []
        sighting = Sighting(request.number, frame.version, self._read(frame.picture, request))
        return self._announce(sighting, frame.picture)

    def _look_at_live(self, frame: Picture, request: Request) -> list[News]:
        latest, field = glance(frame), self._field or self._marked_corners(frame)
        news: list[News] = []
        if self._stillness is None or self._stillness.is_broken_by(latest, field):
            self._stillness = Stillness(latest, self._clock)
            news = self._stir(request)
        if not self._is_due(request, self._stillness):
            return news
        if (picture := self._stillness.picture_after(frame, latest)) is not None:
            return news + self._read_twice(picture, latest, request)
        if self._stillness.has_lasted:
            return news
        if request.at_once:
            return news + self._read_twice(frame, latest, request)
        if self._when_empty and not moved(self._when_empty, latest, field):
            return news + self._catch_it_empty(frame, request)
        return news

    def _marked_corners(self, frame: Picture) -> Corners:
        return tuple(map(tuple, self._marked.corners_in(frame))) if self._marked else ()

    def _stir(self, request: Request) -> list[News]:
        was_settled, self._seen = self.is_settled, None
        # GO must get its two readings even from a picture that never rests.
        if self._last_sure and not (request.at_once and self._last_sure.request == request.number):
            self._last_sure = None
        if self._restless_at is None:
            self._restless_at = self._clock.now() + RESTLESS_SECONDS
        elif self._clock.now() > self._restless_at:
            self._restless_at = math.inf
            return [Restless()]
        return [Stirred()] if was_settled else []

    def _is_due(self, request: Request, stillness: Stillness) -> bool:
        if self._seen is None or (request.awaited and self._seen.request != request.number):
            return True
        waited = self._clock.now() - self._seen_at
        # After a hand, a webcam takes time to find its focus and its exposure again.
        if not self._seen.reading.sure and stillness.seconds < RECHECK_SECONDS:
            return waited > stillness.seconds / 2
        return request.awaited and waited > RECHECK_SECONDS

    def _catch_it_empty(self, frame: Picture, request: Request) -> list[News]:
        """Between two rolls of the same dice, the tray is bare for too short a time to rest."""
        reading = self._read(frame, request)
        if not reading.empty:
            return []
        return self._announce(Sighting(request.number, None, reading), frame)

    def _read_twice(self, picture: Picture, latest: Glance, request: Request) -> list[News]:
        """Pieces count only when two pictures running give the same sure reading."""
        reading = self._read(picture, request)
        hides_the_mat = any(each.code in ("too_dark", "blurred") for each in reading.doubts)
        if not (reading.field or request.marked or hides_the_mat):
            # With nothing to know it by, a covered tray could pass for an empty one.
            reading = Reading(doubts=(doubt("no_tray", everywhere(picture)),))
        self._field = reading.field
        if reading.empty:
            self._when_empty = latest
        sighting = Sighting(request.number, None, reading)
        first, self._last_sure = self._last_sure, None
        if not reading.sure or reading.empty:
            return self._announce(sighting, picture)
        self._last_sure = sighting
        if first is None:
            self.wants_a_second_look = True
            return []
        if (first.reading.counts, first.reading.pips) != (reading.counts, reading.pips):
            wavering = Doubt("wavering", WAVERING, everywhere(picture))
            sighting = replace(sighting, reading=replace(reading, doubts=(wavering,)))
        return self._announce(sighting, picture)

    def _announce(self, sighting: Sighting, picture: Picture) -> list[News]:
        self._seen, self._seen_at, self._restless_at = sighting, self._clock.now(), None
        self._slant = self._slant.after(sighting.reading)
        return [Sighted(sighting, picture, self._slant)]

    def _read(self, picture: Picture, request: Request) -> Reading:
        look_for = request.look_for or "any"
        with ONE_AT_A_TIME:
            return read(picture, look_for, request.palette, request.marked, self._slant)
