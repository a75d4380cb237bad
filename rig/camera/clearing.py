"""Whether what lies on the tray is new. The same colours twice running are normal."""

from rig.camera.watching.news import Sighting
from vision.reading import Place, Reading

UNMOVED = 0.2
"""How far a piece that nobody touched may seem to shift, as a share of its radius."""


class Clearing:
    def __init__(self) -> None:
        self.is_done = False
        """The tray has been seen empty since this was last asked for."""
        self.stale_version: str | None = None
        """A picture file cannot be cleared, only replaced."""
        self._stale: list[Place] = []
        """Where the things lay that had to be cleared away."""

    def ask_for(self, seen: Sighting | None) -> None:
        """What lies on the tray now must not count."""
        is_empty = seen is not None and seen.reading.empty
        if seen and not is_empty:
            if self.is_done:
                self._stale = []
            self._remember(seen.reading)
        self.is_done = is_empty

    def rule_out(self, seen: Sighting | None) -> None:
        """Nor must a picture file, which otherwise may wait for a new game or a restart."""
        self.ask_for(seen)
        if seen:
            self.stale_version = seen.version

    def waive(self) -> None:
        self.is_done, self.stale_version, self._stale = True, None, []

    def see(self, reading: Reading, is_marked: bool) -> None:
        places = [piece.place for piece in reading.pieces]
        if reading.empty:
            self.is_done = True
        elif is_marked and places and all(map(self._is_stale, places)):
            # On a blank table a cover can look like a cleared tray, until it is lifted.
            self.is_done = False
        if not self.is_done:
            self._remember(reading)

    def _remember(self, reading: Reading) -> None:
        places = [each.place for each in reading.pieces] + [each.place for each in reading.doubts]
        self._stale += [place for place in places if not self._is_stale(place)]

    def _is_stale(self, place: Place) -> bool:
        return is_among(place, self._stale)


def is_among(place: Place, earlier: list[Place]) -> bool:
    return any(place.gap(old) < UNMOVED * min(place.radius, old.radius) for old in earlier)
