"""The camera's own thread: it notices when the tray has come to rest, and reads it."""

import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from hardware.cameras.camera import Camera, Frame
from hardware.cameras.supervisor import SupervisedCamera
from hardware.clock import REAL_TIME, Clock
from hardware.errors import CameraError, StillStartingError
from vision.doubts import doubt, everywhere
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.palette import Palette
from vision.pictures import ONE_AT_A_TIME
from vision.pictures.motion import Glance, glance, moved
from vision.reader import read
from vision.reading import Doubt, LookFor, Picture, Reading

QUICK_PAUSE = 0.08
IDLE_PAUSE = 0.4
TABLETS_FIRST = 0.04
"""A new request comes with a step, and reading at once would hold up the news of that step."""
STILL_SECONDS = 0.15
SLOWEST_FRAME = 1.0
RECHECK_SECONDS = 5.0
"""An awaited tray that seems unchanged is still read this often: a glance can miss a piece."""
WAVERING = "I keep seeing it differently: spread the pieces out."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    """What the table wants of the watcher. Each new request gets a fresh look."""

    number: int = 0
    look_for: LookFor | None = None
    awaited: bool = False
    at_once: bool = False
    """Read without waiting for the tray to be still."""
    palette: Palette | None = None
    marked: MarkedTray | None = None


@dataclass(frozen=True)
class Sighting:
    """A reading that two frames agree on, or that is in doubt."""

    request: int
    version: str | None
    reading: Reading


@dataclass(frozen=True)
class Sighted:
    """The sighting is remembered, but not its picture, which is large."""

    sighting: Sighting
    picture: Picture


@dataclass(frozen=True)
class Stirred:
    """Something is moving on the tray."""


@dataclass(frozen=True)
class CameraFault:
    message: str | None
    """None once the camera works again."""


News = Sighted | Stirred | CameraFault


class Watcher:
    def __init__(
        self, camera: Camera, tell: Callable[[News], None], clock: Clock = REAL_TIME
    ) -> None:
        self.picture: Picture | None = None
        self._camera = SupervisedCamera(camera)
        self._tell = tell
        self._clock = clock
        self._request = Request()
        self._wake = threading.Event()
        self._has_looked = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._fault: str | None = None
        self._resting: Glance | None = None
        self._resting_since = 0.0
        self._seen: Sighting | None = None
        self._seen_at = 0.0
        self._unconfirmed: Reading | None = None
        self._field: tuple[tuple[float, float], ...] = ()
        self._marked: MarkedTray | None = None
        self._slant = Slant()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join()

    def ask(self, request: Request) -> None:
        if request != self._request:
            self._request = request
            self._wake.set()

    def next_pictures(self, count: int) -> Iterator[Picture]:
        """For any other thread. There are fewer if the camera fails."""
        for _ in range(count):
            self._has_looked.clear()
            self._wake.set()
            self._has_looked.wait(SLOWEST_FRAME)
            if (picture := self.picture) is None:
                return
            yield picture

    def _run(self) -> None:
        request = self._request
        while not self._stopping:
            if self._request.number != request.number:
                self._clock.sleep(TABLETS_FIRST)
            self._wake.clear()
            request = self._request
            self._report_fault(self._try_to_look(request))
            self._has_looked.set()
            unsettled = request.look_for and self._seen is None
            hurry = (request.awaited or unsettled) and not self._fault
            self._wake.wait(QUICK_PAUSE if hurry else IDLE_PAUSE)
        self._camera.close()

    def _try_to_look(self, request: Request) -> str | None:
        try:
            self._look(request)
        except StillStartingError:
            return self._fault
        except CameraError as error:
            return str(error)
        except Exception as error:  # One odd picture must not blind the table for good.
            log.exception("The tray could not be read")
            return f"The tray could not be read ({error}). Enter it by hand."
        return None

    def _report_fault(self, fault: str | None) -> None:
        if fault:
            self.picture = self._seen = self._resting = self._unconfirmed = None
        if fault != self._fault:
            self._fault = fault
            self._tell(CameraFault(fault))

    def _look(self, request: Request) -> None:
        frame = self._camera.capture()
        self.picture = frame.picture
        if request.marked is not self._marked:
            self._marked, self._seen, self._unconfirmed = request.marked, None, None
            self._slant = Slant()
        if request.look_for is None:
            return
        if frame.version:
            self._look_at_file(request, frame)
        elif (self._is_still(frame) or request.at_once) and self._is_due(request):
            self._read_twice(request, frame)

    def _look_at_file(self, request: Request, frame: Frame) -> None:
        seen = self._seen
        if seen is None or (seen.version, seen.request) != (frame.version, request.number):
            self._announce(request, frame, self._read(frame, request))

    def _is_still(self, frame: Frame) -> bool:
        now, current = self._clock.now(), glance(frame.picture)
        if self._resting is None or moved(self._resting, current, self._field):
            self._resting, self._resting_since = current, now
            if self._seen:
                self._tell(Stirred())
            self._seen = self._unconfirmed = None
        return now - self._resting_since >= STILL_SECONDS

    def _is_due(self, request: Request) -> bool:
        if self._seen is None:
            return True
        overdue = self._clock.now() - self._seen_at > RECHECK_SECONDS
        return request.awaited and (overdue or self._seen.request != request.number)

    def _read_twice(self, request: Request, frame: Frame) -> None:
        """Pieces count only when two frames running give the same sure reading."""
        reading = self._read(frame, request)
        if not reading.field and not request.marked:
            # With nothing to know it by, a covered or unlit tray could pass for an empty one.
            reading = Reading(doubts=(doubt("no_tray", everywhere(frame.picture)),))
        self._field = reading.field
        first, self._unconfirmed = self._unconfirmed, reading
        if reading.sure and not reading.empty:
            if first is None or not first.sure or first.empty:
                # Reading took longer than a frame does, so the second needs no pause.
                self._wake.set()
                return
            if (first.counts, first.pips) != (reading.counts, reading.pips):
                wavering = Doubt("wavering", WAVERING, everywhere(frame.picture))
                reading = replace(reading, doubts=(wavering,))
        self._announce(request, frame, reading)

    def _announce(self, request: Request, frame: Frame, reading: Reading) -> None:
        sighting = Sighting(request.number, frame.version, reading)
        self._seen, self._seen_at = sighting, self._clock.now()
        self._slant = self._slant.after(reading)
        self._report_fault(None)
        self._tell(Sighted(sighting, frame.picture))

    def _read(self, frame: Frame, request: Request) -> Reading:
        look_for = request.look_for or "any"
        with ONE_AT_A_TIME:
            return read(frame.picture, look_for, request.palette, request.marked, self._slant)
