"""The seam that every camera sits behind."""

from dataclasses import dataclass
from typing import Protocol

from vision.reading import Picture


@dataclass(frozen=True)
class Frame:
    picture: Picture
    """May be shared with other frames: copy it before drawing on it."""

    version: str | None = None
    """Names a picture that stands for one cleared, still tray. A live camera has none."""

    is_a_repeat: bool = False
    """The camera had no new picture, so this one does not show that the tray is at rest."""


class Camera(Protocol):
    """Any of these calls may hang on a broken device, so the rig uses a `SupervisedCamera`."""

    def open(self) -> None:
        """Take hold of the device, or raise `CameraError`."""

    def capture(self) -> Frame:
        """What the camera sees now, or `CameraError`."""

    def close(self) -> None:
        """Let go of the device. Harmless if it is not open."""
