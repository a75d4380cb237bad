"""The printed mat, in millimetres from the centre of its field: x to the right, y down.

Printed mats outlive releases, so these numbers never change.
"""

import cv2
import numpy as np

FIELD_SIDE = 160.0
EDGE = FIELD_SIDE / 2
MARKER_SIDE = 20.0
MARKER_CENTRES = {0: (-108.0, -70.0), 1: (108.0, -70.0), 2: (108.0, 70.0), 3: (-108.0, 70.0)}
MARKER_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)

SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], float)
"""The corners of a marker or of the field, in order, for a side of two."""
PAPER_WHITE = 237
"""The grey that the paper is given when a picture of the mat is balanced."""
SIDES = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
"""The way out through each side of a square."""
