"""Rendered rolls in one box lid, under one slanted camera."""

from pathlib import Path

from hardware.cameras.camera import Frame
from vision.pictures import decode

FOLDER = Path(__file__).parent / "fixtures" / "evening"
CORNERS = ((0.6506, 0.3067), (0.2954, 0.3417), (0.2294, 0.8446), (0.8190, 0.7462))


def picture_of(roll):
    return decode((FOLDER / f"{roll}.jpg").read_bytes())


class EveningCamera:
    """The dice that `LiveRig` drops under it are the name of a roll."""

    def __init__(self):
        self.clear()

    def drop(self, bricks, dice):
        self._frame = Frame(picture_of(dice))

    def clear(self):
        self.drop((), "empty")

    def open(self):
        pass

    def capture(self):
        return self._frame

    def close(self):
        pass
