"""Whether the tray is at rest, and how it looks then."""

import cv2
import numpy as np

from hardware.clock import Clock
from vision.marked.tray import Corners
from vision.pictures.motion import Glance, is_noisy, moved
from vision.reading import Picture

STILL_SECONDS = 0.15
NOISY_FRAMES = 3
"""So many are blended for each reading of a noisy camera."""


class Stillness:
    """It begins anew whenever something moves."""

    def __init__(self, first: Glance, clock: Clock) -> None:
        self._first = first
        self._clock = clock
        self._since = clock.now()
        self._frames: list[Picture] = []

    def is_broken_by(self, latest: Glance, field: Corners) -> bool:
        return moved(self._first, latest, field)

    @property
    def seconds(self) -> float:
        return self._clock.now() - self._since

    @property
    def has_lasted(self) -> bool:
        return self.seconds >= STILL_SECONDS

    def picture_after(self, frame: Picture, latest: Glance) -> Picture | None:
        """The one to read, if it is time. No frame is part of two, so each is a second opinion."""
        wanted = NOISY_FRAMES if is_noisy(self._first, latest) else 1
        self._frames = [*self._frames, frame][-wanted:]
        if not self.has_lasted or len(self._frames) < wanted:
            return None
        frames, self._frames = self._frames, []
        return blend(frames)


def blend(frames: list[Picture]) -> Picture:
    """Their mean. In bytes, since a Pi's frames as floats would take hundreds of megabytes."""
    mean, *others = frames
    for count, frame in enumerate(others, 2):
        mean = np.asarray(cv2.addWeighted(mean, 1 - 1 / count, frame, 1 / count, 0), np.uint8)
    return mean
