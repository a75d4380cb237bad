"""The printed mat, in millimetres from the centre of its field: x to the right, y down.

Printed mats outlive releases, so these numbers never change.
"""

import cv2

FIELD_SIDE = 160.0
MARKER_SIDE = 20.0
MARKER_CENTRES = {0: (-108.0, -70.0), 1: (108.0, -70.0), 2: (108.0, 70.0), 3: (-108.0, 70.0)}
MARKER_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
