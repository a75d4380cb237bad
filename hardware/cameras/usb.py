"""A webcam, through OpenCV. It sets its own exposure and focus."""

from typing import cast

import cv2
import numpy as np

from hardware.cameras.camera import Frame
from hardware.cameras.webcams import BACKEND, number_of
from hardware.errors import CameraError
from vision.reading import Picture

WIDTH, HEIGHT = 1920, 1080
FROZEN_AFTER_REPEATS = 50


class UsbCamera:
    def __init__(self, wanted: int | str) -> None:
        """`wanted` is the webcam's number, a part of its name, or "" for the first there is."""
        self.wanted = wanted
        self._called = "the webcam" if wanted == "" else f"USB camera {wanted}"
        self._device = cv2.VideoCapture()
        self._last: Picture | None = None

    def open(self) -> None:
        if not self._device.open(number_of(self.wanted), BACKEND):
            raise CameraError(
                f"There is no picture from {self._called}. Plug it in, close any other program "
                "that uses it, and allow the camera in this computer's privacy settings."
            )
        # Uncompressed frames of this size would crawl over USB 2.
        self._device.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._device.set(cv2.CAP_PROP_FRAME_WIDTH, WIDTH)
        self._device.set(cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)
        self._device.set(cv2.CAP_PROP_BUFFERSIZE, 1)

    def capture(self) -> Frame:
        # The one buffered frame dates from just after the last capture.
        self._device.grab()
        for _ in range(FROZEN_AFTER_REPEATS):
            picture = self._next_picture()
            if not self._is_a_repeat(picture):
                self._last = picture
                return Frame(picture)
        raise CameraError(
            f"The picture from {self._called} is frozen. Unplug it and plug it in again."
        )

    def close(self) -> None:
        self._device.release()

    def _next_picture(self) -> Picture:
        arrived, pixels = self._device.read()
        if not arrived:
            raise CameraError(f"The picture from {self._called} has stopped. Plug it in again.")
        return cast(Picture, pixels)

    def _is_a_repeat(self, picture: Picture) -> bool:
        """It would pass for a tray at rest. A working sensor is noisy, except in the dark."""
        is_the_same = self._last is not None and np.array_equal(picture, self._last)
        return bool(is_the_same and picture.min() != picture.max())
