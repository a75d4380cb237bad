"""What a live camera does to a tray at rest, and a lookout that watches it in simulated time."""

import math
from functools import cache

import cv2
import numpy as np

from hardware.cameras.camera import Frame
from hardware.clock import Clock
from rig.camera.watching.lookout import Lookout
from rig.camera.watching.news import Sighted

FRAME_SECONDS = 0.12
"""The watcher's pause, and the wait for a frame."""


def steady(picture, seconds, chance):
    return picture


def rolling_bands(picture, seconds, chance):
    """A lamp that flickers with the mains, through a sensor that is read a row at a time."""
    rows = np.linspace(0, 3.3 * math.tau, len(picture))
    return _lit(picture, 0.88 + 0.12 * np.sin(rows + chance.uniform(0, math.tau))[:, None])


def dimmer_stripes(picture, seconds, chance):
    """A dimmed LED, which is off for part of each cycle."""
    cycles = np.linspace(0, 9, len(picture)) + chance.random()
    rows = np.where(cycles % 1 < 0.4, 0.8, 1)[:, None]
    return _lit(picture, cv2.blur(rows, (1, len(picture) // 45)))


def hunting_exposure(picture, seconds, chance):
    """Its white balance hunts too."""
    gains = (1 + 0.12 * math.sin(5 * seconds)) * (1 + np.array([1, 0, -1]) * math.sin(seconds) / 15)
    return cv2.transform(picture, np.diag(gains))


def hunting_focus(picture, seconds, chance):
    """It is sharp for half of every two seconds."""
    blur = picture.shape[1] / 250 * math.sin(math.pi * seconds)
    return cv2.GaussianBlur(picture, (0, 0), blur) if blur > 0 else picture


def television(picture, seconds, chance):
    """Or a candle. It is brightest at one side."""
    return _lit(picture, 1 + np.linspace([0, 0, 0], chance.normal(0, 0.09, 3), 8)[None])


def passing_shadows(picture, seconds, chance):
    """Of people who lean over the table."""
    from_middle = np.linspace(-1, 1, 64) - 0.6 * math.sin(2.5 * seconds)
    return _lit(picture, 1 - 0.25 * np.exp(-((from_middle / 0.25) ** 2))[None])


def sway(picture, seconds, chance):
    """Of a laptop's lid, or of a stand on a table that children lean on."""
    x, y = chance.normal(0, picture.shape[1] / 1000, 2)
    shift = np.array([(1, 0, x), (0, 1, y)])
    return cv2.warpAffine(picture, shift, picture.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def dim_and_noisy(picture, seconds, chance):
    blotches = np.roll(_blotches(picture.shape), chance.integers(999, size=2), axis=(0, 1))
    return cv2.addWeighted(picture, 0.6, blotches, 1, 0, dtype=cv2.CV_8U)


FAULTS = (
    rolling_bands,
    dimmer_stripes,
    hunting_exposure,
    hunting_focus,
    television,
    passing_shadows,
    sway,
    dim_and_noisy,
)


def _lit(picture, light):
    full = cv2.resize(np.float32(np.atleast_3d(light) * np.ones(3)), picture.shape[1::-1])
    return cv2.multiply(picture, full, dtype=cv2.CV_8U)


@cache
def _blotches(shape):
    noise = np.random.default_rng(0).normal(0, 10, (shape[0] // 3, shape[1] // 3, 3))
    return cv2.resize(noise, shape[1::-1]).astype(np.int8)


class Watch(Clock):
    """Shows pictures to a lookout through a camera with a fault."""

    def __init__(self, fault=steady, seed=0):
        self._fault, self._chance = fault, np.random.default_rng(seed)
        self._seconds = self._chance.uniform(0, 10)
        self._lookout = Lookout(self)

    def now(self):
        return self._seconds

    def frames(self, picture, count):
        for _ in range(count):
            self._seconds += FRAME_SECONDS
            yield self._fault(picture, self._seconds, self._chance)

    def news(self, picture, count, request):
        for frame in self.frames(picture, count):
            yield from self._lookout.look(Frame(frame), request)

    def readings(self, picture, count, request):
        for news in self.news(picture, count, request):
            if isinstance(news, Sighted):
                yield news.sighting.reading
