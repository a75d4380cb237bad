"""A tray that the players marked on a bare table."""

import cv2

from vision.doubts import doubt, everywhere
from vision.field.whole import WIDE_PIXELS, Field, Standing, Window, window_round
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.pictures.focus import is_out_of_focus
from vision.reading import Doubt, Floats, Picture, Place
from vision.thresholds import MARKED_EDGE

MARGIN = 0.08
"""How much is searched round the tray, as a share of its size."""
FAR_MARGIN, FAR_PIXELS = 0.5, 320 * 320


class MarkedField(Field):
    def __init__(self, picture: Picture, marked: MarkedTray, slant: Slant) -> None:
        super().__init__(picture)
        self.slant = slant
        self._marked, self._corners = marked, marked.corners_in(picture)
        self.corners = tuple((float(x), float(y)) for x, y in self._corners)
        self._to_marked_light = marked.gains_in(picture)

    @property
    def gains(self) -> Floats:
        """The networks read best in the brighter of the two lights, and not in a dim one."""
        if self.balance is None:
            return self._to_marked_light.clip(min=self._brightening)
        to_white = self._balanced(self._to_marked_light)
        return to_white * max(1, self._brightening / float(to_white.min()))

    def table_colour(self) -> Floats:
        return self._marked.colour_in(self._marked.empty)

    def trouble(self) -> Doubt | None:
        """It may be as dark as felt, and a blank one may show only a lamp's soft reflection."""
        if is_out_of_focus(self.picture) and not is_out_of_focus(self._marked.empty):
            return doubt("blurred", everywhere(self.picture))
        return None

    def windows(self) -> list[Window]:
        return [self._window(MARGIN, WIDE_PIXELS * 2 // 3)]

    def windows_for_hands(self) -> list[Window]:
        """A wrist or a fist is known for a hand only when the whole of it shows.

        Pieces are not sought from so far off, since the tray's own rim would pass for one.
        """
        return [self._window(FAR_MARGIN, FAR_PIXELS)]

    def when_empty(self) -> Field | None:
        empty = Field(self._marked.empty)
        empty.balance = self.gains / self._to_marked_light / empty.gains
        return empty

    def in_known_light(self, colour: Floats) -> Floats:
        return colour * self._balanced(self._to_marked_light)

    def standing(self, place: Place) -> Standing:
        beyond = -cv2.pointPolygonTest(self._corners, (place.x, place.y), True) / place.radius
        still_on, already_off = MARKED_EDGE
        if beyond > already_off:
            return "off"
        return "on" if beyond <= still_on else "edge"

    def _window(self, margin: float, pixels: int) -> Window:
        outward = 2 * (self._corners - self._corners.mean(axis=0))
        return window_round(self._corners + margin * outward, pixels)


class UnlearntField(MarkedField):
    """The picture that a tray is being marked on, where nothing is yet known to be the table."""

    def __init__(self, marked: MarkedTray) -> None:
        super().__init__(marked.empty, marked, Slant())

    def when_empty(self) -> None:
        return None
