"""A frame that arrives cut short still decodes, with its end filled in."""

import numpy as np

from vision.field.whole import Field
from vision.reading import Picture, Place

FILLERS = ((128, 128, 128), (0, 135, 0), (0, 154, 0))
"""What a JPEG's missing blocks decode to, and zeros in full-range and in video-range YUV."""
ROWS, COLUMNS = 4, 192
"""A real table is hardly ever of one exact colour over so many pixels."""


def is_torn(field: Field) -> bool:
    """Some webcams always lose their last rows, which does no harm beside a tray."""
    if not any(_ends_in_filler(np.rot90(field.picture, turns)) for turns in range(4)):
        return False
    corners = [field.square_at(Place(x, y, 1), 2) for x, y in field.corners]
    return not corners or any(map(_is_filler, corners))


def _ends_in_filler(picture: Picture) -> bool:
    """A drawing that begins in the same grey is whole."""
    return _is_filler(picture[-ROWS:, -COLUMNS:]) and not _is_filler(picture[:ROWS, :COLUMNS])


def _is_filler(pixels: Picture) -> bool:
    return any((pixels == filler).all() for filler in FILLERS)
