"""The printable mat."""

from io import BytesIO

import cv2
import numpy as np
from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from vision.mat import FIELD_SIDE, MARKER_CENTRES, MARKER_DICTIONARY, MARKER_SIDE

PAPERS = {"a4": landscape(A4), "letter": landscape(LETTER)}

CHARCOAL = 0.2
MARKER_CELLS = MARKER_DICTIONARY.markerSize + 2
# Print keeps clear of the wall that may stand round the field.
CLEAR_OF_WALL = FIELD_SIDE / 2 + 10
RULER_LENGTH = 100


def mat_pdf(paper: str) -> bytes:
    pdf = BytesIO()
    width, height = PAPERS[paper]
    canvas = Canvas(pdf, pagesize=(width, height), invariant=True)
    canvas.setTitle("bricktable mat")
    canvas.setViewerPreference("PrintScaling", "None")
    # From here on: millimetres from the centre, with y up.
    canvas.translate(width / 2, height / 2)
    canvas.scale(mm, mm)
    _draw_field(canvas)
    for marker, (x, y_down) in MARKER_CENTRES.items():
        _draw_marker(canvas, marker, x, -y_down)
    _draw_title(canvas)
    _draw_ruler(canvas)
    canvas.save()
    return pdf.getvalue()


def _draw_field(canvas: Canvas) -> None:
    canvas.setFillGray(CHARCOAL)
    canvas.rect(-FIELD_SIDE / 2, -FIELD_SIDE / 2, FIELD_SIDE, FIELD_SIDE, stroke=0, fill=1)


def _draw_marker(canvas: Canvas, marker: int, x: float, y: float) -> None:
    cells = cv2.aruco.generateImageMarker(MARKER_DICTIONARY, marker, MARKER_CELLS)
    side = MARKER_SIDE / MARKER_CELLS
    left, top = x - MARKER_SIDE / 2, y + MARKER_SIDE / 2
    # One path for all the cells, so that no hairline shows between them.
    black = canvas.beginPath()
    for row, column in np.argwhere(cells == 0):
        black.rect(left + column * side, top - (row + 1) * side, side, side)
    canvas.setFillGray(0)
    canvas.drawPath(black, stroke=0, fill=1)


def _draw_title(canvas: Canvas) -> None:
    canvas.setFillGray(CHARCOAL)
    canvas.setFont("Helvetica-Bold", 7)
    canvas.drawString(-FIELD_SIDE / 2, CLEAR_OF_WALL + 1, "bricktable")
    canvas.setFont("Helvetica", 3.5)
    advice = "Pieces count on the dark square. Keep the four corner marks clear."
    canvas.drawRightString(FIELD_SIDE / 2, CLEAR_OF_WALL + 1, advice)


def _draw_ruler(canvas: Canvas) -> None:
    left, top = -RULER_LENGTH / 2, -CLEAR_OF_WALL
    canvas.setLineWidth(0.25)
    canvas.line(left, top, left + RULER_LENGTH, top)
    for tick in range(0, RULER_LENGTH + 1, 10):
        canvas.line(left + tick, top, left + tick, top - 2.5)
    canvas.setFont("Helvetica", 3.2)
    advice = f"Print at actual size on matte paper. This ruler should be {RULER_LENGTH} mm long."
    canvas.drawCentredString(0, top - 6.5, advice)
