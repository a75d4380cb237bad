"""A family's own five colours."""

from vision.judge.match import Palette
from vision.palette.lesson import teach, teach_by_photo
from vision.palette.shades import from_shades

__all__ = ["Palette", "from_shades", "teach", "teach_by_photo"]
