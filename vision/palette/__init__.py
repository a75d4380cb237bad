"""A family's own five colours."""

from vision.judge.match import Palette
from vision.palette.lesson import teach
from vision.palette.shades import from_shades

__all__ = ["Palette", "from_shades", "teach"]
