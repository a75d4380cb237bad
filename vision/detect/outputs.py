"""What the networks take and give. Training and reading both go by this."""

from vision.reading import COLOURS

CELL = 4
"""The pixels, each way, that one cell of a network's output stands for."""
CHANGE_CELL = 2
"""The same for the change network."""
BLOCK = 16
"""A network's input is a whole number of these, each way."""
OUTSIDE = 114
"""The grey that fills a window beyond the picture's edge."""

CLOSE_SIDE = 64
CLOSE_RADIUS = 22
"""A close-up is scaled so that its piece has this radius."""
PIPS_RADIUS = 28
"""The same for the pip network, which needs less of the surroundings."""
BLUR_SIDE, BLUR_ACROSS = 48, 2.4
"""The blur network sees so many pixels, over so many radii."""

FACES = ("1", "2", "3", "4", "5", "6")
BRICKS = (*COLOURS, "other colour")
DICE = (*FACES, "odd face", "cocked")
KINDS = (*BRICKS, *DICE, "thing", "nothing")
COUNTS = (*DICE, "no die")

# What the pip network gives. It has no cells.
COUNT = slice(0, len(COUNTS))
"""A logit for each."""
TILT = slice(COUNT.stop, COUNT.stop + 2)
"""Which way in the picture a die's top face is turned from the camera, by so many radians."""
LOG_TILT_ERROR = TILT.stop
"""How far off it expects that to be."""

# What a tower network gives: logits that a piece which nobody counted is here.
# For a die the two are the same.
OF_ANOTHER_COLOUR, OF_ANY_COLOUR = 0, 1

# The channels of a cell. Lengths are in cells, and what is not a length or a colour is a logit.
CENTRE = 0
OFFSET = slice(1, 3)
LOG_RADIUS = 3
LARGE = 4
"""The brick is more than one 1x1."""
PLASTIC = slice(5, 8)
"""The brick's own red, green and blue, from 0 to 1. It only guides training."""
COVER = slice(8, 10)
"""A hand, and any other thing that is no piece."""
KIND = slice(10, 10 + len(KINDS))
CHANNELS = KIND.stop

HINTS = 3
"""What the mat tells a close-up: that it is there, how far uprights lean, and the scale."""
USUAL_SCALE = 2.5
"""The scale hint is the logarithm of the close-up's pixels a millimetre, over this."""
