import threading
from functools import partial
from unittest.mock import Mock

import numpy as np
import pytest

from hardware.cameras.camera import Frame
from hardware.cameras.supervisor import SupervisedCamera
from hardware.errors import CameraError, StillStartingError
from rig.camera.watching import watcher
from tests.live_rig import wait_until


class TroubledCamera:
    """Each call in `troubles` raises its exception, or hangs until its event is set."""

    def __init__(self):
        self.troubles = {}
        self.calls = []

    def open(self):
        self._call("open")

    def capture(self):
        self._call("capture")
        return Frame(np.zeros((2, 2, 3), np.uint8), version=str(len(self.calls)))

    def close(self):
        self._call("close")

    def _call(self, name):
        self.calls.append(name)
        trouble = self.troubles.get(name)
        if isinstance(trouble, Exception):
            raise trouble
        if trouble:
            trouble.wait(30)


@pytest.fixture
def camera():
    return TroubledCamera()


def outcome(supervised):
    try:
        return supervised.capture()
    except CameraError as error:
        return str(error)


def test_it_opens_once_on_demand_and_closes_once(camera):
    supervised = SupervisedCamera(camera)
    assert camera.calls == []
    supervised.capture()
    supervised.capture()
    supervised.close()
    supervised.close()
    assert camera.calls == ["open", "capture", "capture", "close"]


@pytest.mark.parametrize("call", ["open", "capture"])
@pytest.mark.parametrize("error", [CameraError("It is unplugged"), IndexError("It is unplugged")])
def test_a_fault_is_named_and_the_camera_comes_back_when_it_goes(camera, clock, call, error):
    supervised = SupervisedCamera(camera, clock=clock)
    camera.troubles = {call: error, "close": OSError("no such device")}
    assert "It is unplugged" in outcome(supervised)
    assert camera.calls[-1] == "close"
    camera.troubles = {}
    assert "It is unplugged" in outcome(supervised)
    clock.seconds += 0.5
    assert isinstance(outcome(supervised), Frame)
    assert camera.calls[-2:] == ["open", "capture"]


def test_the_pause_between_tries_doubles_to_a_cap_and_starts_afresh_after_a_picture(camera, clock):
    supervised = SupervisedCamera(camera, clock=clock)

    def pauses_over(seconds):
        camera.troubles = {"capture": CameraError("gone")}
        tries = []
        for _ in range(seconds * 2):
            before = len(camera.calls)
            outcome(supervised)
            if len(camera.calls) > before:
                tries.append(clock.seconds)
            clock.seconds += 0.5
        return list(np.diff(tries))

    assert pauses_over(40) == [0.5, 1, 2, 4, 8, 10, 10]
    camera.troubles = {}
    clock.seconds += 10
    supervised.capture()
    assert pauses_over(2) == [0.5, 1]


def test_a_slow_start_is_no_fault_until_a_minute_has_gone(camera, clock):
    supervised = SupervisedCamera(camera, patience=0.01, clock=clock)
    hang = camera.troubles["open"] = threading.Event()
    wait_until(lambda: outcome(supervised) and camera.calls)
    clock.seconds += 59
    with pytest.raises(StillStartingError):
        supervised.capture()
    clock.seconds += 2
    assert "check the camera's cable" in outcome(supervised)
    hang.set()
    wait_until(lambda: isinstance(outcome(supervised), Frame))


def test_the_table_shows_no_fault_while_its_camera_starts(camera, monkeypatch):
    monkeypatch.setattr(watcher, "SupervisedCamera", partial(SupervisedCamera, patience=0.01))
    monkeypatch.setattr(watcher, "IDLE_PAUSE", 0)
    looks = Mock(wraps=SupervisedCamera.capture)
    monkeypatch.setattr(SupervisedCamera, "capture", lambda self: looks(self))
    hang = camera.troubles["open"] = threading.Event()
    news = []
    watching = watcher.Watcher(camera, news.append)
    watching.start()
    wait_until(lambda: looks.call_count > 2)
    watching.stop()
    hang.set()
    assert news == []


@pytest.mark.parametrize(("call", "words"), [("capture", "frozen"), ("close", "will not close")])
def test_a_hang_is_named_is_never_piled_on_and_clears(camera, clock, call, words):
    supervised = SupervisedCamera(camera, patience=0.05, clock=clock)
    wait_until(lambda: isinstance(outcome(supervised), Frame))
    hang = threading.Event()
    camera.troubles = {"capture": CameraError("gone"), call: hang}
    wait_until(lambda: words in outcome(supervised) and camera.calls[-1:] == [call])
    calls = list(camera.calls)
    assert words in outcome(supervised)
    assert camera.calls == calls
    camera.troubles = {}
    hang.set()
    wait_until(lambda: clock.sleep(1) or isinstance(outcome(supervised), Frame))


def test_a_frame_that_arrives_too_late_is_not_served(camera):
    supervised = SupervisedCamera(camera, patience=0.05)
    hang = camera.troubles["capture"] = threading.Event()
    outcome(supervised)
    hang.set()
    frames = []
    wait_until(lambda: frames.append(outcome(supervised)) or isinstance(frames[-1], Frame))
    assert int(frames[-1].version) > len(["open", "capture"])


def test_closing_a_frozen_camera_returns_and_the_device_is_freed_when_it_thaws(camera):
    supervised = SupervisedCamera(camera, patience=0.05)
    hang = camera.troubles["capture"] = threading.Event()
    outcome(supervised)
    supervised.close()
    assert "close" not in camera.calls
    hang.set()
    wait_until(lambda: "close" in camera.calls)
