import shutil

import cv2
import numpy as np
import pytest

from hardware.cameras import usb
from hardware.cameras.choice import choose_camera
from hardware.cameras.file import FileCamera
from hardware.cameras.pi import PiCamera
from hardware.cameras.simulated import SimulatedCamera
from hardware.cameras.supervisor import SupervisedCamera
from hardware.cameras.usb import UsbCamera
from hardware.errors import CameraError, HardwareError
from vision.painter import paint_tray


def noise(seed):
    return np.random.default_rng(seed).integers(0, 255, (240, 320, 3), dtype=np.uint8)


def encoded(seed, extension=".png"):
    return cv2.imencode(extension, noise(seed))[1].tobytes()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("auto", SimulatedCamera),
        ("sim", SimulatedCamera),
        (" Pi ", PiCamera),
        ("usb:2", UsbCamera),
        ("usb", UsbCamera),
        ("USB: C920", UsbCamera),
        ("file:not there: yet.jpg", FileCamera),
        ("none", type(None)),
    ],
)
def test_each_name_gives_its_camera_without_opening_it(name, kind):
    assert isinstance(choose_camera(name), kind)


def test_on_a_pi_auto_is_never_a_stand_in(a_pi):
    assert isinstance(choose_camera("auto"), PiCamera)


@pytest.mark.parametrize("name", ["", "webcam", "usb:", "usb:-1", "usb:²", "file:", "pi:0"])
def test_a_bad_name_lists_the_good_ones(name):
    with pytest.raises(HardwareError, match=r"auto, pi, usb, .* or file:PATH"):
        choose_camera(name)


class TestFileCamera:
    @pytest.fixture
    def path(self, tmp_path):
        path = tmp_path / "tray.png"
        path.write_bytes(encoded(1))
        return path

    def test_an_unchanged_file_is_decoded_once_and_keeps_its_version_after_a_restart(self, path):
        camera = FileCamera(path)
        frame = camera.capture()
        assert np.array_equal(frame.picture, noise(1))
        assert camera.capture().picture is frame.picture
        assert FileCamera(path).capture().version == frame.version

    def test_the_same_bytes_are_a_new_version_however_they_arrive(self, path):
        copy = shutil.copy2(path, path.with_name("copy.png"))
        ways = [
            lambda: None,
            lambda: shutil.copy2(copy, path),
            lambda: path.write_bytes(encoded(1)),
            lambda: copy.replace(path),
        ]
        camera, versions = FileCamera(path), set()
        for write in ways:
            write()
            versions.add(camera.capture().version)
        assert len(versions) == len(ways)

    @pytest.mark.parametrize(
        "content",
        [None, b"", b"words", encoded(2)[:9000], encoded(2, ".jpg")[:9000]],
        ids=["missing", "empty", "text", "half a PNG", "half a JPEG"],
    )
    def test_a_bad_file_is_a_fault_that_clears_at_once(self, path, content, clock):
        camera = SupervisedCamera(FileCamera(path), patience=30, clock=clock)
        camera.capture()
        path.unlink()
        if content is not None:
            path.write_bytes(content)
        with pytest.raises(CameraError, match=r"tray\.png"):
            camera.capture()
        path.write_bytes(encoded(3))
        assert np.array_equal(camera.capture().picture, noise(3))


def test_the_simulated_tray_gathers_pieces_and_is_painted_only_when_it_changes():
    camera = SimulatedCamera()
    empty = camera.capture()
    camera.clear()
    assert camera.capture() is empty
    camera.drop(["red"])
    camera.drop(["green"], dice=[6])
    frame = camera.capture()
    assert frame.version is None
    assert np.array_equal(frame.picture, paint_tray(["red", "green"], [6], 0))
    assert camera.capture() is frame
    camera.clear()
    assert np.array_equal(camera.capture().picture, paint_tray([], [], 1))


def test_an_overfull_simulated_tray_is_a_fault_until_it_is_cleared(clock):
    tray = SimulatedCamera()
    camera = SupervisedCamera(tray, patience=30, clock=clock)
    tray.drop(dice=[1] * 200)
    with pytest.raises(CameraError, match="Clear the simulated tray"):
        camera.capture()
    tray.clear()
    assert camera.capture().picture.size


class TestUsbCamera:
    """OpenCV's real VideoCapture, playing a film where the webcam would be."""

    @pytest.fixture
    def webcam(self, tmp_path, monkeypatch, video_devices):
        film = tmp_path / "webcam.avi"
        real_capture = cv2.VideoCapture

        class FilmCapture:
            def __init__(self):
                self.real = real_capture()

            def open(self, number, backend):
                return number == 3 and self.real.open(str(film))

            def __getattr__(self, name):
                return getattr(self.real, name)

        def plug_in(pictures, name="usb:3"):
            codec = cv2.VideoWriter.fourcc(*"MJPG")
            writer = cv2.VideoWriter(str(film), cv2.CAP_OPENCV_MJPEG, codec, 10, (320, 240))
            for picture in pictures:
                writer.write(picture)
            writer.release()
            camera = choose_camera(name)
            camera.open()
            return camera

        monkeypatch.setattr(usb.cv2, "VideoCapture", FilmCapture)
        return plug_in

    def test_an_absent_one_is_named(self, webcam):
        with pytest.raises(CameraError, match="no picture from USB camera 7"):
            UsbCamera(7).open()

    @pytest.mark.parametrize("name", ["usb", "usb:0", "usb:3", "usb:c920", "usb:HD Webcam C920"])
    def test_it_is_found_though_a_ribbon_camera_comes_first(
        self, a_pi, webcam, video_devices, name
    ):
        video_devices.plug_in(14, "bcm2835-isp-capture0", vendor=None)
        video_devices.plug_in(5, "HD Webcam C920 Pro")
        video_devices.plug_in(3, "HD Webcam C920")
        video_devices.plug_in(0, "unicam-image", vendor=None)
        assert webcam([noise(1)] * 2, name).capture().picture.shape == (240, 320, 3)

    @pytest.mark.parametrize("name", ["usb", "usb:0", "usb:unicam"])
    def test_a_ribbon_camera_is_never_taken_for_one(self, a_pi, video_devices, name):
        video_devices.plug_in(0, "unicam-image", vendor=None)
        with pytest.raises(CameraError, match="plugged in"):
            choose_camera(name).open()

    def test_a_wrong_name_gets_the_right_ones(self, video_devices):
        video_devices.plug_in(0, "FaceTime HD Camera", vendor=None)
        with pytest.raises(CameraError, match='or choose "FaceTime HD Camera"'):
            choose_camera("usb:Brio").open()

    def test_it_skips_the_buffered_frame_and_notices_being_unplugged(self, webcam):
        camera = webcam([np.full((240, 320, 3), level, np.uint8) for level in (50, 200)])
        assert camera.capture().picture.mean() == pytest.approx(200, abs=5)
        with pytest.raises(CameraError, match="has stopped"):
            camera.capture()

    def test_a_picture_that_never_changes_is_frozen(self, webcam):
        camera = webcam([noise(1) // 8] * 60)
        camera.capture()
        with pytest.raises(CameraError, match="frozen"):
            camera.capture()

    def test_a_repeated_picture_is_never_given_as_a_second_look(self, webcam):
        camera = webcam([noise(1) // 8] * 6 + [noise(2) // 8])
        assert not np.array_equal(camera.capture().picture, camera.capture().picture)

    def test_a_dark_room_is_not_frozen(self, webcam):
        camera = webcam([np.zeros((240, 320, 3), np.uint8)] * 60)
        assert all(camera.capture().picture.max() < 5 for _ in range(30))
