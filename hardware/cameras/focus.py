"""Focuses a Pi camera on the mat's markers, or else on the table, and holds its lens there.

Left to itself, the camera looks at the middle of the picture: the blank field, or a hand.
"""

import math
from typing import Any

import cv2

from hardware.cameras.exposure import LONGEST_LANDING_SECONDS, Controls, seconds_of
from vision.mat import MARKER_CENTRES, MARKER_DICTIONARY
from vision.pictures import shrink
from vision.pictures.motion import Glance, glance, moved
from vision.reading import Picture

Window = tuple[int, int, int, int]
"""Left, top, width and height, in the pixels of the whole sensor."""

MANUAL, ONE_SCAN = 0, 1
METER_WINDOWS = 1
START = 0
FOCUSED, FAILED = 2, 3

# A lens position is 1 / metres. The stand is 0.24 to 0.34 m high; modules vary a little.
LENS_ON_A_MAT, USUAL_LENS = (2.0, 6.0), 3.4
# With no mat, the camera may be anywhere from 0.1 to 1 m away.
LENS_ON_A_TABLE = (1.0, 10.0)
LENS_TOLERANCE = 0.1
LONGEST_SCAN_SECONDS = 6.0
RETRY_SECONDS = 10.0
SEARCH_SIDE = 800


class FocusLock:
    """The lens rests, but for one scan at a time. Only a scan that ends Focused moves its rest."""

    def __init__(self, sensor_size: tuple[int, int]) -> None:
        self._sensor_size = sensor_size
        self._position = USUAL_LENS
        self._scanning = False
        self._at_markers = False
        self._must_scan = True
        self._sharp_on_markers = False
        self._has_focused = False
        self._scanned: Glance | None = None
        self._searched: Glance | None = None
        self._sent_at = self._searched_at = -math.inf

    def rest(self) -> Controls:
        return {"AfMode": MANUAL, "LensPosition": self._position}

    def start_again(self) -> None:
        self._must_scan = True

    def follow(self, picture: Picture, metadata: dict[str, Any]) -> Controls:
        """The controls to set after this frame: nearly always none."""
        now = seconds_of(metadata)
        # Until the last controls have landed, the metadata tells of the time before them.
        if now - self._sent_at < LONGEST_LANDING_SECONDS:
            return {}
        if self._scanning:
            controls = self._finish_scan(metadata, now)
        elif abs(metadata.get("LensPosition", self._position) - self._position) > LENS_TOLERANCE:
            controls = self.rest()
        else:
            controls = {}
        if not (controls or self._scanning):
            controls = self._scan_if_due(picture, now)
        if controls:
            self._sent_at = now
        return controls

    def _scan_if_due(self, picture: Picture, now: float) -> Controls:
        may_do_better = not self._sharp_on_markers and now - self._searched_at >= RETRY_SECONDS
        if not (self._must_scan or may_do_better):
            return {}
        self._searched_at = now
        markers = self._marker_windows(picture)
        earlier, self._searched = self._searched, glance(picture)
        if not (markers or self._must_scan or self._has_more_to_show(earlier, self._searched)):
            return {}
        self._scanned = self._searched
        self._scanning, self._must_scan, self._at_markers = True, False, bool(markers)
        return {
            "AfMode": ONE_SCAN,
            "AfMetering": METER_WINDOWS,
            "AfWindows": markers or [(0, 0, *self._sensor_size)],
            "AfTrigger": START,
        }

    def _has_more_to_show(self, earlier: Glance | None, latest: Glance) -> bool:
        """A blank table has nothing to focus on until pieces lie there. A hand does not stay."""
        if self._has_focused or earlier is None or self._scanned is None:
            return False
        return moved(self._scanned, latest) and not moved(earlier, latest)

    def _finish_scan(self, metadata: dict[str, Any], now: float) -> Controls:
        state, position = metadata.get("AfState"), metadata.get("LensPosition", 0.0)
        if state not in (FOCUSED, FAILED) and now - self._sent_at < LONGEST_SCAN_SECONDS:
            return {}
        farthest, nearest = LENS_ON_A_MAT if self._at_markers else LENS_ON_A_TABLE
        on_the_tray = state == FOCUSED and farthest <= position <= nearest
        if on_the_tray:
            self._position, self._has_focused = position, True
        self._scanning = False
        self._sharp_on_markers = on_the_tray and self._at_markers
        return self.rest()

    def _marker_windows(self, picture: Picture) -> list[Window]:
        small = shrink(picture, SEARCH_SIDE)
        corners, ids, _ = cv2.aruco.ArucoDetector(MARKER_DICTIONARY).detectMarkers(small)
        if not corners:
            return []
        scale = self._sensor_size[0] / small.shape[1]
        ours = [c for c, n in zip(corners, ids.reshape(-1), strict=True) if n in MARKER_CENTRES]
        boxes = [cv2.boundingRect(marker * scale) for marker in ours]
        return [(left, top, width, height) for left, top, width, height in boxes]
