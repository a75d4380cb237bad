"""What the table asks of the camera's thread, and what it hears back."""

from dataclasses import dataclass, field

from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.palette import Palette
from vision.reading import LookFor, Picture, Reading


@dataclass(frozen=True)
class Request:
    """What the table wants of the watcher. Each new request gets a fresh look."""

    number: int = 0
    look_for: LookFor | None = None
    awaited: bool = False
    at_once: bool = False
    """Read without waiting for the tray to be still."""
    palette: Palette | None = None
    marked: MarkedTray | None = None
    slant: Slant = field(default_factory=Slant)
    """As far as it has been kept with the mark. The watcher learns on from there."""


@dataclass(frozen=True)
class Sighting:
    """A reading that two frames agree on, or that is in doubt."""

    request: int
    version: str | None
    reading: Reading


@dataclass(frozen=True)
class Sighted:
    """The sighting is remembered, but not its picture, which is large."""

    sighting: Sighting
    picture: Picture
    slant: Slant


@dataclass(frozen=True)
class Stirred:
    """Something is moving on the tray."""


@dataclass(frozen=True)
class Restless:
    """It has gone on moving for longer than a draw or a roll takes."""


@dataclass(frozen=True)
class CameraFault:
    message: str | None
    """None once the camera works again."""


News = Sighted | Stirred | Restless | CameraFault
