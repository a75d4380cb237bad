"""Says whether the camera sees the tray well enough, and how to mend it if not."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.field.whole import Field
from vision.marked.tray import MarkedTray
from vision.mat.markers import find_markers
from vision.mat.pose import SeenMat, find_mat
from vision.mat.sharpness import blur_on
from vision.reading import Picture
from vision.thresholds import TOO_BLURRED, TOO_DARK, TOO_FAR, UNLIT

SMALLEST_TRAY = 320
"""Pixels across a marked tray: two a millimetre, if it is as large as the mat's field."""


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str
    remedy: str


def examine(picture: Picture, marked: MarkedTray | None = None) -> list[Finding]:
    """Check a picture of the empty tray. Without a tray in view, little else can be checked."""
    markers = find_markers(picture)
    mat = find_mat(picture, markers)
    if mat is None and marked:
        return _examine_marked(picture, marked)
    seen = len(mat.markers if mat else markers)
    detail = f"{seen} of 4 corner squares seen"
    remedy = "Lay the mat flat and uncovered, with the camera 26 to 34 cm above its middle."
    if mat is None:
        remedy += " With no mat, mark the tray on the page, under Camera."
        return [Finding("Mat in view", False, detail, remedy), *_darkness(picture)]
    detail += f", {mat.pixels_a_millimetre:.1f} pixels a millimetre"
    ok = seen == 4 and mat.pixels_a_millimetre >= 1.25 * TOO_FAR
    return [Finding("Mat in view", ok, detail, remedy), _focus(mat), _light(mat), _glare(mat)]


def _darkness(picture: Picture) -> list[Finding]:
    """It may be why no mat is seen."""
    if Field(picture).trouble() is None:
        return []
    return [
        Finding("Light", False, "the picture is dark", "Uncover the camera, or turn on a lamp.")
    ]


def _examine_marked(picture: Picture, marked: MarkedTray) -> list[Finding]:
    """A bare table has no edge of known sharpness, so the focus cannot be checked."""
    level = marked.colour_in(picture).max()
    detail = f"the table is {level / 255:.0%} bright"
    light = Finding("Light", bool(level >= 3 * UNLIT), detail, "Turn on a lamp beside the tray.")
    if not marked.is_in_view(picture):
        remedy = "Uncover the camera. If anything changed, mark the tray again, under Camera."
        return [Finding("Tray in view", False, "the table is not as it was marked", remedy), light]
    area = marked.area_in(picture)
    across = np.sqrt(area.sum())
    detail = f"the marked tray is {across:.0f} pixels across"
    remedy = "Bring the camera closer, and mark the tray again."
    in_view = Finding("Tray in view", bool(across >= SMALLEST_TRAY), detail, remedy)
    greys = cv2.medianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), 31)[area]
    shining = float(np.mean(greys > min(250, np.percentile(greys, 25) + 80)))
    remedy = "Move the lamp to one side, shade it, or lay a plain cloth on the table."
    glare = Finding("Glare", shining < 0.02, f"{shining:.0%} of the tray shines", remedy)
    return [in_view, light, glare]


def _focus(mat: SeenMat) -> Finding:
    blur = blur_on(mat)
    remedy = "Wipe the lens and focus it on the mat, and make sure that the camera does not sway."
    return Finding("Focus", blur <= 0.8 * TOO_BLURRED, f"edges are {blur:.1f} mm wide", remedy)


def _light(mat: SeenMat) -> Finding:
    paper = mat.paper.max()
    detail = f"the paper is {paper / 255:.0%} bright"
    return Finding("Light", bool(paper >= 2 * TOO_DARK), detail, "Turn on a lamp beside the tray.")


def _glare(mat: SeenMat) -> Finding:
    inner = np.mgrid[-72:72, -72:72].reshape(2, -1).T
    greys = (mat.colours_at(inner) * mat.gains).mean(axis=1).clip(0, 255)
    field = greys.reshape(144, 144).astype(np.uint8)
    # The median is wider than a die, so that a forgotten piece is not taken for glare.
    broad = cv2.medianBlur(field, 31)
    shining = float(np.mean(broad > min(190, np.percentile(broad, 25) + 60)))
    remedy = "Move the lamp to one side, shade it, or lay matte felt on the field."
    return Finding("Glare", shining < 0.02, f"{shining:.0%} of the field shines", remedy)
