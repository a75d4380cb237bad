"""The camera's own thread: it hands each frame to the lookout, and tells the table its news."""

import logging
import threading
from collections.abc import Callable, Iterator

from hardware.cameras.camera import Camera
from hardware.cameras.supervisor import SupervisedCamera
from hardware.clock import REAL_TIME, Clock
from hardware.errors import CameraError, StillStartingError
from rig.camera.watching.lookout import Lookout
from rig.camera.watching.news import CameraFault, News, Request
from vision.reading import Picture

QUICK_PAUSE = 0.08
IDLE_PAUSE = 0.4
TABLETS_FIRST = 0.04
"""A new request comes with a step, and reading at once would hold up the news of that step."""
SLOWEST_FRAME = 1.0

log = logging.getLogger(__name__)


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
        self._lookout = Lookout(clock)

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
        """For any other thread. There are fewer if the camera fails, or changes their size."""
        shapes = set()
        for _ in range(count):
            self._has_looked.clear()
            self._wake.set()
            self._has_looked.wait(SLOWEST_FRAME)
            if (picture := self.picture) is None:
                return
            shapes.add(picture.shape)
            if len(shapes) > 1:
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
            unsettled = request.look_for and not self._lookout.is_settled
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
            self.picture = None
            self._lookout.lose_sight()
        if fault != self._fault:
            self._fault = fault
            self._tell(CameraFault(fault))

    def _look(self, request: Request) -> None:
        frame = self._camera.capture()
        self.picture = frame.picture
        for news in self._lookout.look(frame, request):
            # The end of a fault makes the table forget the tray, so that is told first.
            self._report_fault(None)
            self._tell(news)
        if self._lookout.wants_a_second_look:
            # Reading took longer than a frame does, so the second needs no pause.
            self._wake.set()
