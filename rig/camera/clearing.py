"""Whether what lies on the tray is new. The same colours twice running are normal."""

from rig.camera.watching.news import Sighting
from vision.reading import Place

UNMOVED = 0.2
"""How far a piece that nobody touched may seem to shift, as a share of its radius."""


class Clearing:
    def __init__(self) -> None:
        self.is_done = False
        """The tray has been seen empty since this was last asked for."""
        self._stale: list[Place] = []
        """Where the pieces lay that had to be cleared away."""

    def ask_for(self, seen: Sighting | None) -> None:
        """What lies there now must not count."""
        if seen and seen.reading.pieces and self.is_done:
            self._stale = []
        self.is_done = False
        if seen:
            self.see(seen, is_marked=False)

    def waive(self) -> None:
        self.is_done, self._stale = True, []

    def see(self, seen: Sighting, is_marked: bool) -> None:
        places = [piece.place for piece in seen.reading.pieces]
        new = [place for place in places if not self._is_stale(place)]
        if seen.reading.empty:
            self.is_done = True
        elif is_marked and places and not new:
            # On a blank table a cover can look like a cleared tray, until it is lifted.
            self.is_done = False
        if not self.is_done:
            self._stale += new

    def _is_stale(self, place: Place) -> bool:
        return any(place.gap(old) < UNMOVED * old.radius for old in self._stale)
