import importlib
import os
import sys
from operator import attrgetter
from types import SimpleNamespace
from unittest.mock import MagicMock, create_autospec

import numpy as np
import pytest

from hardware.cameras.pi import PiCamera
from hardware.errors import CameraError
from tests.hardware.cameras.fake_picamera2 import MODULES, SCANNING, FakePicamera2, Room

NATIVE_MODULES = ["libcamera", "pykms", "videodev2", "prctl", "piexif", "simplejpeg", "av"]
NATIVE_MODULES += ["pidng", "pidng.camdefs", "pidng.core"]


class Bench:
    """The adapter, opened on a fake module."""

    def __init__(self, monkeypatch, model="imx219", mains_hz=50):
        self.room, self.opened = Room(), []
        state = {"model": model, "room": self.room, "opened": self.opened}
        fake = type("Fake", (FakePicamera2,), state)
        monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=fake))
        self.camera = PiCamera(mains_hz)
        self.camera.open()

    @property
    def device(self):
        return self.opened[-1]

    @property
    def changes(self):
        return [args[0] for name, args, _ in self.device.calls if name == "set_controls"]

    def watch(self, seconds, each_second=2):
        self.device.frames_between_captures = 20 // each_second
        for _ in range(round(seconds * each_second)):
            picture = self.camera.capture().picture
        return picture

    def is_locked(self):
        controls = self.device.controls
        lens_rests = self.device.focus_state != SCANNING
        return controls["ExposureTime"] and not controls["AwbEnable"] and lens_rests


@pytest.fixture
def bench(monkeypatch):
    bench = Bench(monkeypatch)
    bench.watch(8)
    return bench


