import cv2
import numpy as np
import pytest

from tests.vision.trays import lit, pixel, with_markers_covered, without_mat
from vision.health import examine
from vision.painter import paint_tray

TRAY = paint_tray(["white"], [6], seed=0)


def with_glare(picture):
    glare = cv2.circle(np.zeros_like(picture), pixel(10, 10), 110, (140, 140, 140), cv2.FILLED)
    return cv2.add(picture, cv2.blur(glare, (61, 61)))


def test_a_good_rig_passes_even_with_pieces_left_on_it():
    assert [(finding.name, finding.ok) for finding in examine(TRAY)] == [
        ("Mat in view", True),
        ("Focus", True),
        ("Light", True),
        ("Glare", True),
    ]


@pytest.mark.parametrize(
    ("spoil", "name"),
    [
        (without_mat, "Mat in view"),
        (lambda picture: with_markers_covered(picture, 2), "Mat in view"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 4), "Focus"),
        (lambda picture: lit(picture, 0.3, 0.3, 0.3), "Light"),
        (with_glare, "Glare"),
    ],
)
def test_each_fault_is_named_alone(spoil, name):
    assert [finding.name for finding in examine(spoil(TRAY)) if not finding.ok] == [name]


def test_a_room_too_dark_to_find_the_mat_in_is_called_dark():
    assert "Light" in [finding.name for finding in examine(TRAY // 40) if not finding.ok]
