"""Which field a picture has."""

from vision.field.on_mat import MatField
from vision.field.on_table import MarkedField
from vision.field.whole import Field
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.mat.markers import find_markers
from vision.mat.pose import find_mat
from vision.mat.sharpness import blur_of
from vision.reading import Picture
from vision.thresholds import TOO_BLURRED


def field_in(picture: Picture, marked: MarkedTray | None, slant: Slant | None = None) -> Field:
    """The mat's, or else the marked tray, or else the whole picture."""
    markers = find_markers(picture)
    if mat := find_mat(picture, markers):
        return MatField(mat)
    if marked and marked.is_in_view(picture):
        return MarkedField(picture, marked, slant or Slant())
    if markers:
        is_blurred = blur_of(picture, markers) > TOO_BLURRED
        return Field(picture, missing="blurred" if is_blurred else "mat_hidden")
    if marked is None:
        return Field(picture)
    return Field(picture, missing=marked.why_lost_in(picture))