@pytest.fixture
def real():
    """The real picamera2, without the native libraries beneath it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in NATIVE_MODULES:
            patch.setitem(sys.modules, name, MagicMock())
        yield importlib.import_module("picamera2")
    for name in [name for name in sys.modules if name.split(".")[0] == "picamera2"]:
        del sys.modules[name]


def assert_paper_is_white_and_not_burnt_out(picture):
    paper = picture[2, 2].astype(int)
    assert 170 < paper.min() <= paper.max() < 250
    assert paper.max() - paper.min() < 8


def test_every_call_fits_the_real_classes(real, monkeypatch):
    stand_in = create_autospec(real.Picamera2, instance=True)
    stand_in.request = create_autospec(real.CompletedRequest, instance=True)
    bench = Bench(monkeypatch, "imx708")
    bench.watch(6)
    bench.camera.close()
    assert bench.changes
    for name, args, kwargs in bench.device.calls:
        attrgetter(name)(stand_in)(*args, **kwargs)
    assert isinstance(real.Picamera2.camera_controls, property)
    assert isinstance(real.Picamera2.camera_properties, property)


def test_the_real_class_builds_the_configuration_that_is_asked_for(real, monkeypatch):
    device = MagicMock(sensor_format="SRGGB10", camera_controls={}, _raw_stream_ignore_list=[])
    for helper in ("_make_initial_stream_config", "align_stream", "_add_display_and_encode"):
        setattr(device, helper, getattr(real.Picamera2, helper))
    _, args, kwargs = Bench(monkeypatch, "imx708").device.calls[0]
    config = real.Picamera2.create_video_configuration(device, *args, **kwargs)
    assert (config["main"]["format"], config["main"]["size"]) == ("RGB888", (2304, 1296))
    assert config["sensor"] == {"output_size": (2304, 1296)}


@pytest.mark.parametrize("cameras", [[], [{"Id": "/base/scb/pcie/usb@0", "Num": 0}]])
def test_an_absent_module_is_named(real, monkeypatch, cameras):
    monkeypatch.setattr(real.Picamera2, "global_camera_info", staticmethod(lambda: cameras))
    with pytest.raises(CameraError, match=r"No camera is connected.*ribbon"):
        PiCamera().open()


@pytest.mark.skipif(not hasattr(os, "pipe2"), reason="picamera2 needs Linux")
def test_a_busy_camera_is_named_and_trying_again_leaks_nothing(real, monkeypatch):
    cameras = [{"Id": "/base/soc/imx708@1a", "Num": 0}]
    busy = MagicMock(side_effect=RuntimeError("Device or resource busy"))
    pipes = MagicMock(side_effect=[pipe := os.pipe()])
    monkeypatch.setattr(real.Picamera2, "global_camera_info", staticmethod(lambda: cameras))
    monkeypatch.setattr(real.Picamera2, "_open_camera", busy)
    monkeypatch.setattr(os, "pipe2", pipes)
    with pytest.raises(CameraError, match=r"busy \(Device or resource busy\)"):
        PiCamera().open()
    for descriptor in pipe:
        with pytest.raises(OSError, match="Bad file descriptor"):
            os.fstat(descriptor)


def test_missing_software_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(CameraError, match="run the installer"):
        PiCamera().open()


@pytest.mark.parametrize("model", MODULES)
def test_every_module_shows_its_whole_view(monkeypatch, model):
    assert Bench(monkeypatch, model).device.sees_everything


def test_a_frame_is_fresh_and_blue_green_red(bench):
    bench.room.brick = True
    frame = bench.camera.capture()
    height, width, _ = frame.picture.shape
    blue, green, red = frame.picture[height // 2, width // 2].astype(int)
    assert red > 3 * max(blue, green)
    assert frame.version is None
    assert bench.device.buffers_out == 0


@pytest.mark.parametrize(("mains_hz", "flicker", "each_second"), [(50, 10000, 2), (60, 8333, 10)])
def test_it_locks_on_whole_flickers_with_the_paper_white(
    monkeypatch, mains_hz, flicker, each_second
):
    bench = Bench(monkeypatch, mains_hz=mains_hz)
    picture = bench.watch(6, each_second)
    assert bench.is_locked()
    assert bench.device.controls["ExposureTime"] % flicker == 0
    assert bench.device.controls["AeFlickerPeriod"] == flicker
    assert_paper_is_white_and_not_burnt_out(picture)


@pytest.mark.parametrize(("sharp_at", "locked_at"), [(3.8, 3.8), (0.5, 3.4)])
def test_focus_locks_where_it_came_to_rest_unless_that_is_nowhere_near_the_tray(
    monkeypatch, sharp_at, locked_at
):
    bench = Bench(monkeypatch, "imx708")
    bench.room.sharp_at = sharp_at
    bench.watch(11)
    assert bench.is_locked()
    assert bench.device.lens == pytest.approx(locked_at, abs=0.05)


def scans(bench):
    return sum("AfTrigger" in change for change in bench.changes)


def test_a_failed_scan_is_not_believed_and_the_mat_gets_another_when_it_comes(monkeypatch):
    bench = Bench(monkeypatch, "imx708")
    bench.room.mat, bench.room.sharp_at = False, 4.2
    bench.watch(26, each_second=1)
    assert (bench.device.lens, scans(bench)) == (3.4, 1)
    bench.room.mat = True
    bench.watch(30, each_second=1)
    assert (bench.device.lens, scans(bench)) == (pytest.approx(4.2, abs=0.05), 2)


@pytest.mark.parametrize("sharp_at", [1.8, 2.5, 6.2])
def test_with_no_mat_it_focuses_on_the_table_at_any_height(monkeypatch, sharp_at):
    bench = Bench(monkeypatch, "imx708")
    bench.room.mat, bench.room.wood_grain, bench.room.sharp_at = False, True, sharp_at
    bench.watch(15)
    assert bench.is_locked()
    assert bench.device.lens == pytest.approx(sharp_at, abs=0.05)


def test_a_blank_table_gets_another_scan_once_a_piece_has_lain_on_it(monkeypatch):
    bench = Bench(monkeypatch, "imx708")
    bench.room.mat, bench.room.sharp_at = False, 4.5
    bench.watch(16, each_second=1)
    bench.room.brick = bench.room.wood_grain = True
    bench.watch(30, each_second=1)
    bench.room.brick = False
    bench.watch(30, each_second=1)
    assert (bench.device.lens, scans(bench)) == (pytest.approx(4.5, abs=0.05), 2)


@pytest.mark.parametrize("light", [1.3, 1.7, 2.0, 2.4, 6.0])
def test_it_never_asks_for_less_gain_than_the_module_has(monkeypatch, light):
    bench = Bench(monkeypatch, "imx708")
    bench.room.light *= light
    assert_paper_is_white_and_not_burnt_out(bench.watch(6))
    gains = [change["AnalogueGain"] for change in bench.changes if "AnalogueGain" in change]
    assert min(gains) >= 1.123


@pytest.mark.parametrize("dropped", range(5))
def test_controls_that_do_not_land_are_sent_again(monkeypatch, dropped):
    bench = Bench(monkeypatch, "imx708")
    bench.room.sharp_at = 4.2
    while len(bench.changes) < dropped:
        bench.watch(0.5)
    bench.device.drops = 1
    assert_paper_is_white_and_not_burnt_out(bench.watch(24, each_second=1))
    assert bench.is_locked()
    assert bench.device.lens == pytest.approx(4.2, abs=0.05)


def test_a_dropped_return_to_automatic_is_sent_again(bench):
    bench.device.drops = 1
    bench.room.light *= (1.3, 1, 0.5)
    assert_paper_is_white_and_not_burnt_out(bench.watch(12))


def test_a_hand_over_the_tray_and_a_passing_shadow_change_nothing(bench):
    before, changes = bench.watch(1), bench.changes
    bench.room.hand = True
    bench.watch(6)
    bench.room.hand = False
    bench.room.light *= 0.3
    bench.watch(1)
    bench.room.light /= 0.3
    assert np.allclose(bench.watch(2), before, atol=1)
    assert bench.changes == changes


@pytest.mark.parametrize(
    "light", [(0.3, 0.3, 0.3), (2, 2, 2), (30, 30, 30), (1.3, 1, 0.5)], ids=str
)
def test_it_settles_again_when_the_rooms_light_changes(bench, light):
    bench.room.light *= light
    assert_paper_is_white_and_not_burnt_out(bench.watch(12))
    assert bench.is_locked()


def test_a_lamp_switched_off_just_as_it_locks_does_not_leave_it_dark(monkeypatch):
    bench = Bench(monkeypatch)
    while not bench.changes:
        bench.watch(0.5)
    bench.room.light *= 0.1
    assert_paper_is_white_and_not_burnt_out(bench.watch(22))


def test_it_locks_in_the_end_though_the_picture_never_rests(monkeypatch):
    bench = Bench(monkeypatch)
    for _ in range(20):
        bench.room.hand = not bench.room.hand
        bench.watch(0.5)
    assert bench.is_locked()


def test_a_cable_fault_times_out_and_the_camera_can_be_opened_again(bench):
    bench.device.unplugged = True
    with pytest.raises(CameraError, match="stopped sending pictures"):
        bench.camera.capture()
    bench.camera.close()
    bench.camera.open()
    assert_paper_is_white_and_not_burnt_out(bench.watch(8))
